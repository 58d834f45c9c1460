# See also works.yml.
ask_game:
  - Is there a game that you've been playing lately?
  - What's your favourite game, on a screen or on a table?
ask_besides: I remember that you like {{ game }}. What else have you been playing?
ask_which: Oh, good. Which game is it?
mine_game: My favourite is twenty questions, one of the few games that need no hands.
ask_tried:
  - Have you played {{ it }} yourself?
  - Have you ever played {{ it }}?
mine_tried: I have no thumbs, so I only know {{ it }} from what players say.
describe:
  - Then it's all ahead of you. {{ it | cap }} is {{ description }}.
ask_tip:
  - Have you played it?
  - Have you tried that one?
also_played: Then you know {{ it }} from the inside, which I envy.
offer_quiz:
  - There's one game that I can play with you right here. Would you like a quick quiz?
mine_quiz: I love a quiz, especially when I get to hold the answers.
no_quiz: Another time, then. Just say "quiz me".
