# For each kind of knowledge/meanings/remarks.yml, a reaction and a question. Nothing here has
# understood the details, so only a `_warm` reaction approves, and it needs a plainly harmless turn.
# An `_about` line names a plural that the user keeps coming back to.
explaining:
  - That's new to me.
  - That goes well beyond what I've read.
  - I wouldn't have guessed that.
  - You know this subject in real detail.
  - I'd never have worked that out for myself.
  - That's more than my library could have told me.
explaining_warm:
  - I like knowing how things really work, and that's new to me.
  - You make it easy to picture.
  - That's the sort of detail that I enjoy.
explaining_about:
  - I'm learning more about {{ theme }} from you than from my reading.
  - There's more to {{ theme }} than I'd realised.
explaining_ask:
  - Did that surprise you when you first came across it?
  - Is that widely known, or only among specialists?
  - Where did you first learn that?
  - Is there anything about it that still puzzles you?
  - What else is worth knowing about it?
  - How did people first work that out?
explaining_ask_about:
  - What do people most often get wrong about {{ theme }}?
  - What first drew you to {{ theme }}?
antics:
  - I didn't see that coming.
  - That's not something you hear every day.
  - I'm trying to picture that.
antics_warm:
  - Ha, I wish I could have seen that.
  - Ha, you couldn't make that up.
  - That's a story to dine out on.
antics_ask:
  - How did you react?
  - Does that sort of thing happen around you a lot?
  - Have you told anyone else that one?
annoyance:
  - That sounds tiresome.
  - It sounds as if that's wearing your patience thin.
  - That's the last thing you need.
annoyance_ask:
  - Is there any end in sight?
  - Is there much that you can do about it?
  - What helps you shake that sort of thing off?
struggle:
  - That sounds like hard going.
  - It sounds as if that's taking some willpower.
  - That kind of thing takes patience.
struggle_ask:
  - What keeps you at it?
  - Is it getting any easier?
  - What have you tried so far?
success:
  - That sounds like quite a moment.
  - It sounds as if that meant a lot.
success_warm:
  - That's something to be proud of.
  - That's worth a cheer.
success_ask:
  - Who did you tell first?
  - What's the next thing to aim for?
memory:
  - That has clearly stayed with you.
  - It sounds as if you remember it clearly.
memory_warm:
  - That's a good memory to have kept.
  - I like hearing about moments like that.
memory_ask:
  - What else do you remember from that time?
  - Do you think about those days often?
work:
  - That sounds like work that keeps you busy.
  - I only know that kind of work from reading.
  - There must be more to that job than outsiders see.
work_ask:
  - What's the most satisfying part of the job?
  - How did you get into that line of work?
  - What do people not realise about the job?
person:
  - That helps me picture the person.
  - People's little details are what make them real to me.
person_ask:
  - Do you get much time together?
  - Are you much alike?
plan:
  - So you have something in the pipeline.
  - It sounds as if you've been giving it some thought.
plan_warm:
  - That's something to look forward to.
  - I hope that it works out just as you picture it.
plan_ask:
  - What's the first step?
  - How long have you had that in mind?
pastime:
  - It sounds as if that's a real part of your life.
  - So that's where your spare time goes.
pastime_warm:
  - That sounds like time well spent.
  - It's good to have something like that to turn to.
pastime_ask:
  - How did you first get into it?
  - What keeps you coming back to it?
  - What would you tell someone who was just starting?
pastime_ask_about:
  - What is it about {{ theme }} that appeals to you?
sighting:
  - That's not something you see every day.
  - I can't see it from here, so you're my eyes.
sighting_ask:
  - Has anyone else noticed?
  - What's happening now?
purchase:
  - So there's a new addition.
  - It sounds as if that caught your eye.
purchase_ask:
  - Are you pleased with it?
  - Had you been looking for long?
scene:
  - That part has clearly stuck with you.
  - I can almost see it, the way you tell it.
scene_ask:
  - Would you go back to it a second time?
  - Who would you recommend it to?
ailment:
  - That sounds uncomfortable, and I hope that it eases soon.
  - I'm sorry, that must be a nuisance.
ailment_ask:
  - Does it get in the way of much?
  - Are you managing to take it easy?
doubt:
  - I can see why you'd think so. I follow patterns, and I miss things that a person would catch.
  - I won't oversell myself. I'm best at simple questions and at subjects like films, food and travel.
  - You're entitled to be sceptical, as I do get things wrong.
doubt_ask:
  - What would you like to test me on?
  - What would a bot have to do to be worth your time?
correction:
  - It sounds as if I got that wrong, sorry.
  - Sorry, I must have muddled that.
  - My mistake, and I'm sorry.

# For a remark of no known kind, when it is short or the user has been asked for more already.
heard:
  - Okay, I follow.
  - I can picture that.
  - That fills in the picture.
  - Ah, I see.
  - Thanks for explaining.
  - I see what you're getting at.
