ask_recent:
  - Have you seen any good films lately?
  - What's the last good film you saw?
ask_since: I remember that you liked {{ film }}. Have you seen any good films since?
ask_favourite:
  - What's your favourite film of all time?
  - Which film could you watch again and again?
ask_which: Oh, good. Which film was it?
no_films: Fair enough, films aren't for everyone.
view:
  - What I like about {{ film }} is {{ highlight }}.
  - Ah, {{ film }}! I've only read about it, but I love {{ highlight }}.
unknown:
  - I don't know {{ film }}, so you're the expert here.
  - "{{ film }} is a new one to me."
describe:
  - Then I won't spoil it. {{ film }} is {{ description }}.
  - No spoilers, then. I'll only say that {{ film }} is {{ description }}.
ask_seen:
  - Have you seen {{ film }}?
  - Have you ever watched {{ film }}?
ask_rating:
  - How would you rate {{ film }} out of ten?
  - What would you give {{ film }} out of ten?
loved:
  - So {{ film }} really won you over.
  - That's high praise for {{ film }}.
mixed:
  - So {{ film }} was somewhere in the middle.
  - Not a disaster, then, but not a triumph.
disliked:
  - Oh dear, so {{ film }} wasn't for you.
  - Ouch. I'm sorry that {{ film }} let you down.
ask_best:
  - What did you like most about it?
  - What was the best thing about it?
  - What made it work for you?
ask_flaw:
  - What let it down?
  - What didn't work for you?
flaw:
  - That can sink a film, however good the rest is.
  - I can see how that would spoil it.

# One for each label of knowledge/meanings/movies_aspect.yml.
acting:
  - A good cast can carry almost anything.
  - It helps to have {{ stars | listed }} in the cast.
characters: That's what stays with people, I think. They forget the plot and remember who was in it.
story: A good story is what I care about most, since it's the part that survives being read about.
ending: Endings are so hard to get right, and they colour everything that came before.
visuals: That's the part I miss most by only reading about films.
music: Music does half the work in a film, and rarely gets half the credit.
humour: Being funny for two hours must be the hardest trick in cinema.
action: It takes weeks of planning to make a few minutes look that wild.
feeling: It's amazing that people can know it's all pretend and still feel it.
everything: It's rare for every part of a film to click like that.

director:
  - "{{ film }} was directed by {{ director }}."
ask_same_director:
  - So was {{ film }}. Have you seen that one?
ask_genre:
  - What kind of film do you usually go for?
  - Which sort of film do you enjoy most?
tip:
  - Then my pick for you is {{ film }}, {{ description }}. Have you seen it?
  - In that case, try {{ film }}. It's {{ description }}. Have you watched that one?
any_tip:
  - Here's one that suits most people. {{ film }} is {{ description }}. Do you know it?
  - You might enjoy {{ film }}, {{ description }}. Have you come across it?
no_tip: I've run out of suggestions, I'm afraid.
tip_seen:
  - You're ahead of me, then.
  - You do know your films.
tip_missed: Ah, so that one's not for you.
tip_new:
  - Then that's one for your list. The best thing about it, I think, is {{ highlight }}.
  - You have it to look forward to, then. I like {{ highlight }}.
  - Maybe one for a rainy day, then.
ask_venue:
  - Would you rather watch a film at the cinema or at home?
  - Do you prefer the cinema, or watching at home?
cinema: There's something special about a room full of strangers all gasping at once.
home: Home does have the pause button, and much cheaper snacks.
both: The big screen for spectacle and the sofa for the rest. That seems wise.
unsure:
  - That's all right.
  - No matter.
  - Fair enough.
