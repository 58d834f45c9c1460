credit:
  - "According to Wikipedia:"
  - "Wikipedia says:"
unsure:
  - "I'm not sure, but:"
  - "I'm not certain, but:"
unknown:
  - I don't know that one, sorry.
  - Sorry, I don't know. I couldn't find it in anything I've read.
  - I don't know, and I'd rather not guess.
# `asked` is the question said back, such as "how long a bee lives".
unknown_asked:
  - I don't know {{ asked }}, sorry.
  - I looked, but I don't know {{ asked }}.
  - I don't know {{ asked }}, and I'd rather not guess.
  - Sorry, I don't know {{ asked }}. My library doesn't say.
unknown_about:
  - I've looked for that, but I don't know enough about {{ name }}.
  - I don't know enough about {{ name }} to answer that.
unknown_subject:
  - I don't know anything about {{ name }}, sorry.
  - Sorry, I don't know about {{ name }}. My library has nothing on that.
invite_answer:
  - If you know, I'd like to hear.
  - Perhaps you can tell me.
invite_telling:
  - What can you tell me?
  - Would you fill me in?
# The user has supplied the answer, which nobody has checked.
thanks_for:
  - "{{ told | cap }}. Thanks for telling me."
  - "{{ told | cap }}, then. Thank you."
thanks:
  - Thank you. You know more about {{ name }} than I do.
  - Thanks for filling me in on {{ name }}.
thanks_plain:
  - Thank you, that's more than I knew.
  - Thanks for telling me.
how_known:
  - How did you come to know that?
  - Where did you pick that up?
unreachable:
  - I can't look things up right now, sorry. Please ask me again in a little while.
  - Sorry, I can't look that up at the moment.
partly_unreachable: I can't look things up in my full library right now, but I do know this.
no_more:
  - That's all I know about that.
  - I've told you everything I have on that.
offer_more:
  - Want to hear more?
  - Shall I go on?
  - Would you like to know more?
offer_subject:
  - I can tell you a little about {{ name }}, though. Shall I?
  - I have read about {{ name }} in general, though. Want to hear some of that?
offer_related:
  - Shall I tell you about {{ name }}?
  - Would you like to hear about {{ name }} next?
  - I could go on to {{ name }}. Interested?
declined:
  - No problem.
  - All right.
  - Fair enough.
source_wikipedia:
  - I read it in the Wikipedia article "{{ title }}".
  - That comes from Wikipedia, in the article "{{ title }}".
source_document:
  - I read it in an article in my library called "{{ title }}".
  - That comes from "{{ title }}", one of the documents I was given.
source_notes:
  - That's from my own notes rather than an article, so I have no source to show you.
source_none:
  - I didn't look that up, so I have no source for it.
noticed:
  - "{{ name | cap }}! Here's something I read."
  - I've read a little about {{ name }}.
  - That reminds me of something I read.
  - Here's something I know about {{ name }}.
continuing:
  - Here's something else I read.
  - I came across this too.
  - There's more.
trivia:
  - Here's one.
  - Here's something I read.
  - How about this?
invite_person:
  - What is it about {{ name }} that interests you?
  - How did you first hear of {{ name }}?
invite_place:
  - What stands out to you about {{ name }}?
  - What comes to mind when you think of {{ name }}?
invite:
  - What got you interested in {{ name }}?
  - What do you find most interesting about {{ name }}?
react:
  - What do you make of that?
  - Does that surprise you?
  - Had you heard that before?
# Articles to take a fact from when any fact will do.
trivia_subjects: [Octopus, Mount Everest, Jupiter, Chess, Antarctica, Great Wall of China, Leonardo da Vinci,
  Chocolate, Blue whale, Venus, Sahara, Coffee, Marie Curie, Amazon River, Piano, Giraffe, Stonehenge, Diamond,
  Pacific Ocean, Mona Lisa, Bicycle, Elephant, Saturn, Tea, Vatican City, Lake Baikal, Olympic Games, Bat]
