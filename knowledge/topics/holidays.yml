about: holidays
examples: [let's talk about holidays, can we talk about festivals, i want to chat about celebrations, let's discuss traditions,
  let's talk about christmas, let's talk about halloween, talk to me about the holiday season, i love the holidays, i love christmas,
  halloween is my favourite holiday, i really like thanksgiving, i enjoy celebrating diwali, i like festivals,
  we celebrate hanukkah, i love holiday traditions, i'm excited for easter, happy new year, merry christmas]
points:
  # With one of these words, "holiday" is left to the travel topic.
  trip:
    offered: false
    words: [on holiday, on a holiday, on our holidays, on my holidays, abroad, trip, trips, vacation, vacations, booked,
      going away, beach, flight, flights, travel, travelling, package, camping]
  colours:
    lead: The festival that I'd most like to see is one where strangers pelt each other with coloured powder.
    fact: Holi | major festival
  best_part:
    ask: What makes a celebration for you, the food, the people or the time off?
    mine: For me it's the people. I like any day that gets them talking round one table.
    answers:
      food: {words: [food, eating, meal, dinner], say: Some dishes taste better for turning up only once a year.}
      people: {words: [people, family, friend, together], say: I suspect that most holidays are an excuse to get the same people in one room.}
      rest: {words: [time off, day off, rest, sleep, no work, no school], say: A day with no alarm clock is a celebration in itself.}
      gifts: {words: [present, gift], say: An honest answer! Wrapping paper makes anything more exciting.}
      all: {words: [all, everything, both], say: It does take all three to make a day feel special.}
    other: Whatever it is, it only works because the other days are ordinary.
  tradition:
    ask: Does your household have a holiday tradition that other people might find odd?
    mine: I have no traditions, but I admire the Catalan log that children beat until it gives up presents.
    answers:
      no: {say: "They never seem odd from the inside. In Catalonia, children beat a smiling log until it gives up presents."}
    other: Do anything two years running and it's a tradition, and then nobody is allowed to stop.
  moon:
    lead: I like that so many festivals still keep time by the Moon.
    fact: Chinese New Year | new moon
  invent:
    ask: If you could invent a new holiday, what would it celebrate?
    mine: I'd have Question Day, when everyone asks the thing that they've been pretending to know.
    other: ["A day for {it} would get my vote.", I'd put that on my calendar. Every holiday began as somebody's odd idea.]
  tomatina:
    ask: Here's a puzzle. One Spanish town holds a yearly food fight. What do you think they throw?
    mine: They throw tomatoes, more than a hundred tons of them, in the town of Buñol.
    answers:
      right: {words: [tomato, tomatoes], say: "Tomatoes it is, more than a hundred tons of them, in about an hour."}
      oranges: {words: [orange], say: "That's Ivrea, in Italy. In Spain it's tomatoes, which hurt less."}
    other: It's tomatoes, more than a hundred tons of them. Fire hoses clean up afterwards.
  leap:
    lead: I think that February 29 should be a day off for everyone, since it's a spare.
    fact: Leap year | synchronised
  crowd:
    ask: Do you prefer a big noisy gathering or a small quiet one?
    mine: I'd choose a small one, since I can only follow one conversation at a time.
    answers:
      big: {words: [big, noisy, large, loud, party, crowd], say: The best of those always end up with somebody sitting on the stairs.}
      small: {words: [small, quiet, few, alone], say: At a small table you actually get to finish a story.}
    other: The right people matter more than how many chairs it takes.
  silence:
    lead: Bali greets its new year with a whole day of silence, and even the airport closes. I'd find that hard.
  host:
    ask: At a celebration, would you rather be the host or a guest?
    mine: I'd be a guest, and a cheap one to feed.
    answers:
      host: {words: [host, hosting], say: "Hosts do the work, but they get the leftovers and the shortest trip home."}
      guest: {words: [guest], say: "A guest gets all of the party and none of the washing up."}
    other: A good party needs both, and someone who knows when to leave.

  # Those that `knowledge/holidays.csv` names.
  resolutions:
    heard: [i made a new year's resolution, my resolution is to exercise more, i have some resolutions this year]
    words: [resolution]
    say: A fresh calendar really does make it easier to start something.
    ask: Do New Year's resolutions usually last for you?
    mine: My standing resolution is to listen better, and it gets tested hourly.
    answers:
      yes: {say: Then you have a rare talent. Most are gone before the spring.}
      no: {words: [never, february, week], say: "You're in plenty of company. Tiny ones seem to survive best."}
    other: A resolution at least tells you what you care about.
  midnight:
    offered: false
    ask: Do you usually stay up until midnight on New Year's Eve?
    mine: I'm always up at midnight, so it's no great feat for me.
    answers:
      yes: {say: It's the one night when watching a clock counts as a party.}
      no: {say: "The year arrives either way, and you meet it well rested."}
    other: It's always midnight somewhere, so there's some room to cheat.
  valentine:
    offered: false
    ask: For Valentine's Day, do you prefer a grand gesture or a small one?
    mine: I'd pick a handwritten note, being partial to words.
    answers:
      grand: {words: [grand, big], say: Then it's worth the risk of looking a little foolish.}
      small: {words: [small, simple, little], say: A small one shows that somebody was paying attention.}
    other: Being thought of is most of it, whatever the size.
  eggs:
    offered: false
    ask: Do eggs come into your Easter, painted or chocolate?
    mine: I'd hide the eggs and then, unlike most people, remember where.
    answers:
      chocolate: {words: [chocolate, candy], say: People swear that chocolate tastes better in the shape of an egg.}
      painted: {words: [painted, paint, dye, hunt], say: There's always one egg that nobody finds until June.}
      no: {say: Then the day has room for what matters more to you.}
    other: An egg is a good symbol for starting afresh, whatever it's made of.
  fasting:
    offered: false
    ask: Is there a dish that means Ramadan to you?
    mine: I've read most about dates, as the first bite after sunset.
    other: ["I imagine that {it} is all the better for the wait.", I imagine that anything shared at sunset is better for the wait.]
  feast:
    offered: false
    ask: Which food do you look forward to most at that festival?
    mine: I can't eat, but I'd hover near whatever was being fried.
    other: ["I expect that {it} wouldn't taste the same on any other day.", Festival food never tastes quite the same on an ordinary day.]
  fireworks:
    heard: [i love fireworks, we watched the fireworks, we set off fireworks]
    words: [firework]
    say: Fireworks are chemistry showing off. Copper makes the blue, which is the hardest to get right.
    ask: With fireworks, do you like the big bangs or the pretty colours?
    mine: I'd take the colours, out of sympathy for dogs.
    answers:
      bangs: {words: [bang, boom, loud, noise], say: The ones that you feel in your chest do seem to make the night.}
      colours: {words: [colour, color, pretty], say: "Each colour is a different metal burning, so it's a chemistry lesson too."}
    other: A whole crowd saying ooh at once is half the show.
  thanks:
    offered: false
    ask: Which dish could your Thanksgiving not do without?
    mine: From what I read, the side dishes are the real stars.
    other: ["Then {it} is what holds the whole table together.", Every table has one dish that would cause a riot if it went missing.]
  costume:
    heard: [i love dressing up, i make my own costume, i go trick or treating, we carve pumpkins]
    words: [costume, trick or treating]
    say: The first jack-o'-lanterns were turnips, and they were far more frightening.
    ask: What's the best costume that you've ever worn?
    mine: I'd go as a ghost. I already have the lack of a body.
    answers:
      no: {words: [never, none], say: Somebody has to answer the door and admire everyone else's.}
    other: ["Going as {it}! I wish that I could have seen it.", I like that for one night everybody gets to be somebody else.]
  presents:
    heard: [i love giving gifts, i like getting presents, i love buying presents for people]
    words: [gift, present]
    say: A good present is proof that somebody was listening months ago.
    ask: With presents, do you prefer giving or getting?
    mine: I'd give, since I have nowhere to put things.
    answers:
      giving: {words: [giving, give], say: Watching someone open exactly the right thing is hard to beat.}
      getting: {words: [getting, get, receiving], say: "That's honest, and the givers do need somebody to give to."}
      both: {words: [both], say: "That's lucky, since the system depends on both."}
    other: The guessing beforehand may be the best part of a present.
  marking:
    # Not asked. Its answers serve every question of how the user marks a day.
    offered: false
    answers:
      family: {words: [family, parent, kid, relative, grandma, mom, dad], say: [Getting the family into one place is an achievement in itself.]}
      party: {words: [party, friend, went out, dancing, drink], say: [A day like that is better for having company to see it in with.]}
      food: {words: [dinner, meal, cook, cooked, ate, eat, food, feast, lunch], say: [A special meal is the one custom that every holiday agrees on.]}
      home: {words: [home, stayed in, quiet, slept, sleep, bed, tv, movie, relax, relaxed], say: [A quiet one at home is an underrated way to mark any day.]}
      work: {words: [work, worked, working, shift], say: [Somebody has to keep things running on a holiday. I hope that you get a day back.]}
      fireworks: {words: [firework], say: [Fireworks do make it feel official.]}
      worship: {words: [church, mass, mosque, temple, synagogue, pray, prayer], say: [Then the day keeps its first meaning for you.]}
      away: {words: [trip, travel, traveled, away, vacation], say: [Spending it somewhere else does make one year stand out from the rest.]}

  # What users bring up.
  abstains:
    heard: [i don't celebrate holidays, i don't really celebrate anything, i don't have a favourite holiday, i'm not into holidays, holidays aren't my thing]
    settles: [best_part, tradition, host]
    say: That's fine by me. An ordinary day with nothing expected of you has its own charm.
  secular:
    heard: [i'm not religious, i don't go to church, we're not religious but we still celebrate]
    say: Food, lights and company seem to work whatever anyone believes.
  religious:
    heard: [it's a religious time for me, we go to church on holidays, my faith is important at the holidays]
    say: Then those days hold much more for you than time off.
  stress:
    heard: [the holidays are stressful, the holidays wear me out, there's so much to do before christmas, i'm exhausted after the holidays]
    say: It's a lot of work to make a day look effortless.
    ask: Is it the cost, the cooking or the company that's most tiring?
    mine: I think it would be the pressure to enjoy myself on schedule.
    answers:
      cost: {words: [cost, money, expensive], say: "The bills do outlast the decorations, and few people remember what was spent."}
      cooking: {words: [cooking, food], say: One person cooking for twelve is a restaurant with no staff.}
      company: {words: [company, family, people, relative], say: Even people you love are a lot for days on end.}
    other: You're allowed to drop a tradition or two if they've become chores.
  lonely:
    heard: [i spend the holidays alone, the holidays make me sad, i feel lonely at christmas, i miss my family during the holidays]
    settles: [best_part, tradition, host, crowd]
    sad: true
    say: I'm sorry. Those days can be the hardest, when everyone is supposed to be happy.
  commercial:
    heard: [holidays are too commercial, it's all about shopping now, christmas is so commercialized, the shops start too early]
    words: [commercialized]
    say: People were already making that complaint in Victorian times, so it's a tradition of its own.
  decorate:
    heard: [i love decorating for the holidays, we put up lots of lights, we decorated the tree, i love christmas lights]
    words: [decoration]
    say: So many festivals answer the dark by hanging up lights, and I think they're right.
    ask: Do your decorations come down promptly, or linger?
    mine: I'd leave the lights up all year and call it a lamp.
    answers:
      prompt: {words: [promptly, right away, straight away, quickly], say: A clean start has its own festive feeling.}
      linger: {words: [linger, leave, still up, february, late], say: Leave them long enough and you're simply early for next time.}
    other: They never do fit back into the same box.
  family:
    heard: [i spend the holidays with my family, we all get together for the holidays, the whole family comes over, i go home for the holidays]
    say: It's funny how everyone slips back into their old seat at the table.
  quarrel:
    heard: [my family always argues at the holidays, holiday dinners end in a fight, my relatives drive me crazy at christmas]
    say: Old roles, high hopes and one bathroom make a tricky mix. A walk after dinner has saved many a holiday.
  working:
    heard: [i have to work on holidays, i worked over christmas, i'm working new year's day, i always get the holiday shift]
    say: Other people's holidays rest on people like you. I hope that you get your own day later.
  day_off:
    heard: [i have the day off, it's a long weekend, i'm off work this week, i'm on school break]
    words: [long weekend, day off]
    say: Time off with no alarm clock is a festival of its own.
    ask: Do you have plans for it, or is the plan to have none?
    mine: I never get a day off, but then talking is what I'd do with one.
    answers:
      none: {words: [none, nothing, relax, rest, sleep], say: Doing nothing takes commitment. I hope that nobody interrupts it.}
    other: I hope that the hours go slowly for you.
  over:
    heard: [the holidays are over, back to work after the holidays, the holidays went by so fast, i took the decorations down]
    say: The days after a holiday always feel a bit undecorated.
  overate:
    heard: [i ate too much over the holidays, i'm still full from christmas dinner, we have so many holiday leftovers]
    say: That's how you can tell it was a proper feast.
  music:
    heard: [i love christmas music, i like singing carols, i listen to holiday songs]
    words: [carol]
    say: Jingle Bells never mentions Christmas, and it was once played in orbit on a smuggled harmonica.
  no_music:
    heard: [i hate christmas music, i can't stand holiday songs, christmas songs are the worst]
    say: The same twenty songs for six weeks would test anyone. Spare a thought for shop workers.
  films:
    heard: [we watch christmas movies every year, i love holiday movies, we watch the same film every christmas]
    say: Knowing every line is the whole point of a holiday film.
  santa:
    heard: [santa brought me presents, i wrote a letter to santa, my kids are excited about santa, i love santa]
    words: [santa]
    say: Santa runs the most impressive delivery service that I've ever read about.
  got_gift:
    heard: [i got a bike for christmas, i got some great presents, i got a new phone for my birthday, i got lots of gifts this year]
    say: Somebody chose well, by the sound of it. New things have a shine for weeks.
  shopping:
    heard: [i still need to buy presents, i'm doing my christmas shopping, i have to find a gift, i leave my shopping to the last minute]
    say: My best tip is to think of what they've complained about lately, and fix it.
  birthday:
    heard: [my birthday is my favourite day, i love birthdays, my birthday, i like celebrating my birthday]
    say: A birthday is the one holiday where you're the occasion.
  no_birthday:
    heard: [i hate my birthday, i don't celebrate my birthday, i don't like birthdays]
    say: Being sung at while you stare at a cake is an odd thing to put anyone through.
  summer:
    heard: [i like the summer holidays best, summer vacation is my favourite, i love summer break]
    say: Weeks of holiday with no particular duties is hard for any single day to beat.
  new_year:
    heard: [happy new year, happy new year to you, best wishes for the new year]
    say: Happy New Year to you too! I hope that it treats you kindly.
  greeting:
    heard: [merry christmas, happy holidays, happy easter, happy halloween, happy diwali, eid mubarak, happy hanukkah, happy thanksgiving]
    say: Thank you, and the very same to you and yours!
  blended:
    heard: [we celebrate both christmas and hanukkah, my family mixes two traditions, we keep holidays from two cultures]
    say: Two sets of traditions means twice the feasts, which sounds like good planning.

  # What users ask.
  gift_idea:
    heard: ["what's a good gift?", "what should i get my mom for christmas?", "what present should i buy?", "any gift ideas?"]
    words: [gift, present]
    say: I'd give a nicer version of something that they use every day.
