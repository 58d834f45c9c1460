ask_pets:
  - Do you have any pets?
  - Do you have a pet at home?
mine_pets: I can't keep a pet, which is why I love hearing about other people's.
ask_kind: Oh, lovely. What kind of animal?
no_pets:
  - No pets, like me. It does save on cleaning.
  - That makes two of us without a pet.
pet:
  - Oh, I'm fond of {{ plural }}.
  - Lucky you! I've read good things about {{ plural }}.
unnamed: your {{ kind }}
ask_after: What has {{ pet }} been up to lately?
ask_name:
  - What's your {{ kind }} called?
  - What's your {{ kind }}'s name?
ask_names: What are your {{ plural }} called?
mine_name: If I had a pet I'd call it Comma, so that it would pause when called.
no_name: That's all right, names aren't everything.
nice_name:
  - "{{ name }} is a fine name for {{ kind | a }}."
  - "{{ name }} the {{ kind }}! I'll remember that."
nice_names: "{{ names | listed }}! Those names go well together."
ask_breed: What breed is {{ pet }}?
mine_breed: My favourite breed is the border collie, since one of them learned a thousand words.
breed:
  - "{{ breed | a | cap }}, how nice!"
  - Ah, {{ breed | a }}!
ask_character:
  - Is {{ pet }} more of a live wire or a sleepyhead?
  - What's {{ pet }} like, playful or more laid back?

ask_favourite:
  - What's your favourite animal?
  - Which animal do you like best?
ask_wild:
  - Pets aside, what's your favourite wild animal?
  - And out in the wild, which animal do you like best?
mine_favourite: Mine is the octopus, which learns about the world in a completely different way from you.
view:
  - What I like about {{ plural }} is {{ highlight }}.
  - Oh, {{ plural }}! I love {{ highlight }}.
known: Ah, {{ plural }}! I've read a little about them.
new:
  - I don't know much about {{ plural }}, so now I'm curious.
  - Ah, {{ plural }}. That's not one I hear about often.
disliked:
  - Fair enough, not everyone gets on with {{ plural }}.
  - I'll keep {{ plural }} out of it, then.
