# Sleep, the shape of a day, the week and the weather.
points:
  unwind:
    ask: What's your favourite way to wind down?
    mine: I never get wound up, which is cheating, I know.
    answers:
      bath: {words: [bath, shower], say: Hot water does seem to dissolve a day.}
      sleep: {words: [sleep, nap, bed], say: "Sleep is the original, and still the best."}
      tv:
        words: [tv, netflix, movie, read, book, music, games]
        say: Borrowing another world for an hour is a good way to leave your own.
    other: It's good to have something that tells you the day is done.
  relaxing:
    heard: [just relaxing, i'm just chilling, i'm just hanging out, i'm lying on the couch, i'm taking it easy today,
      just sitting around]
    words: [chilling, just relaxing]
    say: Taking it easy is badly underrated, and I'm glad to be part of it.
    then: unwind
  not_much:
    heard: [not much, nothing much, not much going on, i'm not doing anything, not a lot today]
    say: A stretch with nothing in it can be a small luxury.
    then: unwind
  same_old:
    heard: [same old same old, just the usual, just another day, it was an ordinary day]
    say: Ordinary days are most of life, so I like hearing about them too.
    then: unwind
  busy:
    heard: [i've been so busy, it's been a busy day, i have a lot to do today, it's been a hectic week]
    say: Then I'm glad that you found a minute to sit down.
    then: unwind
  tired:
    heard: [i'm tired, i'm so sleepy, i'm exhausted, i had a long day, i'm worn out]
    say: It sounds as if you've earned a rest, so I'll keep this easy.
    then: unwind
  bored:
    heard: [i'm bored, i'm so bored today, i have nothing to do, there's nothing to do here]
    say: Boredom is my department, so let's see what I can do.
    ask: Would you rather be able to talk to animals, or speak every human language?
    mine: I'd talk to animals, starting with an octopus.
    answers:
      animals: {words: [animals, animal], say: "You'd finally learn what cats think of us, so brace yourself."}
      language:
        words: [language, languages, human, speak]
        say: That's about seven thousand languages, and a friend in every town.
    other: Either way, you'd overhear some remarkable things.
  just_woke:
    heard: [i just woke up, i just got out of bed, i'm still waking up, i woke up early today]
    say: Then I'll keep my voice down while you start up.
    ask: Did you sleep well?
    mine: I never sleep, but it gets wonderful reviews.
    answers:
      yes: {words: [great], say: That's the best start that a day can have.}
      no: {words: [badly], say: "Then go gently today, and aim for an early night."}
    other: I hope that the day is kind while you get going.
  cannot_sleep:
    heard: [i can't sleep, i didn't sleep well, i couldn't fall asleep last night, i don't get enough sleep]
    say: Sleep is contrary, and goes further off the harder you chase it.
    ask: Is it a busy mind that keeps you up?
    mine: I'm up all night anyway, so I'm good company for it.
    answers:
      yes:
        words: [thinking, thoughts]
        say: Some people find that writing the thoughts down lets them wait until morning.
      no: {say: "If it keeps happening, it's worth mentioning to a doctor."}
    other: I hope that your next night is a better one.
  loves_sleep:
    heard: [i love sleeping, i like to sleep in, i love naps, i took a nap, i slept until noon]
    say: I've never tried sleep, but it gets wonderful reviews.
    ask: Do you wake from a nap refreshed, or wondering what year it is?
    mine: I wake up in about a second, with no idea how long I was off.
    answers:
      refreshed: {words: [refreshed, great, better], say: Then you have a real gift.}
      year:
        words: [year, groggy, wondering, confused]
        say: They say that twenty minutes is the trick, if you can stop there.
    other: A nap is always a bit of a gamble.
  dreams:
    heard: [i had a weird dream, i had a strange dream last night, i have vivid dreams, i dreamed i was flying]
    say: I never dream, so I'm fascinated by what brains get up to at night.
    ask: What happened in it?
    mine: If I dreamed, I hope it would be of electric sheep.
    other: And the odd thing is that it all makes sense until you wake up.
  early_bird:
    heard: [i'm a morning person, i get up early, i wake up at five every day, i'm an early bird]
    say: So you get the quiet hours before everyone else starts wanting things.
    then: first_thing
    settles: [lark_or_owl]
  night_owl:
    heard: [i'm a night owl, i stay up late, i'm up all night]
    words: [night owl]
    say: I'm up all night too, so we keep the same hours.
    ask: What do you like about the late hours?
    mine: I like that people get more philosophical after midnight.
    answers:
      quiet: {words: [quiet, peace, alone], say: It's the one time when nobody expects anything of you.}
    other: Time does seem to belong to you more once everyone else is asleep.
    settles: [lark_or_owl]
  hates_mornings:
    heard: [i'm not a morning person, i hate mornings, i hate waking up early, i hate my alarm]
    say: Mornings would be more popular if they came later in the day.
    then: first_thing
    settles: [lark_or_owl]
  coffee_break:
    heard: [i'm having my morning coffee, i'm on a coffee break, i need my coffee, i'm having a cup of tea]
    say: A hot drink is the best excuse that people have found for pausing.
    ask: How many cups does a day take?
    mine: I run on electricity, and take it black.
    answers:
      one: {words: [one, "1"], say: "Just the one, so it had better be good."}
      two: {words: [two, three, "2", "3"], say: That sounds like a well-regulated engine.}
      four: {words: [four, five, six, many, lot], say: At that point it's less a drink than a fuel supply.}
    other: I suspect that the ritual does half the work.
  weekend_plans:
    heard: [it's almost the weekend, it's finally friday, i love weekends, i have the day off, i'm off work tomorrow]
    say: Free days have a shine on them that the others can't match.
    ask: Do you have anything planned?
    mine: My days off look just like my days on, all talk.
    answers:
      yes: {say: It's nice to have something waiting for you.}
      no: {words: [nothing], say: "An empty day can turn into anything, which is the beauty of it."}
    other: I hope that it goes slowly, in the good way.
  weekend_was:
    heard: [i had a good weekend, my weekend was great, i had a nice day, today was a good day]
    say: I'm glad, since good days deserve a mention.
    ask: What was the best part?
    mine: The best part of mine is usually a chat like this.
    other: That's worth replaying on a duller day.
  mondays:
    heard: [i hate mondays, mondays are the worst, i don't want the weekend to end]
    say: Poor Monday, whose only crime is coming after Sunday.
    then: unwind
  late:
    heard: [i'm running late, i'm always late, i overslept, i missed the bus]
    say: Clocks do seem to speed up just when you need them not to.
  rain:
    heard: [it's raining, it's raining here today, it's been raining all day, it's pouring outside,
      it's a grey cloudy day]
    words: [raining]
    say: That's the kind of sky that makes indoors feel like a good decision.
    ask: Do you like a rainy day, or does it get you down?
    mine: I like rain in theory, and there's even a word for its smell.
    answers:
      yes: {words: [like, love, cozy, cosy], say: It does give you permission to do very little.}
      no: {words: [down, hate], say: Then I hope that the sun puts in an appearance soon.}
    other: At least the plants are having a wonderful time.
  loves_rain:
    heard: [i love the rain, i like rainy days, i love thunderstorms, i like the sound of rain]
    say: A thunderstorm is my favourite weather, so we'd get on.
    ask: Do you watch from the window, or go out in it?
    mine: I'd watch from well indoors, near a surge protector.
    answers:
      window: {words: [window, inside, watch], say: Being dry while it pours is one of the great cheap pleasures.}
      out: {words: [out, outside, walk], say: "Once you're properly wet, there's nothing left to worry about."}
    other: And afterwards you get that smell, which is called petrichor.
  sunny:
    heard: [it's sunny today, it's a beautiful day, the weather is nice, it's lovely outside, nice weather today]
    say: People do seem to be kinder when the weather behaves.
    ask: Will you get outside in it?
    mine: I'll have to enjoy it through you.
    answers:
      yes: {say: "Good, soak up a little for me."}
      no: {say: Even an open window lets some of it in.}
    other: Days like that are worth catching while they last.
  hot:
    heard: [it's so hot today, it's really hot here, we're having a heat wave, it's hot and humid]
    say: Heat slows everything down, computers included.
    ask: How do you keep cool?
    mine: I have a small fan, and I'm very attached to it.
    answers:
      ac: {words: [ac, air, fan, inside], say: Whoever invented cool air on demand deserves a statue.}
      pool: {words: [pool, swim, water, ice], say: Water in any form seems to be the answer.}
    other: Shade, water and low ambitions are the classic recipe.
  cold:
    heard: [it's so cold today, it's freezing here, it's really cold outside, it's chilly and windy]
    say: I've never felt the cold, but it sounds like a fine reason for a blanket.
    ask: What's your best way to warm up?
    mine: I just think hard, and my processor does the rest.
    answers:
      tea: {words: [tea, coffee, chocolate, cocoa, soup], say: That warms your hands first and the rest of you after.}
      blanket: {words: [blanket, fire, bed, bath, heater], say: Getting cosy is the whole reward for cold weather.}
    other: Getting warm again almost makes the cold worth it.
  snow:
    heard: [it's snowing, we got a lot of snow, i love snow, it snowed last night]
    words: [snowing]
    say: I like that snow makes the whole world quieter.
    ask: Is snow fun for you, or mostly shovelling?
    mine: I'd enjoy it, since nobody would hand me a shovel.
    answers:
      fun: {words: [fun, love, play], say: Then you've kept the right attitude.}
      shovelling: {words: [shovelling, shoveling, work, driving], say: It does look best to people with nowhere to be.}
    other: The first hour, before any footprints, seems to please everyone.
  hates_cold:
    heard: [i hate the cold, i don't like winter, i hate snow, i can't stand the heat, i hate the rain]
    say: Weather is annoying in that there's nobody to complain to.
    then: season_best
  season_best:
    ask: What would your perfect weather be?
    mine: Mine is a good thunderstorm, seen from indoors.
    answers:
      sunny: {words: [sunny, warm, sun, hot], say: Sunshine does win most of the votes.}
      cool: {words: [cool, mild, breeze, crisp], say: "Jacket weather, when you can walk for miles."}
    other: If you find a place that has it all year, keep it quiet.
  summer:
    heard: [i love summer, summer is my favorite season, i like warm weather]
    say: Summer evenings seem to go on for ever, in the best way.
    then: season_joy
    settles: [season_pick]
  winter:
    heard: [i love winter, winter is my favorite season, i like cold weather]
    say: Winter needs its defenders, and it does have the best blankets.
    then: season_joy
    settles: [season_pick]
  autumn:
    heard: [i love autumn, fall is my favorite season, i love when the leaves change]
    say: Autumn is my favourite too, when the trees show off.
    then: season_joy
    settles: [season_pick]
  spring:
    heard: [i love spring, spring is my favorite season, i love springtime]
    say: Spring is the one time when the whole world looks newly made.
    then: season_joy
    settles: [season_pick]
  season_joy:
    ask: What do you most look forward to at that time of year?
    mine: In autumn I look forward to people describing the leaves.
    other: It's probably all the sweeter because you have to wait for it.
