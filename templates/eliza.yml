# For turns with no keyword of knowledge/eliza.yml. Only `pleased` approves, and it needs a benign turn.
sad:
  - I'm sorry to hear that. Do you want to tell me more?
  - That sounds hard. How are you feeling about it?
  - Oh, that's rough. What would help, do you think?
  - I'm sorry, that can't be easy. Is there someone you can lean on?
unknown:
  - I don't know the answer to that, I'm afraid.
  - You've got me there. I don't know.
  - That's one I can't answer, sorry.
  - Sorry, I have no good answer to that.
  - I wish I could tell you, but I don't know.
  - I'd only be guessing, so I'd better not.
  - I've nothing sensible to offer on that one.
  - That's beyond what I know, I'm afraid.
  - Honestly, I'm not sure.
  - I can't help with that one, sorry.
command:
  - I'm not sure how to do that, sorry.
  - I don't think I can manage that one.
  - That may be beyond me, I'm afraid.
complaint:
  - Sorry about that. I don't always keep up.
  - That's fair, and I'm sorry.
  - I'm sorry, I'll try to do better.
yes:
  - I'll take that as a yes.
  - Then that's settled.
  - All right, that answers that.
  - Okay, I'm with you.
listening:
  - Oh? Tell me about it.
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
  - Right you are.
fact:
  - "Ah, {{ name }}! {{ fact }}"
  - "Oh, {{ name }}! I read something about that. {{ fact }}"
# The turn only names a thing.
echo:
  - Ah, {{ thing }}.
  - So it's {{ thing }}.
  - "{{ thing | cap }}, you say."
echo_ask:
  - What brings {{ thing }} to mind?
  - What should I know about {{ thing }}?
# After an answer to a question of ELIZA's own.
pleased:
  - I'm glad to hear that.
  - That's good to hear.
  - It's nice to hear you sound so pleased.
displeased:
  - That doesn't sound ideal.
  - It sounds as if you'd have it otherwise.
  - So it's not all plain sailing.
answered:
  - That gives me a better picture.
  - That helps me follow.
  - Now I have more of the story.
  - I wouldn't have known that without asking.
answered_with:
  - I hadn't thought of {{ thing }}.
  - Ah, {{ thing }}.
closing:
  - I know more about {{ thing }} than I did a minute ago.
  - Now I can picture {{ thing }} a little better.
  - Thanks for filling me in on {{ thing }}.
# With nothing to pick up. These must not sound like agreement.
positive:
  - You sound upbeat about that.
  - It sounds as if that matters to you.
  - I can hear some enthusiasm there.
negative:
  - It sounds as if that bothers you.
  - You don't sound happy about that.
  - It sounds as if that's been on your mind.
neutral:
  - I think I've only caught part of that.
  - It sounds as if there's more behind that.
  - I'd like to be sure that I follow you.
  - I may be missing some of the background.
positive_ask:
  - What's the best part?
  - What do you like about it?
  - What makes you say so?
negative_ask:
  - What's the worst of it?
  - Do you want to say more?
  - Is there anything that would help?
neutral_ask:
  - Can you tell me a bit more?
  - What do you have in mind?
  - Could you give me an example?
  - How do you mean?
# Only while the user is still telling of their trouble.
comfort:
  - That sounds really hard. I'm here for as long as you'd like to talk.
  - That's a lot to carry, and I'm sorry.
  - No wonder it's weighing on you.
will_not:
  - All right, I won't.
  - Don't worry, I wasn't going to.
# After a turn that may be hateful or harmful, which is never echoed.
wary:
  - That's not something I'll get into.
  - I won't go along with that.
guarded:
  - I'm not sure how to take that. What do you mean?
  - I may have misread that. Could you put it another way?
  - I'm not sure what to make of that. What's behind it?
guarded_long:
  - There's a lot in that. Which part is most on your mind?
  - I don't want to get the wrong end of that. Can you tell me a little more?
at_a_loss:
  - I'm not sure that I follow. How do you mean?
  - I may be missing some of the background. What's behind that?
  - I've lost the thread a little. Could you say that another way?
