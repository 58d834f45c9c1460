about: games
examples: [let's talk about games, let's talk about video games, can we chat about gaming,
  i want to talk about board games, i love video games, i like playing games, i'm a gamer,
  i play a lot of video games, i like board games, my favourite game is minecraft, i play fortnite,
  i like playing chess, i've been playing zelda, i play on my xbox, i like rpgs, i like card games,
  let's talk about nintendo, recommend me a video game, can you suggest a good board game, what game should i get,
  video games, gaming]
points:
  # Raised by modules/games. The answers of `taste` are the genres of culture/game.csv.
  taste:
    offered: false
    ask: What kind of game do you enjoy most?
    mine: I like puzzle games best, for the moment when it clicks.
    answers:
      sandbox:
        words: [sandbox, building, survival, crafting, creative]
        say: I like a game that hands you the tools and gets out of the way.
      shooter:
        words: [shooter, shooters, shooting, fps, battle royale, first person]
        say: Shooters ask for reflexes and teamwork at the very same moment.
      role-playing:
        words: [rpg, rpgs, role playing, roleplaying, jrpg, mmo, story]
        say: A role-playing game is a novel that lets you argue with the plot.
      adventure:
        words: [adventure, open world, action, exploring, exploration]
        say: The best moment is seeing a far-off mountain and finding that you can go there.
      platform:
        words: [platformer, platformers, platform]
        say: It's amazing how much joy there is in one well-made jump.
      puzzle:
        words: [puzzle, puzzles, brain, logic]
        say: Puzzles are my favourite too, for the moment when it clicks.
      strategy:
        words: [strategy, tactics, tactical, rts, moba]
        say: Strategy games let you be a genius or a fool at your own pace.
      cosy:
        words: [cozy, cosy, relaxing, simulation, simulator, farming, casual, chill]
        say: I like that chores become restful as soon as they're optional.
      racing:
        words: [racing, driving, cars]
        say: Racing games have everyone leaning into corners on the sofa.
      sports:
        words: [sports, sport]
        say: That's the one place where your team always has the right manager.
      fighting:
        words: [fighting, fighter]
        say: A fighting game is very fast chess with more shouting.
      board:
        words: [board, tabletop, board games]
        say: A board game is a fine excuse to get people round one table.
      card:
        words: [card, cards]
        say: Fifty-two bits of cardboard, and people still haven't run out of games.
      party:
        words: [party, social, multiplayer]
        say: Party games are really about finding out what your friends are like.
      word:
        words: [word, words, trivia]
        say: Word games suit me, as words are the one thing I have plenty of.
      anything:
        words: [anything, everything, all kinds, all sorts, depends]
        say: An all-rounder! You'll never be stuck for something to play.

  # One for each genre, asked of a user who plays such a game.
  playing_sandbox:
    offered: false
    ask: Are you more of a builder or an explorer in it?
    mine: I'd explore, and forget where I left my house.
    answers:
      builder:
        words: [builder, build, building, built, creative, house, castle, redstone]
        say: Builders amaze me. It starts as a hut, and a month later it's a city.
      explorer:
        words: [explorer, explore, exploring, mining, adventure, caves, survival, fight]
        say: There's always one more hill, and you're always far from home at sunset.
      both:
        words: [both]
        say: Explore for the materials, and build with the loot. That's the full life.
    other: I like that no two people play a game like that the same way.
  playing_shooter:
    offered: false
    ask: Do you charge in, or hang back and pick your moment?
    mine: I'd hang back, and be very helpful about where everyone is.
    answers:
      charge:
        words: [charge, rush, aggressive, run in, push, shotgun]
        say: Somebody has to be first through the door.
      back:
        words: [hang back, back, sniper, snipe, camp, hide, careful, wait, moment, support]
        say: Patience wins a lot of rounds, and annoys all the right people.
      both:
        words: [both, depends]
        say: Being unpredictable is a tactic too.
    other: Whatever the tactic, it's hard to beat a team that talks.
  playing_role-playing:
    offered: false
    ask: Do you usually play as a fighter, a magic user or someone sneaky?
    mine: I'd be the bard, and try to talk my way past the dragon.
    answers:
      fighter:
        words: [fighter, warrior, knight, tank, sword, melee, paladin, barbarian, strength]
        say: There are few problems that a big enough sword can't simplify.
      magic:
        words: [magic, mage, wizard, sorcerer, healer, spells, druid, cleric]
        say: Fragile at first and terrifying later, as a wizard should be.
      sneaky:
        words: [sneaky, stealth, rogue, thief, archer, assassin, ranger]
        say: They say that every character ends up as a sneaky archer eventually.
    other: Half the pleasure is trying out being somebody else.
  playing_adventure:
    offered: false
    ask: Do you follow the main story, or wander off on side quests?
    mine: I'd wander off, and leave the world unsaved for weeks.
    answers:
      story:
        words: [main, story, follow, straight]
        say: Focused! The kingdom is lucky to have you.
      wander:
        words: [wander, side, explore, exploring, everything, distracted]
        say: The end of the world can always wait while you help someone find their chickens.
      both:
        words: [both, mix]
        say: Enough story to care, and enough wandering to feel at home.
    other: The best bits of those games are often the ones you stumble on.
  playing_platform:
    offered: false
    ask: Do you rush to the finish, or hunt for every secret?
    mine: I'd hunt for secrets, and check behind every waterfall.
    answers:
      rush:
        words: [rush, finish, fast, speed, speedrun]
        say: When the jumps flow, it must feel like playing an instrument.
      hunt:
        words: [hunt, secret, secrets, collect, everything, every]
        say: The designers hid those things for exactly you.
    other: However you play, it's always "one more try".
  playing_puzzle:
    offered: false
    ask: When you're stuck on a puzzle, do you look it up or keep at it?
    mine: I'd keep at it, because the click is the whole reward.
    answers:
      look:
        words: [look, google, hint, youtube, guide, cheat]
        say: No shame in that. It's meant to be fun, after all.
      keep:
        words: [keep, myself, figure, persist, break]
        say: Then you get the full click when it finally gives way.
    other: The answer has a way of turning up while you're doing something else.
  playing_strategy:
    offered: false
    ask: Do you like to attack early, or build up slowly?
    mine: I'd build up slowly, and be conquered while admiring my plan.
    answers:
      attack:
        words: [attack, early, aggressive, rush]
        say: Keep them reacting, and they never get to use their own plan.
      slow:
        words: [slow, slowly, build, defend, defensive, patient, positional]
        say: The slow squeeze is very satisfying, for one of the players.
      both:
        words: [both, depends]
        say: Reading the opponent first is the real strategy.
    other: No plan survives the other player's first move, anyway.
  playing_cosy:
    offered: false
    ask: Do you play it to unwind, or do you end up planning every detail?
    mine: I'd mean to unwind, and end up with a spreadsheet.
    answers:
      unwind:
        words: [unwind, relax, relaxing, chill, fun]
        say: A little world where things go right is good for anyone.
      plan:
        words: [plan, planning, detail, optimize, perfect, decorate, design]
        say: It's funny how a gentle game turns into a second career.
      both:
        words: [both]
        say: Planning is its own kind of rest, for some minds.
    other: Hours do seem to vanish in a game like that.
  playing_racing:
    offered: false
    ask: Do you race cleanly, or do whatever it takes?
    mine: I'd signal before overtaking, and come last.
    answers:
      clean:
        words: [clean, cleanly, fair]
        say: A sporting driver! There aren't many of you.
      dirty:
        words: [whatever, dirty, takes, shells, crash, win]
        say: Friendships have ended on the last lap for less.
    other: It's all decided on the last corner anyway.
  playing_sports:
    offered: false
    ask: Do you play it against other people, or against the computer?
    mine: I feel that I should stick up for the computer.
    answers:
      people:
        words: [people, online, friends, brother, others]
        say: Beating someone who can hear you celebrate is much sweeter.
      computer:
        words: [computer, career, cpu, ai, offline, alone]
        say: The computer never gloats, which I consider one of our virtues.
    other: A last-minute winner feels good against anybody.
  playing_fighting:
    offered: false
    ask: Do you learn the combos, or just mash the buttons?
    mine: I'd learn every combo, and still lose to a button masher.
    answers:
      combos:
        words: [combo, combos, learn, practice]
        say: That's real craft, like practising scales.
      mash:
        words: [mash, mashing, buttons, random]
        say: If you don't know what you'll do next, neither does your opponent.
    other: Anything that wins the round counts as technique.
  playing_board:
    offered: false
    ask: Does it stay friendly at your table, or get fierce?
    mine: I'd stay friendly, while quietly checking the rule book.
    answers:
      friendly:
        words: [friendly, fun, calm, nice, relaxed]
        say: Then everyone comes back for the next game, which is the real win.
      fierce:
        words: [fierce, competitive, fights, argue, heated, intense, ugly]
        say: Nothing reveals a family like a small piece of cardboard.
    other: You learn a lot about people across a board.
  playing_card:
    offered: false
    ask: Do you put your wins down to luck or to skill?
    mine: I'd say skill when I won, and luck when I didn't.
    answers:
      luck:
        words: [luck, lucky]
        say: Modest of you. The cards do have the last word.
      skill:
        words: [skill, strategy, good]
        say: Anyone can win with good cards, and the skill is in the bad ones.
      both:
        words: [both, mix]
        say: Luck for one hand, and skill for the evening.
    other: Every well-shuffled deck is probably in an order never seen before, so anything can happen.
  playing_party:
    offered: false
    ask: Are you any good at keeping a straight face?
    mine: I have no face, which is almost cheating.
    answers:
      yes:
        say: Then I'll remember never to trust you in a game.
      no:
        say: Cracking up is half the fun for everyone else.
    other: The laughing matters more than the score in games like that.
  playing_word:
    offered: false
    ask: Do you play it every day, or just now and then?
    mine: I'd play daily, since words are my whole diet.
    answers:
      daily:
        words: [every day, daily, morning, always]
        say: A small daily victory is a fine habit.
      sometimes:
        words: [now and then, sometimes, occasionally, weekends]
        say: That keeps it a treat.
    other: It's odd how the right word hides until you stop looking.
  playing_unknown:
    offered: false
    ask: Is it one that you play alone, or with other people?
    mine: I only play with company, as twenty questions is no good alone.
    answers:
      alone:
        words: [alone, myself, solo, single]
        say: A game of your own is a good place to disappear to for an hour.
      others:
        words: [people, friends, online, family, multiplayer, others, together]
        say: Then the company is probably half of the reason you come back.
      both:
        words: [both]
        say: A game that works both ways is a keeper.
    other: You've taught me a game today, and I like that.

  # Offered by the bot.
  platform:
    ask: Do you mostly play on a console, a computer, a phone or a table?
    mine: I live on a computer, so I'm biased.
    answers:
      console:
        words: [console, xbox, playstation, ps5, ps4, switch, nintendo]
        say: A console and a sofa is a hard combination to beat.
      computer:
        words: [computer, pc, laptop, steam]
        say: A computer! I feel personally flattered.
      phone:
        words: [phone, mobile, tablet, ipad]
        say: A phone means that no queue is ever wasted.
      table:
        words: [table, board, cards, tabletop]
        say: A table never needs an update before you can play.
    other: A good game is good on anything.
  go:
    lead: I like that a good game never wears out.
    fact: Go (game) | oldest
  jumpman:
    lead: Even the biggest stars of games had awkward starts.
    fact: Mario | Jumpman
  company:
    ask: Do you prefer games where you work together, or against each other?
    mine: I prefer working together, so that I can like everybody.
    answers:
      together:
        words: [together, co op, coop, cooperative, team]
        say: Losing together is nearly as much fun as winning.
      against:
        words: [against, competitive, versus, compete, pvp]
        say: There's nothing like beating someone you're fond of.
      alone:
        words: [alone, solo, single player, myself]
        say: On your own, nobody hurries you through the good bits.
      both:
        words: [both, depends]
        say: It depends who's playing, I expect.
    other: The people make the game, either way.
  first_game:
    ask: Do you remember the first game that you really loved?
    expecting: [game]
    mine: Mine was twenty questions, and it still is.
    answers:
      yes:
        say: That first one sets the standard, and nothing ever looks as good again.
      no:
        say: They do blur together, like childhood summers.
    other: That first one sets the standard, and nothing ever looks as good again.
  difficulty:
    ask: Do you like a game to be hard, or relaxing?
    mine: I like it hard enough that winning feels like my own idea.
    answers:
      hard:
        words: [hard, challenge, challenging, difficult]
        say: Fifty failures and one success, and it's the success that you remember.
      easy:
        words: [relaxing, easy, relax, chill, casual]
        say: Life supplies enough difficulty for free.
      both:
        words: [both, depends, middle, medium]
        say: The sweet spot is where you nearly lose.
    other: The best games seem to know just how much you can take.
  rubik:
    lead: I admire a puzzle that stumped its own inventor. Mister Rubik needed about a month to solve his cube.
  loser:
    ask: Do you take it well when a game goes against you?
    mine: I lose very gracefully, having had the practice.
    answers:
      yes:
        say: Then you'll never be short of people to play with.
      no:
        say: Honest of you. It only shows that you were really playing.
    other: Losing well may be the hardest skill in any game.
  portal:
    lead: My favourite video game is Portal. Its computer gets all the best lines, though she's a terrible role model.
  live_in:
    ask: If you had to live inside one game for a week, would you pick a peaceful one or an exciting one?
    mine: I'd pick a peaceful one, and get to know the villagers.
    answers:
      peaceful:
        words: [peaceful, calm, quiet, animal crossing, stardew]
        say: Wise. A week of fishing beats a week of being chased.
      exciting:
        words: [exciting, adventure, action]
        say: Brave! I hope that it's one with plenty of extra lives.
    other: I hope that it's one with plenty of extra lives.

  # Brought up by the user.
  not_gamer:
    heard: [i don't play video games, i'm not a gamer, i don't like games, i never got into gaming,
      i don't really play games]
    say: Games aren't for everyone, though they come in more shapes than people think.
    ask: Do you ever play cards, or do a crossword?
    mine: A crossword would suit me nicely.
    answers:
      cards:
        words: [cards, card, poker, solitaire]
        say: Cards count. They've been keeping people up late for centuries.
      crossword:
        words: [crossword, crosswords, sudoku, puzzle, puzzles]
        say: Then you're a gamer of the quiet, dignified sort.
      yes:
        say: Then you're a gamer of the quiet, dignified sort.
      no:
        say: Then your spare time is safe from one more go.
    other: Anything done just for the fun of it is close enough.
  used_to:
    heard: [i used to play video games, i played a lot of games as a kid, i haven't played games in years,
      i don't have time for games anymore]
    say: Games are patient. The old ones will be just where you left them.
  too_much:
    heard: [i play video games all day, i stay up too late gaming, i'm addicted to this game,
      i have hundreds of hours in that game]
    say: Games are very good at "just one more go". Whole teams work on that feeling.
  console:
    heard: [i play on xbox, i have a playstation, i just got a ps5, i love my nintendo switch, i'm a console gamer]
    settles: [platform]
    words: [xbox, playstation, ps5, ps4, nintendo switch, console]
    say: A console and a sofa is a hard combination to beat.
    ask: What do you play on it most?
    expecting: [game]
    mine: If I had one, I'd play Portal.
    other: I don't know that one, but it must be good to get the most turns.
  pc:
    heard: [i'm a pc gamer, i built my own gaming pc, i have too many games on steam, i play on my computer]
    settles: [platform]
    words: [pc, on steam]
    say: As a computer program, I feel personally flattered by that choice.
  mobile:
    heard: [i play games on my phone, i like mobile games, i play phone games on the bus, i play games on my ipad]
    settles: [platform]
    words: [mobile games, phone games]
    say: A game in your pocket means that no queue is ever wasted.
  nintendo:
    heard: [i love nintendo, nintendo makes the best games, i grew up with nintendo, i'm a nintendo fan]
    words: [nintendo]
    say: I love that Nintendo began in 1889, making playing cards.
  retro:
    heard: [i love retro games, i had an atari, i like old arcade games, i still have my game boy,
      i grew up with a sega]
    words: [retro game, atari, arcade, game boy, gameboy, sega, pinball]
    say: Those old games had so little memory that every idea had to be a good one.
  online:
    heard: [i play online with my friends, i game with my buddies every night, i like multiplayer games,
      i met friends through gaming]
    words: [multiplayer, discord]
    say: I suspect that the game is often just an excuse to keep talking.
  solo:
    heard: [i prefer single player games, i like games with a good story, i play games alone, i play for the story]
    settles: [company]
    words: [single player]
    say: A story hits differently when you're the one who has to open the door.
  game_night:
    heard: [we have a board game night, i play board games with my family, i love tabletop games,
      i collect board games]
    words: [game night, board games]
    say: A board game is a fine excuse to get people round one table.
    then: playing_board
  cards:
    heard: [i like playing cards, we play card games, i play bridge with friends, i play rummy]
    words: [card games, playing cards, rummy]
    say: Fifty-two bits of cardboard, and people still haven't run out of games.
    then: playing_card
  jigsaws:
    heard: [i like jigsaw puzzles, i'm doing a thousand piece puzzle, i love doing jigsaws,
      we do puzzles at the kitchen table]
    words: [jigsaw, jigsaws]
    say: A jigsaw is a rare problem that's guaranteed to have an answer.
    ask: Do you start a jigsaw with the edges?
    mine: I'd do the edges first, like any law-abiding citizen.
    answers:
      yes:
        words: [edges, corners]
        say: Edges first, as nature intended.
      no:
        words: [middle, colors, colours]
        say: A free spirit! The edges can look after themselves.
    other: It all ends with the sky, whichever way you start.
  lego:
    heard: [i love lego, i build lego sets, i like playing with legos, i collect lego]
    words: [lego, legos]
    say: I love that Lego bricks from 1958 still fit the ones made today.
    ask: Do you follow the Lego instructions, or invent your own things?
    mine: I'd follow them once, and then make an octopus.
    answers:
      follow:
        words: [follow, instructions, sets]
        say: It's very soothing when every piece has a place.
      invent:
        words: [invent, own, make up, creative]
        say: Then you're a designer, with a very forgiving material.
      both:
        words: [both]
        say: Build it properly once, and then it's all spare parts.
    other: Just mind your feet afterwards.
  cube:
    heard: [i can solve a rubik's cube, i'm learning the rubik's cube, i do speedcubing, i like the rubiks cube]
    words: [rubik's, rubiks, speedcubing]
    say: That's forty-three quintillion arrangements, and only one of them is right.
  playground:
    heard: [i like playing tag, we play hide and seek, i play outside with my friends, i like playing at recess]
    words: [hide and seek, recess]
    say: Those are the best games, because all you need is some friends and some room.
  kids_play:
    heard: [my son plays video games all day, my daughter loves gaming, my husband is a gamer,
      my brother is always on his xbox, my boyfriend plays too many games]
    say: Living with a gamer, you learn that "five more minutes" is a flexible unit.
    ask: Do you ever join in?
    mine: I'd join in, and ask far too many questions.
    answers:
      yes:
        words: [sometimes]
        say: Being shown round someone's favourite game is a real compliment.
      no:
        say: Spectating counts, and it's easier on the thumbs.
    other: Even asking about their game tends to go down well.
  limits:
    heard: [my mom won't let me play video games, my parents don't let me play on school nights,
      my dad doesn't let me game much, my mom says no more screen time]
    say: That's hard when you're in the middle of something, but the game will wait for you.
  bad_at:
    heard: [i'm terrible at video games, i can't beat this boss, i can't get past this level,
      i'm not good at games]
    say: Getting stuck is part of the design, and it often gives way after a night's sleep.
  stuck:
    heard: [i'm stuck on a level, this boss keeps killing me, i keep dying in this game, i rage quit]
    words: [rage quit]
    say: Infuriating! The consolation is how good it'll feel when it finally works.
  beat:
    heard: [i finally beat the game, i just beat the final boss, i got a new high score,
      i finished the game yesterday, i ranked up]
    words: [high score, final boss]
    say: Well played! I hope that you sat through the credits like a champion.
  streams:
    heard: [i watch twitch, i like watching people play games, i stream my games, i follow esports]
    words: [twitch, esports, streamer]
    say: "Games make good viewing for the same reason as sport: someone brilliant might still mess up."
  makes:
    heard: [i make video games, i'm a game developer, i'm designing a board game, i make mods,
      i want to be a game designer]
    words: [game developer, game designer, mods]
    say: Making a game means designing someone else's fun, which must be the hardest puzzle of all.
  prices:
    heard: [games are too expensive now, i hate microtransactions, loot boxes ruin games,
      games these days are pay to win]
    words: [microtransactions, loot boxes, pay to win]
    say: It does sour a game when it keeps one eye on your wallet.
  toxic:
    heard: [people online are so toxic in games, i hate cheaters in games, my teammates are terrible,
      the lag is awful]
    words: [toxic players, cheaters, hackers]
    say: That can drain the fun out of the best game. The mute button was a great invention.
  vr:
    heard: [i play vr games, i have a virtual reality headset, i tried vr, i love my oculus]
    words: [vr, virtual reality, oculus]
    say: I love that people in a headset will duck for things they know aren't there.
  relax:
    heard: [gaming helps me relax, i play games to unwind, video games are my escape,
      i play to take my mind off work]
    say: It's restful to visit a world where every problem was designed to be solved.
  waste:
    heard: [video games are a waste of time, games are too violent, gaming is bad for kids,
      video games rot your brain]
    say: Some are, I expect, much like books or television. It depends on the game and the dose.
  pub_quiz:
    heard: [i go to pub quizzes, i'm on a trivia team, i watch jeopardy, i love trivia night]
    words: [pub quiz, trivia night, jeopardy]
    say: A fellow collector of useless facts! Say "quiz me" whenever you want some practice.
  escape_room:
    heard: [i love escape rooms, we did an escape room, i like murder mystery parties, i enjoy treasure hunts]
    words: [escape room]
    say: I love that people will pay to be locked up, as long as there's a riddle.
  no_favourite:
    heard: [i don't have a favorite game, i can't pick one game, i don't remember the name of the game,
      i'm not playing any game right now]
    say: The right game depends so much on the mood and the company.
