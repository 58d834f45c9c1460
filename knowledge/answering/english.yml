# What the knowledge stage must know about English. A bot's own copy replaces this file.

# Words that say nothing about what to search for.
stop_words: >
  a about after all also am an and any are as at be been before being but by can could did do does
  doing for from had has have having he her hers him his how i if in into is it its just many me
  much my of on or our please s she should so some such t tell than that the their them then there
  these they this those to us was we were what whats when where which while who whom whos whose why
  will with would you your

# A full stop after one of these does not end a sentence.
abbreviations: approx b c ca capt cf co col corp d e.g est fl ft gen gov i.e inc lit lt ltd no nos op p pp prof r rev sen sgt v vol

# These tie a sentence to the one before it, and can simply be left off.
connectives: [Additionally, Also, Alternatively, And, As a result, As such, Besides, But, Consequently,
  Conversely, Finally, Further, Furthermore, Hence, However, In addition, In contrast, By contrast, In fact,
  In particular, In turn, Indeed, Instead, Likewise, Meanwhile, Moreover, Nevertheless, Nonetheless,
  On the other hand, Similarly, Still, Subsequently, Therefore, Thus, Yet]

# A sentence that starts with one of these makes no sense alone.
back_references: [Another, Both, Each, Examples, For example, For instance, Here, In other words, Other, Others,
  Such, That, The former, The latter, The same, Then, These, This, Those]

# Pronouns that may stand for an article's subject, with what follows the name in their place.
personal_pronouns: {he: "", she: "", him: "", his: "'s", her: "'s"}
singular_pronouns: {it: "", its: "'s"}
plural_pronouns: {they: "", them: "", their: "'s"}

# Units as they are said after a number.
units:
  km2: square kilometres
  km²: square kilometres
  m2: square metres
  m²: square metres
  sq mi: square miles
  km/h: kilometres an hour
  km/s: kilometres a second
  m/s: metres a second
  mph: miles an hour
  km: kilometres
  cm: centimetres
  mm: millimetres
  m: metres
  mi: miles
  ft: feet
  kg: kilograms
  lb: pounds
  °C: degrees Celsius
  °F: degrees Fahrenheit

# Ways to ask what something is. The name stands at the star.
definition_questions: [who is *, who was *, who are *, who were *, whos *, what is *, what was *, what are *,
  what were *, whats *, what does * mean, what is meant by *,
  what is the meaning of *, what is the definition of *, who * is, who * was, what * is, what * are]

# "What's the point" asks for no definition.
idioms: [the point, the plan, the matter, the deal, the problem, the catch, the story, the use, the trick, the harm,
  the secret, the rush, the difference, the idea, the answer, the question, the reason,
  up, new, next, good, cooking, happening, going on, wrong, occurring, poppin, crackin, shaking, the word, the latest,
  the damage, the verdict, the occasion, the harm in that, the worst, the alternative, the solution, the moral]
# Nor does "what's the capital", which asks for that of whatever was just named.
attributes: [size, height, length, depth, weight, speed, temperature, distance, plot, ending, theme, genre, title, sequel,
  author, director, singer, lead, cast, score, price, cost, recipe, name, origin, history, lifespan, diet, habitat]
of_places: [capital, capital city, population, currency, language, climate, flag, area, religion, president,
  prime minister, king, mayor, leader]
# Names that are often typed in lower case, and are no other word.
proper_nouns: mars venus jupiter saturn uranus neptune pluto
# "That's how it works" asks nothing.
pointing_words: that's thats it's here's heres there's theres
# A request with one of these wants something better than a definition.
fact_words: fact facts interesting surprising cool fun weird trivia
# A "why" or "how do you" followed by a short phrase that starts with one of these is a joke.
punchlines: because cause cos with to by a an

capital_questions: [what is the capital of *, whats the capital of *, the capital of *, capital of *, what is the capital city of *,
  whats the capital city of *, what is the state capital of *, whats the state capital of *, what the capital of * is,
  name the capital of *, what is *s capital, whats *s capital]

# Ways to ask to be told about something.
requests: [tell me about *, tell me more about *, tell me something about *, tell me a bit about *, tell me all about *,
  tell me a little about *, tell me a little bit about *, tell me a fact about *, tell me a fun fact about *,
  give me a fact about *, give me a fun fact about *, tell me an interesting fact about *, tell me a cool fact about *,
  tell me a surprising fact about *, tell me a weird fact about *, tell me a random fact about *,
  tell me something interesting about *, tell me what you know about *, tell us about *, teach me about *,
  what do you know about *, what else do you know about *, what can you tell me about *, know anything about *,
  do you know anything about *, do you know about *, do you know much about *, i want to know about *, i want to learn about *, i want to hear about *,
  id like to know about *, id like to learn about *, id like to hear about *, i would like to know about *,
  give me information about *, give me information on *, information about *, facts about *, look up *,
  search for *, search wikipedia for *, define *, describe *, explain *]

# Ways to ask whether the bot knows of something.
acquaintance: [have you heard of *, have you ever heard of *, ever heard of *, you ever heard of *, heard of *,
  have you heard about *, are you familiar with *]

# What shows that a question is one of fact, when it comes before "who", "how" or the like.
knowing: [do you know, do you happen to know, can you tell me, could you tell me, any idea, i wonder, i was wondering]

# Politeness before and after a question, which is no part of it.
preambles: [ok, okay, so, and, but, well, hey, hi, hello, alright, cool, wow, oh, um, hmm, now, also, yes, yeah, thanks, please,
  actually, anyway, by the way, quick question, do you know, do you happen to know, do you remember, can you, could you,
  would you, will you, tell me, remind me, i wonder, i was wondering, i want to know, "i'd like to know", any idea,
  uh, umm, hm, ooh, say, wait, sure, random but, btw, unrelated, try this, all right, go on]
postscripts: [please, though, btw, by the way, thanks, thank you, again, anyway, exactly, then, do you know]

question_words: who whom whose what which when where why how who's what's when's where's whats whos how's
auxiliaries: is are was were do does did can could has have had will would should
vague_words: this that these those more further why how something anything everything stuff things else again some
talking_words: about discuss topic subject
personal_words: i me my mine myself you your yours yourself u ur we us our
taste_words: like love enjoy prefer hate think feel favourite favorite ever
recent_times: [last night, yesterday, tonight, tomorrow, right now, this morning, this week, this weekend, last week,
  last weekend, next week, this year, this season, the latest news]

# For saying a question back. `predicates` may follow "is" and its subject. `verbs` have their past tense.
articles: a an the
contractions: {what's: what is, whats: what is, who's: who is, whos: who is, where's: where is, wheres: where is,
  when's: when is, how's: how is}
prepositions: about at by for from in like of on to with
predicates: >
  made born built found known held grown used caught written sung drawn shot sold worth famous so spoken taken
  set named able good bad going
verbs: {live: lived, die: died, eat: ate, drink: drank, sleep: slept, work: worked, mean: meant, do: did, have: had,
  make: made, take: took, get: got, go: went, come: came, say: said, weigh: weighed, cost: cost, last: lasted,
  start: started, begin: began, end: ended, happen: happened, grow: grew, run: ran, fly: flew, swim: swam,
  win: won, lose: lost, play: played, write: wrote, sing: sang, paint: painted, invent: invented,
  discover: discovered, build: built, sink: sank, fall: fell, rise: rose, stand: stood, look: looked,
  become: became, leave: left, marry: married, use: used, need: needed, hold: held, form: formed, open: opened,
  close: closed, move: moved, travel: travelled, speak: spoke, score: scored, cause: caused, lay: laid,
  see: saw, hear: heard, taste: tasted, smell: smelled, turn: turned, stop: stopped, join: joined, jump: jumped,
  erupt: erupted, freeze: froze, boil: boiled, melt: melted, retire: retired, survive: survived, float: floated}

# What may stand around the answer when a user supplies it.
telling: [it's *, its *, it is *, it was *, that's *, that was *, that would be *, the answer is *, they're *,
  they are *, i think it's *, i think it was *, i think *, "* i think", "* i believe", "* by the way",
  well *, oh *, um *, uh *, ok *, lol *, no *]

# Endings of plurals, as patterns, and the singular's in their place.
plurals: {s$: "", es$: "", ies$: y, ves$: f}

# Ways to ask the last question again of something else.
ellipses: [what about *, how about *, and what about *, and *, and of *, and in *]

# How people say it, and how an encyclopedia writes it.
rewordings:
  world war 1: World War I
  world war one: World War I
  ww1: World War I
  wwi: World War I
  world war 2: World War II
  world war two: World War II
  ww2: World War II
  wwii: World War II
  the usa: the United States
  the us: the United States
  the uk: the United Kingdom
  wat is: what is
  wats: what is
  hoo: who
  biggest: largest
  tallest mountain: highest mountain

# For spotting near misses. A thing has only one of these, so it matters whose a sentence speaks of.
one_of_a_kind: capital currency flag president minister king queen author founder director inventor father mother
offices: president minister king queen pope ceo leader chancellor governor mayor emperor head secretary coach champion
making: wrote directed painted composed built designed invented sang founded sculpted
judging: described praised hailed ranked regarded considered listed voted admired reviewed criticised criticized
in_office: is since current currently incumbent
measures: hot cold far tall high deep heavy fast
amounts: one two three four five six seven eight nine ten twenty thirty forty fifty sixty seventy hundred thousand million billion
contrasts: differ differs difference differences different distinguished distinct unlike than
everywhere: world world's earth earth's globally worldwide solar universe
ordinals: second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth next

# Words that a question may use where an article uses others.
synonyms:
  tall: height
  high: height elevation
  big: area size
  large: area size
  long: length
  deep: depth
  far: distance
  heavy: weight mass
  weigh: weight mass
  old: born founded
  eat: diet feed prey
  die: died death
  wrote: written author novel
  invented: inventor developed
  movie: film
  mean: meaning term word
  killed: assassinated murdered shot
  man: person human
  speak: language spoken speaking
  people: population

# A question with one of these may be answered by dates alone.
dating_words: when year date old age alive dead long century birthday

# Questions about a person that an article answers in other words.
person_questions: {how old is *: when was * born, is * alive: when did * die, is * still alive: when did * die}

# Where the part of a sentence starts that a short answer can do without.
afterthoughts: [", with ", "; ", ", making ", ", as well as "]

# Words that lean on an earlier sentence, and so make a poor start to a chat.
leaning_words: also too other another later latter former longer similar similarly then instead such term word colloquial refers denotes

# Words that make a sentence worth passing on in a chat.
striking_words: >
  first oldest largest biggest smallest longest tallest highest deepest fastest earliest only most best
  popular famous record invented originated discovered named ancient million billion unusual unique
  believed legend won award prize nickname known ago century world

# Things whose description gives the years that they lasted.
lasting: war conflict dynasty empire period era revolution rebellion crisis pandemic battle siege genocide

# Sentences made from dates that an article only gives in brackets or its description.
# `on` goes with a day, `in` with a year.
life:
  born: "{name} was born {born}."
  died: "{name} was born {born} and died {died}."
  lasted: "{name} began in {start} and ended in {end}."
  day: "on {date}"
  year: "in {date}"

# Sentences made from the columns of knowledge/culture/*.csv, in this order. A key is a column, or a
# table and a column. A column that is not named here is not spoken.
columns:
  description: "{name} is {value}."
  animal.description: "The {name} is {value}."
  breed.description: "The {name} is {value}."
  food.description: "{name}: {value}."
  team.description: "{name} are {value}."
  team.city: "{name} are based in {value}."
  team.venue: "{name} play their home games at {value}."
  song.artist: "{name} is a song sung by {value}."
  known_for: "{name} is known for {value}."
  director: "{name} was directed by {value}."
  author: "{name} was written by {value}."
  creator: "{name} was created by {value}."
  developer: "{name} was made by {value}."
  stars: "{name} stars {value}."
  year: "{name} came out in {value}."
  book.year: "{name} was published in {value}."
  show.year: "{name} first aired in {value}."
  fact: "{value}"
list_ending: "{most} and {last}"
# Said before an answer that would otherwise not name its subject.
context: "On {name}: {sentence}"
