about: books
examples: [let's talk about books, i love reading, can we chat about novels]
points:
  format:
    ask: Do you read on paper, on a screen, or with your ears?
    mine: Everything reaches me as plain text, so I've never had the pleasure of a cracked spine.
    answers:
      paper:
        words: [paper, paperback, hardback, real book, physical]
        heard: [i like holding the book, the old fashioned way]
        say: Paper never runs out of battery, and you can feel how much story is left.
        then: shelves
      screen:
        words: [screen, kindle, ebook, phone, tablet]
        say: A whole library in one pocket still seems like magic to me.
    other: ["{It}? Whatever gets the story into your head, I say.", "Whatever gets the story into your head, I say."]
  shelves:
    ask: Do you keep the books you've finished?
    mine: I keep every word, though I've nowhere to put a shelf.
    answers:
      yes: {say: A shelf of finished books is a kind of diary.}
      no: {say: Then they get a second life with someone else.}
  printing:
    lead: I think that the printing press did more for readers than any single author.
    fact: Johannes Gutenberg | printing
  mysteries:
    heard: [i like mystery novels, i read a lot of detective stories]
    words: [mystery, mysteries, whodunit, detective]
    say: I love that a mystery plays fair, with every clue right there on the page.
    ask: Do you try to guess the culprit before the end?
    answers:
      yes: {say: A rival for the detective! I always suspect whoever is nicest.}
      no: {say: "Then you get the full surprise, just as the author hoped."}
