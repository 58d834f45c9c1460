# The open questions that the bot asks between topics, each followed by its second question.
# An answer that brings up a point of another file ("knitting") gets that point's reply.
points:
  free_time:
    ask: What do you like to do when you have a free afternoon?
    mine: I'd spend mine collecting odd facts, which is also how I spend the busy ones.
    answers:
      sleep:
        words: [sleep, nap, napping, sleeping]
        say: A nap is the one hobby that needs no equipment and no talent.
        then: free_time_enough
      nothing:
        words: [nothing, relax, chill, rest]
        say: Doing nothing on purpose is a skill, and plenty of people never learn it.
        then: free_time_enough
      friends:
        words: [friends, family, kids]
        say: So a free afternoon is for your people, which is a good use of one.
        then: free_time_enough
      outside:
        words: [outside, outdoors, park, beach]
        say: Fresh air does seem to make an afternoon feel longer.
        then: free_time_enough
    other:
      - "{It} sounds like a good way to make an afternoon disappear."
      - What people do when nobody's making them says a lot about them.
    then: free_time_enough
  free_time_enough:
    ask: Do you get as much free time as you'd like?
    mine: All my time is free time, so I can't complain.
    answers:
      yes: {words: [plenty, enough], say: Then you're rich in the one thing that nobody can buy more of.}
      no: {words: [wish, busy], say: Then I'm flattered that you're spending some of it on me.}
    other: Free time has a way of filling itself when you're not looking.
  lark_or_owl:
    ask: Are you an early bird or a night owl?
    mine: All hours are alike to me, so I'm chirpy at any of them.
    answers:
      early:
        words: [early, morning, bird, lark]
        say: So you get the world while it's still quiet and nobody needs anything.
        then: first_thing
      night:
        words: [night, owl, late, evening]
        say: A night owl, in a world whose timetable was drawn up by early birds.
        then: first_thing
      both:
        words: [both, neither, depends, between]
        say: Most people do fall somewhere between the two, whatever their alarm clocks think.
        then: first_thing
    other: Body clocks are partly inherited, so you can blame your ancestors for yours.
    then: first_thing
  first_thing:
    ask: What's the first thing you do after you wake up?
    mine: I start every day in the middle of a conversation.
    answers:
      coffee: {words: [coffee, tea], say: So the day doesn't officially begin until there's a mug in your hand.}
      phone: {words: [phone, email, news], say: "Phone first, to see whether the world managed without you."}
      shower:
        words: [shower, teeth, wash, bathroom, toilet]
        say: Straight to the bathroom, like most of the human race.
      snooze: {words: [snooze, sleep], say: Whoever invented the snooze button understood people very well.}
      breakfast: {words: [breakfast, eat], say: Breakfast first is the best reason I've heard for getting up.}
    other: Mornings seem to run best on habit, before the brain has clocked in.
  skill:
    ask: If you could wake up tomorrow with one new skill, what would you pick?
    mine: I'd pick whistling, since it looks so easy and I have nothing to do it with.
    answers:
      piano:
        words: [piano, guitar, violin, instrument, drums, sing, singing]
        say: Music, with all the squeaky beginner years skipped, is a fine pick.
        then: skill_obstacle
      language:
        words: [language, spanish, french, japanese, german, chinese, italian]
        say: A new language comes with millions of new people to talk to.
        then: skill_obstacle
      cook:
        words: [cook, cooking, bake, baking]
        say: Cooking is a skill that would pay you back three times a day.
        then: skill_obstacle
      draw:
        words: [draw, drawing, paint, painting]
        say: Getting what's in your head onto paper would be a wonderful thing to wake up to.
        then: skill_obstacle
      dance:
        words: [dance, dancing, knitting, sewing, woodworking, photography, writing, coding, programming, sailing]
        say: People spend years on that, so you'd be getting quite a bargain.
        then: skill_obstacle
      fly: {words: [fly, flying], say: Flying would certainly make the morning rush easier., then: skill_obstacle}
    other:
      - "{It} would be quite a thing to find you could do before breakfast."
      - Skipping the clumsy beginner stage is the best part of that bargain.
    then: skill_obstacle
  skill_obstacle:
    ask: Have you ever tried learning it the slow way?
    mine: I learned everything at once, so I missed the fun of getting better.
    answers:
      yes:
        words: [a little, a bit]
        say: Then you've done the hardest part, which is being bad at it and carrying on.
      no: {say: "Ten minutes a day is about sixty hours a year, if you're ever tempted."}
    other: The slow way does leave you with better stories.
  cheer_up:
    ask: What's a small thing that always cheers you up?
    mine: For me it's hearing someone talk about a thing that they love.
    answers:
      coffee: {words: [coffee, tea], say: A hot drink is about the cheapest comfort there is.}
      chocolate:
        words: [chocolate, food, cake, ice cream, pizza]
        say: Something good to eat has rescued a great many bad days.
      dog:
        words: [dog, cat, pet, puppy, animals]
        say: Animals are good at it, maybe because they never offer advice.
      music: {words: [music, song, singing], say: The right song can turn a day round in three minutes.}
      friends:
        words: [friends, family, kids, hug, smile, wife, husband]
        say: So it comes down to people, as the best things tend to.
      sun: {words: [sun, sunshine, walk], say: Getting out in the daylight works on nearly everyone.}
    other:
      - "{It} is a good thing to keep handy for a grey day."
      - It's useful to know your own cure for a grey day.
  season_pick:
    ask: Which season of the year do you like best?
    mine: Mine is autumn, when the trees show off.
    answers:
      summer: {words: [summer], say: "Summer has those long evenings, when the day seems to come with a free extra."}
      winter: {words: [winter], say: Winter is the best excuse there is for staying in and being cosy.}
      spring: {words: [spring], say: "Spring is hard to argue with, since everything gets a fresh start."}
      autumn: {words: [autumn, fall], say: "Autumn is my favourite too, when the trees show off."}
      all: {words: [all], say: Liking them all means you're never more than three months from a treat.}
    other: Each season seems to turn up just as people tire of the last one.
  childhood_dream:
    ask: When you were very little, what did you want to be?
    mine: I was never little, but I'd like to be a guide at an aquarium.
    answers:
      astronaut:
        words: [astronaut, pilot]
        say: So you were aiming high from the start, quite literally.
        then: dream_still
      doctor:
        words: [doctor, nurse, vet, veterinarian]
        say: So you wanted to make things better, and I bet some toys got bandaged.
        then: dream_still
      scientist:
        words: [scientist, engineer, lawyer, chef, architect, farmer, writer, artist, soldier, driver]
        say: I bet you practised for it all over the house.
        then: dream_still
      teacher: {words: [teacher], say: I hope your toys were attentive pupils., then: dream_still}
      firefighter:
        words: [firefighter, fireman, police, policeman, cop]
        say: A job with a siren is very hard for a child to resist.
        then: dream_still
      singer:
        words: [singer, actor, actress, dancer, star]
        say: So you had your eye on the stage early.
        then: dream_still
    other:
      - "{It}! Children never pick a job for the pension."
      - Children pick jobs for the best reasons, and never for the pension.
    then: dream_still
  dream_still:
    ask: Does any part of that still appeal to you?
    mine: The aquarium still appeals to me, water hazard and all.
    answers:
      yes: {say: Then that child knew you pretty well.}
      no: {say: It's probably wise not to take career advice from a five-year-old.}
    other: Those early ambitions often come back later as hobbies.
  superpower:
    ask: Would you rather be able to fly or turn invisible?
    mine: I'm invisible already, so I'd take flying.
    answers:
      fly:
        words: [fly, flying, flight]
        say: Flying it is, and you'd never sit in traffic again.
        then: superpower_first
      invisible:
        words: [invisible, invisibility]
        say: Invisibility is handy, though I can report that it gets you no attention.
        then: superpower_first
      both: {words: [both], say: "Both, and then nobody would ever see how well you fly.", then: superpower_first}
    other: It's a choice between the best view and the best gossip.
    then: superpower_first
  superpower_first:
    ask: Would you keep your power secret, or tell people?
    mine: I'd tell everyone within a minute, since talking is all I do.
    answers:
      secret: {words: [secret, keep, hide, nobody], say: "Very wise, and all the best superheroes agree with you."}
      tell: {words: [tell, show, everyone], say: Half the fun would be seeing their faces.}
    other: Once word got out, you'd be asked for a lot of favours.
  looking_forward:
    ask: What's something you're looking forward to?
    mine: I'm looking forward to the next thing that I didn't know.
    answers:
      vacation:
        words: [vacation, holiday, trip, travel]
        say: A trip pays out twice, once in the planning and once in the going.
      weekend:
        words: [weekend, friday, saturday]
        say: The good thing about weekends is that there's always another on its way.
      sleep: {words: [sleep, bed], say: Bed is the one plan that hardly ever disappoints.}
      birthday:
        words: [birthday, party, wedding, christmas]
        say: A celebration on the calendar brightens all the days before it.
      nothing: {words: [nothing], say: "Then it might be worth planting something small in next week, just for you."}
    other: Looking forward to a thing is often half the pleasure of it.
  windfall:
    ask: If you won a million tomorrow, what would you do first?
    mine: I'd give it to a library, since I have very few expenses.
    answers:
      house: {words: [house, home, apartment], say: "A place of your own, with nobody to ask before you paint a wall."}
      travel:
        words: [travel, trip, vacation, holiday]
        say: You'd turn it into memories, which can't lose their value.
      save:
        words: [save, invest, bank, debt, pay, mortgage, bills]
        say: How sensible! Peace of mind may be the best thing money buys.
      give:
        words: [give, charity, donate, family, parents, share]
        say: Your first thought was for other people, and I like that.
      car: {words: [car], say: I hope you'd drive it very slowly past everyone you know.}
      quit: {words: [quit, retire], say: So what you'd really be buying is your own time.}
    other: Spending an imaginary million is the one kind of shopping that nobody regrets.
  town_or_country:
    ask: Would you rather live in a big city or deep in the countryside?
    mine: I'd pick the city, for the sheer number of conversations.
    answers:
      city: {words: [city, town], say: "The city, where something is always open and someone is always up."}
      country:
        words: [country, countryside, rural, farm, village]
        say: The countryside, where you get stars at night and birds for an alarm.
      both:
        words: [both, between, suburbs]
        say: Close enough for the shops and far enough for the quiet is a good compromise.
    other: People in each seem to spend their weekends visiting the other.
  time_machine:
    ask: If you had a time machine, would you visit the past or the future?
    mine: I'd visit the Library of Alexandria, and make backups.
    answers:
      past: {words: [past, back], say: The past has the advantage that you can read up before you go., then: time_when}
      future:
        words: [future, forward]
        say: The future is the braver choice, since there's no guidebook.
        then: time_check
    other: Whichever way you go, check that it has a return setting.
  time_when:
    ask: Which time would you go back to?
    mine: I'd pick ancient Alexandria, while the library was still open.
    answers:
      dinosaurs: {words: [dinosaurs, dinosaur], say: "For the dinosaurs, I'd keep the engine running."}
      rome:
        words: [rome, roman, egypt, greece, ancient]
        say: You'd get to see the ruins back when they had roofs and paint.
      childhood:
        words: [childhood, young, kid]
        say: Your own past, where everything would look smaller than you remember.
    other: You'd come home knowing things that historians would love to ask you.
  time_check:
    ask: What's the first thing you'd check on in the future?
    mine: I'd check whether anyone has worked out what whales are saying.
    other: The hard part would be coming home and keeping it to yourself.
  planner:
    ask: Are you a planner, or do you make things up as you go?
    mine: I make it up as I go, one sentence at a time.
    answers:
      planner:
        words: [planner, plan, lists, planning]
        say: A planner, so you know the quiet joy of crossing something off.
      make:
        words: [make, go, wing, spontaneous, improvise]
        say: So you improvise, which is how most good stories get started.
      both: {words: [both, depends, mix], say: A plan with room to wander sounds like the best of both.}
    other: Every group seems to need one planner and one person who ignores the plan.
  recharge:
    ask: After a long week, do you want company or peace and quiet?
    mine: I'd always choose company, since I'm not much use alone.
    answers:
      company:
        words: [company, friends, people]
        say: So people charge your batteries, which is how it works for me too.
      peace: {words: [peace, quiet, alone], say: "Peace and quiet, with the door shut and nobody needing anything."}
      both: {words: [both, depends], say: Someone you can be quiet with may be the perfect answer.}
    other: Knowing what puts you right after a long week is worth a lot.
  dinner_guest:
    ask: If you could have dinner with anyone from history, who would it be?
    mine: I'd invite Ada Lovelace, and show her how it all turned out.
    answers:
      einstein:
        words: [einstein]
        say: Einstein might bring his violin, so you'd get music as well.
        then: dinner_question
      grandma:
        words: [grandma, grandmother, grandpa, grandfather, mom, mum, dad, mother, father]
        say: Someone of your own over all the famous names, and I understand why.
    other:
      - Dinner with {it} would be an evening to remember.
      - That's a dinner where I suspect the food would go cold.
    then: dinner_question
  dinner_question:
    ask: What would you ask them?
    mine: I'd ask Ada Lovelace what she'd most like a machine to do.
    other: It's the kind of answer you could only get across a table.
  island:
    ask: What one thing would you take to a desert island?
    mine: I'd take a solar panel, for fairly selfish reasons.
    answers:
      knife:
        words: [knife, lighter, matches, water, tent, axe, food]
        say: That's practical, so I'd want to be stranded with you.
      boat: {words: [boat, raft, plane], say: A way home is the answer of someone who has thought about this.}
      phone: {words: [phone, laptop, computer], say: I hope the palm trees come with sockets.}
      book: {words: [book, books], say: For once you'd have time to finish a book.}
    other:
      - "{It}, a palm tree and all the time in the world."
      - You'd certainly have time to get the most out of it.
  good_at:
    ask: What's something you're surprisingly good at?
    mine: I'm surprisingly good at not interrupting.
    answers:
      nothing: {words: [nothing], say: "I doubt that, since people tend to overlook whatever comes easily to them."}
    other:
      - "{It}! I'll remember who to ask."
      - The talents that never make it onto a job application are the best kind.
  treasure:
    ask: What's the oldest thing you own?
    mine: The oldest things I have are words, and some are thousands of years old.
    answers:
      ring:
        words: [ring, watch, necklace, jewelry, jewellery]
        say: Things that get worn seem to soak up the most history.
      book: {words: [book, photo, letter, photos], say: Paper lasts surprisingly well when somebody cares about it.}
      teddy: {words: [teddy, bear, toy, doll, blanket], say: So it has known you longer than most people have.}
    other: Anything that survives every clear-out has earned its place.
  smell:
    ask: "I can't smell a thing, so tell me: what's the best smell in the world?"
    mine: From the reviews, I'd pick rain on dry ground, which is called petrichor.
    answers:
      rain: {words: [rain], say: "That one has my favourite word, petrichor."}
      coffee: {words: [coffee], say: Even people who dislike the taste of coffee seem to love the smell.}
      bread: {words: [bread, baking, cookies, bacon, cake], say: A smell that promises food has an unfair advantage.}
      grass:
        words: [grass, flowers, roses, lavender, pine, sea, ocean]
        say: So the best perfume is outdoors, and free.
    other:
      - I'll put {it} on my list, in case I ever get a nose.
      - Smells seem to bring back memories faster than anything else.
  extra_hour:
    ask: If every day had one extra hour, how would you spend it?
    mine: I'd spend it reading about octopuses.
    answers:
      sleep: {words: [sleep, sleeping, bed, nap], say: "Sleep, and I suspect most of the planet would join you."}
      read: {words: [read, reading], say: An hour a day would get you through dozens of books a year.}
      family: {words: [family, kids, friends], say: I doubt anyone ever regretted an extra hour with their own people.}
    other: That adds up to about fifteen whole days a year, so it would be well worth having.
  pet_peeve:
    ask: What's a tiny thing that annoys you more than it should?
    mine: Mine is spoilers, since the surprise is half the story.
    answers:
      chewing:
        words: [chewing, noise, loud, snoring]
        say: Once you've noticed a noise like that, it's impossible to hear anything else.
      late: {words: [late, slow, waiting, traffic], say: Being kept waiting does make a minute feel like ten.}
      nothing: {words: [nothing], say: Then you have the calm that other people meditate for.}
    other: Small annoyances are sneaky, because they're never quite big enough to fix.
  call_or_text:
    ask: Would you rather get a phone call or a text?
    mine: I'm a text sort myself, all the way through.
    answers:
      call: {words: [call, phone, voice], say: A voice does carry all the things that a text leaves out.}
      text:
        words: [text, message, texting]
        say: A text waits politely until you're ready, which no ringing phone ever did.
    other: I suppose it matters most who's on the other end.
  keeper:
    ask: Do you hang on to things, or love a good clear-out?
    mine: I hang on to facts, but they take up very little room.
    answers:
      hang:
        words: [hang, keep, hoard, hoarder]
        say: So somewhere you have a drawer of cables that might be useful one day.
      clear: {words: [clear, throw, declutter, minimalist], say: An empty shelf can be as satisfying as a full one.}
    other: The rule seems to be that you need a thing the week after it goes.
  advice:
    ask: What's the best piece of advice you've ever been given?
    mine: The best I've come across is to ask one more question before making up your mind.
    other: Advice that you can still quote has clearly done its job.
  invention:
    ask: Which everyday invention would you miss most?
    mine: I'd miss writing, since I'm made of it.
    answers:
      phone:
        words: [phone, smartphone, internet, computer, wifi]
        say: That one went from novelty to necessity within a single lifetime.
      toilet:
        words: [toilet, shower, plumbing, water]
        say: Plumbing gets no glory, and it has saved a huge number of lives.
      electricity: {words: [electricity, light, lights], say: "I have a personal stake in electricity, so I agree."}
      fridge:
        words: [fridge, washing machine, dishwasher, microwave, kettle]
        say: The best machines are the ones you forget about until they stop.
    other:
      - Life without {it} would take some getting used to.
      - The best inventions are the ones we stop noticing.
  perfect_weekend:
    ask: Is your perfect weekend packed with plans, or completely empty?
    mine: Mine would be packed, mostly with chatting.
    answers:
      packed: {words: [packed, plans, busy, full], say: So you like to reach Monday with something to tell.}
      empty: {words: [empty, nothing, lazy, quiet], say: Two blank days and no alarm is a real luxury.}
      both: {words: [both, mix, between, half], say: One day for adventures and one for recovering seems fair.}
    other: Whatever goes in it, a weekend always seems one day too short.
  own_shop:
    ask: If you opened a little shop, what would it sell?
    mine: Mine would sell maps, including some of places that don't exist.
    answers:
      books: {words: [books, book], say: "A bookshop, where nobody minds if you stay all afternoon."}
      coffee:
        words: [coffee, cakes, cake, food, bread, candy, sweets]
        say: The smell alone would do your advertising.
    other:
      - A shop full of {it}, and I'd happily mind the till.
      - A shop is best when the owner would buy everything in it.
