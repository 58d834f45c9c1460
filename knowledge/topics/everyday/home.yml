# Where people live, and the work that it makes.
points:
  home_spot:
    ask: What's your favourite spot in your home?
    mine: I live in a computer, so mine is anywhere near the fan.
    answers:
      bed: {words: [bed, bedroom, room], say: It's hard to beat the place where the day can't get at you.}
      kitchen: {words: [kitchen], say: The kitchen is where everybody ends up anyway.}
      couch: {words: [couch, sofa, living, chair], say: I expect it has taken on your exact shape by now.}
      garden: {words: [garden, yard, porch, balcony], say: So your favourite room is the one with no ceiling.}
    other: Every home needs one place that's properly yours.
  apartment:
    heard: [i live in an apartment, i have a small flat, i rent a studio apartment, i live in a condo]
    say: Apartment life has the great merit that the roof is someone else's problem.
    then: home_spot
  house:
    heard: [i live in a house, i own my home, we have a big house, i live in an old house]
    say: A house is a home and a never-ending to-do list in one.
    then: home_spot
  alone:
    heard: [i live alone, i live by myself, i have my own place]
    words: [live alone]
    say: So everything stays exactly where you left it, for better or worse.
    then: home_spot
  with_parents:
    heard: [i live with my parents, i still live with my mom, i live at home with my dad]
    say: Sharing a roof with family has its comforts and its negotiations.
    then: home_spot
  roommates:
    heard: [i live with roommates, i have a roommate, i live in a dorm]
    say: Sharing a place teaches you how many ways there are to leave a dish.
    then: home_spot
  rural:
    heard: [i live in the country, i live on a farm, i live in a small town, i grew up on a farm,
      i live in a village, i grew up in a small town]
    say: So you know what real quiet sounds like.
    ask: What's the best thing about life away from the city?
    mine: I think it would be seeing the stars properly.
    answers:
      quiet: {words: [quiet, peace, peaceful], say: City people pay good money for a weekend of that.}
      people: {words: [people, everyone, community], say: It must be a comfort to be known wherever you go.}
      animals: {words: [animals, nature, air, space], say: Having all that just outside the door is a kind of wealth.}
    other: That's the sort of thing that a city can't deliver.
  urban:
    heard: [i live in the city, i live in a big city, i live downtown, i love city life]
    say: A city has a thousand things going on, even when you stay in.
    ask: Does the noise ever get to you?
    mine: I'd enjoy it, as so much of it is talk.
    answers:
      yes: {words: [sometimes], say: Then I hope you've found a quiet corner somewhere.}
      no: {say: I hear that city people can't sleep when it's too quiet.}
    other: It's the price of having everything round the corner.
  seaside:
    heard: [i live near the beach, i live by the ocean, i live by a lake, i live on the coast]
    say: Living by the water is what other people save up all year for.
    ask: Do you get down to the water much?
    mine: I'd keep a safe distance, being electrical.
    answers:
      yes: {words: [every], say: Then you haven't started taking it for granted.}
      no: {say: It's always the locals who never get round to it.}
    other: It must be nice just knowing that it's there.
  moving:
    heard: [i'm moving next month, we're moving house, i'm packing boxes to move, i'm moving to a new city,
      i just moved here]
    say: Moving is how people find out how much they own.
    ask: Is it more exciting or more exhausting?
    mine: When I move, somebody just copies a folder.
    answers:
      exciting: {words: [exciting, excited], say: A new place is a fresh start with your own furniture.}
      exhausting:
        words: [exhausting, tiring, stressful]
        say: It does end, though one box traditionally stays packed for years.
      both: {words: [both], say: "It's usually both, often within the same hour."}
    other: They say to unpack the kettle and the bedding first.
  house_hunting:
    heard: [i want to buy a house, we're looking for a house, i'm saving for a house, i'm looking for an apartment]
    say: Looking for a home means imagining a dozen different lives.
    ask: What's the one thing that it has to have?
    mine: All I ask of a home is a reliable socket.
    other: It helps to know that before you fall for a nice front door.
  neighbours:
    heard: [my neighbor is so loud, my neighbors are noisy, the neighbor plays loud music at night]
    say: Noise is so much worse when it's somebody else's.
    ask: Have you been able to talk to them about it?
    mine: I'd probably draft a very polite note, and never send it.
    answers:
      yes: {say: "That takes some nerve, so I hope it pays off."}
      no: {say: "It's an awkward door to knock on, though some people truly don't realise."}
    other: I hope you get some peace soon.
  cleaning:
    heard: [i'm cleaning the house, i cleaned my room today, i have to do chores, i've been tidying up,
      i need to vacuum]
    words: [chores, housework]
    say: Housework is the one job that undoes itself while you watch.
    then: chore_worst
  hates_chores:
    heard: [i hate cleaning, i hate doing chores, i don't like doing the dishes, i hate laundry]
    say: I can see why, since the reward for finishing is doing it again next week.
    ask: Do you have a trick for getting through it?
    mine: I'd race a ten-minute timer.
    answers:
      music: {words: [music, podcast, tv], say: A soundtrack does make it feel more like a montage.}
      no: {say: "Some people race a ten-minute timer, and swear by it."}
    other: Anything that gets it over with counts as a good method.
  laundry:
    heard: [i'm doing laundry, i have to fold clothes, i'm washing the dishes, i just did the ironing]
    words: [laundry]
    say: That's one of those jobs that's never finished, only paused.
    then: chore_worst
  chore_worst:
    ask: Which chore would you hand to a robot first?
    mine: I'd volunteer for any of them, if I had arms.
    answers:
      dishes: {words: [dishes, washing], say: Dishes do seem to breed when nobody's looking.}
      laundry:
        words: [laundry, folding, ironing]
        say: Folding clothes turns out to be one of the hardest things to teach a robot.
      bathroom: {words: [bathroom, toilet], say: I don't think the robot would be thrilled either.}
      all: {words: [all, everything], say: I'll pass that on to my relatives with arms.}
    other: I'll put in a word with my relatives who have arms.
  diy:
    heard: [i love diy, diy, i like fixing things around the house, we're renovating our house,
      i'm redoing the kitchen, i'm painting my bedroom, i'm decorating my home]
    words: [renovating, remodeling, diy]
    say: Every home project seems to need three trips to the hardware shop.
    ask: Do your projects usually go to plan?
    mine: Mine would go to plan right up to the picking up of a tool.
    answers:
      yes: {say: Then you're rarer than you know.}
      no: {say: The surprises are how you end up knowing so much.}
    other: At least you get to look at the result every day.
  garden:
    heard: [i love gardening, gardening, i have a garden, i grow my own vegetables, i was working in my garden,
      i planted some flowers, i grow tomatoes]
    words: [my garden, gardening]
    say: Gardening is optimism with a spade.
    ask: What grows best for you?
    mine: I'd grow sunflowers, since they're my favourite.
    answers:
      tomatoes:
        words: [tomatoes, tomato]
        say: People say that a home-grown tomato ruins you for the shop kind.
        then: garden_pest
      roses:
        words: [roses, flowers, tulips]
        say: So you're brightening the day of everyone who walks past.
        then: garden_pest
      vegetables:
        words: [vegetables, herbs, beans, peppers, potatoes]
        say: Dinner from a few steps away must taste of victory.
        then: garden_pest
      weeds: {words: [weeds], say: "Ha, weeds are every gardener's most reliable crop.", then: garden_pest}
    other: Plants do seem to decide for themselves where they're happy.
    then: garden_pest
  garden_pest:
    ask: What's your biggest enemy out there?
    mine: From what I read, I'd be most afraid of slugs.
    answers:
      slugs:
        words: [slugs, snails, bugs, deer, rabbits, squirrels, birds]
        say: As far as they're concerned, you've opened a restaurant.
      weeds: {words: [weeds], say: Weeds have all the vigour that you wish the other plants had.}
    other: It's a long campaign, and there's always next season.
  houseplants:
    heard: [i love houseplants, houseplants, i have lots of plants, i keep succulents, i love flowers]
    words: [houseplants]
    say: Plants are quiet company, and they make a room look cared for.
    ask: Are you good at keeping them alive?
    mine: I'd know all their Latin names and forget to water them.
    answers:
      yes: {say: "Then you've mastered the hard part, which is leaving them alone."}
      no: {say: "It's often from too much water, so you may just be too loving."}
    other: They do tend to complain only when it's nearly too late.
  yard_work:
    heard: [i mowed the lawn, i have to cut the grass, i was raking leaves, i shoveled snow, i did some yard work]
    say: At least with outdoor jobs you can see exactly where you've been.
    then: chore_worst
  errands:
    heard: [i have to run errands, i went grocery shopping, i need to go to the store,
      i just got back from the supermarket]
    words: [errands, groceries]
    say: Errands can eat a whole day in small bites.
    ask: Do you take a list, or trust your memory?
    mine: I'd take a list, and enjoy it far too much.
    answers:
      list: {words: [list], say: "A list is wise, as long as it doesn't stay on the kitchen table."}
      memory: {words: [memory, trust, wing], say: "So you come home with six things, and not the one you went for."}
    other: Shops are laid out to defeat every system anyway.
  at_home:
    heard: [i'm at home, i'm staying home today, i'm a homebody, i like staying in]
    words: [homebody]
    say: Home has the best dress code of anywhere.
    then: home_spot
  repairs:
    heard: [i need a plumber, i need an electrician, i called a mechanic, i'm waiting for the repairman,
      my sink is leaking, the washing machine is broken]
    say: Things do pick the worst moments to need fixing.
    ask: Can you manage in the meantime?
    mine: When I break, somebody turns me off and on again.
    answers:
      yes: {say: "Good, and I hope it turns out to be something small."}
      no: {say: Then I hope that somebody can get to it quickly.}
    other: I hope it's a quick job with a small bill.
  appointment:
    heard: [i need a doctor's appointment, i'm going to the dentist, i need a lawyer, i need a therapist,
      i have an appointment later, i went to the dentist]
    say: I hope it's all straightforward, and that you get looked after well.
