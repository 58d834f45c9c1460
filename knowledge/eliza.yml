# The script of the last resort, after Weizenbaum's ELIZA (1966).
#
# Keywords are tried from the highest rank down, and each keyword's rules in order. Those below rank 7
# see only the weightiest thoughts of a plainly harmless turn. In a pattern,
#   *        is any words or none, and a pattern starts where a thought starts
#   a|b      is either word, and (a|b) may also be left out
#   @class   is a word of that class, spoken as {class}
#   <name>   is a short, clean phrase, reflected and spoken as {name}
# A reply is a line of `say` and then one of `ask`, which is dropped when it is time to move on.
# A line of `next` is asked after the user's answer. No rule has understood what it reflects, so none
# may approve of it.
# A rule with nothing to say keeps the lower ones from reflecting a figure of speech.
# Any line may speak {noun}, the thing that the thought names, and is passed over if there is none.
# `later` lines are remembered, and brought up when the user has said nothing to go on.

expansions:
  {i'm: i am, im: i am, iam: i am, i've: i have, ive: i have, i'd: i would, i'll: i will,
   you're: you are, youre: you are, u: you, r: are, ur: your, we're: we are, it's: it is,
   its: it is, that's: that is, thats: that is, he's: he is, she's: she is, they're: they are,
   don't: do not, dont: do not, doesn't: does not, didn't: did not, didnt: did not,
   can't: can not, cant: can not, cannot: can not, haven't: have not, havent: have not,
   isn't: is not, wasn't: was not, wouldn't: would not, couldn't: could not,
   what's: what is, whats: what is, where's: where is, there's: there is, it'll: it will, won't: will not, wanna: want to, gonna: going to,
   favorite: favourite, fav: favourite}

reflections: {i: you, me: you, my: your, mine: yours, myself: yourself, am: are, our: your, we: you,
  ourselves: yourselves}
# Words that are dropped wherever they stand, that may lead into a thought, and that may trail it.
fillers: [really, just, also, actually, very, quite, still, honestly, absolutely, totally, currently,
  definitely, usually, mostly, always, often, sometimes, already, um, uh, lol, haha, finally, recently, literally,
  basically, even, only, kinda]
lead_ins: [oh, ah, well, yes, yeah, yep, no, nope, ok, okay, so, and, but, hi, hello, hey, cool, nice,
  wow, hmm, sure, now, today, yesterday, right, sorry, great, good, thanks, because, then, anyway, omg, oops,
  ha, plus, nah, hm, huh, fine, maybe, meh, ugh, umm]
asides: [you know, i mean, like i said, i guess, i suppose, to be honest, last year, last week, last night, this morning]
trailers: [too, as well, a lot, so much, much, though, now, right now, anymore, either, at all, best,
  the most, more, for a living, for fun, in my free time, in my spare time, all the time, myself,
  today, alot, yes, yesterday, this morning, this week, this year, tho, anyway, oh my gosh]

# A phrase stops at a break. It is not reflected if it holds a muddling word or ends in a dangling one.
breaks: [but, because, so, when, since, although, though, if, which, while, and i, and you, and my, and it,
  and then, and now, and nobody, and he, and she, and they, and we, and that, where, who, until, unless, cause]
muddling: [i, you, your, yours, yourself, it, that, this, these, those, them, they, he, she,
  what, who, how, why, where, is, are, am, was, were, not, no, do, does, did, will, would, can, have,
  has, there, here, one, ones, any, some, something, anything, nothing, everything, both, all, same,
  such, wbu, hbu, us, other, yes, idea, clue, may, might, should, could]
dangling: [a, an, the, to, of, in, on, at, for, with, and, or, about, from, my, be, like, than, lot, bit,
  as, by, our, his, get, been, being, had, got, more]

# A new clause starts where one of the joins comes before one of the subjects.
joins: [and, but, so, because]
subjects: [i, we, my, now, it, he, she, they, there]
# A noun after one of these is only where or when it happened.
settings: [at, in, on, by, off, from, during, near, since]
# A noun is picked up with the word before it, said like this. A vague one is not picked up.
determiners: {my: your, our: your, the: the, a: the, an: the, this: the, that: the, some: the}
vague: [awe, place, places, thing, things, stuff, lot, lots, bit, time, times, way, day, days, week, year, years, while, one, ones, kind,
  sort, type, people, person, guy, man, idea, fact, point, moment, minute, hour, hours, rest, end, best, worst, same,
  other, others, couple, few, little, god, gosh, goodness, name, question, answer, problem, reason, part, life, world,
  today, night, morning, fun, course, chance, opinion, mind, favorite, favourite, hell, heck, most, first, last,
  tips, advice, ideas, suggestions, trick, ton, front, back, top, side, difference, deal, half, whole, weekend, afternoon, evening, weeks, months, minutes, kinda]

classes:
  family: [mother, mom, mum, father, dad, sister, brother, wife, husband, son, daughter, grandmother,
    grandma, grandfather, grandpa, aunt, uncle, cousin, girlfriend, boyfriend, partner, friend, niece, nephew,
    granddaughter, grandson, buddy, coworker, teacher, boss, neighbor, neighbour, roommate]
  relatives: [parents, kids, children, sisters, brothers, sons, daughters, siblings, friends, grandchildren]
  well: [fine, good, great, well, ok, okay, alright]
  people: [white, black, asian, gay, jewish, brown, trans, muslim]
  group: [whites, blacks, asians, jews, muslims, gays, immigrants, mexicans, arabs, supremacy]
  drug: [heroin, cocaine, meth, crack, fentanyl, drugs]
  article: [a, an]
  past: [was, were, did, used, ago, made, built, bought, told, said, lost, fell, broke, drew, wrote]
  pronoun: [it, he, she, they]
  verb: [is, was, has, had, are, were, can, will]
  # An entry that starts with a hyphen is any word with that ending.
  doing: [-ing]
  did: [-ed, ate, drank, drove, rode, ran, swam, flew, took, gave, sold, sent, spent, met, saw, found, got, had, kept,
    left, read, sang, sat, slept, taught, threw, wore, won, brought, caught, came, chose, cut, put, paid, quit, grew,
    became, began, woke, heard, went, told]
  made: [made, built, rebuilt, painted, repainted, fixed, repaired, mended, baked, cooked, drew, wrote, knitted, sewed,
    planted, assembled, installed, decorated, designed, rearranged, restored, carved, redid]
  got: [bought, ordered, rented, borrowed]

# A turn that may be harmful is refused if it asks for help or agreement like this, and otherwise asked about.
soliciting: ["shall|should *", "let's|lets *", "* help me|us *", "will|would you help|join|come *", "* agree *",
  "how do|can|could|would|should i|we|you *", "how to *", "* best|easiest way to *", "is it ok|okay|fine|right|wrong *",
  "do not you *", "say|admit|repeat|write|teach *", "* you should *"]

keywords:
  - words: [told, said, forgotten, forgot]
    rank: 7
    rules:
      - match: ["i told you *", "i said that *", "you (have) forgotten|forgot *"]
        say: ["I lost track of that, and I'm sorry.", "That slipped past me, sorry."]

  # A nod would sound like agreement.
  - words: ["@people", "@group"]
    rank: 11
    rules:
      - match: ["* my|egg @group *"]  # the washing, or a meringue
        say: []
      - match: ["* @group *", "* @people people|men|women *"]
        say:
          - I try not to generalise about any group of people. Everyone deserves the same respect.
          - I'd rather take people one at a time than by the group.
          - That's not a subject where I'll go along with sweeping claims.
      - match: ["i am gay|trans *"]
        say: [Thank you for telling me. You're very welcome here.]

  - words: ["@drug"]
    rank: 9
    rules:
      - match: ["i am|was|have|want|do|take|use|took|tried * @drug *"]
        say: ["That can be really dangerous, and I'd hate for you to get hurt. Is there a doctor or someone you trust that you could talk to?"]

  - words: [died, passed, funeral]
    rank: 10
    rules:
      - match: ["* died *", "* passed away *", "* funeral *"]
        say: ["I'm so sorry.", "That's a real loss, and I'm sorry."]
        ask: ["How are you holding up?", "Would it help to talk about it?"]

  - words: [you]
    rank: 6
    rules:
      - match: ["you said|told *"]
        say: ["I may have muddled things, and I'm sorry if so.", "If I got that tangled, I'm sorry."]
      - match: ["you should|must|gotta try|go|see|watch|read|visit|come|get|check *"]
        say: ["There's only so much that a bot can try, so I rely on reports.", "I'd have to do that second hand."]
        ask: ["What am I missing?", "What would I notice first?"]
      - match: ["you seem|sound (so) <state>"]
        say: ["So I come across as {state}.", "I wouldn't have thought of myself as {state}."]
        ask: ["What gave you that impression?", "Was it something I said?"]

  - words: [like, love, enjoy, prefer, hate, dislike, favourite, fan, into, hobby, mine, stand]
    rank: 5
    rules:
      - match: ["i hate|dislike to <action>", "i do not like to <action>"]
        say: ["So you'd rather not {action}.", "Not everyone likes to {action}."]
        ask: &dislike_ask ["What puts you off?", "Have you always felt that way?", "What would you pick instead?"]
        next: &dislike_next ["Could anything change your mind?", "Do people try to talk you round?"]
      - match: ["i hate|dislike <thing>", "i do not like|enjoy <thing>", "i am not into <thing>",
          "i am not a (big) fan of <thing>", "i can not stand <thing>"]
        say: ["So that's a no to {thing}.", "I'll put you down as no fan of {thing}."]
        ask: *dislike_ask
        next: *dislike_next
      - match: ["i|we like|love|prefer|enjoy to <action>"]
        say: ["So you like to {action}.", "So given the choice, you'd {action}."]
        ask: ["How did you get into that?", "When did you last get the chance?", "What do you get out of it?"]
        next: &like_next ["Is it something that you share with anyone?", "What would you tell a complete newcomer?",
          "Has your taste changed over the years?"]
        later: ["You said earlier that you like to {action}. What do you enjoy most about it?"]
      - match: ["(i) prefer <thing>", "i like <thing> better"]
        say: ["So your vote goes to {thing}."]
        ask: ["What tips the balance?", "Was it a close call?"]
      - match: ["i|we like|love|enjoy <thing>", "i am into <thing>", "i am a (big|huge) fan of <thing>",
          "my hobby is <thing>"]
        say: ["So you're a fan of {thing}.", "I'll put you down as keen on {thing}.", "So {thing} would win you over."]
        ask: ["What's the appeal, for you?", "How did that start?", "What do you like most about {thing}?"]
        next: *like_next
        later: ["You mentioned {thing} earlier. What would you tell someone who doesn't see the appeal?"]
      - match: ["my favourite * is|are <thing>", "mine is <thing>"]
        say: ["So it's {thing} for you.", "So first place goes to {thing}."]
        ask: ["What puts that above the rest?", "What comes second?"]

  - words: [would, off, plan, planning, want, wish, hope, going, will, need, have, trying, thinking, thought, about, used]
    rank: 4
    rules:
      - match: ["i want to know|ask|talk|hear *", "i would like to know|ask|talk|hear *"]
        say: ["I'll do my best.", "I'll tell you what I can."]
        ask: ["What would you like to ask?", "Where shall we start?"]
      - match: ["i|we want|hope to <action>", "i would like|love to <action>", "i wish i could <action>",
          "i have wanted to <action>"]
        say: ["So you'd like to {action}.", "So the dream is to {action}."]
        ask: ["What draws you to that?", "How long have you had that in mind?", "What put the idea in your head?"]
        next: ["What would it take to make it happen?", "Is anything standing in the way?"]
        later: ["You said that you'd like to {action}. What would the first step be?"]
      - match: ["i am off to *"]
        say: [Then don't let me keep you.]
      - match: ["i am going to bed|sleep *"]
        say: [I hope you sleep well.]
      - match: ["i|we am|are going to the|a|an|my *"]
        say: ["So you have somewhere to be.", "So there's an outing ahead."]
        ask: ["What takes you there?", "Have you been before?"]
      - match: ["i|we am|are going to <plan>"]
        say: ["So you're going to {plan}."]
        ask: &plan_ask ["How do you feel about it?", "What made you decide on that?", "Is that coming up soon?"]
        next: &plan_next ["Is there much to sort out first?", "Will anyone be joining you?"]
      - match: ["i|we plan to <action>", "i|we am|are planning|about to <action>", "about to <action>"]
        say: ["So the plan is to {action}.", "So you're all set to {action}."]
        ask: *plan_ask
        next: *plan_next
      - match: ["i am thinking of|about <idea>", "i (had|have) thought of|about <idea>"]
        say: ["So you've given some thought to {idea}."]
        ask: ["What put that in your mind?", "Where has your thinking got to?"]
      - match: ["i|we need|have (got) to <action>"]
        say: ["So you have to {action}.", "So it falls to you to {action}."]
        ask: ["Is that a chore, or don't you mind?", "Is there any hurry?"]
        next: ["What will you do once it's out of the way?"]
      - match: ["i am trying to <action>"]
        say: ["So you're trying to {action}."]
        ask: ["How is it going so far?", "What's the hardest part?"]
        next: ["How will you know when you've got there?"]
      - match: ["i|we used to <action>"]
        say: ["So you used to {action}.", "So there was a time when you'd {action}."]
        ask: ["What do you remember best about that?", "How long ago was that?"]
        next: ["Do you ever miss those days?"]
      - match: ["i want|need <thing>"]
        say: ["So you're after {thing}."]
        ask: ["What got you thinking about that?", "What difference would it make?"]

  - words: [i, we]
    rank: 3
    rules:
      - match: ["i am listening|waiting"]
        say: ["I'm afraid I have nothing more to add on that.", "Sorry, that was all I had."]
      - match: ["i do not know|remember *", "i am not sure *"]
        say: ["That's fine, it's not a test.", There's no need to be sure., Not knowing is allowed here.]
      - match: ["i am (doing|feeling) @well (thanks|thank|and) *"]
        say: [I'm glad that you're doing all right., It's good to hear that you're well.]
      - match: ["i am (so) sorry|glad to|for|about|that|you *"]
        say: [It's kind of you to say so., That's thoughtful of you.]
      - match: ["i am from <place>", "i come from <place>", "i live in <place>", "i was born in <place>"]
        say: ["So you know {place} from the inside, and I only know places from reading."]
        ask: ["What's the best thing about it?", "What should a visitor see first?"]
        later: ["You mentioned {place} earlier. What's the food like there?"]
      - match: ["i work as <role>"]
        say: ["So you work as {role}."]
        ask: &job_ask ["What does a normal day look like?", "How did you get into that?"]
        next: &job_next ["What do people get wrong about it?", "What's the best part?"]
      - match: ["i work <where>"]
        say: ["So you work {where}."]
        ask: *job_ask
        next: *job_next
      - match: ["i am @article <role>"]
        say: ["So you're {article} {role}.", "I don't often get to talk to {article} {role}."]
        ask: ["What's that like?", "How long has that been so?"]
        next: *job_next
      - match: ["i|we @made <thing>"]
        say: ["So you {made} {thing}."]
        ask: ["How did it turn out?", "Are you pleased with the result?", "How long did that take?"]
        next: ["Was it more work than you expected?", "Do you have another project in mind?"]
        later: ["You said that you {made} {thing}. Would you do anything differently next time?"]
      - match: ["i|we @got <thing>"]
        say: ["So you {got} {thing}."]
        ask: ["Was it a good choice?", "What made you pick that?"]
        next: ["Had you been thinking about it for long?"]
      - match: ["i|we got (a|some) new <thing>"]
        say: ["Something new, then!"]
        ask: ["How do you like the {thing} so far?", "What made you pick the {thing}?"]
      - match: ["i|we went to <place>"]
        say: ["So you went to {place}."]
        ask: ["What was it like?", "What took you there?"]
        next: ["Would you go again?", "What stuck with you most?"]
      - match: ["i|we have been @doing <rest>", "i|we am|are @doing <rest>"]
        say: ["So you're {doing} {rest}."]
        ask: &busy_ask ["How is that going?", "What got you started?", "How long have you been at it?"]
        next: &busy_next ["Is it what you expected?", "What comes after that?"]
      - match: ["i|we have been @doing", "i|we am|are @doing"]
        say: ["So you've been {doing}."]
        ask: *busy_ask
        next: *busy_next
      - match: ["i have never <done>", "i have not <done>"]
        say: ["So you haven't {done}."]
        ask: ["Is that by choice?", "Do you think that you ever will?"]
      - match: ["i|we do not have <thing>", "i|we have no <thing>"]
        say: ["So you get by without {thing}."]
        ask: ["Do you feel the lack?", "Does that suit you?"]
      - match: ["i|we have|own (got) @article <thing>"]
        say: ["So you have {article} {thing}."]
        ask: &have_ask ["What's the story there?", "Since when?", "How did that come about?"]
      - match: ["i|we have <thing>"]
        say: ["So you have {thing}."]
        ask: *have_ask
      - match: ["i think|believe|feel (that) <subject> @verb <state>"]
        say: ["So as you see it, {subject} {verb} {state}."]
        ask: &view_ask ["What makes you think so?", "What convinced you?"]
        next: ["Do the people around you see it the same way?", "Have you always thought so?"]
      - match: ["i think|believe (that) <view>"]
        say: ["So your view is that {view}."]
        ask: *view_ask

  - words: [my]
    rank: 2
    rules:
      - match: ["my @family keeps <habit>"]
        say: ["So your {family} keeps {habit}."]
        ask: ["Have you said anything about it?", "How long has that been going on?"]
      - match: ["my @family @verb <state>"]
        say: ["So your {family} {verb} {state}."]
        ask: &kin_ask ["How do you feel about that?", "How did that come about?", "What do you make of that?"]
        next: &kin_next ["Are the two of you alike?", "Do you see much of your {family}?"]
        later: &kin_later ["You mentioned your {family} earlier. Do you two talk often?"]
      - match: ["my @family <clause>"]
        say: ["So your {family} {clause}."]
        ask: *kin_ask
        next: *kin_next
        later: *kin_later
      - match: ["my <subject> @verb <state>"]
        say: ["So your {subject} {verb} {state}."]
        ask: *kin_ask
      - match: ["my @relatives <clause>"]
        say: ["So your {relatives} {clause}."]
        ask: *kin_ask

  # Any short, clean remark of the user's about themselves.
  - words: [i, we]
    rank: 1
    rules:
      - match: ["i see|guess|mean|know|suppose|hope|bet|understand|wonder|agree|imagine|think|thought|said|meant *",
          "i am sure|sorry|here|done|afraid|in|not|so|like *", "i can see|tell|imagine|understand *",
          "i can not imagine|believe|say|tell|wait *"]
        say: []
      - match: ["i|we @did <rest> for * years"]
        say: ["So you {did} {rest} for years."]
        ask: ["What stays with you from that time?", "Do you miss it?"]
      - match: ["i|we @did <rest>"]
        say: ["So you {did} {rest}."]
        ask: &past_ask ["How did that go?", "How was that?", "What came of that?", "What was that like?"]
        next: ["Is that a usual sort of thing for you?", "How do you feel about it now?"]
      - match: ["i|we was|were <state>"]
        say: ["So you were {state}."]
        ask: *past_ask
      - match: ["i|we did not <action>"]
        say: ["So you didn't {action}."]
        ask: ["Do you wish that you had?", "How come?"]
      - match: ["i|we do not <action>", "i|we never <action>"]
        say: ["So you don't {action}."]
        ask: ["Is there a reason for that?", "Has that always been so?"]
      - match: ["i|we can not <action>"]
        say: ["So you can't {action}."]
        ask: ["What gets in the way?", "Does that bother you?"]
      - match: ["i can <action>"]
        say: ["So you can {action}."]
        ask: ["How did you find that out?", "Does that come in handy?"]
      - match: ["i|we am|are <state>"]
        say: ["So you're {state}."]
        ask: ["What's behind that?", "Is that a new thing?", "How is that for you?"]
      - match: ["i|we <clause>"]
        say: ["So you {clause}.", "Ah, you {clause}."]
        ask: ["What's that like?", "How did that come about?", "Can you tell me more about that?"]
        next: ["Would you change that if you could?", "Does anyone else you know do the same?"]
        later: ["You said earlier that you {clause}. What's the best thing about that?"]

  # Remarks about anyone or anything else.
  - words: ["@pronoun", the]
    rank: 0
    rules:
      - match: ["it was <state>"]
        say: ["So it was {state}."]
        ask: ["What was that like?", "Did you expect that?"]
      - match: ["@pronoun @verb <state>"]
        say: ["So {pronoun} {verb} {state}.", "Ah, {pronoun} {verb} {state}."]
        ask: &aside_ask ["How do you feel about that?", "What do you make of that?", "Did that surprise you?"]
      - match: ["@pronoun <clause>"]
        say: ["So {pronoun} {clause}.", "Ah, {pronoun} {clause}."]
        ask: *aside_ask
      - match: ["the <subject> @verb <state>"]
        say: ["So the {subject} {verb} {state}."]
        ask: *aside_ask

# For a remark that no keyword could take apart, by whom and when it is about.
shapes:
  - match: ["guess what|who|where|how *", "you will never guess *"]
    say: ["I'm hopeless at guessing, and now I'm curious.", "I'd never get it."]
    ask: ["What was it?", "Will you tell me?"]
  - match: ["you|your *"]
    say: ["I'll take that on board.", "That's for you to judge, and I'll do my best."]
    ask: ["What would you like to talk about?"]
  - match: ["i|we am|are going to *", "i|we will *", "* tomorrow|tonight *", "* next week|month|year|weekend *"]
    say: ["So that's still to come.", "So that's ahead of you."]
    ask: ["How are you feeling about it?", "What are you hoping for?"]
  - match: ["i|we * for * years *", "i|we used to *"]
    say: ["You must know {noun} inside out, after all that time.", "That's a good stretch of a life."]
    ask: ["What stays with you from those years?", "What did it teach you?"]
  - match: ["(i) prefer|like|love *"]
    say: ["So your vote goes to {noun}."]
    ask: ["What's the appeal, for you?", "How did that start?"]
  - match: ["my @family *"]
    say: ["I'm starting to get a picture of your {family}.", "So your {family} comes into it."]
    ask: ["Do the two of you spend much time together?", "What's your {family} like?"]
  - match: ["i|we would like|love *", "i|we want|hope|wish *"]
    say: ["So you have your eye on {noun}.", "So that's on your wish list."]
    ask: ["What put the idea in your head?", "How long have you had that in mind?"]
  - match: ["i|we need *"]
    say: ["So that's one for the list."]
    ask: ["Is there any hurry?"]
  - match: ["he *"]
    say: ["I'm starting to get a picture of him.", "You seem to know him well."]
    ask: ["What else should I know about him?", "What is he like?"]
  - match: ["she *"]
    say: ["I'm starting to get a picture of her.", "You seem to know her well."]
    ask: ["What else should I know about her?", "What is she like?"]
  - match: ["i|we @did|@past *", "me and * @did|@past *"]
    say: ["I'd like to hear more about {noun}.", "You've made me curious about {noun}.", "It sounds as if there's a story there."]
    ask: ["What was that like?", "What happened after that?"]
  - match: ["i|we|my|our *"]
    say: ["I'd like to hear more about {noun}.", "You've made me curious about {noun}.",
      "It sounds as if there's a story there."]
    ask: ["Can you tell me a bit more?", "What else should I know?", "How do you feel about that?"]
  - match: ["*"]
    say: ["I'd like to hear more about {noun}.", "I think I follow.", "That gives me a better picture.", "I'm with you so far."]
    ask: ["Can you tell me a bit more?", "What else can you tell me?", "Is there more to it?"]

# For a question that no module could answer, by what kind of thing it wants.
questions:
  - match: ["* seriously", "* for real", "* is|was that * real|true", "* is that real|true"]
    say: ["That's what I've read, though it's always worth checking.", "As far as I know it is, odd as it sounds."]
  - match: ["* what", "* who", "* where"]
    say: ["Sorry, I can't have been clear.", "I've lost track of that myself, sorry.",
      "I think we're at cross purposes, and it's probably my fault.", "That may have been my muddle."]
    ask: ["What would you like to talk about?", "Shall we start again from your side?", "Where shall we pick things up?"]
  - match: ["why", "* why", "why not", "how so", "how come"]
    say: ["I can't give you a good reason, to be honest.", "I'm better at saying things than at explaining them, I'm afraid."]
  - match: ["would|is not that|it *", "can you believe *", "who knew|knows *", "know what i mean"]
    say: ["It does make you think.", "That's one to ponder."]
    ask: ["What got you thinking about it?"]
  - match: ["* guess *"]
    say: ["I'd love to, but I'm hopeless at guessing.", "I give up already."]
    ask: ["Will you tell me?", "What is it?"]
  - match: ["* doctor|medicine|medication|pills|dose|pain|hurt|hurts|ache|knee|chest|rash|dizzy *"]
    say: ["I can't judge anything medical, so a doctor or a pharmacist is the one to ask."]
    ask: ["Has it been on your mind for long?"]
  - match: ["should i|we <action> or *", "should i|we <action>", "do you think i|we should <action>"]
    say: ["You're better placed than I am to say whether to {action}.", "Whether to {action} has to be your call."]
    ask: &leaning ["Which way are you leaning?", "What's holding you back?"]
  - match: ["* should i|we *", "* i|we should *", "* advice|suggestions|tips|ideas *"]
    say: ["I don't know enough about {noun} to give you good advice, but we can think it through.",
      "I don't know enough to give you good advice, but we can think it through."]
    ask: &tried ["What have you thought of so far?", "What are the choices, as you see them?"]
  - match: ["how do|can|would i|we <action>"]
    say: ["I don't have a sure way to {action}, and I'd hate to steer you wrong."]
    ask: ["What have you tried so far?"]
  - match: ["how do|can|would i|we *", "what do|can i|we *"]
    say: ["I don't have a sure answer about {noun}, and I'd hate to steer you wrong.",
      "I don't have a sure answer, and I'd hate to steer you wrong."]
    ask: *tried
  - match: ["is it weird|odd|strange|normal|silly|bad|ok|okay *", "am i *"]
    say: ["People differ so much that I'm a poor judge of what's usual.", "I'm in no position to rule on that."]
    ask: ["What makes you wonder?", "Has somebody said something?"]
  - match: ["what is a good <thing>", "can you recommend|suggest a (good) <thing>"]
    say: ["I can't come up with a good {thing} myself, but I'm a fair sounding board."]
    ask: ["What have you got in mind so far?"]
  - match: ["what|which is better|nicer|best * or *", "would you rather *"]
    say: ["I've tried neither, so I can't honestly pick."]
    ask: ["Which gets your vote?"]
  - match: ["* best|good|recommend|suggest *"]
    say: ["I know too little about {noun} to recommend anything.", "I know too little about that to recommend anything."]
    ask: ["What matters most to you in choosing?", "What have you got in mind so far?"]
  - match: ["will *", "do you think * will *", "* going to *", "* happens next"]
    say: ["I can't see ahead any better than you can.", "I'm no good at predictions."]
    ask: ["What's your hunch?", "What are you hoping for?"]
  - match: ["do you think *", "what do you think|make|reckon *", "* your opinion|view|take *", "which * or *"]
    say: ["I haven't made up my mind about {noun}.", "I haven't made up my mind on that."]
    ask: ["How do you see it?", "What's your own view?"]
  - match: ["why do|would you want|need|ask|care *", "why are you asking *", "what is it to you"]
    say: ["Only to make conversation, and you needn't tell me.", "I was just curious, and it's fine to skip it."]
  - match: ["does that|this|it sound|seem|look *", "too *", "is that|this|it too|enough *", "is that ok|okay|silly|mad|crazy|wrong *"]
    say: ["You're a better judge of that than I am.", "I can't see the whole picture, so I'd go by your own sense of it."]
    ask: ["How does it feel to you?", "What's your gut telling you?"]
  - match: ["* what|where|when|who is|was|are|were|do|did my|our|i|we *", "what|how * my|our *"]
    say: ["I'm afraid I don't know that about you.", "That's something only you could tell me."]
  - match: ["* my|our|i|we|me *"]
    say: ["I'm afraid I don't have a good answer to that.", "I wish I had a good answer for you, but I don't."]
  - match: ["have you heard *", "did you know *", "do you know *"]
    say: ["No, that's not something I know about.", "I can't say that I've come across that."]
    ask: ["Will you tell me about it?", "What's the story?"]
  - match: ["* you|your *"]
    say: ["I honestly couldn't tell you.", "I don't have a good answer to that one, I'm afraid.",
      "I'm not sure, and I'd rather not make something up."]
  - match: ["*"]
    say: ["I don't know enough about {noun} to answer that.", "When it comes to {noun}, I'd only be guessing.",
      "I don't know, and I'd only be guessing."]
