# See also works.yml.
ask_reading:
  - Are you reading anything at the moment?
  - What are you reading at the moment?
ask_which: Oh, good. What's the book called?
ask_favourite: Between books, then. Is there one that has really stayed with you?
mine_title: I mostly read encyclopedias, but my favourite book is The Hitchhiker's Guide to the Galaxy.
ask_tried:
  - Have you read {{ it }}?
  - Have you ever read {{ it }}?
mine_tried: I only know {{ it }} from what others have said about it.
ask_tip:
  - Have you read it?
  - Have you come across that one?
current:
  - Oh, {{ it }}, so you're in the hands of {{ author }}.
  - Ah, {{ it }}! Then {{ author }} is keeping you company.
also_read: Then you know {{ it }} from the inside, which I envy.
ask_finished: Last time you were reading {{ it }}. Have you finished it?
finished: So you've seen {{ it }} through to the last page.
still_reading: No hurry. {{ it }} will keep your place for you.
by_author: I know something about the author of {{ it }}.
same_author: "{{ author }}, who wrote {{ it }}, also wrote {{ other }}."

author_view:
  - What I like in {{ it }} is {{ highlight }}.
  - Ah, {{ it }}! I love {{ highlight }}.
author_disliked: Fair enough. A writer's voice is company, and {{ it }} needn't suit everyone.
ask_start: Which book by {{ it }} would you tell me to start with?
