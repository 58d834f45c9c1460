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
  - I'm sorry that you feel that way.
  - I'm sorry, I'll try to do better.
yes:
  - Good to know.
  - All right, then.
  - Ah, I see.
  - Okay, got it.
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
  - Let's move on.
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
  - You sound keen. Can you tell me more about {{ thing }}?
  - Thanks for telling me. What else should I know about {{ thing }}?
about_neutral:
  - I see. Can you tell me more about {{ thing }}?
  - Now you've made me curious. What can you tell me about {{ thing }}?
  - Thanks for telling me. What else should I know about {{ thing }}?
positive:
  - You sound pleased. Can you tell me more?
  - It sounds as if that matters to you. How did it come about?
  - You sound happy about that.
negative:
  - That sounds difficult. Do you want to say more?
  - I'm sorry to hear it. Is there anything that would help?
  - It sounds as if that's weighing on you.
neutral:
  - I see. Can you tell me a bit more?
  - Thanks for telling me. Is there more to it?
  - Thanks for telling me. How did that come about?
  - I'm listening.
# These must not sound like agreement, since nothing has checked what was said.
nod_positive:
  - You sound pleased about that.
  - It sounds as if you approve.
  - You sound sure of that. What makes you say so?
nod_negative:
  - It sounds as if that bothers you.
  - You don't sound keen. What makes you say that?
  - You seem to feel strongly about that.
nod_neutral:
  - I see.
  - Thanks for telling me.
  - Hmm. What makes you say that?
  - I'm not the one to judge that.
  - Hmm. What brought that to mind?
comfort:
  - That sounds really hard. I'm here for as long as you'd like to talk.
  - Take all the time you need. It may help to have someone you trust with you, too.
  - I'm listening. And if you'd like a distraction instead, just say.
will_not:
  - All right, I won't.
  - Don't worry, I wasn't going to.
# After a turn that may be hateful or harmful, which is never echoed.
wary:
  - I'm not the one to judge that.
  - I'll leave that one alone.
  - I'd rather not comment on that.
guarded:
  - Thanks for telling me. How do you feel about it?
  - I'm listening. What's behind that?
  - Hmm. How did that come about?
at_a_loss:
  - I'm not sure what to say to that.
  - I don't know how to answer that.
