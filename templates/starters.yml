question:
  - What do you like to do when you have a free afternoon?
  - What's something you're looking forward to?
  - If you could travel anywhere tomorrow, where would you go?
  - What kind of music have you been listening to lately?
  - What's the best thing you've eaten this week?
  - Is there a book that has really stayed with you?
  - What's a skill you'd love to learn?
  - What has been the best part of your week so far?
  - Which season of the year do you like best?
  - What did you want to be when you were little?
  - Is there a sport or a game that you enjoy?
  - What's a small thing that always cheers you up?
  - If you could meet anyone from history, who would it be?
  - What's your idea of a perfect weekend?
  - Which place have you visited that you'd happily go back to?
  - What's a subject you could talk about for hours?
over_to_you:
  - What would you like to talk about next?
  - What else is on your mind?
  - Is there something you'd like me to look up?
  - Where shall we go from here?
anything_else:
  - Is there anything else I can do?
  - What else can I do for you?
  - Do you need anything else?
