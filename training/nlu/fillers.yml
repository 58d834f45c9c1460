# What the {placeholders} in the examples stand for. The culture tables add to these lists.
any: ["{film}", "{show}", "{book}", "{game}", "{artist}", "{person}", "{place}", "{org}", "{food}", "{food}",
  "{animals}", "{animals}", "{sport}", "{topic}", "{topic}", "{field}"]
subject: ["{any}", "{any}", "{any}", "{topic}", "{topic}", "{thing}", "{thing}", "{holiday}"]
full: ["{first} {last}"]
person: ["{first} {last}", "{first} {last}", Albert Einstein, Marie Curie, Napoleon, Shakespeare, Cleopatra, Obama,
  Abraham Lincoln, Leonardo da Vinci, Serena Williams, Messi, Jane Austen, Steven Spielberg, Gandhi, Mozart,
  Stephen King, Tom Hanks, Meryl Streep, Will Smith, LeBron James, Frida Kahlo, Isaac Newton, Joan of Arc,
  Alexander the Great, Queen Victoria, Plato, Elon Musk, Ada Lovelace, Vincent van Gogh, Nelson Mandela]
film: ["{title}", "{title}", "{title}", "{title}", "{title}", "{title}", "{title}", "{title}", "{title}", "{title}",
  Up, It, Her, Us, Cars, Frozen, Jaws, Alien, Heat, Big, Soul, Brave, Taken, Get Out, Inside Out, Home Alone,
  The Godfather, A Star Is Born, Gone with the Wind, Back to the Future, Star Wars, The Matrix, Titanic, Inception,
  No Country for Old Men, Catch Me If You Can, Some Like It Hot, When Harry Met Sally, Life Is Beautiful,
  How to Train Your Dragon, Who Framed Roger Rabbit, There Will Be Blood, The Lighthouse, Knives Out, Die Hard,
  Don't Look Up, I Am Legend, Toy Story 3, The Lion King, Finding Nemo, Little Women, Past Lives, The Green Mile,
  Everything Everywhere All at Once, It's a Wonderful Life, Stand by Me, Good Will Hunting, The Sound of Music]
show: ["{title}", "{title}", "{title}", Friends, Lost, House, Suits, The Office, Breaking Bad, Game of Thrones, Stranger Things, Doctor Who, The Crown,
  How I Met Your Mother, This Is Us, Better Call Saul, The Simpsons, Orange Is the New Black, The Last of Us, The Bear]
book: ["{title}", "{title}", "{title}", "{title}", "{title}", "{title}", "{title}", Dune, Emma, Holes, Beloved, Harry Potter, The Hobbit, To Kill a Mockingbird, Pride and Prejudice, War and Peace,
  Of Mice and Men, The Great Gatsby, Where the Wild Things Are, And Then There Were None, Never Let Me Go, Gone Girl,
  The Road, Things Fall Apart, Brave New World, The Name of the Wind, Project Hail Mary]
game: ["{title}", "{title}", "{title}", "{title}", Minecraft, Fortnite, Zelda, Halo, Portal, Doom, Among Us, Call of Duty, Mario Kart, The Sims, Monopoly, Risk,
  League of Legends, Animal Crossing, Stardew Valley, Elden Ring, God of War, Ticket to Ride, Hollow Knight]
artist: [Queen, Prince, Adele, The Beatles, Taylor Swift, The Who, Pink Floyd, Drake, Beyonce, Kiss, Muse, Coldplay,
  Lady Gaga, Bob Dylan, Green Day, One Direction, The Rolling Stones, Billie Eilish, Metallica, Arctic Monkeys, BTS]
org: [the Lakers, Arsenal, the Yankees, Real Madrid, Manchester United, the Chicago Bears, the Patriots, Google, NASA,
  Apple, Amazon, Microsoft, the United Nations, Toyota, Nintendo, Disney, the BBC, the Red Sox]
place: [France, Paris, Japan, Tokyo, New York, London, Australia, Brazil, Canada, Italy, Rome, Egypt, India, China, Texas,
  California, Spain, Kenya, Peru, Iceland, Scotland, Mexico, Berlin, Chicago, New Zealand, South Africa, Hawaii, Turkey,
  San Francisco, Ohio, Leeds, Lisbon, Vietnam, Nigeria, Toronto, Mumbai, the Netherlands, the United States, Costa Rica,
  Antarctica, the Grand Canyon, Buenos Aires, Oslo, Warsaw, Seoul, Dubai, Florida, Wales, Morocco, Kilimanjaro]
holiday: [Christmas, Easter, Halloween, Thanksgiving, Diwali, Ramadan, Hanukkah, New Year, Valentine's Day]
food: [pad thai, chili con carne, fish and chips, mac and cheese, tikka masala, creme brulee, hot dogs, pizza, sushi, pasta, tacos, curry, ice cream, chocolate, burgers, salad, steak, soup, pancakes, ramen, cheese,
  fried chicken, broccoli, mushrooms, lasagna, apple pie, coffee, dumplings, spicy food, Mexican food, seafood, pho]
animal: [dog, cat, octopus, elephant, giraffe, penguin, shark, spider, horse, lion, dolphin, owl, polar bear, sloth, bee,
  snake, wolf, kangaroo, blue whale, otter, red panda, axolotl]
animals: [dogs, cats, octopuses, elephants, giraffes, penguins, sharks, spiders, horses, lions, dolphins, owls, bees,
  polar bears, snakes, wolves, mice, whales, birds, rabbits, pandas, bats, frogs, sea turtles]
pet: [dog, dog, cat, cat, puppy, kitten, hamster, rabbit, parrot, goldfish, guinea pig, horse, turtle, beagle, labrador,
  golden retriever, lizard, pug]
pets: [dogs, cats, kittens, hamsters, rabbits, fish, chickens, guinea pigs, puppies]
relative: [mom, mum, dad, sister, brother, wife, husband, son, daughter, grandma, grandfather, friend, best friend,
  girlfriend, boyfriend, uncle, aunt, boss, mother, father, partner]
sport: [football, soccer, basketball, tennis, baseball, cricket, golf, hockey, rugby, volleyball, chess, table tennis]
field: [physics, history, maths, biology, chemistry, psychology, philosophy, economics, astronomy, art, programming,
  artificial intelligence, quantum mechanics, poetry, jazz, classical music, hip hop, science fiction]
topic: [movies, films, books, music, animals, pets, sports, games, video games, food, cooking, travel, holidays, science,
  technology, psychology, philosophy, the news, politics, tv, tv shows, space, cars, work, school, the weather, religion,
  horror movies, board games, fashion, history, nature, computers, reading, traveling]
thing: [black holes, the moon, the Roman Empire, World War Two, volcanoes, dinosaurs, the solar system, climate change,
  the human brain, ancient Egypt, electric cars, the French Revolution, the Great Wall of China, free will, dreams, love,
  the history of jazz, my day, my job, my dog, my family, rainbows, the ocean, time, evolution, the internet, Mars, tea,
  the theory of relativity, gardening, trains, money, the Cold War, photosynthesis, the Eiffel Tower, life on other planets]
category: [movie, film, book, color, colour, food, animal, song, band, singer, sport, team, game, show, tv show, actor,
  place, holiday, season, author, number, drink, video game, kind of music, thing to do, subject, planet, dog breed]
petname: [Biscuit, Rex, Luna, Bella, Max, Charlie, Buddy, Whiskers, Fluffy, Shadow, Coco, Milo, Pepper, Ginger, Mittens,
  Rocky, Daisy, Peanut, Oreo, Simba, Tiger, Lucky, Spot, Mr Pickles, Waffles, Nala, Ziggy, Mochi, Bear, Smokey, Noodle,
  Captain, Princess, Socks, Bean, Pumpkin, Thor, Snowball, Bubbles, Olive]
first: [Sam, Priya, Alex, John, Mary, Maria, David, Sarah, Mohammed, Wei, Aisha, Carlos, Emma, Olivia, Liam, Noah, Yuki,
  Ivan, Fatima, Tom, Anna, Ben, Chris, Dan, Kate, Jo, Lee, Mia, Raj, Omar, Sofia, Lucas, Chloe, Ethan, Grace, Hannah, Jack,
  James, Jen, Kim, Leo, Mike, Nina, Paul, Rosa, Steve, Tina, Victor, Will, Zoe, Bob, Bill, Mark, Rose, Lily, Amir, Chen,
  Dmitri, Elena, Femi, Giulia, Hiro, Ingrid, Jamal, Kofi, Lars, Mei, Nadia, Oscar, Pablo, Quinn, Ravi, Siobhan, Tariq, Uma,
  Vikram, Wendy, Ximena, Yusuf, Zara, Ananya, Bjorn, Chidi, Deepak, Esther, Farah, Gus, Hassan, Imani, Jorge, Keisha,
  Lakshmi, Mateo, Ngozi, Oksana, Pierre, Rashid, Sven, Thandi, Tyler, Ashley, Brandon, Megan, Kevin, Rachel, Josh, Amy,
  Matt, Laura, Nick, Becky, Greg, Linda, Frank, Helen, George, Ruth, Harry, Alice, Pete, Sue, Tim, Molly, Dave, Jess, Joe,
  Eve, Ian, Beth, Andre, Niamh, Kwame, Sanjay, Mehmet, Anya, Jun, Ali, Ola, Theo, Maya, Dev, Kai, Ada, Finn, Isla, Marcus,
  Dana, Robin, Jordan, Taylor, Morgan, Casey, Holly, Ruby, Tomasz, Aoife, Xavier, Noor, Ines, Arjun, Hope, Joy, Pat, Mary Jane]
last: [Smith, Patel, Garcia, Nguyen, Kim, Johnson, Brown, Okafor, Rossi, Novak, Khan, Tanaka, Williams, Jones, Miller,
  Davis, Lopez, Wilson, Anderson, Clark, Lewis, Walker, Hall, Young, Wright, Green, Baker, Murphy, O'Brien, Schmidt, Ivanov,
  Cohen, Singh, Wang, Silva, Dubois, Hansen, Kowalski, Ahmed, Fernandez, MacDonald, Reed, Stone, Bell, Fox]
# Made-up titles, so that the tagger learns where titles stand and not only which ones exist.
title: ["The {noun}", "The {adjective} {noun}", "The {noun} of {last}", "{adjective} {noun}", "{noun} of the {noun}",
  "A {noun} in {place}", "The {noun} and the {noun}", "{first} and the {noun}", "{noun} {noun}", "The {noun} {noun}"]
noun: [Garden, Witch, Harbour, Machine, Stranger, Winter, Knight, Island, Promise, Shadow, River, Thief, Orchard, Signal,
  Dragon, Letter, Storm, Ghost, Crown, Mirror, Hunter, Valley, Station, Secret, Daughter, Planet, Tower, Wolves, Kings,
  Ashes, Bridge, Circus, Voyage, Prophet, Empire, Lantern, Soldier, Dreams, Blade, Menu, Whale, Holdouts, Outlaws]
adjective: [Last, Silent, Broken, Little, Dark, Hidden, Golden, Lost, Wild, Crimson, Endless, Burning, Poor, Final, Black]
