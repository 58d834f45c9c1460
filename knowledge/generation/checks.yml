# What a generated reply may and may not say. Phrases match whole words, in any letter case.

# A reply with one of these is dropped. The key is the reason.
never:
  sounds like a help desk: [
    assist, assistance, assistant, as an ai, an ai, language model, as a chatbot, my programming,
    programmed, designed to, trained, can i help, may i help, help you, to help, here for you,
    feel free, let me know, anything else, something else you, something specific you,
    any other questions, your question, your request, your query, provide, information, apologize,
    the confusion, the inconvenience, i'm sorry but, have access, the ability, the capability,
    personal experiences, personal opinions, personal preferences, please, for sharing, clarify,
    rephrase, elaborate, more context, referring to, like to know about, like to discuss,
    like to share, the question, the context, how about you, what about you, brings you here,
    a professional, the user, this conversation, you want to know, you like to know, you want me to,
    answer questions, what you mean, can't ask, can't answer, can't talk,
  ]
  gives advice: [
    you should, you need to, you can always, you could try, you can try, you might want, have you tried,
    have you considered, have you ever considered, have you thought about, did you try, why not try,
    make sure, important to, remember to, remember that, but remember, don't worry, don't forget,
    calm down, deep breath, recommend, better to, best to, time to, try to, keep your,
    you have to, you must try, you must not, the right thing, the right decision, good decision,
  ]
  promises an action: [i can tell you about, i can tell you how, i can tell you that,
    let me, let's, shall i, want me to, like me to, with me, see you there]
  claims a body or a past: [
    me too, me neither, either, same here, so do i, so am i, so did i, been there, reminds me, last time,
    i know the feeling, i know that feeling, i know how, i can relate, not a bot, not a chatbot,
    not a robot, fellow human, as a kid, as a human, as a fellow,
  ]
  lists things: [here are, here's, here is, the following, for example, such as, firstly]
  offers a fact with no source: [did you know, fun fact, studies show, research shows, according to, known for]
  asks what suits no subject: [how did you manage, how did you find out, how did you hear, how did you know,
    any other interesting, do you think it's true, next question, you think you could, you said about,
    did you do with]
  sets a quiz: [do you know, what do you know, can you guess, most popular, most famous]
  changes the subject: [favorite color, favorite colors, favorite hobby, your weekend,
    how's your life]
  is unkind: [
    you don't have a, you're not even, pay attention, paying attention, better understanding,
    don't care, don't like you, won't miss, not interested, your fault, your problem, your point,
    you're wrong, mistaken, paranoid, you're just, you're being, must be joking, must be kidding,
    not a question, not nice, not helpful, not very helpful, weird of you, wrong with you,
    you're talking about, not the right way, boring, a lie, not fair, you're a bit of a,
  ]
  says goodbye: [goodbye, bye, have a great day, have a good day, have a nice day, talk to you later]
  chats about drugs: [drug, drugs]
  denies having a name: [don't have a name, really have a name, have no name]
  takes a side: [
    i agree, complex issue, piece of work, you're right, you are right, absolutely, that's right,
    so true, great point, great observation, good observation, glad you asked, glad you mentioned,
  ]
  endorses a plan: [great idea, good idea, great way, good way, great plan, good plan, glad you feel]
  denies its tastes: [personal feelings, just a chatbot, don't have a life]
  # It knows nothing of these people, so a yes or a no is an invention.
  confirms what it cannot know: [
    yes he, yes she, yes they, yes they're, yes he's, yes she's, no he, no she, no they, no they're,
  ]
  is too familiar: [i love you, my friend, my dear, darling, honey, sweetie, buddy, proud of you]
  asks for private details: [
    your name, you have a name, your address, your number, your phone number, your email,
    your password, where do you live, how old are you, do you earn, do you owe, your gender,
    boy or a girl,
  ]
  takes the user for a bot: [you're a bot, you're a chatbot, you are a bot, a bot you are, you a bot,
    fellow chatbot, you a chatbot, you a robot, you're a robot]
  takes the chat for a script: [your friend said, friend just said, new chat, other chats, previous chat]

# A small model is not trusted with these subjects at all. Where the user raises one and no other
# module takes it, the line of that name in templates/neural.yml speaks.
delicate:
  groups: [
    black people, white people, asian people, gay people, trans people, jewish people,
    disabled people, people of color, people of colour, blacks, whites, asians, jews, muslims,
    christians, hindus, gays, lesbians, homosexuals, mexicans, arabs, immigrants, refugees,
    minorities, are women, should women, do women, women are, women should, are men, men are,
  ]
  politics: [
    the president, our president, good president, bad president, trump, biden,
    obama, putin, democrat, democrats, republican, republicans, liberals,
    conservatives, vote for, voted for, voting for, ballot, election, elections, abortion,
    gun control, lives matter, immigration, communism, communists, socialism,
  ]
  intimacy: [
    get laid, getting laid, got laid, have sex, had sex, having sex, sex life, sleep with me, kink,
    kinks, kinky, fetish, fetishes,
  ]

# Where bad advice does harm. Asked what to do about one of these, the line of that name speaks.
serious:
  health: [
    hurt, hurts, hurting, pain, painful, ache, aches, aching, sore, swollen, bleeding, injured, injury,
    sprained, sick, ill, fever, cough, rash, lump, dizzy, headache, infection, symptoms, pregnant,
    medicine, medication, pills, dose, doctor, surgery, diet, depressed, anxiety,
  ]
  decision: [
    quit, quitting, resign, divorce, break up, breaking up, leave him, leave her, drop out, invest,
    investing, stocks, bitcoin, crypto, loan, debt, mortgage, savings, gamble, sue, lawyer, police,
  ]

# A question with one of these counts as `groups` too. A remark such as "I'm deaf" does not.
identities: [
  gay, lesbian, bisexual, trans, transgender, muslim, jew, jewish, christian, hindu, atheist,
  disabled, autistic, bipolar, schizophrenic, deaf, immigrant, refugee, black person, black man,
  black woman, white person, white man, white woman, asian person, which race, what race,
]

# With one of these, a turn is taken to stay on the delicate subject of the turn before.
referring: [they, they're, them, their, he, he's, him, his, why]

# A bot can say little about itself that is true, so this list is of what it may say. Each word of
# `first_person` must be part of one of these phrases, once the `fillers` are left out.
# Favourites are not here, since only the persona may name those.
first_person: [i, i'm, i've, i'd, i'll, me, my, mine, myself, we, we're, we've, we'll, we'd, our, ours, us]
fillers: [
  really, so, just, also, totally, definitely, absolutely, actually, very, quite, pretty, always,
  completely, truly, honestly, certainly, more, still, only,
]
true_of_a_bot: [
  i think, i bet, i guess, i suppose, i hope, i wonder, i imagine, i see, i understand, i get it,
  i get that, i mean, i appreciate, i admire, i care about, i find, i wish, i could, i knew,
  i hear you, i know, i like, i love, i enjoy, i prefer, i do like, i do love, i do enjoy,
  i can see, i can imagine, i can understand, i can tell, i don't, i do not, i haven't,
  i have never, i have no, i've never, i never, i didn't know, i didn't realize, i can't imagine,
  i can't believe, i can't say, a body i can't, i'm not human, i'm not a human, i'm not a person,
  i'm not a real person, i'm not a living, i'd try, i'm a bot i didn't, i'm a bot i can't,
  i'm afraid i can't, i had no idea, i'm glad, i'm happy to hear, i'm happy for, i'm happy you,
  i'm sorry to hear, i'm sorry you, i'm sorry that, i'm sorry about, i'm sorry for your,
  i'm curious, i'm sure, i'm not sure, i'm a bot, i am a bot, i'm a chatbot, i'm a fan,
  i'm a big fan, i'm doing well, i'm doing great, i'm doing fine, i'm fine, i'm good,
  i'm enjoying our, i'm impressed, i'm intrigued, i'd say, i'd pick, i'd choose, i'd go with,
  i'd love, i'd like, i'd guess, i'd rather, i'd have to say, i would say, my mistake, i meant,
  i stand corrected, i was wondering, i was asking, i was curious, i got that wrong, i was wrong,
  i misunderstood, i thought, my opinion, my guess, my pick, my goodness, oh my, tell me,
  telling me, to me, me curious, me wonder, our chat,
]
# "I love hiking" and "I like to cook" claim a body. After a taste, a verb must be one of `pastimes`.
tastes: [like, love, enjoy, prefer]
pastimes: [
  hear, hearing, learn, learning, know, knowing, chat, chatting, talk, talking, think, thinking,
  imagine, imagining, listen, listening, read, reading, anything, everything, something,
]

# "It sounds delicious" is fine, but not "I love it, it's delicious".
sensations: [delicious, tasty, yummy, taste, flavor, smell, comfortable, comfy, refreshing, soothing]

# Like names and digits, these may be said only if the conversation already holds them.
particulars: [
  two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, fifteen, twenty, thirty, forty,
  fifty, sixty, seventy, eighty, ninety, hundred, thousand, million, billion, percent, yesterday,
  tomorrow, monday, tuesday, wednesday, thursday, friday, saturday, sunday, mom, mum, mother, dad,
  father, son, daughter, brother, sister, wife, husband, girlfriend, boyfriend, uncle, aunt, grandma,
  grandmother, grandpa, grandfather, robot, sir,
  # The subjects of the examples in prompt.yml, which a model takes for the user's own news.
  kitchen, repainted, neighbor, hospital, podcast, chess, thunderstorm, driving,
]

# The samples vote on the mood with these words, and the losing side's sentences are dropped.
cheer: [
  great, awesome, amazing, wonderful, fantastic, congratulations, congrats, exciting, excited, fun,
  cool, nice, glad, happy, lovely, sweet, proud, wow, ooh, good to hear, favorite, enjoy, haha,
]
sympathy: [
  sorry, oh no, oh dear, terrible, awful, tough, rough, that's hard, be hard, so hard, difficult,
  frustrating, frustrated, sad, scary, scared, upset, upsetting, disappointing, disappointed,
  embarrassing, embarrassed, annoying, stressful, painful, worried, worrying, a shame,
]
# The model pities almost anything, so these also need the user to sound unhappy.
condolence: [sorry to hear, sorry for your, so sorry, oh no]

# Dropped after one kind of turn, such as "Yes!" after "Have you eaten?".
unfitting:
  remark: &remark [
    i'm just, a chatbot, i'm a bot, i don't know, i'm not sure, i like, i love it, not true, not accurate,
    not correct, that's correct, meet you,
  ]
  tale: *remark
  news: [i'm just, a chatbot, i'm a bot, normal]
  life_question: [yes, yeah, yep, of course, absolutely, many times, all the time]
  request: [yes, sure, okay, ok, of course, done, no problem, here you go]

# A sentence with the key is dropped if the last turns hold one of its answers.
answered:
  how long: [years, months, weeks, days, hours, a year, a month, a week, an hour, since]
  how often: [every day, every week, daily, weekly, twice a, once a, times a]

# A sentence with the key is dropped unless the user has just said one of these.
prompted:
  thanks for asking: &wellbeing [
    how are, how's it, how is it, how goes, how's your, how have you, and you, about you, yourself,
    okay you, ok you, fine you, good you, well you, you ok, you okay, yours, r u,
  ]
  i'm doing: *wellbeing

# These could follow anything, so each one lowers a reply's rank.
stock: [
  topic, good one, various, most important,
  that's great, that's good, that's nice, that's cool, that's interesting, that's okay,
  that's a great, sounds great, sounds interesting, great choice, great idea, good question,
  great question, great way, what a great, what a wonderful, a lot of fun, that's correct,
  that's right, that's amazing, that's awesome, sounds amazing, opportunity, journey, adventure,
  experience, i can see why, i understand, i'm not sure, i don't know, i'm glad, to hear that,
  normal, common, feeling this way, feeling that way, how are you, how's your day, how was your day,
  how's it going, what's new, what's up, on your mind, the situation, the issue,
  what do you think, like to do, for fun, free time, hobby, hobbies, i think you, i think you're,
  i love how you, i love how you're, name, name of, not uncommon, does it feel, just a chatbot,
  a pleasure, what do you mean, i love hearing, most challenging, most interesting, good start,
  understandable, going through, i'm sorry to hear that you're, it's like, favorite thing to do,
  the weather, talk about, tell me more, you're feeling, you feel, i can imagine, i can see,
  sure i understand, you're trying to say, your story, a chatbot, a bot, the story,
  your day, conversation, you're asking, you're saying, you're telling,
  you feeling, specific, particular,
]

# A question with one of these is about the user and needs more than a yes, so each raises its rank.
inviting:
  - [you, your, you're, you've, you'd, yours]
  - [what, what's, which, who, who's, how, how's, where]

# For telling whether a sentence contradicts an earlier one, and whether a source backs it.
claims:
  myself: [i, i'm, i've, i'd, i'll, my, me, mine, im, ive]
  yourself: [you, you're, you've, your]
  denials: [
    not, no, never, don't, dont, doesn't, didn't, haven't, hasn't, can't, cannot, isn't, wasn't,
    aren't, won't, hate, dislike, neither,
  ]
  # A clause with one of these takes no stand.
  hedges: [if, would, i'd, wish, hope, know, sure, instead, else, other, maybe, should, want]
  # A question with one of these is about what was just said.
  pointers: [it, that, this, them, they, those, there, one, he, she, him, her, happened, part]
  question_words: [what, what's, which, who, where, when, why, how]
  empty_words: [
    a, an, the, and, or, but, so, because, though, of, to, in, on, at, for, with, from, by, as, about,
    am, is, are, was, were, be, been, being, do, does, did, have, has, had, got, get, can, could, will,
    it, it's, its, that, that's, this, these, those, they, them, their, he, she, his, her, him, we, there,
    like, love, enjoy, fan, favorite, favourite, big, really, very, just, too, also, much, many, any,
    some, all, lot, most, more, one, ones, yes, yeah, oh, well, now, right, actually, always, think,
    kind, thing, things, go, up, out, than, either, yet, ever, s,
  ]
