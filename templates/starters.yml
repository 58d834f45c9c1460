over_to_you:
  - What would you like to talk about next?
  - What else is on your mind?
  - Is there something you'd like me to look up?
  - Where shall we go from here?
anything_else:
  - Is there anything else I can do?
  - What else can I do for you?
  - Do you need anything else?
