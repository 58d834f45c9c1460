back:
  - Back to my question.
  - Now, to pick up where we were.
  - Anyway, I'm still curious.
  - Going back a step.
goodbye:
  - It was good talking with you, {{ user }}. Goodbye!
  - Thanks for the chat, {{ user }}. Goodbye for now!
  - Thanks for the chat. Goodbye for now!
  - It was good talking with you. Goodbye!
  - I enjoyed that. Bye for now!
goodbye_gently:
  - I'm glad that we talked, {{ user }}. Look after yourself. Goodbye.
  - I'm glad that we talked. Look after yourself. Goodbye for now.
hold:
  - Sure, take your time.
  - No rush. I'll be here.
  - Of course. Whenever you're ready.
move_on:
  - Sure, let's switch.
  - All right, something different.
  - No problem, we'll leave that.
  - Happy to change the subject.
gone: Sorry, I've lost my place in that topic, so let's leave it there.
nothing_to_repeat: I haven't said anything yet, so you've missed nothing.
silence:
  - I didn't catch anything there.
  - Nothing came through that time.
  - All quiet on your end, which is fine.
  - I got a blank message.
symbols:
  - I'm better with words than with symbols, I'm afraid.
  - I can tell you're there, but I need a word or two to go on.
  - That looks expressive, but I can only read words.
missed:
  - Sorry, I didn't follow that. Could you put it another way?
  - I missed that one. What did you mean?
  - That went over my head. Could you try again in other words?
  - I couldn't make that out. What would you like to say?
only_english:
  - Sorry, I only understand English. Could you say that in English?
  - I'm afraid English is the only language I know. Could we try that?
too_long: >-
  That message is too long for me, so I haven't read it. Please keep it to
  {{ "{:,}".format(limit) }} characters or fewer.
secret:
  - That looked like a password or a card number, so I blanked it out and haven't kept it.
  - Please don't give me passwords or card numbers. I've blanked that one out.
confirm_erasing: >-
  I can erase everything I've stored about you: your name, what you've told me, our conversations and
  any bookings. That can't be undone. Shall I go ahead?
erased: Done. I've erased everything I had stored about you. Goodbye!
not_erased: I've erased nothing.
erase_again: I haven't erased anything yet, as it can't be undone. Shall I erase it all, yes or no?
no_generator: My language model isn't available right now, so my small talk will be simpler.
# These two are spoken as written, even if the safety gate is out of order.
lost: Sorry, I don't have a good reply to that. What else would you like to talk about?
reprompt:
  - What would you like to talk about?
  - What's on your mind?
  - What are you thinking?
