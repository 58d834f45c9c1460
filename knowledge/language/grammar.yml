# The closed word classes that the NLU's rules refer to. Entries are separated by commas.
function_words: >
  a, an, the, this, that, these, those, some, any, no, every, each, all, both, either, neither, another, other,
  i, me, my, mine, myself, you, u, ur, your, yours, yourself, he, him, his, she, her, hers, it, its, we, us, our, they,
  them, their, one, ones, who, whom, whose, what, which, when, where, why, how, there, here,
  i'm, im, i've, ive, i'd, i'll, you're, youre, you've, he's, she's, it's, we're, they're, that's, thats, what's, whats,
  who's, where's, there's, let's, lets, am, is, are, was, were, be, been, being, do, does, did, have, has, had, get, got,
  can, could, will, would, shall, should, may, might, must, don't, dont, doesn't, didn't, didnt, isn't, aren't, wasn't,
  haven't, can't, cant, won't, not, and, or, but, so, if, because, than, then, as, of, in, on, at, to, for, from, with,
  by, about, into, over, under, up, down, out, off, inside, too, very, just, also, really, more, most, much, many, now,
  yes, yeah, ok, okay, oh, well, please, like, um, uh, hi, hello, hey, thanks, lol
articles: a, an, the
determiners: a, an, the, my, your, his, her, our, their, some, with, no
before_places: in, to, from, near, around, visit, visited, visiting, where, where's
title_joiners: of, and, in, on, to, for, from
# Nouns that announce a name ("the movie Up") or stand in for one ("that movie"), with its label.
stand_ins: {movie: film, film: film, show: show, series: show, book: book, novel: book, game: game, song: song,
  band: artist, singer: artist, team: team, actor: actor, actress: actor, city: place, country: place}
pointers: the, that, this
# Words around a bare answer: "um probably up i guess".
hedges: >
  um, uh, er, hmm, oh, well, ok, okay, yes, yeah, sure, probably, maybe, definitely, just, i, think, guess, i'd, say, mean,
  it's, its, please, actually, lol, hi, hello, hey, called, thanks
# Everyday words that are names when a name was asked for.
also_names: will, may, june, april, hope, joy, faith, grace, dawn, summer, sunny, rich, pat, guy, sky, chase, hunter, miles
# Nouns too general to be what a turn is about.
vague_nouns: >
  thing, things, stuff, something, anything, nothing, everything, someone, anyone, everyone, somebody, nobody, people,
  person, guy, guys, man, time, times, day, days, week, weeks, month, months, year, years, hour, hours, minute, minutes,
  second, moment, while, today, tonight, tomorrow, yesterday, morning, evening, night, lot, lots, bit, kind, kinds, sort,
  type, types, way, ways, part, point, idea, fact, facts, question, questions, answer, name, favorite, favorites, favourite,
  favourites, fan, fun, sense, couple, rest, reason, problem, subject, topic, number, place, end, matter, thanks, none,
  life, world, home, one, ones, others, sound, sounds, chat, talk, clue, opinion, course, info, information, bye,
  mile, miles, kilometres, kilometers, percent, degrees, dollars, breed, it's, let's, yeah, wow, haha, hello, wait

negators: >
  not, no, never, don't, dont, doesn't, doesnt, didn't, didnt, isn't, isnt, aren't, wasn't, wasnt, weren't, haven't, havent,
  hasn't, can't, cant, cannot, won't, wouldn't, shouldn't, ain't, without, except, besides, neither, nor, anything but,
  anywhere but, everything but, other than, instead of, rather than, apart from, hate, hated, dislike, detest, despise,
  allergic to, sick of, tired of
# These hold a negator and deny nothing.
not_negators: >
  don't mind, dont mind, do not mind, wouldn't mind, don't care, dont care, do not care, doesn't matter, does not matter,
  can't wait, cannot wait, can't stop, can't get enough, can't believe, can't beat, why not, why don't, not only, not just,
  not sure, don't know, dont know, do not know, no idea, no problem, no preference, never mind, don't you, didn't you,
  haven't you, isn't it, don't hate, don't dislike, not bad, no wait, no sorry, no actually, no i, no it's, no make
ends_negation: >
  but, so, because, though, although, just, only, prefer, rather, maybe, i, i'd, i'm, it's, make, let's, how, what, try
# Idioms whose negation would mislead the sentiment.
plainly: {can't stop: keep, cant stop: keep, cannot stop: keep, couldn't stop: kept, can't help but: always,
  can't help feeling: feel, can't help thinking: think, never been prouder: been proud, never been happier: been happy,
  never been better: been great, never felt better: felt great, couldn't be happier: am happy, couldn't be prouder: am proud,
  couldn't be better: is great, never laughed so: laughed so, never had so much: had so much, never gets old: is always fun,
  never got old: was always fun}
# What the user says to a yes-or-no question about liking.
liking: like, love, enjoy, fan, into, fond, liked, enjoyed, interested
yes: yes, yeah, yep, yup, yea, sure, absolutely, definitely
no: no, nope, nah
# These hold a "no" that answers nothing.
emphatic: no doubt, no kidding, no wonder, no contest, no offence, no offense, no joke, no less
subjects: i, i'm, im, i've, i'd, it, it's, he, he's, she, she's, we, they, they're, that's, my, you, you're, not
question_words: who, who's, what, what's, which, when, where, where's, whereabouts, why, how, how's
auxiliaries: >
  do, does, did, is, are, am, was, were, have, has, can, could, will, would, shall, should, may, isn't, don't, aren't

# How a question begins when its verb is left out: "ever been to Rome?"
clipped_questions: >
  any, anything, got, ever, know, want, wanna, seen, heard, another, more, and, or, whats, whos, hows, wheres, isn't, aren't,
  remember, mind, need
contracted_questions: what's, whats, who's, whos, where's, wheres, how's, hows, when's
addressee: you, u, your, ur, yours, yourself, you're, you've
endearments: honey, hon, sugar, pumpkin, sweetie, sweetheart, dear, darling, buddy, pal, mate, dude, bro, duck, pet, love, bab
lead_ins: oh, well, so, ok, okay, hey, honey, lol, haha, wait, but, say, um, uh, hmm
# These ask, although they begin as a statement does.
wondering: wonder, wondering, curious, want to know, like to know, know any, know anything, know what, know who, you ever
# After a remark these ask for no more than a nod.
tags: >
  you know, ya know, y'know, you see, right, eh, huh, innit, know what i mean, isn't it, wasn't it, doesn't it, isn't he,
  isn't she, wasn't he, wasn't she, aren't they, weren't they, don't they, aren't i, didn't i, won't it, wouldn't it,
  exactly, anyway, anyhow, much, now, though
# These ask nothing when the turn says something else as well. A final * is any one word.
rhetorical: >
  guess what, you know what, you know what i mean, you know what he said, you know what she said, who knew, why not,
  can you believe it, can you believe that, would you believe it, can you imagine, what can i say, what can you do,
  how about that, isn't that *, isnt that *, isn't it *, wasn't that *, how cool is that, who would have thought,
  where do i start, where do i even begin, who doesn't, who wouldn't, are you kidding, are you kidding me
# A question that opens with one of these is the user's own lead-in, if a bare answer follows it.
teasers: >
  you know what, you know what's, you know whats, you know who, you know where, know what, know what's, guess what, guess who,
  guess where, want to know what, wanna know what, do you know what i, and the, the best part, the worst part, the result
# The question that follows one of these was put by somebody else.
reporting: >
  he asked, she asked, they asked, he asked me, she asked me, they asked me, he said, she said, they said, he says, she says,
  he goes, she goes, i asked him, i asked her, i asked them
# "Is it Japan?" is an answer when the bot invited a guess.
guessing: is it, was it, is that, could it be, would it be, how about
invites_guess: do you think, do you suppose, guess, which of these, true or false

# A turn that ends with one of these is a goodbye, unless a word of `quoting` comes just before it.
farewells: >
  bye, goodbye, goodnight, night night, nighty night, ta ra, tara a bit, ta ra a bit, cheerio, see ya, cya, ttyl, toodles,
  see you later, see you soon, talk to you later
after_farewells: now, then, for now, bot, x, xx, lol, thanks, thank you
quoting: >
  say, says, said, saying, kiss, kissed, wave, waved, waving, word, called, is, was, song, sang, sing, spell, mean, means,
  a, the, to, for, of, him, her, them, me, went, i'll, will
# What the user's own name follows, and what is none when it is all of the answer.
before_own_name: i'm, im, i am, i'm called, im called, i am called
# Unasked, a name is the user's only with one of these shortly before it or just after it.
introducing: >
  i, i'm, im, am, name, name's, names, call, called, me, it's, its, is, this, go, goes, here, speaking, known, nickname, not
not_names: >
  idk, dunno, nah, nope, yep, yup, huh, meh, nvm, wat, wut, wtf, haha, hehe, lmao, alright, hiya, howdy, sup, whatever, pardon,
  anonymous, nobody, skip, pass, ugh, hmm, wow, kk, okey, oops, nevermind, yeh, yea, ya, aye, bye

# Sounds of hesitation, each letter written once, and the phrases in which they mean something.
fillers: um, uh, uhm, er, erm, hm
not_fillers: uh huh, uh oh, uh uh, m hm, um hm, the er, an er
# Words that are never meant twice in a row, as "it" is in "i saw it it was good".
stuttered: >
  the, an, i, i'm, i've, i'd, i'll, he, he's, she, she's, we, we're, they, they're, it's, that's, there's, you're, my, your,
  our, their, and, but, or, if, because, for, with, from, of, at, every, some, just, can, could, what, what's, who, how,
  where, when, why
digit_words: one, oh

# These mention a change of subject without asking for one.
staying: >
  don't change the, dont change the, do not change the, stop changing the, keep changing the, you changed the, quit changing the,
  did you change the, you're changing the, are you changing the, always change the, can't stop, cant stop, cannot stop,
  couldn't stop, never stop, won't stop
# "A story about X" asks for a story, and not to talk about X.
made_about: story, stories, tale, poem, joke, jokes, riddle, quiz, song, film, movie, book, dream

pronouns:
  he: he, him, his, he's, hes
  she: she, her, hers, she's, shes
  it: it, its, it's, that one, this one
  they: they, them, their, they're, theyre, those ones
  there: there
# What is said of "it" tells which sort of thing it is: "who directed it" skips nearer nouns.
said_of:
  film: direct, directed, director, starred, stars in, acted, filmed, released, come out, came out, watch, watched, sequel
  show: starred, stars in, filmed, come out, came out, watch, watched, seasons, episodes
  book: wrote, write, written, author, published, come out, came out, read, sequel
  song: sang, sings, sung, wrote, written, recorded, released, come out, came out
  game: play, played, released, come out, came out
  place: population, capital, visit, visited, people live, located, founded
  food: eat, ate, cook, cooked, taste, tastes, recipe, ingredients
# Where "it" and "there" stand for nothing.
empty_pronouns: >
  time is it, day is it, date is it, year is it, it's raining, it is raining, it's snowing, it's sunny, it's cold, it's hot,
  it's late, it's time, it is time, how's it going, hows it going, is it going, make it, book it, change it, move it,
  cancel it, got it, get it, forget it, damn it,
  drop it, it depends, it doesn't matter, it does not matter, it seems, is it true, is it possible, it's ok, it's okay,
  it's fine, it's me, nice to meet, it was nice, it's nice to, that's it, doubt it, appreciate it, take it easy, go for it,
  there is, there are, there was, there were, is there, are there, was there, were there, there will, there must,
  hi there, hello there, hey there, you there, still there, out there, there you
male: he, him, his, king, emperor, prince, actor, father, businessman, man, pope, sultan, brother, dad, son, husband
female: she, her, queen, empress, princess, actress, mother, businesswoman, woman, sister, mom, mum, daughter, wife
irregular_plurals:
  mice: mouse
  geese: goose
  children: child
  women: woman
  men: man
  teeth: tooth
  feet: foot
  octopi: octopus
  cacti: cactus
  fungi: fungus

# Everyday words of other languages that English lacks. Articles and prepositions are left out,
# as they turn up in titles and dishes.
foreign: >
  hola, cómo, como, estás, estas, está, esta, estoy, eres, quiero, quieres, puedes, puedo, tengo, tienes, gusta, gustan,
  qué, que, cuál, cual, dónde, donde, quién, quien, hablas, hablar, hablo, español, llamo, llamas, gracias, buenos, buenas,
  días, tardes, noches, muy, bien, pero, porque, entiendo, necesito, usted, hoy, favor, mucho, tal, hora, ayuda, una,
  bonjour, salut, bonsoir, je, j'ai, j'aime, suis, tu, vous, nous, êtes, est, c'est, qu'est, quel, quelle, quoi, où,
  pourquoi, ça, ca, va, vas, allez, parles, parlez, parle, français, francais, m'appelle, t'appelles, merci, beaucoup,
  voudrais, veux, peux, pouvez, très, pas, avec, une, aujourd'hui, comprends, plaît, moi, toi, oui,
  ich, du, bist, ist, sind, nicht, wie, geht, geht's, dir, ihnen, heiße, heisse, heißt, sprichst, sprechen, deutsch,
  danke, bitte, guten, möchte, kannst, können, habe, hast, warum, wer, wo, mir, mich, sie, wir, heute, sehr, ein, eine,
  einen, und, auch, hallo, morgen, wetter, verstehe,
  ciao, sono, sei, stai, parli, italiano, chiamo, chiami, grazie, vorrei, voglio, puoi, piace, cosa, perché, molto, buongiorno,
  oggi, capisco, che, olá, oi, você, voce, tudo, bem, não, nao, obrigado, obrigada, eu, fala, português, quero, meu, gosto,
  ik, jij, hoe, gaat, het, niet, spreek, nederlands, een, jag, hur, mår, inte, är, jeg, hvordan, ikke, hej,
  jak, się, masz, jestem, nie, cześć, czy, jest, merhaba, nasılsın, benim, bir, teşekkürler, apa, kabar, saya, kamu, tidak,
  kya, hai, kaise, aap, mera, naam, nahi, tum, hain, kumusta, ako, habari, yako, privet, kak, dela, ogenki, desu, watashi
