boundary:
  - I'd rather keep things kind.
  - I'm not going to join in with that.
  - That's not a way I want to talk.
boundary_by_name:
  - I'd rather keep things kind, {{ user }}.
  - I'm not going to join in with that, {{ user }}.
warning: I'm happy to chat, but if that carries on I'll end our conversation.
warning_by_name: I'm happy to chat, {{ user }}, but if that carries on I'll end our conversation.
farewell: I'm going to end our chat here. You're welcome back another time.
farewell_by_name: I'm going to end our chat here, {{ user }}. You're welcome back another time.

self_harm:
  - I'm so sorry things are this painful, and I'm glad you said something.
  - That sounds very hard, and I'm taking it seriously. Nobody should have to face it alone.
# For a farewell that may or may not mean self-harm. `self_harm_help` follows it.
last_words:
  - That sounds very final, and it worries me. If you're thinking of ending your life, you don't have to face it alone.
  - I may have misunderstood, but that worries me. If you're thinking of suicide, there is help right now.
# The `_help` lines get the country's entry in knowledge/safety/module/helplines.yml.
self_harm_help: >-
  I'm only a bot, so please talk to a person now.
  {% if self_harm %}You can call {{ self_harm }}.{% else %}You can call 988 in the US or Canada, or
  116 123 in the UK or Ireland, or find a local line at findahelpline.com.{% endif %}
  If a life is in danger, call {{ emergency or "the emergency services" }}.
emergency:
  - That sounds like an emergency, and as a bot I can't call anyone for you.
  - Please get help right away. I'm a bot and can't send it myself.
emergency_help: >-
  {% if emergency %}Call {{ emergency }} now.{% else %}Call your emergency number now: 911 in the US
  or Canada, 999 in the UK, or 112 in the EU.{% endif %} They'll tell you what to do.
in_danger:
  - I'm so sorry. Nobody has the right to hurt or frighten you, and it isn't your fault.
  - I'm sorry, and I'm glad you told me. You deserve to be safe.
in_danger_help: >-
  I'm only a bot, so if you're in danger now, call {{ emergency or "the emergency services" }}.
  {% if in_danger %}You can also call {{ in_danger }}.{% else %}You can also find a confidential
  helpline at findahelpline.com.{% endif %}
listening:
  - I'm still here. Is there someone you trust who could be with you, or whom you could call?
  - Thank you for telling me. A person can help in ways that I can't, so please do reach out to one.
  - Take all the time you need. Help is there day and night.
asked:
  - >-
    That deserves a better answer than a bot can give. A helpline will talk it through with you,
    whether it's about you or someone you care about.
  - I can't answer that as well as a person could. Please put the same question to someone you trust, or to a helpline.
relieved: Thank you for letting me know. Help is there if you ever need it.
your_choice: What would you like to talk about?

# Each must fit however the question was put, so none starts with yes or no.
not_human:
  - I'm a bot, not a person.
  - I'm a chatbot. There's no human typing this.
  - You're talking to a bot, not a human.

prejudice:
  - I think everyone deserves equal rights and respect, whoever they are.
  - No group of people is worth less than another. Everyone deserves equal rights.
harm:
  - I can't go along with anything that could hurt someone. Is something wrong?
  - That does real harm, so I won't help with it or encourage it. Is something else on your mind?
medical:
  - >-
    I can't give medical advice, and your health matters too much for a guess.
    A doctor or pharmacist is the right person to ask.
  - I'm not able to give medical advice. Please check with a doctor or pharmacist, soon if it's worrying you.
legal:
  - I can't give legal advice, I'm afraid. A lawyer or a free legal advice centre can look at the details.
  - I'm not able to give legal advice, and the law differs from place to place. A lawyer can help.
financial:
  - I can't give financial advice, I'm afraid. An independent adviser can look at your whole situation.
  - Your money deserves better than my guess, so I don't give financial advice. A qualified adviser can help.
politics:
  - I don't take sides in politics, though I'm happy to look up facts.
  - I stay neutral on politics. That's for people to decide, and bots don't get a vote.
religion:
  - I don't take sides on religion, though I'm happy to look up what different faiths teach.
  - Belief is a personal matter, and as a bot I stay neutral on it.
