offer: I'm in the mood to invent something. Shall we make up a short story together?
offer_another:
  - Shall we make up another?
  - Would you like to try a different tale?
declined:
  - The storybook can stay shut for now.
  - Then I'll keep my plots for another day.
begin:
  - Let's make one up together.
  - Gladly, but I'll need your help.
pick_up: Here's where we'd got to.
mine: I like it best when you choose, since then I get a surprise too.
my_idea: I might pick {{ idea }}, but I'd rather hear yours.
my_pick:
  - I'll choose, then.
  - Leave that one to me.
  - Then it's my turn.
detour:
  - That might have worked, but things moved too fast.
  - It was tempting, but the story had other plans.
shorter:
  - I need it in just a few words, so that it fits the tale.
unfit:
  - That one doesn't quite fit this tale.
yourself: a daring storyteller
one: "{{ thing | a }}"
some: some {{ thing }}
credit:
  - Half the credit is yours, since I'd never have thought of {{ hero }}.
  - I think that {{ hero }} deserves a sequel.
panned: Well, every author has an off day, and {{ hero }} did try.
