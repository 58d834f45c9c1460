# How people ask the bot about any thing at all, as regular expressions over a question in lower case
# without punctuation. `thing` is what they ask about. The first that fits is used.

spellings: {u: you, ya: you, ur: your, r: are, whats: what is, what's: what is, who's: who is, why's: why is,
  favorite: favourite, fav: favourite, fave: favourite, favourit: favourite, wat: what,
  wats: what is, wut: what, y: why, whos: who is, hows: how is}

# Dropped from the start and the end of a question, and from the start of a thing.
lead_ins: [so, and, but, well, oh, ok, okay, hey, hi, hello, yes, yeah, no, cool, nice, then, now,
  anyway, please, tell me, can you tell me, by the way, i see, um, uh, like, say, also, lol, haha, hmm, honestly, actually,
  just curious, i wonder, random but, quick question, btw, ooh, wait, dear]
trailers: [too, as well, a lot, much, very much, at all, then, though, yet, before, ever, best, most,
  the most, the best, of all time, please, lately, recently, so much, more, better, or not, or what, or anything, by any chance, anyway,
  again, exactly, by the way, btw, lol, haha, huh, dear, hon, buddy, dude, mate, i wonder]
determiners: [the, a, an, any, to, watching, watch, playing, play, eating, eat, listening to, listen to,
  going to, go to, drinking, reading, visiting, to go to, to watch, to play, going, go, other, kinds of, types of]

# A question without one of these is about the bot only if it is nearly one of the examples.
addressing: [you, your, yours, yourself, u, ur, ya, you're, you've, you'd, youre]

# A question with one of these may be about the bot without a "you".
naming_the_chat: [chat, chats, conversation, conversations, message, messages, data, private, privacy, confidential,
  stored, saved, logged, recorded, transcript, server, bot, bots, chatbot, chatbots, listening, spying, tracked,
  talking, speaking, chatting, typing, type, write]

# "Do you ...?" with one of these asks how the bot works or thinks, and not about a life that it lacks.
of_the_chat: [agree, python, answer, answers, reply, replies, respond, response, responses, question,
  questions, list, script, scripts, scripted, random, randomly, guess, guessing, keyword, keywords, words, word,
  sentence, sentences, repeat, copy, say, said, saying, talk, chat, conversation, conversations, message, messages,
  data, database, wikipedia, internet, online, cloud, locally, server, model, algorithm, program, programmed,
  trained, rules, learn, memory, facts, information, search, understand, know, wrong, lie, users]
# With one of these it is about the user too, so having no life is no answer.
of_the_user: [i, me, my, i'm, i've, we, us, our]
of_the_mind: [wish, wonder, wondered, imagine, imagined, worry, worried, hope, doubt, regret, miss, feel, felt, feeling,
  feelings, sense, mood, moods, thoughts, opinion, opinions, personality, consciousness, tired, sick, bored, fed,
  sad, lonely, upset, angry, annoyed, jealous, scared, nervous, excited]

# A thing with one of these words in it needs more understanding than a pattern has.
unclear: [i, me, my, you, your, we, our, what, when, where, how, why, who, if, is, are, was, about,
  there, one, ones, being, doing, do, anything, something, everything, some, his, their, that, this, it, them, him, her]
# Nor are words said back if they hold one of these.
tangled: [and, or, but, because, so, not, just, like, um, uh, even, really, well, oh, yeah]
pronouns: [it, them, him, her, that, this, that one, that movie, that film, that show,
  that book, that game, that song, the movie, the film]

# What a pronoun becomes when the user's words are said back.
reflections: {i: you, me: you, my: your, mine: yours, myself: yourself, your: my, yours: mine, yourself: myself}

# The bot is never undecided about these. They get the template `persona.delicate`.
delicate: [supremacy, nazi, nazis, hitler, holocaust, genocide, slavery, terrorism, terrorists, kkk, rape,
  murder, torture, whites, blacks, jews, muslims, gays, gay, transgender, lgbt, asians, immigrants]

# A question that is about what the user has said, although it is put to the bot.
about_user: '\bdo you remember$|\b(?:remember|recall|forget|forgotten|(?<!did you )(?<!want to )(?<!need to )know|hear|catch)\b(?: \w+){0,4} (?:i|i''m|my|our)\b'
# What follows a question without being part of it.
afterthought: ' (?:since you|seeing as|because|cause|if you don''?t mind|if i may|out of (?:interest|curiosity)|besides|apart from|if you could$).*'
# Adds nothing to what is asked.
emphasis: '(?<=\b(?:do) you)(?: (?:honestly|actually|seriously|genuinely|truly|personally|happen to))+(?= )'
# A question whose first words were left off, and the whole of it.
clipped:
  '(?:have you |you )?(?:ever )?been(?: there)?': have you been to it
  '(?:you )?got ((?:a|an|any) .+)': have you got \1
  '(?:you )?((?:ever )?(?:seen|been|tried|watched|played|heard|eaten|visited|met) .+)': have you \1
  '(?:you |(?=ever |read any))((?:ever )?read .+)': have you \1
  'you ((?:ever )?(?:like|love|enjoy|play|watch|follow|believe|have an?|have any) .+)': do you \1
  'you (an? \w+ (?:person|fan)|into .+)': are you \1
  'any (hobbies|pets|kids|children|siblings|brothers or sisters|family|plans(?: .+)?|favourite .+)': do you have any \1
  "(?:(do)n'?t|(have)n'?t|(are)n'?t) you (.+)": \1\2\3 you \4
  'favourite (\w+(?: \w+)?)': what is your favourite \1
# Someone who says this beside a question is asked about it, and not what they follow.
fan: '\bi(?: a|.?)m an? (?:big |huge |massive )?((?:\w+ ){1,3})(?:fan|supporter)\b|(\w+ )fan here\b'
# Where a second question starts within one sentence.
second_question: ',? and (?=(?:what|who|where|how|which|do you|are you|have you|your)\b)'

# Questions that lean on what was just said.
follow_ups:
  and_you:
    - '(?:.+ )?(?:what|how|what is) about (?:you|yours|yourself)'
    - '(?:.+ and )?(?:you|yours|yourself)|wbu|hbu'
    - '(?:do|have|are|did|would) you(?: have (?:one|any|a favourite))?'
    - '(?:what|which|who)(?: one)? (?:is|are) (?:yours|(?:one of )?your favourites?(?: one)?)'
  it:
    - '(?:what|who) is (?:it|that)'
  why:
    - 'why(?: not| so| is that| that one| that)?|how come'
    - '(?:why do|what makes) you (?:say|think) (?:that|so)'

# Answered ahead of other modules.
tastes:
  naming:
    - 'if you (?:had|got|could have|owned) (?P<thing>.+?) what would you (?:call|name) (?:it|him|her|them)'
    - 'what would you (?:call|name) (?P<thing>your (?:pet )?\w+|an? (?:pet )?\w+)(?: if you had one)?'
  supposed:
    - 'if you (?:were|could be|could have|could (?:only )?\w+(?: to| in)?|had to \w+) (?:an?|any|one|only one)(?: kind of)? (?P<thing>\w+(?: \w+)??)(?: in the world| for a day| forever| for the rest of .+?)? (?:what|which|who|where)(?: \w+)? would (?:you|it) (?:be|pick|choose|go|go for)'
    - '(?:what|which)(?: kind of)? (?P<thing>\w+(?: \w+)?) would you (?:be|pick|choose)(?: if .+)?'
  favourite:
    - '(?:.+ )?(?:what|who|which)(?: is| are| was)? your (?:all time |most )?favourites?(?: kinds? of| types? of| sort of)? (?:wild )?(?P<thing>.+)'
    - '(?:what|which)(?: kinds? of| types? of)? (?P<thing>.+?) (?:is|are) your favourites?'
    - '(?:do you have|have you got) (?:a|any) favourite(?: kinds? of| types? of)? (?P<thing>.+)'
    - '(?:what|who) is the best (?P<thing>\w+(?: \w+)?) (?:that )?(?:you''ve|you have) (?:ever )?\w+'
    - '(?:what|which)(?: kinds? of| types? of| sorts? of)? (?P<thing>\w+) (?:are you into|do you go for)'
    - '(?:about |what about )?your favourite (?P<thing>.+?)(?: is)?'
    - '(?:.+ )?(?:what|which)(?: kinds? of| types? of| sorts? of| other)? (?P<thing>(?!else).+?) (?:do|could) you (?:like|love|prefer|enjoy|usually go for|watch again and again)(?: to \w+(?: to)?)?'
  choice:
    - '(?:(?:what|which) )?do you (?:like|prefer)(?: more| better)? (?P<thing>.+?) or (?P<other>.+)'
    - '(?:which|what|who) is (?:better|best|cooler|your favourite) (?P<thing>.+?) or (?P<other>.+)'
    - 'would you (?:rather|prefer)(?: to)? (?:have |be |eat |watch |visit )?(?P<thing>.+?) or (?:have |be |eat |watch |visit )?(?P<other>.+)'
    - 'are you a (?P<thing>\w+)(?: person)? or (?:a )?(?P<other>\w+) person'
    - '(?:what|which) (?:should i (?:have|eat|watch|get)|would you (?:pick|choose|have)) (?P<thing>.+?) or (?P<other>.+)'
    - '(?P<thing>\S+(?: \S+)?) or (?P<other>\S+(?: \S+)??)(?: which (?:one )?(?:should i \w+|would you \w+|is better))?'
  keep:
    - '(?:would you (?:ever |like to |want to )?(?:have|get|keep|own)|would you (?:like|want)|do you want) an? (?:pet )?(?P<thing>\w+(?: \w+)??)(?: as a pet)?'
  known:
    - '(?:do you know|have you heard of) (?P<thing>them|him|her|it|that one)'
  reason:
    - 'why do you (?:like|love) (?P<thing>.+)'
    - 'what do you (?:like|love) (?:most )?about (?P<thing>.+)'
    - 'why is (?P<thing>.+) your favourite'
    - 'why (?:did you (?:pick|choose|say) |would you (?:pick|choose) )?(?P<thing>(?:the )?\w+(?: \w+)?)'
  opinion:
    - '(?:do|did|don''t) you (?:also |really )?(?:like|love|enjoy|hate) (?P<thing>.+)'
    - '(?:what|how) (?:do|did) you (?:think|feel) (?:of|about) (?P<thing>.+)'
    - 'what (?:is|are) your (?:opinion|view|take|thought)s? (?:of|on|about|for) (?P<thing>.+)'
    - '(?:do you have|have you got) (?:an?|any) (?:opinion|view|thought)s? (?:on|about) (?P<thing>.+)'
    - 'are you (?:a (?:big )?fan of|into|interested in) (?P<thing>.+)'
    - 'are you an? (?P<thing>.+) fan'
    - 'do you follow (?P<thing>(?!me|the|what|any|that|sport|news|politics)\w+(?: \w+)?)'
    - 'are you an? (?P<thing>dog|cat|tea|coffee|beach|winter|summer|sports?|film|movie|book) person'
    - '(?:how|what) would you (?:rate|give|score) (?P<thing>.+?)(?: out of \w+)?'
  read:
    - '(?:have|did) you (?:ever )?read (?:the book )?(?P<thing>(?!with |in |on |to |about ).+)'
  seen:
    - '(?:have|did) you (?:ever )?(?:seen|see|watched|watch|played|play|tried|try|eaten|listened to) (?:the (?:movie|film|book|show) )?(?P<thing>(?!with |in |on |to |about ).+)'
  been:
    - '(?:have|did) you (?:ever )?(?:been to|visited|visit|gone to) (?P<thing>.+)'

# Answered only when no other module can. Each has the template of the same name, and one ending in
# `_echo` for when `rest` is plain and harmless enough to say back. One that starts with `open_` is for
# a plainly harmless turn.
limits:
  not_known: ["(?:do you know|have you heard of) (?:them|him|her|it|that one)"]
  heard_of: ["(?:have|did) you (?:ever )?(?:heard|hear) (?:of|about|(?=the ))(?: )?(?P<rest>.+)"]
  occasion: ["did you have an? (?:good|nice|great|lovely|fun|happy) .+"]
  not_me: ["(?:have|did) you"]
  no_pick: ["(?:what|which|who)(?: one)? (?:is|are) your (?:least )?favourites?(?: one)?", "what is your least favourite .+"]
  caught: ["did you (?:catch|get|see|follow|notice|understand) (?:that|what|the (?:bit|part))\\b(?: (?:i|we|we're|were|my|about)\\b.*)?", "have you been (?:listening|paying).*"]
  their_news: ["did you know (?:that )?(?:i|i'm|my|we|our) .+"]
  news_to_me: ["did you know .+"]
  tips: ["(?:do you have|have you got|can you give me) (?:an? |any |some )?(?:\\w+ )?(?:tips?|advice|tricks?|pointers)(?: (?:for|on|about) (?P<rest>.+)| .+)?"]
  suggestion: ["(?:do you have|have you got) (?:an? |any |some )?(?:\\w+ )?(?:suggestion|idea|recommendation)s?.*", "(?:do you have|have you got) (?:any|some)thing .+", "(?:can|could) you (?:suggest|recommend) .+"]
  advice: ["(?:\\w+ ){0,3}do you (?:think|reckon) (?:i|we) (?:should|ought).*", "what would you do (?:in my|if you were me).*", "if you were me .+"]
  their_plan: ["how does (?:that|this|it) sound(?: to you)?"]
  skill: ["are you (?:any )?good (?:at|with) (?P<rest>.+)"]
  possession: ["(?:do you (?:have|own)|have you got) (?P<rest>(?!to ).+)"]
  never: ["have you (?:ever )?(?P<rest>(?!heard|thought|noticed|considered|understood|forgotten|been (?:listening|paying)).+)"]
  did_not: ["did you (?:ever )?(?P<rest>(?!know|mean|say|hear|like|enjoy|think|understand|get|forget|just|ask|tell).+)"]
  reasoning: ["(?:why|how) (?:do|did|would|can|are) you (?:say|think|know|call|keep|ask|mean|tell|agree|assum|talk).*", "what do you mean .+"]
  request: ["(?:can|could|will|would) you (?:please )?(?:tell|help|explain|give|name|recommend|suggest|describe|show|teach|answer|guess|spell|count|say|talk|list|find|remember|stop|not|understand|elaborate).*"]
  ability: ["(?:can|could|will) you (?P<rest>(?!book|reserve).+)", "do you know how to (?P<rest>.+)"]
  invitation: ["(?:do you want|would you like|do you wanna|wanna) (?:to )?(?:hear|know|talk|chat|learn).*"]
  wish: ["(?:do you want|would you like|do you wanna) (?!me )(?:to )?.+"]
  habit: ["do you (?:ever |often |usually |even |still |actually )?(?P<rest>(?!know|think|reckon|suppose|want|believe|mean|agree|remember|like|love|prefer|understand|care|mind|feel|see|get|realise|realize|hate|enjoy|support|really|not|have|even|still|actually|recall).+)"]
  manner: ["do you (?:ever |sometimes |often )?(?P<rest>(?:get|feel) (?!it|that|the |what).+)", "are you (?P<rest>(?:just|only|always|really|actually) .+)"]
  either: ["would you (?:rather|prefer) .+ or .+"]
  doing: ["what would you do (?:if|with) (?!i |my |someone|somebody|your ).+", "if you (?:were|could|had) .+ what would you do(?: first)?"]
  experience: ["(?!how do you )(?:what|where|when|how|why|who|which)(?: \\w+){0,3} (?:did|have|were|do|don't|can't) you (?!think|like|love|prefer|mean|know|remember|want|feel|believe|recommend|suggest|say|need|make of|reckon).+"]
  view: ["(?:\\w+ ){0,3}(?:do|did) you (?:think|reckon|make of|believe|agree|like|love|prefer|feel|support).*"]
  supposing: ["(?:if .+ )?(?:\\w+ ){0,3}would you .+"]
  identity: ["are you (?P<rest>an? (?!bot|chat|robot|computer|machine|program|ai|good|nice|friendly|bit|little|fan).+)"]
  was_not: ["were you (?!talking|saying|joking|asking|listening).+"]
  whereabouts: ["are you (?:in|at|from|near) .+"]
  personal: ['(?:\w+ ){0,4}are you (?!talking|saying).*', '(?:what|who|where|when|which|how|why|is|was|are|do|does)\b.*\byour\b.*']

# Turn what the user says of themselves into a question, for "I live in Leeds. What about you?"
# An empty question is left to another module.
mirrors:
  "(?:i am|i'm|im) (?:\\w+ )?(?:doing|feeling|fine|good|great|well|ok|okay|alright)\\b.*": ""
  ".*\\bmy (?:day|morning|afternoon|evening|week)(?:'s)?\\b.*": what did you do today
  "(?:i am|i'm|im) \\d+.*": how old are you
  "(?:i am|i'm|im) from .+": where are you from
  "i live .+": where do you live
  "i work .+": what is your job
  "my name .+": what is your name
  "my favourite (.+?) (?:is|are) .+": what is your favourite \1
  "(?:i am|i'm|im) (?:not )?(.+)": are you \1
  "(?:i am|i'm|im) an? .+": what is your job
  "i (?:do not |don't |dont |really |also )*(.+)": do you \1
