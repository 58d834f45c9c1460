about: sports
examples: [let's talk about sports, can we chat about football, i want to talk about basketball,
  let's talk about soccer, let's talk about the nfl, i love sports, i'm a big sports fan, i like watching baseball,
  i play tennis, i play soccer on weekends, my favourite sport is hockey, i'm a lakers fan, i support arsenal,
  i support barcelona, i root for the bears, my favorite team is the yankees, my favorite player is messi,
  i watched the match last night, my team won, let's talk about the olympics, let's talk about athletes, sports,
  i follow formula one]
points:
  # Used by modules/sports.py, which words these questions for the sport or the team.
  role:
    offered: false
    answers:
      both:
        words: [both, play and watch, watch and play]
        say: Playing it yourself must make you a much sharper spectator.
      past:
        words: [used to, played in, as a kid, when i was, anymore]
        say: Having played, you'll see things that other spectators miss.
      plays:
        words: [play, playing, player, do it, i do, take part, compete, practice, train, i go, i run, i swim, goalie,
          goalkeeper, striker, bowler, pitcher, midfield, defender]
        say: Good for you. It always looks easier from the stands.
      watches:
        words: [watch, watching, watched, follow, fan, spectator, tv]
        say: Watching has all of the drama and none of the bruises.
  # Its answers are rows of culture/sport.csv.
  verb:
    offered: false
    answers:
      swimming: {words: [i swim]}
      cycling: {words: [i cycle, i bike, ride my bike]}
      climbing: {words: [i climb, i boulder]}
      skiing: {words: [i ski]}
      surfing: {words: [i surf]}
      boxing: {words: [i box]}
      rowing: {words: [i row]}
  news:
    offered: false
    answers:
      lost:
        words: [lost, lose, losing, got beaten, blew it, knocked out]
      fan:
        words: [fan, support, supporter, root for, my team]
  rival:
    offered: false
    answers:
      yes:
        words: [best, love it, sweet, of course]
        say: A rival makes the whole season matter more, so you almost need them.
      no:
        words: [don't care, any win]
        say: A win is a win, then. That's a calm way to be a fan.
  form:
    offered: false
    mine: I don't get the scores, so I rely on fans to tell me.
    answers:
      well:
        words: [good, great, well, winning, won, top, amazing, playoffs]
        say: Enjoy it! Good seasons are what the bad ones are for.
      badly:
        heard: [not good, not great, not so well]
        words: [bad, badly, terrible, awful, losing, lost, poorly, struggling, suck]
        say: Sticking with them now is what earns you the good years.
      middling:
        words: [okay, ok, alright, average, so so, up and down, mixed]
        say: Just enough hope to keep you watching, then.
      off:
        words: [off season, offseason, over, started]
        say: A rest for your nerves, then, until it all starts again.
    other: A season is a long story, and there's always another one coming.
  level:
    offered: false
    ask: Do you do it just for fun, or do you compete?
    mine: I'd be in it for the fun, and the talk afterwards.
    answers:
      fun:
        words: [fun, casual, casually, friends, exercise, fitness, hobby, relax]
        say: Enjoying it is the best reason to play, and the one that keeps people going longest.
      compete:
        words: [compete, competitive, competitively, league, team, club, tournament, school, varsity, races,
          seriously]
        say: That takes commitment, especially on the cold mornings.
      both:
        words: [both]
        say: It's more fun when the score matters a little.
    other: However seriously you take it, turning up is the main thing.
  allegiance:
    offered: false
    ask: Did you pick your team, or inherit it from family or your home town?
    mine: I have no home town, so I lean towards whoever's losing.
    answers:
      family:
        words: [family, dad, father, mom, mum, grandpa, grandfather, brother, parents, inherit, inherited, husband,
          wife, uncle]
        say: A team is one of the few heirlooms that can ruin a weekend.
      home:
        words: [home, town, hometown, live, grew up, born, local, from there, city]
        say: Then the team is part of where you're from, win or lose.
      suffering:
        words: [lose, losing, suffer]
        say: Sticking with them anyway is what makes a real fan.
      picked:
        words: [pick, picked, chose, myself, player, liked, colors]
        say: Then it's a love match, and you've only yourself to blame.
    other: However it starts, people change almost anything before they change teams.
  greatness:
    offered: false
    ask: Do you think great athletes owe more to talent or to hard work?
    mine: I think it's mostly work, though loving the work may be a talent.
    answers:
      talent:
        words: [talent, born, natural, genes, gift]
        say: Some people do seem to have more time than everyone else on the field.
      work:
        words: [work, practice, training, effort, discipline, dedication]
        say: We see the ten seconds, and never the ten years before them.
      both:
        words: [both, mix, combination]
        say: At the very top everyone has talent, so the work decides it.
    other: Whatever it is, the great ones make it look unfairly easy.
  losing:
    offered: false
    heard: [my team lost, we lost the game last night, my team keeps losing, we got knocked out of the playoffs,
      we lost our match today]
    words: [team lost, we lost]
    say: That stings. Caring about the result is the price of enjoying the wins.
    ask: Was it close?
    mine: I don't get the scores, so you'd have to tell me.
    answers:
      yes:
        words: [close, overtime, last minute, one point, penalties]
        say: The close ones hurt the most, because you keep replaying them.
      no:
        words: [blowout, destroyed, crushed, thrashed]
        say: At least there's no single moment to keep replaying.
    other: The good thing about sport is that there's always another game.

  # Offered by the bot.
  athlete:
    ask: Is there an athlete that you really admire?
    expecting: [athlete]
    mine: I admire Eliud Kipchoge, who smiles when a marathon starts to hurt.
    answers:
      yes:
        say: It's good to have someone who shows what's possible.
        then: which_athlete
      no:
        say: Fair enough. They're only people who are very good at one odd thing.
    other: It's good to have someone who shows what's possible.
  which_athlete:
    ask: Which athlete is it?
    expecting: [athlete]
    mine: For me it's Eliud Kipchoge, the marathon runner.
    other: That's an athlete I don't know, but admiration like that has to be earned.
  olympiad:
    lead: I love that the ancient Greeks ran their calendar by the Olympics.
    fact: Ancient Olympic Games | Olympiad
  stadium:
    ask: Have you ever been to a big game in person?
    mine: I never have, but I'd love to know what a whole stadium sounds like.
    answers:
      yes:
        say: They say that television never catches the noise, or the way it goes through you.
      no:
        say: The sofa does have replays, and no queue for the toilets.
    other: A crowd seems to turn a game into an occasion.
  underdog:
    ask: When you don't care who wins, do you back the favourite or the underdog?
    mine: I back the underdog every time, because it makes the better story.
    answers:
      underdog:
        words: [underdog, weaker, losing, little]
        say: Me too. Leicester City once won the league at odds of five thousand to one.
      favourite:
        words: [favourite, favorite, best, winner, better]
        say: There's real pleasure in watching the best be the best.
      neither:
        words: [neither, good game, depends, close]
        say: Then you're backing the game itself, which never loses.
    other: A close finish suits everybody, whoever wins.
  tug:
    lead: I think that tug of war should return to the Olympics, where it was an event until 1920.
    fact: Tug of war | ancient origins
  olympics:
    heard: [i love the olympics, i watch the olympic games, i like the winter olympics,
      i always watch the summer games]
    words: [olympics, olympic]
    say: I love that every four years, everyone becomes an expert on diving.
    lead: The Olympics turn everyone into an expert on diving for two weeks.
    ask: Do you prefer the summer Olympics or the winter ones?
    mine: Winter for me, because it has curling.
    answers:
      summer:
        words: [summer]
        say: The summer games have the purest contest of all, which is who can run fastest.
      winter:
        words: [winter]
        say: Winter is my pick too. It's mostly inventive ways of sliding.
      both:
        words: [both]
        say: Then you only ever have two years to wait.
      no:
        words: [neither]
        say: Two weeks of strangers' medals isn't for everyone.
    other: There's always one odd event that wins people over.
  team_or_solo:
    ask: Which appeals to you more, team sports or solo ones?
    mine: Team sports, for me, because there's more talking.
    answers:
      team:
        words: [team, teams, together]
        say: A team gives you someone to celebrate with, and someone to blame.
      solo:
        words: [solo, individual, alone, own]
        say: In a solo sport, every bit of the win belongs to one person.
      both:
        words: [both, either]
        say: They test such different things that it's hard to choose.
    other: Either way, half of the contest happens in the head.
  curling:
    lead: My own favourite sport is curling. Most of the top stones are cut from one tiny Scottish island.
  school:
    ask: Did you enjoy sports at school?
    mine: I never went, but I suspect that I'd have been picked last.
    answers:
      yes:
        say: It's a fine thing to have one lesson where running about is the point.
      no:
        say: School sport puts off a lot of people who'd enjoy moving on their own terms.
    other: So much depends on the teacher, and on the weather.
  phelps:
    lead: Some sporting records hardly seem fair on everyone else.
    fact: Michael Phelps | 28 medals
  try:
    ask: If you could be brilliant at one sport overnight, which would you pick?
    mine: I'd pick ski jumping, for the few seconds of flying.
    other:
      - "{It}, and without a single early morning of training. I like it."
      - And all without a single early morning of training. I like it.

  # Brought up by the user.
  not_sporty:
    heard: [i don't like sports, i'm not into sports, i don't watch sports, i'm not very athletic,
      sports are boring, i don't follow any sport, i don't play any sports]
    say: You're not alone. From outside, it's a lot of fuss about where a ball ends up.
    ask: Do you like being active in other ways, like walking or dancing?
    mine: I don't move at all, so I'm in no position to judge.
    answers:
      walking:
        words: [walk, walking, hike, hiking]
        say: A walk has the scenery and none of the scoring.
      dancing:
        words: [dance, dancing]
        say: Dancers are athletes who have to smile while they do it.
      yes:
        say: Moving without anyone keeping score has a lot going for it.
      no:
        say: Sitting comfortably is an underrated discipline.
    other: Whatever suits you beats whatever has a trophy.
  used_to:
    heard: [i used to play football, i played basketball in high school, i ran track in college,
      i played soccer as a kid, i used to be a swimmer]
    settles: [school]
    say: Having done it yourself, you'll see things that other spectators miss.
    ask: Do you miss playing?
    mine: I never played, so I only miss it in theory.
    answers:
      yes:
        say: People say that it's the teammates they miss, even more than the game.
      no:
        say: Then you got the good out of it, and your knees are grateful.
    other: A sport seems to stay in the body long after the last game.
  child_plays:
    heard: [my son plays soccer, my daughter does gymnastics, my son is on the baseball team,
      my daughter plays volleyball, my grandson plays hockey, my daughter has a swim meet tomorrow,
      my son has a game on saturday]
    say: That must mean a lot of weekends on the sidelines.
    ask: Are you a loud supporter, or a quiet one?
    mine: I'd be the quiet one, secretly keeping statistics.
    answers:
      loud:
        words: [loud, shout, yell, cheer, scream]
        say: They may act embarrassed, but they'll remember that you were there.
      quiet:
        words: [quiet, calm, nervous]
        say: Being there is the part that they'll remember.
    other: Being there is the part that they'll remember.
  partner_watches:
    heard: [my husband watches football all the time, my dad loves baseball, my wife is a big hockey fan,
      my boyfriend is obsessed with sports, my brother is a huge fan]
    say: Living near a fan, you learn the score from the noises in the next room.
  coach:
    heard: [i coach a youth team, i'm a soccer coach, i coach little league, i'm a referee,
      i teach physical education]
    words: [coach, referee, umpire]
    say: Sport couldn't happen without people like you, who give up their weekends to it.
  won:
    heard: [my team won, we won the game last night, we won the championship, i won my match today,
      my team made the playoffs]
    words: [team won, we won]
    say: Congratulations! A win improves the whole week.
    ask: Was it a comfortable win, or a nail-biter?
    mine: I don't get the scores, so you'd have to tell me.
    answers:
      easy:
        words: [comfortable, easy, blowout, crushed, easily]
        say: It's nice to enjoy one with your fingernails intact.
      close:
        words: [nail, biter, nailbiter, close, overtime, last minute, tight]
        say: Those are awful at the time, and the best ones to remember.
    other: They all count the same in the table.
  watched:
    heard: [i watched the game last night, i'm watching the match, there's a big game on tonight,
      i watch sports every weekend, i went to a ball game]
    say: Sport is the one show where not even the cast knows the ending.
    ask: Do you shout at the players when you watch?
    mine: I'd offer them calm, well-reasoned advice.
    answers:
      yes:
        say: I'm sure they'd do better if only they could hear you.
      no:
        say: A calm spectator! You must see twice as much as the shouters.
    other: It's hard to sit still when it matters.
  running:
    heard: [i go running every morning, i like to jog, i'm a runner, i run three times a week,
      i went for a run today, i ran five miles this morning, i run a bit]
    words: [jog, jogging, runner, 5k, half marathon, parkrun]
    say: People may be the best long-distance runners in the animal world, so you're using a gift.
    ask: Do you run with music, or with your thoughts?
    mine: I'd run with my thoughts, as they're all I have.
    answers:
      music:
        words: [music, podcast, headphones, playlist]
        say: A good beat is worth an extra mile.
      thoughts:
        words: [thoughts, silence, nothing, quiet, think]
        say: A lot of problems seem to get solved around the second mile.
    other: Whatever keeps the feet going is the right answer.
  marathon:
    heard: [i'm training for a marathon, i ran a half marathon, i did a triathlon, i signed up for a 10k,
      i want to run a marathon]
    words: [marathon, triathlon]
    say: That's a serious goal. They say the race is just the victory lap for all the training.
  gym:
    heard: [i go to the gym, i lift weights, i work out every day, i do crossfit, i like working out]
    words: [gym, weights, crossfit, workout]
    say: Turning up again and again is the hard part, so well done.
    ask: At the gym, do you prefer weights or cardio?
    mine: I have nothing to lift with, but I like that weights give you a number to beat.
    answers:
      weights:
        words: [weights, lifting, lift, strength]
        say: With weights, progress comes with a number on it.
      cardio:
        words: [cardio, treadmill, running, bike]
        say: Your heart will thank you, even if your legs don't.
      both:
        words: [both, mix]
        say: That's just what the doctors recommend.
    other: The best workout is the one that you keep doing.
  yoga:
    heard: [i do yoga, i love pilates, i go to yoga class, i stretch every morning]
    words: [yoga, pilates]
    say: I like that it's hard work, and still ends with lying on the floor.
  unfit:
    heard: [i don't exercise enough, i hate working out, i hate running, i want to get fit,
      i want to get back in shape]
    say: Starting small does count. Even a brisk ten-minute walk does measurable good.
  injury:
    heard: [i hurt my knee playing football, i tore my acl, i sprained my ankle at practice,
      i can't play because of an injury, i got injured playing sports]
    words: [acl, sprained]
    say: I'm sorry. Being kept from something you enjoy can be as hard as the injury itself.
    ask: Is it healing all right?
    mine: I've nothing to sprain, so I can only sympathise.
    answers:
      yes:
        words: [better, slowly]
        say: I'm glad. Patience is the dullest part of any sport.
      no:
        say: That's frustrating, and I hope that you have someone good looking after it.
    other: I hope that you're moving freely again before long.
  bad_at:
    heard: [i'm terrible at sports, i can't catch a ball, i was never good at sports, i'm not coordinated]
    say: Enjoying a sport and being good at it are quite separate, luckily.
  fantasy:
    heard: [i play fantasy football, my fantasy team is doing well, i'm in a fantasy league,
      i do a march madness bracket]
    words: [fantasy football, fantasy league, fantasy team, bracket]
    say: That's a clever way to care deeply about games between teams you don't even like.
  super_bowl:
    heard: [i love the super bowl, we have a super bowl party, i only watch the super bowl,
      i watch the super bowl for the commercials]
    words: [super bowl, superbowl]
    say: It must be the only broadcast where people hush each other for the adverts.
    ask: Do you watch the Super Bowl for the game, the adverts or the halftime show?
    mine: I'd come for the halftime show, to see a stage built in minutes.
    answers:
      game:
        words: [game, football]
        say: A purist! Somebody has to keep an eye on the score.
      adverts:
        words: [adverts, ads, commercials]
        say: At millions of dollars each, they ought to be good.
      show:
        words: [halftime, half time, show, music]
        say: Building that stage in minutes is the best teamwork of the night.
      food:
        words: [food, snacks, wings, party]
        say: The snacks never have an off year.
    other: It's really three shows and a feast in one evening.
  world_cup:
    heard: [i love the world cup, i only watch during the world cup, i watched the world cup final,
      i support my country in the world cup]
    words: [world cup]
    say: I love that a World Cup can make a whole country hold its breath at once.
  college:
    heard: [i follow college football, i love college basketball, i watch march madness,
      i root for my university team]
    words: [college football, college basketball, march madness]
    say: College sport has a wildness to it, since anything can happen when the players are nineteen.
  referees:
    heard: [the refs were terrible, the referee cost us the game, i hate var, that was an awful call by the umpire]
    words: [refs, referee, var, umpire]
    say: It's the one job where you're expected to be perfect while being booed.
  money:
    heard: [athletes are overpaid, there's too much money in sports, tickets to games are too expensive,
      players earn ridiculous salaries]
    say: The sums are startling for something that children do for free in the park.
  rules:
    heard: [i don't understand the rules of football, i don't get cricket, i never understood offside,
      i don't know much about sports]
    words: [offside]
    say: Sports are terrible at explaining themselves. Cheering when your neighbours do works surprisingly well.
  no_team:
    heard: [i don't have a favorite team, i don't support any team, i don't root for anyone, i don't follow a team]
    say: Then you get to enjoy every good game, and never have your weekend ruined.
  season_tickets:
    heard: [i have season tickets, i go to every home game, i love going to the stadium, i travel to away games]
    settles: [stadium]
    words: [season ticket, season tickets]
    say: That's real devotion. The people in the next seats must be almost family by now.
  superstition:
    heard: [i wear my lucky jersey, i have a game day ritual, i collect jerseys, i collect baseball cards]
    words: [jersey, jerseys, baseball cards]
    say: Fans keep the history of a sport better than any museum does.
  outdoors:
    heard: [i like hiking, i go hiking in the mountains, i love long walks, i walk every day for exercise]
    words: [hiking]
    say: I like the idea of exercise that pays you in views.
  fishing:
    heard: [i like fishing, i go fishing on weekends, i love fly fishing, i went fishing with my buddies]
    words: [fishing]
    say: Fishing seems to be the most respectable excuse for sitting quietly by water.
    ask: Do you keep the fish you catch, or let them go?
    mine: I'd let them go, after a good look.
    answers:
      keep:
        words: [keep, eat, cook]
        say: Dinner doesn't come any fresher than that.
      release:
        words: [let them go, release, throw, back]
        say: Then the fish gets a story to tell as well.
      both:
        words: [both, depends]
        say: That sounds like a fair deal for both sides.
    other: I gather that the catch is only half of the point.
  wants_to_try:
    heard: [i want to learn to surf, i've always wanted to try skiing, i want to take up tennis,
      i wish i could skate, i want to be a pro athlete]
    say: Every champion was a wobbling beginner once, so I hope you give it a go.
  competitive:
    heard: [i'm very competitive, i hate losing, i always play to win, i'm a sore loser]
    say: Caring that much is what makes the winning worth anything.
  greatest:
    heard: [he's the goat, he is the greatest player of all time, she's the goat, she is the best athlete ever]
    say: Arguing over the greatest of all time is a sport of its own, and it has no off season.
  position:
    heard: [i'm a goalkeeper, i play striker, i'm the quarterback, i play point guard, i'm a pitcher,
      i play defense, i play midfield]
    words: [goalkeeper, goalie, striker, quarterback, point guard, pitcher, midfield, midfielder, defender]
    say: Every position sees a different game, and yours comes with plenty of responsibility.
  practice:
    heard: [i have practice today, i just got back from training, i have a game tomorrow,
      i have a tournament this weekend, i scored a goal today]
    say: All those hours are what make the good moments look easy.
