# How people state facts about themselves, and ask for them back. Patterns are regular expressions over
# one clause in lower case, spelled out as below. In a clause, ~ marks an animal or a relative, ^ a name
# and @ a date, and the words of a title are joined by _. <part> stands for an entry of `parts`.

spellings: {i'm: i am, im: i am, i've: i have, ive: i have, i'll: i will, i'd: i would, we're: we are,
  we've: we have, we'll: we will, don't: do not, dont: do not, didn't: did not, didnt: did not,
  haven't: have not, havent: have not, can't: can not, cant: can not, cannot: can not, isn't: is not,
  it's: it is, he's: he is, hes: he is, she's: she is, shes: she is, they're: they are, that's: that is,
  thats: that is, what's: what is, whats: what is, who's: who is, when's: when is, where's: where is,
  name's: name is, names: name, favorite: favourite, favorites: favourite, favourites: favourite,
  fav: favourite, fave: favourite, gonna: going to, luv: love, u: you, named: called, traveling: travelling,
  lad: son, lads: sons}

# A turn with none of these states nothing, unless it answers one of the `prompts`.
personal: [i, i'm, im, i've, ive, i'll, me, my, we, we're, we've, we'll, our, name, names, name's, called]

# Each relative's plural. The kinds of animal come from the NLU.
relatives: {wife: wives, husband: husbands, partner: partners, girlfriend: girlfriends, boyfriend: boyfriends,
  fiance: fiances, fiancee: fiancees, son: sons, daughter: daughters, kid: kids, child: children, baby: babies,
  brother: brothers, sister: sisters, sibling: siblings, twin: twins, mum: mums, mom: moms, mother: mothers,
  dad: dads, father: fathers, grandson: grandsons, granddaughter: granddaughters, grandchild: grandchildren,
  grandkid: grandkids, grandma: grandmas, grandpa: grandpas, boy: boys, girl: girls, niece: nieces, nephew: nephews,
  grandad: grandads, grandmother: grandmothers, grandfather: grandfathers, aunt: aunts, uncle: uncles, cousin: cousins,
  friend: friends, flatmate: flatmates, roommate: roommates, housemate: housemates, neighbour: neighbours,
  neighbor: neighbors, colleague: colleagues, coworker: coworkers, boss: bosses, apprentice: apprentices}
# These are noted only by name, and a new name corrects no earlier one.
acquaintances: [aunt, uncle, cousin, friend, flatmate, roommate, housemate, neighbour, neighbor, colleague, coworker,
  boss, apprentice]
# Whom "his name" and "her name" cannot mean.
not_him: [wife, girlfriend, fiancee, daughter, sister, mum, mom, mother, granddaughter, grandma, grandmother, girl, niece, aunt]
not_her: [husband, boyfriend, fiance, son, brother, dad, father, grandson, grandpa, grandad, grandfather, boy, nephew, uncle]
# Each has a question of its own, `memory.heard_<group>`.
groups: {wife: partner, husband: partner, partner: partner, girlfriend: partner, boyfriend: partner, fiance: partner,
  fiancee: partner, son: child, daughter: child, kid: child, child: child, baby: child, boy: child, girl: child,
  grandson: child, granddaughter: child, grandchild: child, grandkid: child, niece: child, nephew: child}

counts: {a: 1, an: 1, one: 1, another: 1, two: 2, both: 2, three: 3, four: 4, five: 5, six: 6, seven: 7,
  eight: 8, nine: 9, ten: 10}

# A favourite's kind, by what users call it.
kinds: {movie: film, tv show: show, tv series: show, series: show, television show: show, tv programme: show,
  color: colour, novel: book, writer: author, meal: food, dish: food, thing to eat: food, video game: game,
  music genre: music, genre of music: music, musician: artist, group: band, football team: team,
  sports team: team, actress: actor}
# Where else to look for a favourite or a relative that is asked for.
related_kinds: {band: [artist], singer: [artist], artist: [band, singer], city: [place], country: [place],
  board game: [game], music: [artist, band, singer], place: [city, country],
  kid: [son, daughter, child, baby], child: [son, daughter, kid, baby], sibling: [brother, sister],
  grandchild: [grandson, granddaughter, grandkid], grandkid: [grandson, granddaughter, grandchild],
  partner: [wife, husband, girlfriend, boyfriend], mum: [mom, mother], mom: [mum, mother], dad: [father]}

# A liked thing holds none of these words, and is not just one of the bare verbs.
unclear: [i, me, my, mine, you, your, yours, we, us, our, he, him, his, she, her, they, them, their, it, its, that,
  this, these, those, there, what, how, why, who, where, is, are, was, be, one, ones, both, all, some, any, no,
  not, none, such, same, something, anything, everything, nothing, stuff, things, thing, time, way, idea, lot,
  lots, other, others, many, more, most, kinds, think, thinking, know, knowing, say, saying, asking, telling,
  chatting, secret, private, sure, question, questions, probably, "'s"]
# With those, these tell nothing of what a question is after.
asking: [do, does, did, can, could, will, am, have, had, were, remember, recall, said, tell, told, mention, mentioned,
  even, still, about, when, which, to, of, in, on, at, for, with, and, or, so, now, just, before, earlier, again,
  going, go, name, called, btw, hey, ok, okay, well, like]
# In a question and the user's sentences, these count as the same word.
synonyms: {job: work, living: work, career: work, study: student, studying: student}
# After one of these, nothing that was said before is quoted back.
unsaying: [forget, delete, erase, scratch, remove, kidding, joking, jk, lied]
fillers: [um, uh, umm, er, erm]
bare_verbs: [going, being, playing, watching, doing, having, getting, making, listening, talking, hearing,
  taking, keeping, looking, seeing, trying, hanging, staying, working, living, feeling, leaving, coming]
# "I like the ..." points back at something, unless it names a title or one of these.
general_nouns: [beach, sea, ocean, outdoors, mountains, countryside, rain, snow, sun, cold, heat, summer, winter,
  spring, autumn, gym, theatre, theater, cinema, opera, ballet, piano, guitar, violin, drums, blues, dentist]

# How far off a vague time is, at most, in days. Weeks and weekends count from the coming Sunday.
vague_times: {next week: 7, this week: 0, next weekend: 7, this weekend: 0, at the weekend: 0,
  on the weekend: 0, over the weekend: 0, next month: 45, this month: 28, in a few days: 5,
  in a couple of days: 3, in a few weeks: 28, in a couple of weeks: 16, in a month: 33, coming up: 14, soon: 21}

# A bare answer to a question like this is read as the statement beside it.
prompts:
  "where (?:are you from|do you come from|did you grow up)": i am from
  "where(?:abouts)? do you live": i live in
  "what do you do for (?:work|a living)|what is your job|keeps you busy": i am
  "your favourite (\\w+(?: \\w+)?)$": my favourite \1 is
  "which (\\w+(?: \\w+)?) do you like best": my favourite \1 is

# A job, by what the user says that they do.
trades:
  'i teach (?!my|him|her|them|it|you).+': a teacher
  'i drive (?:an? (?:\w+ )?)?(lorry|truck|bus|taxi|cab|train|tram)(?:es|s)?(?: for .+)?': a \1 driver
  '(?:i|we) (?:run|own) an? (?:\w+ )?(bakery|shop|cafe|pub|farm|business|restaurant|salon|garage)\b.*': a \1 owner

parts:
  i: '(?:i|we)(?: (?:really|also|just|absolutely|actually|totally|quite|still|do|both|kind of|kinda|truly|honestly|currently|now|definitely|simply|mostly|especially|recently|finally|already|only|so))*'
  am: '<i> (?:am|are)(?: (?:really|also|just|actually|totally|quite|still|very|so|super|pretty|currently|now|originally|finally|all))*'
  have: '<i> (?:have(?: also| just| only)?(?: got)?|got|own|keep|adopted|rescued|live with)'
  like: '(?:like|love|enjoy|adore)'
  my: '(?:my|our)(?: (?:other|new|little|old|older|oldest|younger|youngest|big|pet|two|three|second|baby|best))*'
  names: '\^\w+(?:(?: ,| and| , and)? \^\w+)*'
  count: '(?:a|an|one|another|two|three|four|five|six|seven|eight|nine|ten|\d\d?)'
  asks: '(?:what|which|who|(?:do|can|could) you (?:still |even )?(?:know|remember|recall|tell me|remind me|guess)|tell me|remind me|remember)'
  event: >-
    (?:exams?|tests?|quiz|finals?|midterms?|interview|presentation|meeting|appointment|audition|operation|surgery|scan|checkup|date|party|wedding|concert|gig|show|recital|performance|match|game|race|marathon|tournament|competition|trip|holiday|vacation|flight|deadline|graduation|reunion|conference|lesson|speech|talk|festival|barbecue|picnic|sleepover|birthday|anniversary|first day)
  job: >-
    (?:student|teacher|tutor|lecturer|professor|researcher|scientist|engineer|developer|programmer|designer|architect|analyst|consultant|manager|accountant|banker|lawyer|solicitor|paralegal|doctor|nurse|midwife|surgeon|dentist|vet|veterinarian|pharmacist|paramedic|carer|caregiver|therapist|psychologist|counsell?or|\w+ologist|physician|physicist|chemist|economist|journalist|editor|writer|author|translator|librarian|artist|illustrator|photographer|musician|actor|actress|chef|baker|butcher|barista|bartender|waiter|waitress|cashier|clerk|receptionist|secretary|assistant|administrator|salesman|saleswoman|realtor|agent|farmer|gardener|florist|builder|carpenter|plumber|electrician|mechanic|welder|technician|cleaner|janitor|hairdresser|barber|stylist|(?:bus|truck|taxi|lorry|train|delivery) driver|trucker|pilot|attendant|soldier|officer|policeman|firefighter|postman|mailman|(?:mail|letter) carrier|beekeeper|rancher|machinist|coach|trainer|instructor|nanny|(?:social|factory|construction|care|office|retail) worker|recruiter|freelancer|(?:business|shop) owner|stay at home \S+)

patterns:
  # Where one clause ends and the next begins.
  joint: >-
    \| (?!and (?:<count> |~))| (?=(?:i|we|(?:it|he|she|that) is|they are|(?:his|her|its|their) name|but) )|(?<= and| but| now) (?=(?:my|our|hate|love|like|enjoy|dislike|do not|can not|live|work|have) )|(?<= ,) (?=my |our )|(?<! is)(?<! are)(?<! of)(?<! was)(?<! what) (?=my favourite \w+ is )
  padding: >-
    ^(?:(?:,|\||and|but|so|no|nope|yes|yeah|yep|well|oh|ok|okay|um|uh|hmm|actually|sorry|wait|anyway|also|hi|hey|hello|now|honestly|by the way|btw|guess what|lol|say|good|fine|great|thanks|please|(?:quick )?test|pop quiz) )+|(?: (?:,|\||and|but|so|because|cause|too|as well|though|actually|now|lol|haha|by the way|btw|again|please))+$
  me_for_my: '(?:^|(?<=\band )|(?<=\bwith )|(?<=, ))me (?=~)'
  only_time: '(?:(?:on|this) )?(?:@\w+|(?:next|this) (?:week|weekend|month))(?: morning| night)?'
  elided: '(?:hate|love|like|enjoy|dislike|do not|can not|live|work|have) .+'
  # Earlier in the sentence, these make what follows something other than the user's own claim.
  supposed: '\b(?:if|wish|suppose|supposing|imagine|pretend|unless|whether|hypothetically|dreamt|dreamed|(?:let ''s|lets) say|one day|someday|in the (?:game|story|film|movie))\b'
  reported: >-
    (?:(?<!\bi )(?<!\bi just )(?<!\bi already )\b(?:said|says|say|saying|thinks|thought|believes|claims|assumes?|told \w+|tells \w+|goes|sings|wrote|asked|was like)|\b(?:you|people|they) (?:\w+ )?think|\b(?:not|never) (?:think|say|said|sure|mean|like|true|that)|\b(?:doubt|maybe|perhaps|hope|when|whenever))(?: that| ,| \|)*$
  joking: '\b(?:(?:just|only) (?:kidding|joking)|jk)\b'
  retracted: '\b(?<!not )(?<!never )(?<!i )(?:forget|delete|erase|scratch|remove)(?: that| the fact that| about| what| i said| i told you| \|)*$'
  take_back: '(?:(?:forget|scratch|delete|ignore) (?:that|what i (?:just )?said|i said that)|(?:i was )?(?:just |only )?(?:kidding|joking)|i take (?:that|it) back|i lied|i (?:never said|did not say) that)'
  forget: '(?:(?:can|could) you )?(?:forget|delete|erase|remove)(?: about| what i (?:said|told you) about)? (?:my (?:favourite )?)?(?P<thing>.+)'
  # What follows a thing without being part of it.
  tail: >-
    (?: (?:because|cause|when|whenever|while|if|since|so|a lot|lots|very much|quite a|too|as|at|in|on|for|from|with|during|after|before|every|all the|that|which|who|especially|more|better|best|the most|the best|most|any ?more|either|much|though|now|these days|sometimes|right now|of all|by|like|instead|myself|really|not|lol|and (?:a|the) \S+ (?:is|are))\b.*)$

  likes:
    - '<i> (?:have always (?:liked|loved|enjoyed)|<like>) (?P<things>.+)'
    - '<am> (?:an? (?:\w+ )?fan of|into|obsessed with|keen on|crazy about|passionate about|fond of|interested in) (?P<things>.+)'
    - '<am> an? (?:big |huge |massive |real )?(?P<things>\S+(?: \S+)?) (?:fan|lover|nerd|buff)'
    - 'my (?:main |favourite )?hobb(?:y is|ies are|ies include) (?P<things>.+)'
  dislikes:
    - '<i> (?:hate|dislike|detest|despise|loathe|can not (?:stand|bear)|(?:do not|no longer)(?: really| much| even| actually)? (?:<like>|care for)|(?:have )?never liked) (?P<things>.+)'
    - '<am> not (?:really |much of |very )?(?:an? (?:\w+ )?fan of|into|keen on|fond of) (?P<things>.+)'
  favourites:
    - 'my (?:all time |absolute |very |new |current )?favourite (?:(?:kind|type|sort) of )?(?P<kind>\S+(?: \S+){0,2}?)(?: of all time| ever| right now)? (?:is|''s|are|has to be|would be|would have to be|must be)(?: (?:probably|definitely|actually|really|still|now|called))* (?P<thing>.+)'
    - '(?P<thing>.+?) (?:is|are|has always been)(?: (?:probably|definitely|actually|still|by far))* my (?:all time |absolute )?favourite (?:(?:kind|type|sort) of )?(?P<kind>\S+(?: \S+)??)(?: of all time| ever)?'
    - 'my favourite (?:one )?is(?: probably| definitely)? (?P<thing>.+)'
    - '(?P<thing>\S+) (?:is|are) my favourite'

  has: '<have> (?P<things>.+)'
  one_of_them: >-
    (?:^|(?<=and )|(?<=, )|(?<=plus ))(?P<count><count>) (?:(?!of |fear|allergy|toy|stuffed|and )\S+ ){0,4}?(?P<kin>~\w+)(?: ~\w+)?(?:(?: ,| and| who is| who are| that is)?(?: called)? (?P<names><names>)|(?=$| (?:,|and|who|that|called|at|too|as|now|in|from|last|this|named|plus|@\w+)(?: |$)))
  has_none: '<i> (?:do not|no longer|never) (?:have|own|had) (?:an? |any )?(?P<kin>~\w+|pets?)(?: any ?more)?'
  called:
    - '<my> (?P<kin>~\w+)(?: ''s| s)? (?:name )?(?:is|are|''s)(?: actually| really)?(?: called)? (?P<names><names>).*'
    - '(?:the name of )<my> (?P<kin>~\w+) (?:is|are) (?P<names><names>).*'
    - '(?P<names><names>) (?:is|are) <my> (?P<kin>~\w+)(?: ''s name)?'
    - '(?:.+ )?<my> (?P<kin>~\w+)(?: ,| called)? (?P<names><names>)(?! was| ''s|.* (?:died|passed|dead)).*'
  they_are_called: '(?:(?:his|her|its|their|the) name (?:is|are)|(?:he|she|it) is called|they are called)(?: actually)? (?P<names><names>).*'
  the_pet: '(?:^|(?<=[.,] )|(?<=and ))the (~\w+) (?:''s|is|has) '
  mentions_pet: '(?:.+ )?<my> (?P<kin>~\w+)(?: (?:is|are|has|loves?|likes?|hates?|keeps?|sleeps?|and|every|for|to|@\w+)\b.*)?'

  former_job:
    - '<i> (?:used to work|worked|(?:am |have )?retired from working) (?:\w+ time )?(?P<it>(?:as an?|at|for|in an?) (?!\S+ years|a while|a bit|night|home|it|that|a long).+)'
    - '<i> (?:am |have |have been )?retired from (?P<at>(?!\w+ing\b).+)'
    - '(?:<i> (?:used to be|was)|<am> a (?:retired|former)) (?:an? )?(?P<as>(?:(?!not|bad|good|great|terrible|the|with|at|to)\S+ )?<job>)(?: (?:at|in|for|and|with|until|before|,)(?: .+)?)?'
    - '<i> was an? (?P<as>(?!fan|member|smoker|vegetarian|vegan|widow|mess|regular|patient)\S+(?: \S+){0,2}) for (?:\S+ ){1,3}years.*'
    - '<i> (?:drove (?P<driving>\w+s)|taught (?P<teaching>\S+(?: \S+)?)|ran (?P<running>an? \S+(?: \S+)?)|sold (?P<selling>\w+)) for (?:\S+ ){1,3}years.*'
    - '<i> (?:spent|did|served) (?:\S+ ){1,3}years (?P<it>as an? .+|in the (?:army|navy|air force|police|marines|mines|raf))'
  job:
    - '<am> \^\w+ , (?P<it>an? (?:\S+ ){0,2}<job>)(?: (?:at|in|for|from|and) .+)?'
    - '<i> have been (?P<it>an? (?:\S+ )?<job>) (?:for|since|all)(?: .+)?'
    - '<i> (?:work|am working) (?:\w+ time )?as (?P<it>an? .+)'
    - '(?:<am>|my job is(?: being)?) (?P<it>an? (?:(?!not|bad|good|great|terrible|big|awful|former|retired|ex|future|aspiring)\S+ ){0,2}<job>|retired|unemployed|self employed)(?: (?:at|in|on|for|and|with|from|by|who|,) .+)?'
  workplace: '<i> (?:work|am working) (?:\w+ time |nights |weekends |shifts |as .+? )?(?P<it>(?:at|for) (?!a living|\d|night|home|the moment|hours|it|that).+|in (?:an? .+|it(?: support)?|retail|finance|sales|marketing|tech|construction|education|healthcare|insurance|banking|advertising))(?: , .+)?'
  home: '(?:<i> (?:live|am living|am based)|<am> (?:living|based)) (?:here )?(?:in|near) (?P<it>.+)|<i> (?:have )?(?:just )?moved to (?P<to>.+)|<am> an? (?:\S+ )?<job> in (?P<at>.+)|.*\bmy .+ here in (?P<here>.+)'
  origin: '(?:<am> from|<i> (?:come from|grew up in|was born in|was raised in)|my home ?town is) (?P<it>.+)|<am> (?:an? .+|\^\w+(?: ,)?) from (?P<to>\S+)'
  age: '<am> (?P<it>\d\d?(?= years? old| and | , |$)|[a-z]+(?: [a-z]+)?(?= years old))(?:(?: years? old| and | , ).*)?'
  denial: '<am> (?:not|no longer) (?:from )?(?P<thing>.+?)(?: any ?more)?|<i> (?:do not|no longer) (?:live|work) (?:in|at|as|for) (?P<other>.+?)(?: any ?more)?'

  # With the time taken out. The first that fits is used, and `plan_names` says what to call the plan.
  plan_event: '(?:<i> (?:will )?(?:have(?: got)?|got)|<am> (?:having|taking|sitting|giving|doing|throwing)) (?:an?|my|our|the|some|this)? ?(?:big |huge |important |really )*(?P<it>(?:\S+ ){0,2}?<event>)(?: .+)?'
  plan_own: '(?:my|our) (?P<it>(?:\S+ ){0,3}?<event>) (?:is|are|starts?|will be|(?:has been|was|got) moved to)(?: actually| now)?|it is (?:my|our) (?P<to>(?:\S+ ){0,3}?<event>)'
  plan_outing: '(?:<am>|<i> will be) (?:going|off|heading) (?:to|on|for) (?:an?|the|my|our) (?P<it>\S+(?: \S+){0,3}?)(?: (?:with|in|at|for|to|and) .+)?'
  plan_trip: '(?:(?:<am>|<i> will be) (?:(?:going|flying|travelling|driving|heading|off|leaving|going on \w+|going to (?:go|fly|travel)) (?:back )?(?:to|for)|visiting|going to visit)|<i> (?:will )?(?:fly|go|leave|travel) (?:to|for)) (?P<it>\S+)(?: .+)?'
  plan_doing: '(?:<am> (?:going|planning) to|<i> (?:will|plan to)(?! be)) (?P<verb>(?!be |have |need |feel |die |kill |try |talk |tell |let |ask |think |come |call you|see you|bed|sleep|work|school)[a-z]+ .+)|<am> (?:going (?=\w+ing))?(?P<it>(?!feeling|looking|thinking|hoping|trying|wondering|dreading|being|doing|having|talking|going|getting (?!married))[a-z]+ing\b.*)'
  called_off: '(?:my|our|the) (?P<thing>.+?) (?:is|was|got|has been) (?:cancell?ed|called off|postponed).*|<am> not going to (?P<other>.+?)(?: any ?more| after all)?'
  no_plan: '\b(?:not|never|might|(?<!in )(?<!in @)may|maybe|would|could|want|hope|you)\b'

  # Questions. Those without a blank in them are in meanings/memory.yml.
  ask_favourite: '<asks> (?:(?:what|who|which|is|was|are|did i say|i said|i told you|did i tell you) )*my favourite (?:(?:kind|type|sort) of )?(?P<it>.+?)(?: is| was| are)?'
  ask_kin: '<asks>\b.* <my> (?P<it>~\w+|pets?)(?:(?: ''s| s| is| are)? (?:name|called).*)|<asks>\b.* name of (?:my|our) (?P<to>~\w+|pets?).*|(?:do you remember|who is|who are) <my> (?P<thing>~\w+|pets?)|(?:how many (?=.+ i have)|do i have (?:an?|any) )(?P<other>~\w+|pets?).*'
  ask_again: '.* (?:my|our) (?P<it>~\w+|pets?)(?: ''s| s)? name\b.* what (?:is|was) it'
  ask_their_name: '(?:(?:do|can) you (?:\w+ )?(?:remember|recall)(?: what)?|what (?:is|was)|what did i say) (?P<it>his|her) name(?: is| was)?|(?:(?:do|can) you (?:\w+ )?(?:remember|recall) )?what (?:is |was |did i say )?(?P<to>he|she)(?: is| was)? called'
  ask_name: '(?:<asks> )?(?:is )?my name(?: is)?'
  # Where a second question starts within one sentence.
  second_question: '(?: ,)? and (?=(?:what|where|who|how|when|my) )'
  ask_who: '(?:<asks> )?who (?:is (?P<it>\S+)|(?P<to>\S+) (?:is|was))|do you remember (?P<thing>\S+)'
  ask_taste: '(?:do you (?:know|remember) (?:if|whether|that) i|do i) (?:<like>|hate) (?P<it>.+)'
  ask_likes: '(?:<asks> )?(?:what|which) (?:(?:kinds?|types?|sorts?) of )?(?P<it>\S+) (?:do i|i|did i say i) <like>d?'
  ask_anything: '(?!.* my name\b)(?:.+ )?(?:(?:do|can) you (?:\w+ )?(?:remember|recall)\b(?:.* (?:i|my|our|we) .+| who \S+ is)|(?:what|where|who|when|which|how)\b.* (?:did i (?:say|tell you|mention)|i (?:said|told you))\b.*|where does my ~\w+ (?:live|work)|how old is my ~\w+|what does my ~\w+ do)'
  # Answered only if the user's own words are found.
  ask_own: '(?:what|which|where|who|when|how (?:many|long|old))\b(?: \S+){0,2}? (?:(?:is|was|are|were) (?:my|our)|(?:do|did|am|was|have) i|(?:did|have) we) (?!(?:get|give|buy|make|cook|say|tell|need|have to|do|talking|speaking|chatting|supposed|meant|going to|doing wrong)\b).+'
  ask_plan: '(?:<asks> )?(?:when|what day) (?:is |are )?my (?P<it>.+?)(?: is)?|(?:<asks> )?when (?:am i|i am|are we) going to (?P<to>.+)'

plan_names: {plan_event: "your {}", plan_own: "your {}", plan_outing: "the {}", plan_trip: "your trip to {}",
  plan_doing: "{}"}
reflections: {my: your, our: your, me: you, us: you, myself: yourself}
