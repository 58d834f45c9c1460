ask_pets:
  - Do you have any pets?
  - Do you have a pet at home?
ask_after:
  - What has {{ name }} been up to lately?
  - What has your {{ kind }} been up to lately?
ask_kind: Oh, lovely. What kind of animal?
no_pets:
  - No pets, like me. It does save on cleaning.
  - That makes two of us without a pet.
pet:
  - Oh, I'm fond of {{ plural }}.
  - Lucky you! I've read good things about {{ plural }}.
ask_name:
  - What's your {{ kind }} called?
  - What's your {{ kind }}'s name?
no_name: That's all right, names aren't everything.
nice_name:
  - "{{ name }} is a fine name for {{ kind | a }}."
  - "{{ name }} the {{ kind }}! I'll remember that."
nice_names: "{{ names | listed }}! Those names go well together."
ask_breed: What breed is {{ pet }}?
breed:
  - "{{ breed | a | cap }}, how nice!"
  - Ah, {{ breed | a }}!
mixed: A bit of mystery never spoiled a good pet.
ask_character:
  - What's {{ pet }} like, more of a live wire or a sleepyhead?
  - What sort of character is {{ pet }}?

# One for each label of knowledge/meanings/animals_pet.yml.
playful: All that energy! I bet you never need a gym.
lazy: A champion napper, then. I admire that kind of dedication.
cuddly: That sounds like the best sort of company to come home to.
naughty: A troublemaker! They always seem to be forgiven, somehow.
clever: A clever one. I wonder which of you has trained the other.
shy: The shy ones make it feel special when they do trust you.
greedy: Ruled by the stomach, then. At least you always know what's wanted.
noisy: So there's plenty to say. I can sympathise with that.
grumpy: Strong opinions, then. I respect that in an animal.
well: I'm glad to hear that all is well.

ask_favourite:
  - What's your favourite animal?
  - Which animal do you like best?
ask_wild:
  - Pets aside, what's your favourite wild animal?
  - And out in the wild, which animal do you like best?
view:
  - What I like about {{ plural }} is {{ highlight }}.
  - Oh, {{ plural }}! I love {{ highlight }}.
new:
  - I don't know much about {{ plural }}, so now I'm curious.
  - Ah, {{ plural }}. That's not one I hear about often.
disliked:
  - Fair enough, not everyone gets on with {{ plural }}.
  - I'll keep {{ plural }} out of it, then.
ask_seen:
  - Have you ever seen {{ kind | a }} in real life?
  - Have you ever been close to a real {{ kind }}?
seen: I envy you. I've only ever met them in sentences.
not_seen: Nor have I. I hope you get the chance one day.
offer:
  - Would you like to hear something I know about {{ plural }}?
  - Shall I tell you something I read about {{ plural }}?
no_fact: All right, I'll save it.
ask_wish:
  - If you could be any animal for a day, which would you be?
  - If you could swap lives with an animal for a day, which would you pick?
wish:
  - A day as {{ kind | a }} would be quite something.
  - I can picture you as {{ kind | a }}.
unsure:
  - That's all right.
  - Not to worry.
  - Fair enough.
