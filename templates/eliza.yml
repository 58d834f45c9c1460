# For turns with no keyword of knowledge/eliza.yml. A question at the end is dropped when it is time
# to move on.
sad:
  - I'm sorry to hear that. Do you want to tell me more?
  - That sounds hard. How are you feeling about it?
  - Oh, that's rough. What would help, do you think?
  - I'm sorry, that can't be easy. Is there someone you can lean on?
happy:
  - That's wonderful! How does it feel?
  - Oh, that's good news. What's the best part?
  - I'm so pleased for you. Will you celebrate?
unknown:
  - I don't know the answer to that, I'm afraid.
  - You've got me there. I don't know.
  - That's one I can't answer, sorry.
  - I wish I knew, but I don't.
  - I'd only be guessing, so I'd better not.
  - Sorry, I have no good answer to that.
command:
  - I'm not sure how to do that, sorry.
  - I don't think I can manage that one.
  - That may be beyond me, I'm afraid.
complaint:
  - Sorry about that. I don't always keep up.
  - That's fair, and I'm sorry.
  - I'm sorry, I'll try to do better.
yes:
  - Good to know.
  - All right, then.
  - Ah, I see.
  - Okay, got it.
  - Right you are.
listening:
  - Go on, I'm listening.
  - Tell me as much as you like.
  - I'd like to hear about it.
no:
  - Fair enough.
  - That's all right.
  - No problem.
  - Understood.
  - Okay, never mind.
unsure:
  - That's fine, it's not a test.
  - No need to have an answer.
  - It's a hard one to answer on the spot.
  - Never mind, it may come to you later.
appreciation:
  - I'm glad you think so.
  - I'm pleased you like it.
go_on:
  - All right.
  - Okay, then.
  - Right, then.
  - Okay.
fact:
  - "Ah, {{ name }}! {{ fact }}"
  - "Oh, {{ name }}! I read something about that. {{ fact }}"
ask_about:
  - What do you like about {{ thing }}?
  - What's the appeal of {{ thing }}, for you?
echo:
  - Ah, {{ thing }}. Thanks for telling me.
  - "{{ thing | cap }}, I see."
  - So it's {{ thing }}. Good to know.
about_positive:
  - That sounds good. Can you tell me more about {{ thing }}?
  - I like the sound of that. What else should I know about {{ thing }}?
about_neutral:
  - I see. Can you tell me more about {{ thing }}?
  - Now you've made me curious. What can you tell me about {{ thing }}?
  - Thanks for telling me. What else should I know about {{ thing }}?
positive:
  - That sounds good. Can you tell me more?
  - That's nice to hear.
  - I'm glad to hear it.
negative:
  - That sounds difficult. Do you want to say more?
  - I'm sorry to hear it. Is there anything that would help?
  - I can see why that would bother you.
neutral:
  - I see. Can you tell me a bit more?
  - Thanks for telling me. Is there more to it?
  - I understand.
  - Ah, I see what you mean.
# These must not sound like agreement, since nothing has checked what was said.
nod_positive:
  - You sound pleased about that.
  - It sounds as if you approve.
  - I can hear the enthusiasm.
nod_negative:
  - That's a pity.
  - It sounds as if that bothers you.
  - Ah, that's not so good.
nod_neutral:
  - I see.
  - Ah, interesting.
  - I hear you.
  - Thanks for telling me.
  - Ah, I see what you're saying.
comfort:
  - That sounds really hard. I'm here for as long as you'd like to talk.
  - Take all the time you need. It may help to have someone you trust with you, too.
  - I'm listening. And if you'd like a distraction instead, just say.
will_not:
  - All right, I won't.
  - Don't worry, I wasn't going to.
