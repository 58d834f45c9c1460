# How an entity gets its label and a turn its topic. Entries are separated by commas.

# Words in an article's short description that tell its label.
described:
  film: film, movie, films
  show: sitcom, television series, tv series, animated series, television show, television program, miniseries
  book: novel, novella, book, novels, poem, epic, play, tragedy, memoir, book series, fairy tale
  game: video game, board game, card game, video game series, tabletop game
  song: song, album, single, opera, symphony
  artist: band, singer, rapper, musician, songwriter, girl group, boy band, duo, guitarist
  actor: actor, actress
  team: football club, team, sports club, baseball franchise
  sport: sport, team sport, martial art, ball game, sports
  holiday: holiday, festival, celebration, observance, feast
  planet: planet, satellite, galaxy, constellation
  organisation: company, corporation, organization, organisation, university, agency, conglomerate, manufacturer
  place: >
    country, city, capital, town, village, state, province, region, island, islands, archipelago, continent, mountain,
    mountain range, volcano, river, lake, sea, ocean, desert, peninsula, territory, national park, waterfall, municipality,
    county, landmark, tower, temple, cathedral, museum, palace, monument, canyon
  food: >
    food, dish, fruit, vegetable, beverage, drink, dessert, bread, cheese, sauce, spice, cuisine, meat, soup, condiment,
    confection, confectionery, pastry, snack, dairy product, sandwich, cereal, grain, nut
  animal: >
    animal, animals, mammal, mammals, bird, birds, fish, fishes, reptile, reptiles, insect, insects, amphibian, amphibians,
    dinosaur, dinosaurs, breed, rodent, rodents, primate, primates, mollusc, molluscs, cat, canine, snake, snakes, lizard,
    lizards, whale, shark, ape, apes, marsupial, marsupials, crustaceans, arachnids, carnivore, bear, antelope, invertebrates
qualified: {edible: food, culinary: food}
# In a description, what follows these words says where or by whom, and no longer what.
description_ends: in, by, from, for, on, at, with, that, which, who, to, about, between, used, made
# "Species of bird" goes on past "of".
classes: species, genus, family, order, class, subfamily, group, type, clade, name, superorder, suborder, infraorder, series
# A category gives the label where the description does not. The past is no place to travel to.
categories: {People: person, Geography: place, History: thing}

# Everyday names for things whose articles have formal ones.
also_called: {u s: united states, academy award: academy awards, oscars: academy awards, kid: child,
  gray: grey, movie: film, tv: television, tv show: television show, veg: vegetable, veggie: vegetable, burger: hamburger,
  cell phone: mobile phone, cellphone: mobile phone, bike: bicycle, plane: airplane, maths: mathematics, math: mathematics,
  soccer: association football, new york: new york city, nyc: new york city, la: los angeles, uk: united kingdom,
  usa: united states, pop: pop music, rap: hip hop, ai: artificial intelligence, ww2: world war ii, ww1: world war i,
  world war two: world war ii, world war one: world war i, world war 2: world war ii, world war 1: world war i,
  second world war: world war ii, first world war: world war i, sci fi: science fiction}

also_ending: {food: cuisine, cooking: cuisine}

# With the culture tables, these teach what sort of thing a strange noun is.
nouns:
  animal: >
    iguana, budgie, cockatoo, gerbil, newt, mantis, hermit crab, bearded dragon, corn snake, guppy, pony, donkey, wombat,
    lemur, meerkat, heron, moth, beetle, scorpion, stingray, toad, terrier, spaniel, tabby, finch, mule, bison, weasel
  food: >
    risotto, paella, falafel, burrito, enchiladas, ravioli, goulash, stew, casserole, samosa, tikka masala, fried rice,
    pho, kimchi, tofu, omelette, sausages, ribs, meatloaf, pork chops, cabbage, spinach, courgette, lentils, peaches,
    berries, brownies, cheesecake, tiramisu, croissant, porridge, cereal, fish and chips, beef bourguignon, tom yum, lemonade
  other: >
    veterinarian, vet, zoo, farm, cage, collar, leash, kennel, fur, tail, paws, aquarium, pet shop, walk, owner, breeder,
    kitchen, oven, recipe, chef, restaurant, menu, plate, fork, diet, dinner, lunch, breakfast, meal, supermarket, fridge,
    moon, star, ocean, forest, mountain, rain, tree, flower, rock, robot, body, brain, tooth, fever, migraine, medicine,
    computer, phone, tablet, software, bicycle, canoe, truck, engine, sofa, pillow, jacket, shoes, hammer, toy, doll,
    guitar, flute, painting, poem, cartoon, monster, ghost, teacher, plumber, cousin, toddler, landlord, office, apartment,
    mortgage, homework, algebra, election, religion, wedding, yoga, hobby, nickname, username, emoji, slang, gibberish

# Words in a turn that point to a label.
cues:
  film: movie, movies, film, films, cinema, watched, watch, saw, seen, directed, sequel
  show: show, series, tv, episode, season, sitcom, binged, watching
  book: book, books, novel, read, reading, wrote, author
  game: game, games, play, playing, played
  artist: band, singer, listen, listening, song, songs, album, music, concert
  team: team, support, root
  song: song, songs, track, tune
  author: author, writer, books
  athlete: player, athlete

topics:
  movies:
    labels: film, actor, show
    words: >
      movie, movies, film, films, cinema, actor, actors, actress, director, netflix, tv, television, hollywood, oscars,
      sitcom, sitcoms, anime, documentary, documentaries
  books:
    labels: book, author
    words: book, books, novel, novels, author, authors, literature, reading, read, poetry, library, fiction
  music:
    labels: artist, song
    words: >
      music, song, songs, band, bands, singer, singers, album, albums, concert, concerts, jazz, rap, hip hop, guitar, piano,
      singing, opera, blues, reggae, drums, violin
  animals:
    labels: animal
    words: animal, animals, pet, pets, puppy, puppies, kitten, kittens, wildlife, zoo
  sports:
    labels: team, sport, athlete
    words: >
      sport, sports, football, soccer, basketball, baseball, tennis, golf, hockey, rugby, cricket, nfl, nba, olympics,
      athlete, swimming, cycling, boxing, world cup, super bowl
  games:
    labels: game
    words: game, games, gaming, gamer, xbox, playstation, nintendo, chess, puzzles, videogames, boardgames, console
  food:
    labels: food
    words: food, foods, cooking, cook, baking, bake, recipe, recipes, eat, eating, cuisine, dinner, lunch, breakfast, dessert
  travel:
    labels: place
    words: travel, traveling, travelling, trip, vacation, abroad, tourism, backpacking, sightseeing, on holiday, beach
  holidays:
    labels: holiday
    words: holiday, holidays, christmas, easter, halloween, thanksgiving, diwali, hanukkah, ramadan, new year
  science:
    labels: planet
    categories: Physical sciences, Technology, Mathematics
    words: >
      science, technology, tech, physics, chemistry, biology, astronomy, space, computers, computer, robots, ai,
      artificial intelligence, maths, math, engineering, programming, planets
  psychology:
    categories: Philosophy and religion
    words: psychology, philosophy, consciousness, free will, ethics, morality, meaning of life, personality, dreams
  news:
    words: news, headlines, current events, politics
