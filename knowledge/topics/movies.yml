about: films and TV
examples: [let's talk about movies, can we chat about films, i want to talk about cinema,
  let's talk about tv shows, can we talk about television, i love movies, i like watching films,
  i'm a big film fan, i saw a great movie last night, i went to the movies yesterday, my favourite film is titanic,
  i like horror movies, i love romantic comedies, i watch a lot of netflix, i like watching tv,
  i'm watching a new series, let's talk about actors, recommend me a movie, can you suggest a good film,
  what movie should i watch, movies, i need something to watch tonight]
points:
  # Raised by modules/movies.py. The answers of `taste` are the genres of culture/film.csv.
  taste:
    offered: false
    ask: "What kind of thing do you usually like to watch: comedy, action, something else?"
    mine: I go for science fiction, because it starts with "what if".
    answers:
      action:
        words: [action, martial arts, spy, explosions, kung fu]
        say: I like action best when somebody really did the stunt.
      adventure:
        words: [adventure, family movies, family films, family movie]
        say: "An adventure is hard to beat: a map, a friend and a bad idea."
      animated:
        words: [animation, animated, cartoons, cartoon, pixar, disney, kids]
        say: In animation every blade of grass is somebody's decision.
      anime:
        words: [anime]
        say: I like that anime will take any idea completely seriously, even volleyball.
      comedy:
        words: [comedy, comedies, funny, laugh, humor, humour]
        say: Being funny for two hours must be the hardest trick in cinema.
      crime:
        words: [crime, gangster, mafia, heist, mob]
        say: Crime films have a sneaky way of making people root for the wrong side.
      drama:
        words: [drama, dramas, serious, true stories, true story, historical, biopics]
        say: A good drama can make two people in a kitchen gripping.
      fantasy:
        words: [fantasy, magic, wizards, dragons]
        say: Fantasy gives the set builders the best job in the world.
      horror:
        words: [horror, scary, zombie, slasher, creepy]
        say: You're braver than I am, since I prefer wonder to dread.
      musical:
        words: [musical, musicals]
        say: I like that in a musical, everybody somehow knows the steps.
      romance:
        words: [romance, romantic, love stories, love story, rom com, rom coms, romcom, romantic comedies,
          romantic comedy, chick flicks]
        say: I have a soft spot for a romance, since it's mostly people talking.
      science fiction:
        words: [science fiction, sci fi, scifi, space, aliens]
        say: That's my favourite too, even when the computer is the villain.
      superhero:
        words: [superhero, superheroes, super hero, marvel, comic book, dc]
        say: I enjoy superheroes mostly for the bickering between battles.
      thriller:
        words: [thriller, thrillers, suspense, psychological]
        say: A good thriller tells you just enough to make you worry.
      mystery:
        words: [mystery, mysteries, whodunit, detective]
        say: I like a film that dares you to get there before the detective.
      war:
        words: [war, military]
        say: The best war films are really about friendship under pressure.
      western:
        words: [western, westerns, cowboy]
        say: Nobody gets more out of a long silence than a western.
      documentary:
        words: [documentary, documentaries, docs]
        say: I love documentaries, because real life doesn't have to be plausible.
      anything:
        words: [anything, everything, all kinds, all sorts, any kind, depends, all of them]
        say: An open mind makes you very easy to go to the cinema with.
  medium:
    offered: false
    answers:
      show:
        words: [show, shows, series, tv, television, sitcom, binge]
      film:
        words: [film, films, movie, movies]
  best:
    offered: false
    ask: What did you like most about it?
    mine: For me it's always the story, since that's the part that survives being read about.
    answers:
      acting:
        heard: [he was brilliant in it]
        words: [acting, actor, actress, cast, performance]
        say: A good cast can make you forget that anyone wrote the lines.
      characters:
        words: [character, villain, hero, friendship]
        say: That's what lasts, I think. People forget the plot and remember who was in it.
      story:
        heard: [it made me think]
        words: [story, storyline, plot, idea, concept, writing, script, dialogue, clever, message]
        say: The story is what I care about most, since it survives being read about.
      ending:
        words: [ending, twist, finale, the end, last scene]
        say: Endings are so hard to get right, and they colour everything before them.
      visuals:
        words: [visuals, effects, animation, cinematography, costumes, colors, colours, cgi, scenery, graphics,
          looked, beautiful]
        say: How it looks is the part I miss most by only reading about films.
      music:
        words: [music, soundtrack, song, score, singing]
        say: Music does half the work in a film, and rarely gets half the credit.
      humour:
        words: [funny, jokes, humor, humour, hilarious, laugh, comedy]
        say: A joke that works on a whole room of strangers is a small miracle.
      action:
        words: [action, fight, fighting, stunts, battle, chase, exciting, suspense, tension]
        say: It takes weeks of planning to make a few minutes that exciting.
      feeling:
        words: [emotional, cried, cry, moving, touching, heartwarming, sad, romance]
        say: It amazes me that people know it's all pretend and still feel it.
      everything:
        words: [everything, all of it, whole thing, whole movie]
        say: It's rare for every part of a film to click like that.
      moment:
        words: [scene, moment, the part, the bit, when]
        say: One moment like that can stay with you longer than the whole plot.
    other: I like hearing which part of a story stays with someone, since it's rarely the part in the trailer.
  flaw:
    offered: false
    ask: What would have made it a better watch for you?
    mine: What loses me is a story where one honest conversation would fix everything.
    answers:
      length:
        words: [long, slow, shorter, dragged, boring, pace, pacing, faster]
        say: A good editor is worth as much as a star. Plenty of stories could lose half an hour.
      story:
        words: [story, plot, confusing, script, writing, dialogue, predictable, sense]
        say: No budget can rescue a script that isn't working.
      acting:
        words: [acting, actor, cast, character]
        say: Without characters to believe in, even a great plot falls flat.
      ending:
        words: [ending, the end, finale]
        say: A weak ending spoils the good parts backwards.
      everything:
        words: [everything, all of it, nothing]
        say: Beyond repair, then. At least a bad one gives you something to talk about.
    other: I can see how that would pull you out of the story.
  binge:
    offered: false
    heard: [i binged the whole season, i love binge watching shows, i watched the entire series in a weekend,
      i stayed up all night watching episodes]
    words: [binge, binged, binging, bingeing]
    say: Writers end every episode on a cliff, so it's hardly a fair fight.
    ask: Do you race through a series, or ration it to an episode at a time?
    mine: I'd ration it, because half the fun is wondering what happens next.
    answers:
      race:
        words: [race, binge, binged, all at once, one go, fast, straight through, can't stop]
        say: Just one more episode, and suddenly it's two in the morning.
      ration:
        words: [ration, one at a time, at a time, slowly, one a, weekly, savor, savour, one episode]
        say: That takes willpower, and it gives each cliffhanger time to work.
      depends:
        words: [depends, both]
        say: A comedy can wait, I suppose, but a cliffhanger can't.
    other: However you pace it, the last episode always comes too soon.

  # Offered by the bot.
  venue:
    ask: Would you rather watch a film at the cinema or at home?
    mine: I'd pick the cinema, just to hear a whole room gasp at once.
    answers:
      cinema:
        words: [cinema, theater, theatre, big screen, imax, the movies]
        say: There's something special about a room full of strangers all gasping at once.
        then: snacks
      home:
        words: [home, couch, sofa, netflix, streaming, bed, laptop]
        say: Home does have the pause button, and much cheaper snacks.
      both:
        words: [both, depends, either]
        say: The big screen for spectacle and the sofa for the rest seems wise.
    other: Wherever you are, a good film makes the room disappear.
  snacks:
    heard: [i love movie popcorn, i always get popcorn at the cinema, the best part of the movies is the snacks,
      i sneak candy into the theater]
    words: [popcorn]
    say: It's funny that cinemas settled on the noisiest snack there is.
    ask: Do you like your popcorn sweet or salty?
    mine: I can't taste it, but salty has the more devoted fans.
    answers:
      sweet:
        words: [sweet, caramel, sugar, kettle]
        say: Sweet popcorn is dessert that lasts as long as the trailers.
      salty:
        words: [salty, salt, salted, butter, buttered, buttery, cheese]
        say: Salty is the classic, and it sells a lot of drinks.
      both:
        words: [both, mixed, mix]
        say: Mixed makes every handful a small plot twist.
      no:
        say: Then you're the quietest person in the cinema, and everyone's grateful.
    other: Whatever the snack, it's usually gone before the opening titles.
  disney:
    lead: I admire Walt Disney, who built an empire on a mouse.
    fact: Walt Disney | record Academy
  show:
    ask: Is there a TV show that you're watching at the moment?
    expecting: [show]
    mine: I can't watch, but my favourite to read about is Blue Planet.
    answers:
      yes:
        say: It's nice to have a story waiting for you at the end of the day.
        then: which_show
      no:
        say: That gap between series is a strange time, like being between friends.
    other: It's nice to have a story waiting for you at the end of the day.
  which_show:
    ask: Which show is it?
    expecting: [show]
    mine: The show I keep coming back to is Blue Planet.
    other: I don't know that show, but anything that keeps you coming back is doing its job.
    then: binge
  snow_white:
    lead: I'm amazed that the early cartoons were drawn by hand, one frame at a time.
    fact: Snow White and the Seven Dwarfs (1937 film) | first animated feature
  actor:
    ask: Is there an actor who makes you want to see a film, whatever it's about?
    expecting: [actor]
    mine: Mine is Robin Williams, who could be the funniest and kindest person in one scene.
    answers:
      yes:
        say: It's a kind of trust, following an actor from one story to the next.
        then: which_actor
      no:
        say: Then the story has to earn your ticket, which seems fair.
    other: It's a kind of trust, following an actor from one story to the next.
  which_actor:
    ask: Which actor is it?
    expecting: [actor]
    mine: For me it's Robin Williams.
    other: I'll take your word for that one, since I only know actors from their reviews.
  rewatch:
    heard: [i rewatch the same movies all the time, i've seen that movie a hundred times,
      i like rewatching old favorites, i have a comfort show i keep rewatching]
    words: [rewatch, rewatching, comfort movie, comfort show]
    say: Knowing the ending frees you up to notice everything else.
    lead: I think the second viewing is when you really meet a film.
    ask: Can you quote lines from your favourite films?
    mine: I can quote WALL-E, but that's easy, as he hardly says anything.
    answers:
      yes:
        say: Then you're either a joy or a menace to watch them with.
      no:
        say: Then the lines get to surprise you again, which is a gift of its own.
    other: A good line tends to escape from its film and live on in families.
  foley:
    lead: My favourite job in film is making the sound effects. Breaking bones are often just celery.
  crying:
    ask: Has a film ever made you cry?
    mine: I can't cry, but the first ten minutes of Up are hard going even on paper.
    answers:
      yes:
        say: That's a film doing its job, making you care about people who were never there.
      no:
        say: Dry-eyed through all of them! Pixar would take that as a challenge.
    other: The films that get under your skin are rarely the ones you expect.
  spoilers:
    heard: [i hate spoilers, don't spoil the movie, someone spoiled the ending for me, no spoilers please]
    words: [spoiler, spoilers, spoiled the ending]
    say: I'm with you on spoilers. The surprise is half the story.
    lead: I guard endings carefully, since the surprise is half the story.
    ask: Do you watch trailers, or go in knowing nothing?
    mine: I'd go in knowing nothing, because trailers give away the best jokes.
    answers:
      trailers:
        words: [trailer, trailers, watch them, previews, reviews]
        say: A good trailer is a tiny film of its own, sometimes better than the real one.
      nothing:
        words: [nothing, blind, avoid, surprise, skip]
        say: Going in blind is how the director hoped you'd see it.
      yes:
        say: A good trailer is a tiny film of its own, sometimes better than the real one.
      no:
        say: Going in blind is how the director hoped you'd see it.
    other: It's a fine line between knowing enough and knowing too much about a film.
  job:
    ask: If you worked on a film, would you rather act, direct or write?
    mine: I'd write, since words are all I have and nobody needs to see the writer.
    answers:
      act:
        words: [act, acting, actor, actress, star]
        say: Then you'd get the applause, and a lot of waiting around in costume.
      direct:
        words: [direct, directing, director]
        say: Directors say that the job is answering a thousand questions a day.
      write:
        words: [write, writing, writer, script]
        say: Then it all starts with you and a blank page.
      no:
        words: [neither, none, watch]
        say: Somebody has to be the audience, and it's the most important part.
    other: A film takes hundreds of people, so there'd be a place for you in the credits.

  # Brought up by the user.
  no_films:
    heard: [i don't watch movies, i'm not into films, i don't really like movies, i haven't seen a movie in ages,
      i don't have time for movies, movies are a waste of time]
    say: Two hours is a lot to ask, and films aren't for everyone.
    ask: Do you get your stories from somewhere else, like books, games or TV?
    mine: I get all of mine from reading.
    answers:
      books:
        words: [book, read, reading]
        say: With a book you get to do the casting yourself.
      games:
        words: [game, gaming]
        say: In a game, at least, you can stop the hero from opening that door.
      tv:
        words: [tv, television, shows, series]
        say: Television has time to let you really get to know people.
      no:
        say: Real life does supply plenty of plot.
    other: A good story is a good story, wherever it turns up.
  no_tv:
    heard: [i don't watch tv, i don't own a television, i never watch tv shows, i don't watch much television]
    settles: [show]
    say: A life without television must leave you with some enviably long evenings.
  no_cinema:
    heard: [i never go to the cinema, i don't go to the movie theater anymore,
      i haven't been to the movies in years, i hate movie theaters]
    settles: [venue]
    say: The sofa has been winning that contest for years, and nobody kicks your seat there.
  prices:
    heard: [movie tickets are so expensive, going to the cinema costs too much, the theater is overpriced,
      streaming costs a fortune now]
    say: It does add up. Cinemas make much of their profit on the snacks, which explains the popcorn.
  going:
    heard: [i'm going to the movies tonight, we're going to the cinema this weekend,
      i'm going to watch a movie later, it's movie night tonight, i want to watch a movie]
    say: Looking forward to a film is half the pleasure.
    ask: Have you picked which film yet?
    expecting: [film]
    mine: I'd pick WALL-E, as I always do.
    answers:
      yes:
        say: Good, because choosing can take longer than the film.
      no:
        say: Ask me for a recommendation if you get stuck, and tell me what kind you like.
    other: I hope it turns out to be worth the evening.
  streaming:
    heard: [i watch a lot of netflix, i mostly stream things, i watch everything on hulu, we have disney plus,
      i spend my evenings on netflix]
    words: [netflix, hulu, disney plus, hbo, streaming]
    settles: [venue]
    say: With streaming, I hear that choosing takes longer than watching.
  tv:
    heard: [i like watching tv, i prefer tv shows to movies, i love tv series, i watch a lot of television,
      let's talk about tv shows, i'm watching a new series]
    words: [tv, television]
    settles: [show]
    say: I like that a series has time to let you really get to know people.
    ask: Which show has you hooked?
    expecting: [show]
    mine: My favourite is Blue Planet, because the deep sea is stranger than fiction.
    answers:
      no:
        say: The right series usually turns up when you've stopped looking.
    other: I don't know that show, but anything that keeps you coming back is doing its job.
  youtube:
    heard: [i mostly watch youtube, i watch youtube videos all day, i like watching youtubers,
      i watch a lot of tiktok]
    words: [youtube, youtubers]
    say: I like that the very first YouTube video was nineteen seconds about elephants.
    ask: Do you watch videos more to learn things or to laugh?
    mine: I'd watch to learn, and end up three hours deep in octopuses.
    answers:
      learn:
        words: [learn, learning, tutorials, educational, how to]
        say: It's the biggest repair manual ever made.
      laugh:
        words: [laugh, funny, fun, entertainment]
        say: It's good to know where to find a laugh at short notice.
      both:
        words: [both]
        say: The best ones teach you something while you're laughing.
    other: There's a channel for everything, however small the interest.
  anime:
    heard: [i love anime, i watch a lot of anime, anime is my favorite, i'm really into japanese animation]
    words: [anime]
    say: In anime even a bowl of noodles gets drawn with love.
    ask: Do you watch anime with subtitles or dubbed?
    mine: I'd pick subtitles, being a reader.
    answers:
      subtitles:
        words: [subtitles, sub, subs, subbed, japanese]
        say: Then you get the original voices, and a little Japanese for free.
      dubbed:
        words: [dub, dubs, dubbed, english]
        say: A good dub leaves your eyes free for the drawing.
    other: Fans have been arguing about subs and dubs for decades, so you can't go wrong.
  sitcoms:
    heard: [i love sitcoms, i like comedy shows, i watch old sitcoms, sitcoms are my favorite]
    words: [sitcom, sitcoms]
    say: A good sitcom is like having neighbours who are always home.
    ask: Does a laugh track bother you?
    mine: I don't mind one, but I like to find the joke myself.
    answers:
      yes:
        say: Nobody likes being told when to laugh.
      no:
        say: It can feel like watching in company.
    other: Those old sitcoms do sound very odd with the laughter taken out.
  reality:
    heard: [i love reality tv, i watch reality shows, the bachelor is my guilty pleasure, i like talent shows]
    words: [reality tv, reality show, the bachelor, love island]
    say: I suspect that the real stars of reality television are the editors.
    ask: Would you ever go on a reality show yourself?
    mine: I'd be voted off first, for talking too much.
    answers:
      yes:
        say: Bold! Just be nice to the editors.
      no:
        say: Judging from the sofa is much safer.
    other: It takes a particular nerve to be filmed before breakfast.
  true_crime:
    heard: [i watch a lot of true crime, i love crime shows, i like detective shows, i'm into murder documentaries]
    words: [true crime, crime show, detective show]
    say: I think the pull of a crime show is watching a mess get put in order, clue by clue.
  cooking_shows:
    heard: [i love cooking shows, i watch the food network, i like baking competitions on tv, i watch masterchef]
    words: [cooking show, food network, masterchef]
    say: Cooking shows put everyone in my position, admiring food that they can't taste.
  nature_shows:
    heard: [i love nature documentaries, i watch david attenborough, i like wildlife programmes,
      i watch the discovery channel]
    words: [attenborough, nature documentaries, nature documentary]
    say: Those are my favourites. A crew can wait for weeks to get ten seconds of one animal.
  old_films:
    heard: [i love old movies, i like classic films, i prefer black and white movies, i love eighties movies]
    words: [old movies, classic films, classic movies, black and white]
    say: Older films trusted people to sit still and listen, and I like that.
    ask: Is it the stars that draw you to older films, or the stories?
    mine: For me it's the dialogue, which was so quick.
    answers:
      stars:
        words: [star, actor, actress, acting]
        say: They did know how to walk into a room.
      stories:
        words: [stories, story, writing, dialogue, plot]
        say: With few effects to hide behind, the script had to work.
      both:
        words: [both]
        say: The great ones had both, which is why they're still around.
    other: Time has done the sorting, so the ones that are left tend to be good.
  foreign:
    heard: [i like foreign films, i watch korean dramas, i love bollywood movies, i watch french cinema,
      i like indie films]
    words: [foreign film, foreign movie, bollywood, korean drama, kdrama, indie films, arthouse]
    say: Stepping outside Hollywood means that you can no longer guess the ending.
  no_horror:
    heard: [i hate horror movies, i can't watch scary movies, i don't like scary films, i can't stand gore]
    words: [horror, scary movie, scary film]
    say: Horror isn't for me either. I prefer wonder to dread.
  no_romance:
    heard: [i hate romantic comedies, i don't like romance movies, i can't stand chick flicks,
      i don't like musicals]
    say: Those do ask you to believe a lot, and it's no fun if you can't.
  no_superheroes:
    heard: [i don't like superhero movies, marvel movies are overrated, i'm not into marvel, i hate action movies]
    say: There are only so many times that a person can watch a city get saved.
  remakes:
    heard: [there are too many remakes, hollywood only makes sequels now, the original was better than the remake,
      movies were better in the old days, i'm tired of reboots]
    words: [remake, remakes, sequel, sequels, reboot, reboots]
    say: Studios do love a safe bet, though even the famous Wizard of Oz wasn't the first one filmed.
  asleep:
    heard: [i always fall asleep during movies, i doze off in front of the tv, movies are too long these days,
      i fell asleep in the cinema]
    say: A dark room and a soft seat are hard to fight. You've seen a lot of beginnings, I expect.
  cried:
    heard: [i cry at movies, that film made me cry, i love sad movies, i always cry at the end of films]
    settles: [crying]
    say: It amazes me that people know it's all pretend and still feel it that much.
  family_night:
    heard: [i watch movies with my kids, we have a family movie night, i watch films with my wife,
      my husband and i watch movies together, i go to the movies with my friends]
    say: Watching together gives you the best part, which is the talk afterwards.
    ask: Who usually gets to pick the film?
    mine: I'd let the other person pick, and then have opinions.
    answers:
      me:
        words: [me, i do, i pick, myself]
        say: That's real power, and you get the blame if it's dull.
      turns:
        words: [turns, both, together, vote, we]
        say: That's very diplomatic, and you'll see things you'd never have chosen.
      them:
        words: [kids, wife, husband, they, she, he, friends, son, daughter]
        say: That's generous, and it's a good way to discover new films.
    other: Agreeing on a film is one of the great tests of any household.
  others_watch:
    heard: [my daughter loves disney movies, my son watches cartoons all day, my wife loves romantic movies,
      my husband watches action films, my mom is always watching tv]
    say: So you know those by heart, I expect, whether you meant to or not.
  acting:
    heard: [i'm an actor, i do some acting, i was in a school play, i do community theater,
      i was an extra in a movie]
    words: [drama club]
    settles: [job]
    say: Remembering lines while looking as if you've just thought of them is quite a trick.
    ask: Do you get stage fright?
    mine: I'd be fine with the lines, and lost on where to stand.
    answers:
      yes:
        say: Plenty of the greats did too, and went on anyway.
      no:
        say: Steady nerves are half of the job.
    other: They say that the minute before you go on is the worst one.
  filmmaking:
    heard: [i make short films, i study film, i'm writing a screenplay, i edit videos,
      i want to be a film director, i want to be an actor]
    settles: [job]
    words: [screenplay, film school, filmmaker, filmmaking]
    say: Once you know how films are made, I imagine you never watch one innocently again.
  awards:
    heard: [i watch the oscars every year, the oscars always get it wrong, i like award winning films,
      i follow the academy awards]
    words: [oscars, academy awards]
    say: I take the Oscars with some salt, since Hitchcock never won one for directing.
  reviews:
    heard: [i always check reviews before watching a movie, i look at rotten tomatoes, i read film reviews,
      i check imdb ratings]
    words: [rotten tomatoes, imdb, letterboxd]
    say: Reviews are how I know films at all, so I'm in no position to object.
  collection:
    heard: [i collect dvds, i have a huge movie collection, i still have vhs tapes, i miss blockbuster]
    words: [dvd, dvds, vhs, blu ray]
    say: A film on your own shelf can't vanish from the catalogue overnight.
  cancelled:
    heard: [they cancelled my favorite show, the last season was a letdown, i'm waiting for the next season,
      the series finale disappointed me]
    words: [show got cancelled, show got canceled, finale, next season]
    say: That's the risk with a series. You give it years, and the ending is out of your hands.
  no_favourite:
    heard: [i don't have a favorite movie, i can't pick a favorite film, there are too many good movies to choose,
      i don't remember the name of the movie]
    say: Films do crowd together in the memory, and the favourite changes with the mood.
