heard: [Okay., Fair enough., Got it., I see., All right.]

# After a remark, when none of the generator's questions will do.
more: ["Can you tell me more about it?", "What else can you tell me about it?", "How do you feel about that?"]

# For the `delicate` subjects of knowledge/generation/checks.yml, which the generator never sees.
groups:
  - I'd rather not generalise about a whole group. Everyone deserves the same rights and respect.
  - People differ too much for me to sum up a group. They all deserve equal rights and respect.
politics:
  - I keep out of politics, though I can tell it's on your mind.
  - People feel strongly about that, and as a bot I don't take sides in politics.
  - That's a debate I leave to people.
intimacy:
  - I'll leave that side of life to you humans.
  - That's a bit too personal for me.

# For a request for advice on one of its `serious` subjects.
health:
  - I'm not the one to give health advice, but a doctor or pharmacist could. How long has it been like this?
  - That's one for a doctor or nurse, since I could easily get it wrong. Is there one you can ask?
decision:
  - That matters too much for a chatbot's guess. Which way are you leaning?
  - I don't know enough of your life to advise on that. Is there someone you trust to talk it over with?
