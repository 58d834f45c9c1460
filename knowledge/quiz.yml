# The quiz. A question is made from an article's first sentence, so this file holds only titles.
# A title that the store lacks, or whose first sentence is long or gives the answer away, is passed over.
examples: [quiz me, let's play a game, can we play a game, give me a quiz, let's do a quiz, ask me some trivia questions,
  test my knowledge, i want to play a game with you, let's play trivia, quiz me on geography, can you quiz me about science,
  do you want to play a game, play a game with me, start a quiz, let's play true or false, ask me a trivia question]
requests: [quiz me, test me on, give me a quiz, do a quiz, play a quiz, play trivia, can we play a game, could we play a game,
  shall we play a game, let's play a game, lets play a game, wanna play a game, can we play one, can we play something]
# In a command, one of these is enough.
names: [quiz, trivia question, trivia questions]
refusals: [not, don't, dont, never, hate, stop, had, have a quiz, took]

rounds:
  geography:
    words: [geography, capitals, countries, cities, places, travel, world]
    groups:
      - [Nairobi, Ottawa, Hanoi, Oslo, Budapest, Ankara]
      - [Helsinki, Warsaw, Santiago, Manila, Accra, Dublin, Bangkok, Havana]
      - [Nile, Danube, Yangtze, Ganges]
      - [Mount Everest, Mount Kilimanjaro, Aconcagua, Mount Fuji, Mont Blanc]
  space:
    words: [space, planets, astronomy]
    groups:
      - [Mars, Venus, Mercury (planet), Jupiter, Saturn, Neptune, Uranus]
  science:
    words: [science, physics, chemistry, technology]
    groups:
      - [Barometer, Thermometer, Compass, Microscope, Telescope]
      - [Gold, Iron, Sodium, Silver, Lead, Potassium]
  history:
    words: [history, people, historical]
    groups:
      - [Yuri Gagarin, Roald Amundsen, Alexander Graham Bell, Charles Darwin]
      - [Cleopatra, Nelson Mandela, Florence Nightingale, Marie Curie]
      - [Taj Mahal, Colosseum, Parthenon, Machu Picchu, Stonehenge, Petra, Angkor Wat]
  mythology:
    words: [mythology, myths, gods]
    groups:
      - [Zeus, Poseidon, Thor, Athena, Hades, Ra]
  books and art:
    words: [books, book, literature, novels, art, paintings]
    groups:
      - [Moby-Dick, Dracula, Frankenstein, Jane Eyre, The Great Gatsby, Pride and Prejudice]
      - [War and Peace, Don Quixote, Nineteen Eighty-Four]
      - [Mona Lisa, The Starry Night, The Scream, Guernica (Picasso)]
  films:
    words: [films, film, movies, movie, cinema]
    groups:
      - [Psycho (1960 film), Jaws (film), The Godfather, Toy Story, Spirited Away]
  music:
    words: [music, instruments]
    groups:
      - [Sitar, Tuba, Xylophone, Oboe, Harpsichord]
      - [Reggae, Tango, Bossa nova]
  animals:
    words: [animals, animal, nature, wildlife]
    groups:
      - [Platypus, Koala, Dodo, Cheetah, Capybara, Walrus]
  sports:
    words: [sports, sport]
    groups:
      - [Curling, Biathlon, Decathlon, Fencing, Badminton]
  food:
    words: [food, cooking]
    groups:
      - [Butter, Tofu, Yogurt, Mayonnaise, Porridge]

# How players answer.
positions:
  - [a, ay, eh, "1", one, first, 1st, first one]
  - [b, be, bee, "2", two, to, too, second, 2nd, second one, middle, middle one]
  - [c, see, sea, "3", three, third, 3rd, third one, last, last one]
padding: [i, i'll, i'd, i'm, think, guess, say, go, going, with, choose, pick, it, it's, its, is, the, that, that's, my,
  answer, final, option, letter, number, um, uh, hmm, oh, maybe, probably, definitely, please, okay, ok, well, must,
  thats, im, ill, id, ooh, er, erm, umm, ummm, hm, guessed, guessing, reckon, suppose, for, then, perhaps, gotta,
  lol, haha, yeah, so, just, sure, pretty, surely, obviously, easy, said, dear, love]
truths: ["true", "yes", yeah, yep, correct, right, t]
falsehoods: ["false", "no", nope, wrong, untrue, incorrect, f]
denials: [not, isn't]
skips: [pass, skip, don't know, dont know, dunno, no idea, no clue, not sure, give up, next question, idk, the answer please,
  tell me the answer, what's the answer, what is the answer]
quits: [stop the quiz, quit, end the quiz, stop playing, enough, no more, i'm done, don't want to play, stop the game,
  like quizzes, hate quizzes, no quiz, no quizzes, no puzzles, no questions, no games, no trivia, not a quiz]
hints: [hint, clue please, give me a clue, what do you think, help me]
scores: [my score, the score, how am i doing, did i get it, was i right, happened to the quiz, back to the quiz]
accepts: [again, another, one more, sure, okay, ok, why not, go on, go ahead, let's go, let's do it, bring it on]
about_quizzes: [quiz, trivia, game, games, knowledge, question, questions, "true", "false"]
