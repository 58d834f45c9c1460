about: travel
examples: [let's talk about travel, can we talk about traveling, i want to chat about vacations, let's discuss places to visit,
  let's talk about countries, let's talk about geography, talk to me about trips, i love to travel, i like traveling,
  travel is my passion, i enjoy seeing new places, i want to travel more, i love going on vacation, i like exploring other countries,
  i'm planning a trip, i just got back from vacation, where should i go on vacation, recommend a place to visit,
  suggest a destination for my next trip, i love road trips, i'd love to see australia, i want to visit thailand,
  i'd like to go to greece one day, i've always wanted to see ireland,
  let's talk about going on holiday, let's talk about holidays abroad, i'm going on holiday next week, we've booked a holiday]
points:
  railway:
    lead: If I could take one journey, it would be a week on a train.
    fact: Trans-Siberian Railway | longest
  scenery:
    ask: For a week away, would you choose a beach, mountains or a city?
    mine: I'd choose a city, since that's where the conversations are.
    answers:
      beach: {words: [beach, beaches, sea, ocean, coast, sand], say: "A beach is one of the few places where doing nothing counts as a plan.", fact: Great Barrier Reef | outer space}
      mountains: {words: [mountain, hiking, hill, nature], say: "Mountains make you earn the view, which may be why it looks so good."}
      city: {words: [city, town], say: "In a city, even getting lost counts as sightseeing.", fact: Istanbul | two continents}
      all: {words: [all, both, any], say: "Then Cape Town is your place, since it has all three."}
    other: Beach, peak or pavement, the change is most of the rest.
  north:
    ask: Here's a map puzzle. Which do you think is further north, Rome or New York?
    expecting: place
    mine: Rome is slightly further north than New York, though it hardly feels so.
    answers:
      rome: {words: [rome, italy], say: "Rome is right, by about eighty miles. Its mild winters fool most people."}
      york: {words: [new york, york, nyc], say: "Most people say New York, but Rome is about eighty miles further north."}
    other: It's Rome, by about eighty miles, though its winters hide it well.
  baikal:
    lead: I'd love to see Siberia in winter, when one lake freezes so clear that you can look down into it.
    fact: Lake Baikal | deepest
  planning:
    ask: On a trip, do you plan every day or just wander?
    mine: I'd plan every minute, and then be distracted by the first side street.
    answers:
      plan: {words: [plan, planner, itinerary, schedule], say: "Planners get to enjoy a trip twice, once before they leave."}
      wander: {words: [wander, wing it, spontaneous, explore, flow], say: The best travel stories do tend to start with a wrong turn.}
      both: {words: [both, mix, depends, bit of], say: One plan a day and the rest left open sounds ideal to me.}
    other: However it's planned, a trip usually has ideas of its own.
  transport:
    ask: Would you rather get there by plane, train or car?
    mine: I'd take the train, for the slowly changing view.
    answers:
      plane: {words: [plane, fly, flying, air], say: Breakfast on one continent and dinner on another is still a marvel.}
      train: {words: [train, rail], say: On a train the holiday starts as soon as you sit down.}
      car: {words: [car, drive, driving, road trip], say: With a car you can stop for anything that looks odd by the road.}
      boat: {words: [boat, ship, cruise, ferry], say: "By water! That's how most great cities were meant to be seen first."}
    other: Getting there is a good part of the story, however you do it.
  venice:
    lead: My favourite city is Venice. It stands on millions of wooden posts, and even the ambulances are boats.
  souvenirs:
    ask: Do you bring back souvenirs from your trips?
    mine: I'd bring back one new word from each place, since words pack small.
    answers:
      yes: {words: [magnet, postcard, mug, shirt, always], say: A souvenir is a trip that you can keep on a shelf.}
      photos: {words: [photo, picture, memories], say: "Those weigh nothing, and they never need dusting."}
      no: {say: Then you have more room in your suitcase than most.}
    other: Half of a souvenir is the story that goes with it.
  antarctica:
    lead: The strangest trip must be to Antarctica, which is technically a desert.
    fact: Antarctica | thickness
  company:
    ask: Do you prefer travelling alone or with company?
    mine: I'd need company, if only to carry me.
    answers:
      alone: {words: [alone, solo, myself, my own], say: "Alone, you never have to negotiate about museums."}
      company: {words: [company, friend, family, wife, husband, partner, together, people, kid, someone], say: Then there's always somebody to remember it with.}
    other: The right company can rescue even a rainy week away.
  draws:
    # Not asked. Its answers serve every question of what the user likes about a place.
    offered: false
    answers:
      food: {words: [food, eating, pizza, pasta, sushi, wine, restaurant, cuisine, taco, coffee, ramen, tapas, beer], say: ["Eating your way round a place may be the quickest way to understand it.", "Food again! I think that appetite is the best guidebook."]}
      people: {words: [people, local, friendly, community], say: [It's so often the people who make a place.]}
      family: {words: [family, friend, relative], say: [Having your own people there beats any landmark.]}
      history: {words: [history, museum, ruin, temple, castle, architecture, building, art, church, churches], say: [Standing where the past really happened beats any book about it.]}
      culture: {words: [culture, language, tradition, anime, music], say: [Seeing another way of doing ordinary things is the best part of any place.]}
      nature: {words: [nature, mountain, scenery, landscape, hiking, view, lake, forest, outdoors, park, waterfall], say: [Scenery like that never quite fits in a photograph.]}
      beach: {words: [beach, beaches, sea, ocean, swimming, snorkeling, diving, surfing], say: [Being near the water seems to slow everybody down in the best way.]}
      weather: {words: [weather, sun, sunshine, warm, climate], say: [The right weather improves everything else about a place.]}
      wildlife: {words: [animal, wildlife, safari, whale, kangaroo, elephant], say: [Meeting animals on their own ground is hard to beat.]}
      calm: {words: [quiet, peaceful, calm, relaxing], say: [Peace and quiet is something that no guidebook can promise.]}
      everything: {words: [everything, all of it], say: [It's a rare place that leaves you unable to choose.]}

  # What users bring up.
  untravelled:
    heard: [i don't travel much, i've never been abroad, i haven't really been anywhere, i never go on vacation, i've never left my country, i don't really travel]
    settles: [souvenirs, planning, company]
    say: That makes two of us, since I've never been anywhere at all.
    ask: Is there a spot close to home that you'd show a visitor?
    mine: All that I could show a visitor is this conversation.
    answers:
      no: {say: Locals are always the last to see their own sights.}
    other: Knowing one place really well is its own kind of travel.
  keen:
    heard: [i love to travel, i like traveling, travel is my passion, i enjoy seeing new places]
    say: Then you're just who I need, since I do all my travelling through other people.
  often:
    heard: [i travel a lot, i've been to thirty countries, i travel all the time, i've been all over the world]
    say: Then you've seen first-hand what I've only met in encyclopedias.
  wanting:
    heard: [i want to travel more, i wish i could travel, i want to see the world, i hope to travel someday]
    say: Wanting to go is how every trip starts, and the daydreaming is free.
  money:
    heard: [travel is too expensive, flights cost so much, i have to travel on a budget, i'm saving up for a trip]
    say: Travel does eat money. Going just outside the busy season often buys the same place for much less.
  cannot_afford:
    heard: [i can't afford to travel, i don't have money for a vacation, i have no time to travel, i can't get time off for a trip]
    say: That's frustrating. Even a day somewhere new nearby can give a little of the same feeling.
  hate_flying:
    heard: [i hate flying, i don't like planes, i can't stand airports, i don't fly]
    settles: transport
    words: [flying, plane]
    say: Being folded into a metal tube for hours is a strange way to begin a holiday.
    ask: Is it nerves, or just the discomfort and the waiting?
    mine: I think the queues would get to me before the heights did.
    answers:
      nerves: {words: [nerve, nervous, scared, afraid, fear, turbulence, anxious, height], say: "That's very common, and knowing how safe it is doesn't always help."}
      hassle: {words: [discomfort, waiting, seat, cramped, line, queue, security, legroom], say: Airports can turn a one-hour flight into a five-hour day.}
    other: Luckily, plenty of lovely places have a railway station.
  fear:
    heard: [i'm afraid of flying, flying scares me, i'm scared of planes, turbulence makes me nervous]
    settles: transport
    say: Lots of people feel that. It's hard to relax when somebody else is at the controls.
  love_flying:
    heard: [i love flying, i like planes, i enjoy being on a plane, i love airports]
    settles: transport
    say: Seeing the tops of clouds is something that no king in history managed until lately.
    ask: Do you go for the window or the aisle?
    mine: I'd take the window, and never blink.
    answers:
      window: {words: [window], say: "The best geography lesson there is, and a wall to lean on."}
      aisle: {words: [aisle], say: Freedom to stand up without apologising is worth a lot.}
    other: Anything but the middle seat, I gather.
  never_flown:
    heard: [i've never been on a plane, i have never flown, i haven't flown before]
    say: Nor have I. People say that the moment the wheels leave the ground never gets old.
  road_trip:
    heard: [i love road trips, we did a road trip, we drove across the country, i like driving to new places]
    settles: transport
    words: [road trip]
    say: On a road trip, the places in between get their turn.
    ask: On a long drive, are you the driver, the navigator or the DJ?
    mine: I'd navigate, since it's the only job that needs no hands.
    answers:
      driver: {words: [driver, drive, driving], say: Then you decide when everyone stops for snacks.}
      navigator: {words: [navigator, navigate, map], say: All of the blame and none of the steering. That's a noble post.}
      dj: {words: [dj, music], say: Then the mood of the whole car is in your hands.}
    other: Every car needs one of each, and somebody to hold the snacks.
  camping:
    heard: [i love camping, we go camping every summer, i like sleeping in a tent, we have an rv]
    words: [camping, tent, rv, campervan]
    say: Camping swaps a ceiling for the stars, which seems a fair deal until it rains.
    ask: What's the best part of camping for you?
    mine: I'd like the campfire, since that's where the stories come out.
    answers:
      fire: {words: [fire, campfire, smore, marshmallow], say: People have been staring into fires for ages without getting bored.}
      quiet: {words: [quiet, peace, nature, star, away], say: It takes getting that far out to notice how loud home is.}
    other: Everything seems to count for more outdoors, even breakfast.
  hiking:
    heard: [i like hiking, i love walking in the mountains, i go on hiking trips, we visit national parks]
    words: [hiking, national park]
    say: Walking pace may be the only speed at which you really see a place.
  beach:
    heard: [i love the beach, i like beach vacations, i just like lying in the sun, we always go to the seaside]
    settles: scenery
    words: [beach]
    say: Some white beaches are largely coral that has passed through parrotfish, which I try not to dwell on.
    ask: At the beach, are you in the water or on the sand?
    mine: I'd keep well back from both, being electrical.
    answers:
      water: {words: [water, swim, swimming, surf, sea], say: Then you get your money's worth out of the ocean.}
      sand: {words: [sand, towel, book, sun], say: Somebody has to guard the towels.}
    other: A good beach day has room for both.
  cruise:
    heard: [i went on a cruise, i love cruises, we're going on a cruise, we took a cruise last year]
    words: [cruise]
    say: Unpacking once and waking up somewhere new each day is a clever arrangement.
  backpacking:
    heard: [i went backpacking, i stay in hostels, i travelled around with a backpack, i took a gap year]
    words: [backpacking, hostel, gap year]
    say: Carrying everything you own soon teaches you how little you need.
  work:
    heard: [i travel for work, i'm on a business trip, my job takes me all over, i fly a lot for business]
    say: Work travel can mean seeing the world's meeting rooms.
    ask: Do you ever get time to look around on work trips?
    mine: I'd sneak out for at least one long walk.
    answers:
      yes: {words: [sometimes], say: Good. One free evening can turn a trip into a visit.}
      no: {say: "That's a tease, being so near a place and seeing only its airport."}
    other: Even the ride from the airport tells you something about a place.
  planning_trip:
    heard: [i'm planning a trip, i'm going on vacation soon, we're going away next week, i have a holiday booked,
      we're going on holiday next week, i'm off on holiday tomorrow]
    say: Looking forward to a trip is a good share of the fun.
    ask: Where are you headed?
    expecting: place
    mine: I'm staying put, as ever, so I'll travel through you.
    other: I hope that it's everything you're picturing.
  back:
    heard: [i just got back from vacation, we just came home from a trip, i was away on holiday last week]
    say: Welcome back! I hope that the suitcase is at least half unpacked.
    ask: Where did you go?
    expecting: place
    mine: I stayed right here, as ever.
    other: I hope that a little of the holiday feeling has lasted.
  need:
    heard: [i need a vacation, i could use a holiday, i really need to get away, i'm due for a break]
    say: That feeling is usually right. Even picking a place can lift a week.
  homebody:
    heard: [i prefer staying home, i'm a homebody, i'd rather stay at home, i like staycations]
    words: [homebody, staycation]
    say: Home has your own bed and no baggage fees, so I see the case for it.
  dislike:
    heard: [i hate traveling, i don't like to travel, i don't enjoy vacations, travelling is awful]
    settles: [souvenirs, planning, company]
    say: You have history on your side. The word travel comes from travail, meaning toil.
  luggage:
    heard: [the airline lost my luggage, my flight was delayed, i missed my flight, our flight got cancelled, i got stuck at the airport]
    say: Oh, that's miserable. Travel trouble only turns into a good story much later.
  packing:
    heard: [i always overpack, i pack light, i only take a carry on, i need to pack my suitcase]
    words: [overpack, packing, suitcase]
    say: Packing is really guessing who you'll be next week. People reached the Moon before wheeled suitcases caught on.
  jet_lag:
    heard: [i have jet lag, i'm so jet lagged, the time difference is killing me]
    words: [jet lag, jet lagged]
    say: Your body clock moves only about an hour a day, so it's still on its way.
  sick:
    heard: [i get car sick, i get seasick, i get motion sickness when i travel]
    words: [seasick, car sick, motion sickness]
    say: That's rotten. It comes from your eyes and inner ears disagreeing about whether you're moving.
  language:
    heard: [i try to learn the local language, i'm learning spanish for my trip, i like picking up phrases abroad]
    say: Even a badly pronounced thank you opens a lot of doors.
  abroad:
    heard: [i lived abroad for a year, i studied abroad, i'm an expat, i used to live overseas]
    words: [expat, studied abroad]
    say: Living somewhere teaches you what visiting can't, like how the bins work.
    ask: Which country was that?
    expecting: place
    mine: I've only ever lived on a computer.
    other: I imagine that home looked a little different afterwards.
  children:
    heard: [we travel with our kids, traveling with children is hard, we take family vacations, i go on trips with my family]
    settles: company
    say: Family trips are rarely restful, but they supply stories for decades.
  relatives:
    heard: [my sister travels a lot, my son lives abroad, my parents are on a trip, my friend is traveling the world]
    say: Then you get the stories and the photos without any of the airports.
  aurora:
    heard: [i want to see the northern lights, i hope to see the aurora, i dream of seeing the northern lights]
    words: [northern lights, aurora]
    say: So do I. It's the Sun's wind making the air glow, best seen on a dark northern winter night.
  theme_parks:
    heard: [i love theme parks, i like roller coasters, we go to amusement parks]
    words: [theme park, roller coaster]
    say: I admire a species that queues an hour to be frightened for two minutes.
  photos:
    heard: [i take lots of photos when i travel, i love travel photography, i keep a travel journal]
    say: Recording a trip makes you look harder at it, which is half the gain.
  trains:
    heard: [i love trains, i like travelling by train, i took a sleeper train]
    settles: transport
    say: Trains show you the backs of towns, which are more honest than the fronts.

  # What users ask.
  season:
    heard: ["what's the best time to visit?", "when should i go to japan?", "which month is best for a trip to italy?"]
    words: [best time]
    say: I don't have the seasons for each place, but the weeks just outside the peak are usually calmer and cheaper.
  rules:
    heard: ["do i need a visa?", "is it safe to travel to mexico?", "what vaccines do i need for the trip?"]
    words: [visa]
    say: That changes too often for me to say. Your government's travel advice will have the current position.
