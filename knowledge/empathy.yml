# The kinds of news. Each has examples in meanings/empathy.yml and lines in templates/empathy.yml.
# `cues` are words that make a loose match to the examples good enough; a cue ending in * is a word's start.
# `events` name the news itself. With one of them, the loosest match will do, however the sentence sounds.
# `plainly` is a regular expression over lower-case words, without apostrophes, that settles it anywhere in
# a turn. In it, <who> is "my" and one of the `people` or `pets`, <pet> one of the latter, and <i> is the user with any adverbs.
sad:
  death:
    cues: goodbye, make it, died, die, dying, dead, death, passed, funeral, grieving, grief, mourning, lost, put down, to sleep, buried, killed, miscarr*, widow*, no longer with us
    events: >-
      died, passed away, passed last, passed this, passed yesterday, passed on, funeral, crematorium, been
      put down, was put down, put to sleep, we buried, miscarr*, stillborn, lost the baby, was killed
    plainly: >-
      <who> (?:(?!nearly|almost|not|never|thought|could|would|phone|car)\w+ ){0,3}(?:died(?! laughing| of (?:laughter|embarrassment)| in the (?:game|film|movie))|passed away|passed on|passed$|is dead|(?:was|got|been) (?:killed|put down|put to sleep))|(?:put|had) <pet> (?:\w+ )?(?:put )?(?:down|to sleep)|<i> lost <who>(?! (?:in|at) the)|<who> funeral|<i> had a miscarriage
  baby_loss:
    cues: miscarr*, stillb*, lost the baby, lost our baby, lost my baby
  old_loss:
    cues: died, passed
  ill:
    cues: long left, got long, fell, accident, bug, sick, ill, illness, unwell, hospital*, cancer, diagnos*, surgery, operation, stroke, heart attack, the flu, got flu, have flu, has flu, covid, fever, a cold, nasty cold, bad cold, pain, hurt*, broke*, injur*, sprain*, vet, dying, dementia, chemo*, tumo*, migraine, headache, infection, poorly, disease, throwing up, ache*
    events: >-
      is in hospital, back in hospital, back in the hospital, still in hospital, ended up in hospital,
      rushed, admitted to, intensive care, icu, hospice, diagnosed, biopsy, a lump, tumo*, chemo*, had a
      stroke, heart attack, had a fall, weeks left, months left, weeks to live, months to live, terminal,
      cancer is back, cancers back, cancer has, poorly, broke my, broken my, broke her, broke his, needs
      surgery, needs an operation, in surgery, pneumonia
    plainly: >-
      (?:<who>(?: \w+)?|<i>) (?:is |has been |was |got |been |fell )?(?:(?:very|really|so|seriously|quite) )?(?:(?:sick|ill|unwell)(?! of| and tired| at)|(?:in|(?:taken|rushed|admitted) (?:in)?to) (?:the )?hospital|diagnosed with|dying(?! to| for| of| laughing)|(?:has|have|got) (?:\w+ )?(?:cancer|dementia)|had a (?:stroke|heart attack))
  ailment:
    cues: cold, cough*, flu, sore, throat, nose, headache, fever, stuffy, bed, tablets, medicine
  saddened:
    cues: sad
  nerves:
    cues: nervous, scared, terrified, worr*
  strayed:
    cues: missing, ran away, ran off, run away, escaped, come home, come back, got out
    events: gone missing, went missing, been missing, is missing, ran away, run away
  breakup:
    cues: broke up, break up, breakup, breaking up, dumped, divorc*, left me, split*, cheat*, ex, separat*, ended, heartbroken, affair, over
    events: >-
      split up, splitting up, broke up, broken up, breaking up, got dumped, been dumped, was dumped, a
      divorce, getting divorced, left me, walked out on, an affair, cheating, cheated, ended it, ended
      things, called off
    plainly: (?:<i>|<who>|and i|and me) (?:\w+ )?(?:(?:broke|split) up(?! the| into| for)|got dumped|getting (?:a )?divorced?)|(?:dumped|cheated on|cheating on|broke up with) me
  job_loss:
    cues: contract, business, notice, fired, laid off, redundan*, sacked, job, unemploy*, let go, let me go, layoff*, out of work
    events: >-
      jobless, sacked, the sack, got fired, been fired, fired me, laid off, laying me off, redundan*, let me
      go, been let go, got let go, was let go, out of work, out of a job, lost my job, lost his job, lost
      her job
    plainly: <i> (?:los(?:t|ing) my job|(?:got|was|been|being) (?:fired(?! up)|laid off|sacked|made redundant))
  failure:
    cues: an f, someone else, picked, refused, fail*, flunk*, reject*, turned down, turned me down, didnt get, did not get, didnt pass, didnt make, bombed, messed up, passed over, badly, lost
    events: >-
      i failed, just failed, ive failed, failed my, failed her, failed his, flunked, didnt pass, did not
      pass, didnt get the, didnt get in*, didnt make the, got rejected, been rejected, was rejected, turned
      me down, got cut
    plainly: <i> (?:failed|flunked|bombed|didnt pass|did not pass) (?:my|the|an?) (?:\w+ ){0,2}(?:exams?|tests?|class|course|interview|finals?)
  lonely:
    cues: anyone, on my own, lonel*, alone, no friends, any friends, nobody, no one, isolated, left out, by myself
    events: no friends, any friends, no one to, nobody to, left out, nobody likes, no one likes
    plainly: <i> (?:feel |feeling |been feeling |been |get )?(?:(?:so|very|really|a bit|kind of|pretty) )?lonely|<i> (?:feel|felt|been feeling) (?:(?:so|very|really|all|pretty) )?alone
  missing:
    cues: miss, missing, homesick, moved away, far away, moving away
  stress:
    cues: stress*, overwhelm*, pressure, burn*, too much, swamped, exhaust*, deadline*, cope, overwork*, sleep*, drained
    events: so stressful, really stressful, very stressful
    plainly: <i> (?:feel |feeling |been )?(?:(?:so|very|really|super|a bit|pretty) )?(?:stressed|overwhelmed)
  worry:
    cues: worr*, nervous, anxi*, scared, afraid, dread*, terrified, panic*, apprehensive, freaking out
  low:
    cues: suck*, hard time, tough time, struggling, rotten, lousy, sad, down, depress*, unhappy, miserable, upset, cry*, cried, awful, terrible, horrible, rough, bad day, worst, low, hopeless, rubbish, devastated, not okay
  conflict:
    cues: blocked, a row, rumo*, fight, argu*, yell*, shout*, bull*, mean, fell out, speaking, angry, furious, mad, lied, betray*, ignor*, rude, annoy*, pick on, picks on, fun of me, blamed
    events: >-
      hitting me, hits me, picking on, pick on me, picks on me, bullied, bullying, fell out, fallen out, not
      speaking, isnt speaking, wont speak, wont talk to, fun of me, mean to me, screamed at me, yelled at
      me, shouted at me, friend anymore, friend any more, friends anymore, wont play with me, big fight, huge fight
  money:
    cues: landlord*, mortgage, money, rent, bills, debt, afford, broke, evict*, bankrupt, savings, loan*
    events: evicted, bankrupt, repossess*, foreclos*, cant pay, behind on, in debt
  mishap:
    cues: stolen, stole my, stole our, robbed, burgl*, broke*, lost, flood*, fire, ruined, cracked, flat, scam*, smashed, dropped, leak*, destroyed, damaged
    events: >-
      stolen, got nicked, been nicked, was nicked, nicked my, stole my, stole our, burgled, robbed, broken
      into, broke into, scammed, flooded, burned down, burnt down, broke down, written off, totaled
  fright:
    cues: accident, crash*, nearly, almost, scary, scared, frighten*, terrif*, attacked, mugged, hit
    events: >-
      crashed the, crashed my, crashed into, car accident, car crash, an accident, mugged, knocked off, run
      over, rear ended
  ashamed:
    cues: embarrass*, ashamed, guilt*, feel bad, felt bad, regret*, my fault, humiliat*, forgot, mortified
  angry:
    cues: angry, furious, frustrat*, livid, fed up, annoy*
  letdown:
    cues: disappoint*, cancel*, let down, let me down, stood me up, forgot, gutted, bummed, missed, showed up
    events: >-
      nobody came, no one came, nobody showed, no one showed, stood me up, stood up, forgot my birthday,
      fell through, got postponed, been postponed, got cancel*, been cancel*

happy:
  job:
    cues: job, promot*, raise, hired, offer*, position, pay rise, internship, bonus
    events: >-
      found a job, promoted, promotion, offered me, got the job, job offer, got hired, a raise, pay rise,
      new job
    plainly: <i> (?:got|landed|been offered) (?:the|a new|a|my dream|my first) (?:job|promotion|raise)|<i> (?:got|was|been) (?:promoted|hired)
  passed:
    cues: passed, graduat*, aced, accepted, got into, got in, degree, grade*, scholarship, marks, an a, licen*, phd, thesis
    events: >-
      graduated, passed my, passed her, passed his, i passed, aced, got accepted, been accepted, got into,
      scholarship, top marks, full marks
    plainly: <i> (?:passed|aced) (?:my|the|all my) (?:\w+ ){0,2}(?:exams?|tests?|finals)
  birthday:
    cues: birthday, bday, turned, turning
    plainly: (?:its|it is|today is|todays) my (?:\w+ )?birthday(?! (?:on|in|next|tomorrow|soon))|my birthday (?:is )?today
  wedding:
    cues: engaged, married, marry*, wedding, propos*, said yes
    events: >-
      got engaged, are engaged, were engaged, im engaged, proposed, got married, getting married, tied the
      knot
    plainly: (?:<i>|<who>) (?:is )?(?:got engaged|getting married|just got married)
  anniversary:
    cues: anniversary
  baby:
    cues: pregnant, baby, expecting, birth, born, twins, going to be a, gonna be a, became a
    events: >-
      im pregnant, is pregnant, shes pregnant, were pregnant, weeks pregnant, months pregnant, gave birth,
      given birth, had a baby, had her baby, had our baby, had twins, was born this, was born last, was born
      yesterday, be a dad, be a mum, be a mom, be a father, be a mother, be a grand*, be an aunt*, be an
      uncle, became a grand*, were expecting
    plainly: (?:<i>|<who>) (?:is )?(?:pregnant|(?:having|expecting|just had) a baby(?! shower))
  win:
    cues: won, win, first place, champion*, prize, medal, award, finished, beat, record, personal best, published, made the, proud, scored, finally
    events: >-
      i won, we won, ive won, just won, came first, first place, paid off, personal best, my first marathon,
      made the team, prouder, im so proud
  home:
    cues: house, flat, apartment, home, keys, moved
    events: >-
      bought a house, bought a flat, bought our first, bought my first, got the keys, offer was accepted,
      closed on
  recovery:
    cues: all clear, cancer free, recover*, remission, out of hospital, out of the hospital, better, sober, quit smoking, came home, came back, benign
    events: >-
      all clear, cancer free, remission, benign, year sober, years sober, months sober, days sober, out of
      hospital, out of the hospital
  love:
    cues: in love, date, girlfriend, boyfriend, met someone, asked me out, crush
  eager:
    cues: excited, cant wait, cannot wait, looking forward
    plainly: <i> (?:\w+ ){0,2}(?:nervous|scared) (?:but|and) (?:\w+ )?excited
  happy:
    cues: approved, came through, citizen*, finally, at last, my first, my own
  glad:
    cues: happy, excited, thrilled, best day, great day, good news, great news, amazing day, over the moon, grateful, thankful, surprised me, mood, delighted

# Feelings that the user names as their own, by the kind of news that they suggest.
feelings:
  low: sad, depressed, miserable, unhappy, upset, down, low, devastated, heartbroken, crushed, in tears, crying, hurt
  worry: anxious, nervous, worried, do worry, keep worrying, tense, apprehensive, uneasy, dreading, panicking, freaking out
  fright: scared, terrified, frightened, shaken, shook up, petrified, freaked out, spooked
  ashamed: embarrassed, ashamed, guilty, mortified, humiliated
  letdown: disappointed, let down, gutted, bummed
  angry: angry, furious, mad, livid, frustrated, annoyed, irritated, fed up
  lonely: lonely, all alone, left out, isolated
  stress: stressed, overwhelmed, burnt out, burned out
  win: proud
  happy: happy, thrilled, overjoyed, delighted, ecstatic, elated, over the moon, stoked, relieved
  eager: excited, pumped, psyched, looking forward, cant wait, cannot wait
# How the user says so. The feeling follows.
feels: >-
  (?:<i>|me) (?:(?:was|were|feel|felt|feeling|been|got|get|still|so|very|really|pretty|quite|super|extremely|incredibly|totally|absolutely|overly|too|just|honestly|rather|such|a bit|a little) )*
# After the feeling, these make it a taste or a courtesy.
not_news: >-
  (?: (?:of|by) (?!my|the|what|losing)| to (?:hear|meet|chat|talk|help|know|learn|be here)| (?:that )?i(?:m going to|m gonna|ll| might) (?:end up|fall|love|like|enjoy|want)| for you| (?:that |at |with |in |about )?you\b| for (?:that|it|a)\b| to earth| with (?:that|it)| when i (?:read|watch|listen|play))

people: >-
  mum, mom, mother, mommy, mummy, mama, dad, father, daddy, papa, parents, stepmom, stepdad, grandma, grandmother,
  granny, gran, nan, nana, grandpa, grandfather, grandad, granddad, grandparents, wife, husband, partner, girlfriend,
  boyfriend, fiance, fiancee, son, daughter, child, kid, kids, children, baby, brother, sister, aunt, auntie, uncle,
  cousin, little boy, little girl, niece, nephew, grandson, granddaughter, friend, friends, buddy, mate, neighbour, neighbor, colleague, coworker,
  roommate, teacher, family, mother in law, father in law, sister in law, brother in law
pets: >-
  dog, puppy, cat, kitten, rabbit, bunny, hamster, guinea pig, horse, pony, bird, parrot, budgie, fish, goldfish,
  turtle, tortoise, snake, lizard, rat, ferret, gerbil, pet, beagle, labrador, lab, retriever, poodle, terrier

# News is about the user or someone of theirs.
personal: i, im, ive, id, ill, me, my, we, weve, were, our, us, feeling, the vet, the scan, the biopsy, the doctors, the doctor, today, day ever
# A sentence that starts with one of these has left out its "I".
elided: found, got, lost, failed, flunked, passed, didnt, had, been, broke, crashed, won, finished, bought
# These people need no "my" at the start of a sentence.
unowned: mum, mom, dad, grandma, granny, gran, nan, nana, grandpa, grandad, granddad, wife, husband
# Shortly before an event, these mean that it has not happened.
denying: not, never, nearly, almost, didnt, wasnt, isnt, havent, hasnt, wont, nobody, might, could, would
# These only sound like news.
lookalikes: >-
  fired up, split up the, split up into, broke up the, buried in, down to sleep at, down for a nap, nearly failed, almost failed,
  porter, works in, works at, volunteer*, midwife, is so proud, baby sister, baby brother, broke my record, killed a,
  pain killer*, painkiller*, killing me, nearly died, almost died, nearly fell, sick of, sick and tired, to die for, a pain in,
  heart attack when, nearly had a, almost had a, gave me a heart attack, crashed out, crashed on, broke the bank, stole my heart, stole the show,
  but excited, but so excited, but really excited, and excited, excited but
# So do these, as regular expressions. The segment that has one is passed over.
figures: >-
  left me (?:the|a|an|some|his|her|in charge|to)|(?:tooth|teeth|hair|it|they|keys|phone) fell out|fell out of|baby (?:goat|lamb|bird|animal|elephant|deer|bunny|rabbit|owl|seal)s?|got into (?!.*(?:school|college|course|programme|program|team)|uni|oxford|cambridge|harvard)\w+|(?:proud|happy|ashamed|embarrassed|sad) to (?:say|admit|report)|lost (?:my|our) \w+ (?:in|at) (?:the )?\w+ for|thinks? im (?:mad|crazy)|just thinking about|^you(?! know)|(?:worried|afraid|scared|annoyed|disappointed|excited|upset|angry|frustrated|sad) (?:(?!you know)\w+ ){0,4}(?:boring you|that you|what you|with you|youre)|(?:won|lost) (?:the|that|an) (?:argument|bet|toss)|(?:cat|dog|puppy|kitten) (?:is|was) (?:\w+ )?(?:furious|angry|mad|cross|annoyed|upset|sulking)
# Trouble over one of these is small talk, unless someone is ill or has died.
trifles: >-
  cake*, biscuit*, cookie*, macaron*, pancake*, souffle, toast, recipe, bread, sourdough, tomatoes, houseplant*, drone, kite, pillow*,
  monopoly, scrabble, crossword, jigsaw, wordle, the remote, ironing, washing up, chess, laundry, sock*, tent, video game*
# The user has made light of the trouble by the end of the turn.
making_light: >-
  but (?:(?!not|never|used|was so|dont|doesnt|isnt)\w+ ){0,6}(?:great|best|lovely|fun|brilliant|amazing|worth it|fine|funny|laugh\w*)|never a dull|family tradition|best (?:day|holiday|night|trip)|lesson learned|classic me|typical me
# These do not make the news the user's own.
hearsay: i heard, i hear, i read, i saw, i think, i believe, i know, my favourite, my favorite, my team
# Where these come up, strong feelings are likelier about a story than about life.
fiction: >-
  film, films, movie, movies, book, books, novel, story, episode, series, character, characters, scene, ending,
  plot, song, songs, lyrics, game, games, level, villain, hero, watched, watching, chapter
# After these, nothing has happened.
supposed: if, imagine, suppose, pretend, dreamt, dreamed, unless, kidding, joking, when im, when i am, when i feel, whenever
# Nor has anything good happened yet after these.
wishing: id, would, want, hope, wish, saving, someday, one day
# These place it long ago, or make it a habit. Only a death, a sad feeling or what is said `plainly` is then news.
bygone: >-
  years ago, long ago, at ten, at twelve, at sixteen, as a teen*, last year, last winter, last spring, last summer, last fall, last autumn, back in, in 19*,
  in 20*, when i was, when we were, as a kid, as a child, growing up, used to, once, usually, always, mostly,
  sometimes, every year, every time, when it
# With one of these, and none of `lately`, a death is an old loss.
long_ago: years ago, at ten, at twelve, at sixteen, as a teen*, long ago, long time ago, back in, in 19*, in 200*, in 201*, when i was, when we were, as a kid
lately: today, yesterday, tonight, last night, this morning, this afternoon, this week, last week, just
# With these, a mishap or a temper is part of the fun.
playful: ha, hilarious, so funny, funniest, good laugh, we laughed, we all laughed, still laugh*, cracked up, in stitches, lol, lmao, haha*, hehe*, snowball*, minecraft, creeper*, roblox, fortnite, mario, lego*, pillow fight
# With one of these, a remark goes on with the story and does not change the subject.
referring: he, hes, she, shes, him, her, his, they, them, it, its, we, was, were, used, miss, always, still
# With one of these, the user has come back to sad news from earlier on.
dwelling: >-
  keep thinking, keeps going back, keep going back, keep coming back, stop thinking, on my mind, out of my head,
  off my mind, still thinking, still cant believe, reminds me, miss him, miss her, close to home,
  my stomach, feel sick, dreading
# What else may weigh on someone. The bot says these back, after "the".
burdens: >-
  mortgage, rent, loan, redundancy pay, bills, debt, insurance, money, funeral, paperwork, surgery, operation, chemo, treatment,
  test results, lawyers, deadline, deadlines, workload
# As an answer to "who is there for you?", these mean that nobody is.
nobody: nobody, no one, noone, none, on my own, alone, just me, just you, myself
# As an answer to "what would help?", these mean that the user knows of nothing.
unable: nothing, cant, cannot, doesnt, dont know, wont, no idea
# After a death, these mark a memory.
remembering: used to, would always, always, loved, taught me
# With one of these, a fright is a worry about what is to come.
ahead: tomorrow, next, tonight, going to, gonna, will, might, scared of, scared about, scared that, terrified of
# An illness with one of `minor` and none of `serious` is an ailment.
minor: >-
  a cold, nasty cold, bad cold, stinking cold, cough, sniffl*, sore throat, headache, migraine, hangover, hungover, hay fever,
  toothache, tummy*, stomach ache, a bug, stomach bug, flu, sprain*, twisted, blister*, sunburn*, stubbed, under the weather, pulled a
serious: hospital, cancer, ambulance, emergency, surgery, operation, pneumonia, breathe, breathing, chest, chemo*, tumo*, stroke, intensive, baby
# With one of these, a feeling comes with its reason.
explaining: because, cos, cause, coz, since, when, after
# With one of these, sadness is over some matter, and is not the user's whole state.
wistful: makes me sad, makes me rather sad, makes me so sad, makes me a bit sad, makes me quite sad, made me sad, saddens me
