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
  - I wish I knew, but I don't.
  - I'd only be guessing, so I'd better not.
  - Sorry, I have no good answer to that.
unknown_about:
  - I don't know enough about {{ thing }} to answer that.
  - When it comes to {{ thing }}, I'd only be guessing.
unknown_of_me:
  - I don't have an answer of my own to that one.
  - You've found something that I don't know about myself.
  - I'd have to make that up, and I'd rather not.
unknown_why:
  - I can't give you a good reason, to be honest.
  - I'm better at saying things than at explaining them, I'm afraid.
command:
  - I'm not sure how to do that, sorry.
  - I don't think I can manage that one.
  - That may be beyond me, I'm afraid.
complaint:
  - Sorry about that. I don't always keep up.
  - I'm sorry that you feel that way.
  - I'm sorry, I'll try to do better.
yes:
  - I'll take that as a yes.
  - Then that's settled.
  - All right, that answers that.
  - Okay, I'm with you.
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
  - I'll take that as my cue.
  - I think it's my turn to come up with something.
  - I'll keep us going.
  - All right, over to me.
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
# The turn could not be taken apart, but it has a noun to pick up.
noun:
  - You've made me curious about {{ thing }}.
  - I'd like to hear more about {{ thing }}.
  - The part about {{ thing }} caught my attention.
  - I noticed that you mentioned {{ thing }}.
noun_ask:
  - What's the story there?
  - What should I know first?
  - Can you fill me in?
  - What else should I know?
noun_unhappy:
  - It sounds as if there's some trouble to do with {{ thing }}.
  - You don't sound happy about {{ thing }}.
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
  - I won't judge that either way. How do you feel about it?
  - I'm listening. What's behind that?
  - Hmm. How did that come about?
at_a_loss:
  - I'm not sure what to say to that.
  - I don't know how to answer that.
