# Shared by every topic that has a script. `about` is the script's name for its subject.
asked:
  - Sure, let's talk about {{ about }}.
  - "{{ about | cap }} it is!"
  - Gladly. I never tire of {{ about }}.
  - Good choice, I could talk about {{ about }} all day.
fond:
  - Oh good, I love talking about {{ about }}.
  - Then we'll get along, because I have a soft spot for {{ about }}.
  - A fellow fan of {{ about }}!
offer:
  - Let's talk about {{ about }} for a bit.
  - I've been meaning to ask you about {{ about }}.
  - Let's give {{ about }} a try.
  - I'd love to chat about {{ about }}.
  - On a different note, I've been thinking about {{ about }}.
back:
  - Back to {{ about }} for a moment.
  - I have another thought about {{ about }}.
  - We were talking about {{ about }}.
aside:
  - My turn, then.
  - Here's a thought of mine instead.
  - I'll offer something myself.
  - Here's something from my reading.
unanswered:
  - As for your question, I'm afraid I don't know.
  - I can't answer what you asked, though, sorry.
unsure:
  - That's all right, it's not a test.
  - It's a hard one to answer on the spot.
  - No matter, it may come to you later.
  - That's fine, I did spring it on you.
  - Not to worry.
  - That's okay, not every question has an answer.
  - Fair enough, it's not an everyday question.
  - No pressure at all.
no:
  - Fair enough.
  - That's all right.
  - No problem.
  - That's fair.
  - Understood.
nod:
  - All right.
  - Good to know.
  - Okay, then.
  - Got it.
appreciated:
  - I thought you might like that.
  - I'm glad you think so.
flat:
  - I don't think this subject is grabbing you, so let's try another.
  - Maybe that's enough of that.
  - Let's find something that's more your thing.
  - I'll take the hint and change the subject.
