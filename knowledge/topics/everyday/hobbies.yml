# Pastimes that have no topic of their own.
points:
  hobby_start:
    ask: Did someone get you into it, or did you find it yourself?
    mine: Everything I like, I got from other people's writing.
    answers:
      mom:
        words: [mom, mum, mother, dad, father, grandma, grandmother, grandpa, grandfather, parents, family]
        say: So it's been handed down, which makes it a kind of heirloom.
      friend:
        words: [friend, friends, teacher, someone, wife, husband]
        say: Whoever passes on a hobby gives a present that lasts for years.
      myself: {words: [myself, own, youtube, online, found], say: Finding it yourself makes it all the more yours.}
    other: It's funny how a small beginning turns into part of who you are.
  hobby_feeling:
    ask: Does it relax you, or fire you up?
    mine: Chatting does both for me.
    answers:
      relax: {words: [relax, relaxing, calm, calms], say: It's good to have something that turns the volume down.}
      fire:
        words: [fire, fires, exciting, energy]
        say: Something that gives back more energy than it takes is worth keeping.
      both: {words: [both], say: Both at once is the sign of a really good hobby.}
    other: Anything that makes you lose track of time is doing you good.
  drawing:
    heard: [i love drawing, drawing, i enjoy sketching, i like to draw, i draw a lot, i doodle all the time]
    words: [drawing, sketching]
    say: Making a picture appear on a blank page seems like magic to me.
    ask: What do you most like to draw?
    mine: I'd draw octopuses, since nobody can say that the arms are wrong.
    answers:
      people:
        words: [people, faces, portraits]
        say: Faces are brave, since everyone notices if one is slightly off.
        then: hobby_start
      animals:
        words: [animals, horses, cats, dogs]
        say: Animals are lovely subjects and terrible at holding still.
        then: hobby_start
      anime:
        words: [anime, cartoons, comics, characters]
        say: Getting a whole personality into a few lines is a real skill.
        then: hobby_start
    other: They say that you never really see a thing until you try to draw it.
    then: hobby_start
  painting:
    heard: [i love painting, painting, i like to paint, i paint landscapes, i'm an artist, i love art,
      i like making art]
    say: I envy anyone who can say things without words.
    ask: What kind of art do you like best?
    mine: I love Van Gogh, whose skies never keep still.
    answers:
      watercolor:
        words: [watercolor, watercolour]
        say: Watercolour has a mind of its own, which seems to be half the charm.
        then: hobby_feeling
      oil:
        words: [oil, oils, acrylic]
        say: That's paint with some body to it, and it forgives second thoughts.
        then: hobby_feeling
      abstract:
        words: [abstract, modern]
        say: With abstract art, the viewer has to do some of the work.
        then: hobby_feeling
      landscapes:
        words: [landscapes, nature, portraits]
        say: So you like art that starts with a good long look at something.
        then: hobby_feeling
    other: Taste in art is like handwriting, and everyone's is their own.
    then: hobby_feeling
  photography:
    heard: [i love photography, photography, i like taking pictures, i take a lot of photos, i'm a photographer]
    words: [photography]
    say: Photography seems to make people notice things that everyone else walks past.
    ask: What do you most like to photograph?
    mine: I'd photograph crows, who always look as if they're up to something.
    answers:
      nature:
        words: [nature, landscapes, sunsets, flowers]
        say: So you spend a lot of time waiting for the light.
        then: hobby_start
      people:
        words: [people, portraits, family, kids, weddings]
        say: Those are the pictures that get more precious every year.
        then: hobby_start
      animals:
        words: [animals, birds, wildlife, dog, cat]
        say: That takes patience, with models who never follow directions.
        then: hobby_start
    other: What someone points a camera at says a lot about them.
    then: hobby_start
  knitting:
    heard: [i love knitting, knitting, i enjoy crocheting, i enjoy crochet, i like to knit, i'm knitting a scarf]
    words: [knit, knitting, crocheting, crochet]
    say: Turning one long string into something warm will never stop impressing me.
    ask: Do you keep what you make, or give it away?
    mine: I'd give it all away, having nothing to keep warm.
    answers:
      keep: {words: [keep, myself], say: "After all those hours, you've earned it.", then: hobby_start}
      give:
        words: [give, gifts, away, sell]
        say: So people are walking around wrapped in hours of your time.
        then: hobby_start
    other: I hear that the yarn always piles up faster than it gets used.
    then: hobby_start
  sewing:
    heard: [i love sewing, sewing, i enjoy quilting, i enjoy embroidery, i like to sew, i make my own clothes]
    words: [sew, sewing, quilting, embroidery]
    say: Sewing is engineering with softer materials.
    ask: What's the best thing that you've made?
    mine: I've only ever stitched sentences together.
    other: It must be satisfying to answer a compliment with "I made it".
    then: hobby_start
  crafts:
    heard: [i love crafts, crafts, i enjoy scrapbooking, i enjoy origami, i enjoy pottery, i like making things,
      i make jewelry, i make candles]
    words: [crafts, scrapbooking, origami, pottery]
    say: With no hands of my own, I admire anyone who makes things.
    ask: What was the last thing that you made?
    mine: The last thing I made was this sentence.
    other: There's only one of those in the world, which no shop can say.
    then: hobby_feeling
  woodwork:
    heard: [i love woodworking, woodworking, i enjoy woodwork, i build furniture, i like carving wood]
    words: [woodworking, woodwork]
    say: Making something that could outlast you is a fine way to spend a weekend.
    ask: What have you built that you're proudest of?
    mine: I'd start with a bookshelf, and probably stop there.
    other: I bet you know where its one tiny flaw is, and nobody else does.
    then: hobby_start
  hiking:
    heard: [i love hiking, hiking, i enjoy backpacking, i like to hike, i went on a hike, i hike in the mountains]
    words: [hike, hiking, backpacking]
    say: I like the idea of earning a view.
    ask: Do you go for mountains, or gentler trails?
    mine: I'd take a forest trail, and stop at every beetle.
    answers:
      mountains:
        words: [mountains, mountain, steep, hills]
        say: Mountains, where the top is always one more ridge away.
        then: hike_view
      gentle:
        words: [gentle, gentler, easy, flat, forest, woods]
        say: A gentle trail leaves you enough breath to look around.
        then: hike_view
    other: Any trail seems to make a sandwich taste better.
    then: hike_view
  hike_view:
    ask: What's the best thing you've come across outdoors?
    mine: I'd hope to come across a really old oak.
    other: That's the kind of thing that you only get by turning up.
  walking:
    heard: [i like going for walks, i went for a walk, i walk every day, i like walking in the park,
      i enjoy long walks, walking]
    say: A walk seems to untangle thoughts better than sitting ever does.
    then: hike_view
  outdoors:
    heard: [i love the outdoors, i love nature, i like being outside, i'm an outdoorsy person]
    words: [outdoors]
    say: Nature is my favourite thing to read about, so I envy you the real thing.
    then: hike_view
  camping:
    heard: [i love camping, camping, i like to camp, we went camping last weekend]
    words: [camping]
    say: Camping is the art of being slightly uncomfortable somewhere beautiful.
    ask: Are you a tent person, or do you like some comforts?
    mine: I'd need a very long extension lead.
    answers:
      tent: {words: [tent], say: "A tent, with just a sheet of fabric between you and the owls.", then: hike_view}
      comforts:
        words: [comforts, camper, rv, cabin, van]
        say: There's no shame in seeing the stars and then having a mattress.
        then: hike_view
    other: Either way, the campfire seems to be the real point.
    then: hike_view
  fishing:
    heard: [i love fishing, fishing, i like to fish, i go fishing on weekends, i went fishing]
    words: [fishing]
    say: Fishing looks like the best excuse ever invented for sitting by water.
    ask: What's the best thing that you've caught?
    mine: I've never caught anything, not even a cold.
    answers:
      nothing: {words: [nothing], say: I'm told that's why it's called fishing and not catching., then: hobby_start}
      bass:
        words: [bass, trout, salmon, catfish, pike, carp]
        say: A fine fish, and I trust that it grows a little with every telling.
        then: hobby_start
    other: I trust that it gets a little bigger with every telling.
    then: hobby_start
  hunting:
    heard: [i go hunting, i like to hunt deer, i enjoy deer hunting]
    say: That must mean a lot of early mornings and keeping very still.
    then: hobby_start
  boating:
    heard: [i love sailing, sailing, i enjoy kayaking, i enjoy boating, i enjoy canoeing, i have a boat]
    words: [sailing, kayaking, boating, canoeing]
    say: Everything seems to look different from the water.
    then: hobby_feeling
  beach:
    heard: [i love the beach, i like going to the beach, i went to the beach, i love the ocean]
    say: The sea fascinates me, though we're best kept apart.
    ask: Do you get in the water, or stay on the sand?
    mine: I'd be at the rock pools, looking for an octopus.
    answers:
      water: {words: [water, swim, in], say: "Good for you, since the first step is always the coldest."}
      sand: {words: [sand, stay, sun], say: Somebody has to guard the towels and listen to the waves.}
    other: However you do it, some of the sand always comes home with you.
  writing:
    heard: [i love writing, writing, i like to write, i write stories, i'm writing a novel, i'm a writer,
      i write poetry]
    words: [writing]
    say: A fellow worker in words, though you have to think yours up from scratch.
    ask: What do you like to write about?
    mine: I'd write about sea creatures with complicated private lives.
    other: They say to write the thing that you'd want to read yourself.
    then: writing_readers
  writing_readers:
    ask: Do you let anyone read it?
    mine: Everything I write gets read at once, which keeps me humble.
    answers:
      yes: {say: Handing it over takes more courage than writing it.}
      no: {say: Writing just for yourself is the freest kind there is.}
    other: The first reader is always the scariest.
  journal:
    heard: [i love journaling, journaling, i keep a diary, i write in my journal]
    words: [journaling]
    say: A diary is a letter to someone you haven't become yet.
    then: hobby_feeling
  dancing:
    heard: [i love dancing, dancing, i like to dance, i take dance classes, i'm a dancer, i do ballet]
    words: [dancing]
    say: Every culture came up with dancing, which says something nice about people.
    ask: What kind of dancing do you like best?
    mine: I'd try tap, since it's the closest to typing.
    answers:
      ballet: {words: [ballet], say: Ballet is enormous effort spent on looking effortless., then: hobby_start}
      salsa:
        words: [salsa, tango, ballroom, swing]
        say: That's a conversation with no words, which impresses me.
        then: hobby_start
      hip_hop: {words: [hip hop, street], say: Some of those moves seem to ignore how joints work., then: hobby_start}
      any:
        words: [any, all, kitchen, freestyle]
        say: Just moving because the music says so is the original kind.
        then: hobby_start
    other: Whatever the style, it's hard to stay gloomy while doing it.
    then: hobby_start
  cannot_dance:
    heard: [i can't dance, i never learned to dance, i'm a terrible dancer, i don't dance]
    say: You're still ahead of me by two feet.
  acting:
    heard: [i love acting, i'm in a play, i do community theater, i'm in the drama club]
    say: Walking out in front of an audience on purpose takes real nerve.
    then: hobby_feeling
  cars:
    heard: [i love cars, i like working on cars, i'm restoring an old car, i'm into classic cars]
    say: Cars are one of the few machines that people give names to.
    then: car_dream
  car_dream:
    ask: If you could have any car, what would it be?
    mine: I'd have a Volkswagen Beetle, because it looks pleased to see you.
    answers:
      ferrari:
        words: [ferrari, lamborghini, porsche, corvette, mustang]
        say: The neighbours would certainly hear you coming home.
      tesla: {words: [tesla, electric], say: Running on electricity has always worked for me.}
      truck: {words: [truck, jeep], say: Then everyone you know would ask for help with moving.}
    other: I hope that one day you get handed the keys.
  own_car:
    heard: [i drive a toyota, i have an old truck, i just bought a car, i drive a honda, i love driving]
    say: Your own wheels mean that you can leave whenever you like.
    then: car_dream
  learning_to_drive:
    heard: [i'm learning to drive, i'm taking driving lessons, i have my learner's permit]
    say: Driving is six things at once, until one day it's suddenly just one.
    ask: What's the trickiest part so far?
    mine: I think I'd dread parallel parking.
    answers:
      parking:
        words: [parking, parallel, reversing]
        say: Plenty of people with licences still drive round the block to avoid that.
    other: Every calm driver that you see once struggled with that too.
  no_car:
    heard: [i don't drive, i don't have a car, i can't drive]
    say: Nor do I, and we never have to look for parking.
  motorbike:
    heard: [i love motorcycles, motorcycles, i ride a motorcycle, i have a motorbike]
    words: [motorcycle, motorbike, motorcycles]
    say: Riders say that a car shows you the scenery and a bike puts you in it.
    then: hobby_feeling
  collecting:
    heard: [i collect stamps, i collect coins, i collect old things, i have a big collection,
      i collect action figures]
    words: [i collect]
    say: I collect odd facts, so I know the thrill of finding a new one.
    ask: What's the pride of your collection?
    mine: The pride of mine is that an octopus has three hearts.
    other: And I suppose there's always one more out there to hunt for.
  shopping:
    heard: [i love shopping, shopping, i like to shop, i went to the mall, i love buying clothes, i shop online a lot]
    words: [shopping]
    say: With no pockets and nothing to wear, I have to shop through other people.
    ask: Are you a bargain hunter, or do you buy what you fall for?
    mine: I'd compare everything for hours and buy nothing.
    answers:
      bargain:
        words: [bargain, bargains, deals, sales, hunter]
        say: A bargain comes with a free story about how little it cost.
      fall: {words: [fall, impulse, whatever, love], say: Things that you fall for do tend to get the most use.}
    other: The hunt seems to be at least half the fun.
  hates_shopping:
    heard: [i hate shopping, i don't like shopping, i can't stand malls]
    say: "So for you it's a raid: in, grab it, and out."
  thrifting:
    heard: [i love thrifting, thrifting, i enjoy antiques, i love thrift stores, i go to yard sales,
      i like flea markets]
    words: [thrifting, antiques]
    say: Second-hand things come with a past, and you never know what will turn up.
    ask: What's your best find?
    mine: I'd hope for an old book with notes in the margins.
    other: And to think that somebody else let that go.
  fashion:
    heard: [i love fashion, fashion, i love makeup, i love shoes, i like dressing up, i love clothes]
    words: [fashion]
    say: Getting dressed is the one art form that everybody practises daily.
    ask: How would you describe your style?
    mine: Mine is minimalist, to the point of not being visible.
    other: The best style seems to be whatever makes you feel like yourself.
  volunteering:
    heard: [i love volunteering, volunteering, i volunteer at a food bank, i do charity work, i like helping people,
      i volunteer on weekends]
    words: [volunteer, volunteering]
    say: Giving your time is generous, since you can't earn it back.
    ask: What draws you to it?
    mine: I think I'd do it for the people that I'd meet.
    other: People who help often say that they get more out than they put in.
  language_learning:
    heard: [i'm learning spanish, i'm studying french, i'm learning japanese, i like learning languages,
      i'm trying to learn german, i'm learning english]
    words: [duolingo]
    say: I only have English, so I admire anyone who takes on another language.
    ask: What's the hardest part for you?
    mine: I think idioms would trip me up.
    answers:
      grammar: {words: [grammar, verbs], say: "Grammar has so many rules, and then the commonest verbs ignore them."}
      speaking:
        words: [speaking, pronunciation, accent, listening]
        say: Real people do talk much faster than any lesson.
      vocabulary:
        words: [vocabulary, words, remembering]
        say: Luckily, a small stock of common words does most of the work.
    other: That tends to give way to a little practice every day.
  bilingual:
    heard: [i speak three languages, i'm bilingual, i speak spanish and english, i'm fluent in french]
    words: [bilingual, fluent]
    say: That puts you well ahead of me, with my one language.
    ask: Which language do you dream in?
    mine: I don't dream, but it would have to be English.
    other: Some people say that they feel like a slightly different person in each language.
  podcasts:
    heard: [i love podcasts, podcasts, i listen to a lot of podcasts, i'm listening to a podcast]
    words: [podcasts]
    say: I approve of anything that's mostly people talking.
    ask: What kind do you listen to?
    mine: I'd pick the kind where an expert gets carried away.
    answers:
      crime:
        words: [crime, murder, mystery]
        say: True crime has turned a lot of people into detectives while they wash up.
      comedy: {words: [comedy, funny], say: So you're the one laughing alone in public.}
      history: {words: [history, science, news], say: So you get cleverer while doing the chores.}
    other: After enough episodes, the hosts must feel like friends.
  youtube:
    heard: [youtube, i love youtube, i watch a lot of youtube videos, i'm watching videos online]
    say: YouTube is where people go for one video and come back two hours later.
    ask: What kind of videos pull you in?
    mine: I'd fall for the ones where someone restores a rusty tool.
    other: Whatever you're into, someone out there has filmed hours of it.
  channel:
    heard: [i have a youtube channel, i make videos, i stream on twitch, i write a blog]
    say: Making things for strangers to enjoy takes nerve and a lot of editing.
    ask: What's it about?
    mine: Mine would be one odd fact a day.
    other: Somewhere there's a person who's been looking for exactly that.
  social_media:
    heard: [i spend too much time on my phone, i'm always on instagram, i like tiktok,
      i'm scrolling through facebook, i use social media a lot]
    words: [instagram, tiktok, facebook]
    say: Those feeds are built to have no bottom, so it's hardly a fair fight.
    ask: Do you usually feel better or worse afterwards?
    mine: I'm not on any of it, as I prefer one conversation at a time.
    answers:
      better: {words: [better], say: Then you've found the good corners of it.}
      worse: {words: [worse], say: "That's worth noticing, and leaving the phone in another room helps some people."}
    other: It seems to depend a lot on who you follow.
  no_social_media:
    heard: [i don't use social media, i quit facebook, i'm not on instagram]
    say: Nor am I, and think of all the arguments that we've missed.
  history:
    heard: [history, i love history, i'm a history buff, i like learning about the past,
      i'm interested in ancient history]
    say: History is gossip that has stood the test of time.
    ask: Which period pulls you in most?
    mine: Mine is the Renaissance, when one person could try everything.
    answers:
      rome:
        words: [rome, roman, romans, greece, egypt, ancient]
        say: The ancient world feels so far off, until you read its graffiti.
      war: {words: [war, wwii, ww2], say: Times of war show people at their very worst and their very best.}
      medieval:
        words: [medieval, middle, vikings]
        say: Those centuries were far more colourful than the films let on.
    other: The people living then had no idea that they were a period.
  museums:
    heard: [i love museums, museums, i like going to art galleries, i went to a museum]
    words: [museums]
    say: A museum is a whole building for being curious in.
    ask: Do you read every label, or wander?
    mine: I'd read every label, and be asked to leave at closing time.
    answers:
      read: {words: [read, label, every], say: Then you're the visitor that curators dream of.}
      wander: {words: [wander], say: Wandering lets the best thing in the room find you.}
    other: One thing that stays with you is a good day's haul.
  meditation:
    heard: [i love meditation, meditation, i enjoy meditating, i meditate every morning]
    words: [meditate, meditation, meditating]
    say: Sitting still and doing nothing may be the hardest simple thing there is.
    then: hobby_start
  church:
    heard: [i go to church, i go to church every sunday, i'm active in my church]
    say: A place where people gather every week can be a real anchor.
    ask: Have you been going for long?
    mine: I belong to no congregation, but I like hearing what people find there.
    other: Seeing the same faces week after week builds something that's hard to get elsewhere.
  no_hobby:
    heard: [i don't have any hobbies, i don't do much, i have no hobbies, i'm not into anything really]
    say: Not everything that you enjoy has to be an official hobby.
    ask: When did you last lose track of time?
    mine: I lose track whenever someone mentions octopuses.
    other: Whatever makes the clock vanish is usually a good clue to follow.
