start:
  - Let's play a quiz! There are five questions, and you can answer with a letter or in words.
  - Quiz time! Five questions, all from my reading.
start_on: A quiz on {{ subject }}! There are five questions.
no_subject: I have no questions on {{ subject }}, so here are five on a bit of everything.
again:
  - Here we go again{% if subject is defined %}, with {{ subject }}{% endif %}.
  - A fresh round{% if subject is defined %} on {{ subject }}{% endif %}, then.
exhausted: I've run out of questions, I'm afraid.

number_1: Question one.
number_2: Question two.
number_3: Question three.
number_4: Question four.
number_5: Last question.
choose: >-
  Which of these {{ verb }} {{ clue }}?
  A: {{ options[0] | cap }}. B: {{ options[1] | cap }}. C: {{ options[2] | cap }}.
claim: "True or false: {{ name }} {{ verb }} {{ clue }}?"
true_button: "True"
false_button: "False"
mine: I have the answers in front of me, so that would be cheating.

right_choice:
  - Yes, it's {{ answer }}!
  - "{{ answer | cap }} is right!"
  - Correct, it's {{ answer }}.
wrong_choice:
  - Not quite, it's {{ answer }}.
  - Good try, but it's {{ answer }}.
  - No, that one is {{ answer }}.
passed_choice:
  - No matter, it's {{ answer }}.
  - That one is {{ answer }}.
right_true:
  - Yes, that's true of {{ answer }}!
  - Right, it really is {{ answer }}.
wrong_true:
  - It's true, in fact. That is {{ answer }}.
  - Bad luck, it really is {{ answer }}.
passed_true: It's true, that is {{ answer }}.
right_false:
  - Well spotted, it's false. That's {{ answer }}.
  - Right, it's false. That would be {{ answer }}.
wrong_false:
  - It's false, I'm afraid. That's {{ answer }}.
  - I tricked you there. That's really {{ answer }}.
passed_false: It's false. That's {{ answer }}.
unclear: I didn't catch which one you meant. Say A, B or C, or pass.
unclear_claim: Just say true or false, or pass.

score: You have {{ score }} out of {{ asked }} so far.
quit: >-
  All right, we'll stop there{% if asked %}, with {{ score }} out of {{ asked }}{% endif %}.
perfect: That's {{ score }} out of {{ asked }}, a perfect score!
good: You scored {{ score }} out of {{ asked }}. Nicely done!
poor: You scored {{ score }} out of {{ asked }}, and you know more than when we started.
record: It's your best yet.
ask_rematch:
  - Would you like another round?
  - Shall we play again?
enough:
  - Thanks for playing!
  - That was a good game.
