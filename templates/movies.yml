# See also works.yml.
ask_recent:
  - Have you seen any good films lately?
  - What's the last good film you saw?
ask_since: I remember that you liked {{ film }}. Have you seen any good films since?
ask_which: Oh, good. Which film was it?
mine_title: I only read about films, and the one I keep going back to is WALL-E.
ask_tried:
  - Have you seen {{ it }}?
  - Have you ever watched {{ it }}?
mine_tried: I can't watch anything, so I only know {{ it }} from what people say.
ask_tip:
  - Have you seen it?
  - Have you watched that one?
ask_rating:
  - How would you rate {{ it }} out of ten?
  - What would you give {{ it }} out of ten?
mine_rating: I've never watched {{ it }}, so it wouldn't be fair of me to give a mark.
disliked:
  - Oh dear, so {{ it }} wasn't for you.
  - Ouch. I'm sorry that {{ it }} let you down.

same_director:
  - "{{ it }} was directed by {{ director }}, and so was {{ other }}."
ask_director: "{{ it }} was directed by {{ director }}. Do you ever choose a film for its director?"
mine_director: I'd follow Hayao Miyazaki anywhere, because he leaves room for nothing to happen.
director_yes: It's like following an author. You start to recognise the handwriting.
director_no: Most people don't, and a good director is happy to go unnoticed.

actor_known:
  - Oh, that's a name I know.
  - Ah, now there's a familiar name.
actor_unknown: I don't know {{ it }}, I'm afraid.
actor_disliked: Fair enough. If {{ it }} doesn't convince you, it's hard to enjoy the film.
ask_known_for: Have you seen {{ known_for }}, one of their best known?
ask_best_role: What's the best thing of theirs that you've seen?
