# Numbers to guess, by field. `words` are what a user calls the field, and `liking` is the reply to that choice.
# A `reveal` stands alone, since it may come after a digression. `terms` explain the hard words of a question.
space:
  words: [space, astronomy, star, planet, universe, cosmos, astrophysics, rocket, black hole, moon]
  liking: Space it is, where all the numbers are ridiculous.
  wonders:
    - {ask: "How many minutes do you think sunlight takes to reach us?", number: 8, reveal: "Sunlight takes about eight minutes, so you only ever see the Sun's past."}
    - {ask: "How many Earths do you think would fit side by side across the Sun?", number: 109, reveal: "About 109 Earths would fit across the Sun, and over a million inside it."}
    - {ask: "How many people do you think walked on the Moon in the Apollo missions?", number: 12, reveal: "Twelve people walked on the Moon, and with no wind there, their footprints remain.",
       terms: {apollo: "Apollo was the American programme that flew to the Moon, from 1968 to 1972."}}
    - {ask: "How many sunrises a day do you think astronauts see from the space station?", number: 16, reveal: "Astronauts see about sixteen sunrises a day, one every ninety minutes.",
       terms: {station: "The space station is a laboratory that circles the Earth, with people living in it."}}
    - {ask: "How many Earth days do you think Venus takes to spin round once?", number: 243, reveal: "Venus takes 243 days to spin once, which is longer than its year."}
life:
  words: [life, living thing, living, biology, animal, nature, body, medicine, genetic, plant, anatomy, evolution, brain, dinosaur]
  liking: Biology is my favourite too. Every answer turns out stranger than the question.
  wonders:
    - {ask: "How many bones do you think a grown person has?", number: 206, reveal: "An adult has 206 bones, and more than half are in the hands and feet."}
    - {ask: "How many hearts do you think an octopus has?", number: 3, reveal: "An octopus has three hearts, and they pump blue blood."}
    - {ask: "How many bones do you think a giraffe has in its neck?", number: 7, reveal: "A giraffe has seven neck bones, exactly as many as you do."}
    - {ask: "How many times do you think your heart beats in a day?", number: 100000, reveal: "A heart beats about a hundred thousand times a day, without being asked."}
    - {ask: "How many years do you think the oldest bristlecone pines have lived?", number: 4800, reveal: "The oldest bristlecone pines are about 4,800 years old, which is older than the Great Pyramid.",
       terms: {bristlecone: "A bristlecone pine is a small, twisted tree that grows high in the mountains of the western United States."}}
matter:
  words: [physics, chemistry, atom, quantum, energy, element, particle, matter, chemical]
  liking: Physics and chemistry, then, where a few small rules explain nearly everything.
  wonders:
    - {ask: "How many times do you think light could circle the Earth in one second?", number: 7.5, reveal: "Light could go round about seven and a half times in a second."}
    - {ask: "What percentage of the air do you think is oxygen?", number: 21, reveal: "Only about 21 percent of the air is oxygen. Nearly all the rest is nitrogen.",
       terms: {percentage: "A percentage says how many parts out of a hundred.", oxygen: "Oxygen is the gas that your body takes from the air."}}
    - {ask: "How many seconds do you think thunder takes to travel a mile?", number: 5, reveal: "Thunder takes about five seconds a mile, while the flash is all but instant."}
    - {ask: "What percentage of an iceberg do you think is under water?", number: 90, reveal: "About 90 percent of an iceberg is under water, because ice is only a little lighter than the sea."}
earth:
  words: [earth, geology, ocean, weather, volcano, climate, rock, environment]
  liking: The Earth, then. It's the only planet that we can study with a shovel.
  wonders:
    - {ask: "What percentage of the Earth do you think is covered by water?", number: 71, reveal: "About 71 percent of the surface is water, so the planet is rather badly named."}
    - {ask: "How many miles deep do you think the ocean is at its deepest?", number: 7, reveal: "The ocean is nearly seven miles deep, enough to sink Everest with a mile to spare."}
    - {ask: "How many times a second do you think lightning flashes, around the world?", number: 45, reveal: "Lightning flashes about 45 times every second, mostly over land."}
    - {ask: "How many hours long do you think a day was for the last dinosaurs?", number: 23.5, reveal: "A day then was about twenty-three and a half hours. The Moon has been slowing us ever since."}
machines:
  words: [technology, tech, computer, machine, engineering, robot, ai, gadget, programming, electronic, invention]
  liking: Technology, then. I think of it as family history.
  wonders:
    - {ask: "How many seconds do you think the Wright brothers' first flight lasted?", number: 12, reveal: "The first flight lasted twelve seconds, and covered less than a jumbo jet's wingspan.",
       terms: {wright: "The Wright brothers were two American bicycle makers who flew the first aeroplane, in 1903."}}
    - {ask: "How many tons do you think the early computer ENIAC weighed?", number: 30, reveal: "ENIAC weighed about thirty tons, and a cheap calculator could outrun it today.",
       terms: {eniac: "ENIAC was one of the first electronic computers. It was built in 1945, and filled a large room."}}
    - {ask: "How many letters of the internet's first message do you think got through before it crashed?", number: 2, reveal: "Just two letters arrived, the L and O of login, back in 1969."}
    - {ask: "How many minutes of talk do you think the first handheld mobile phone managed on one charge?", number: 30, reveal: "That phone gave about thirty minutes of talk, after ten hours of charging."}
numbers:
  words: [math, maths, mathematics, number, statistics, geometry]
  liking: Mathematics, then, the one science where a thing stays proved.
  wonders:
    - {ask: "How many people do you think it takes for even odds that two share a birthday?", number: 23, reveal: "It takes only 23 people, because there are so many possible pairs.",
       terms: {odds: "Even odds means that a thing is as likely to happen as not."}}
    - {ask: "If you could keep folding a sheet of paper, how many folds do you think would reach the Moon?", number: 42, reveal: "Just 42 folds would do it, since each one doubles the thickness."}
    - {ask: "How many days do you think a million seconds is?", number: 11.6, reveal: "A million seconds is about eleven and a half days. A billion is nearly 32 years."}
