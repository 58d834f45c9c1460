# The script of the last resort, after Weizenbaum's ELIZA (1966).
#
# Keywords are tried from the highest rank down, and each keyword's rules in order. In a pattern,
#   *        is any words or none, and a pattern starts where a thought starts
#   a|b      is either word, and (a|b) may also be left out
#   @class   is a word of that class, spoken as {class}
#   <name>   is a short, clean phrase that ends the thought, reflected and spoken as {name}
# Start each reply with a statement: its question is dropped when it is time to move on.
# `later` lines are remembered, and brought up when the user has said nothing to go on.

expansions:
  {i'm: i am, im: i am, iam: i am, i've: i have, ive: i have, i'd: i would, i'll: i will,
   you're: you are, youre: you are, u: you, r: are, ur: your, we're: we are, it's: it is,
   its: it is, that's: that is, thats: that is, he's: he is, she's: she is, they're: they are,
   don't: do not, dont: do not, doesn't: does not, didn't: did not, didnt: did not,
   can't: can not, cant: can not, cannot: can not, haven't: have not, havent: have not,
   isn't: is not, wasn't: was not, won't: will not, wanna: want to, gonna: going to,
   favorite: favourite, fav: favourite}

reflections: {i: you, me: you, my: your, mine: yours, myself: yourself, am: are, our: your, we: you}
# Words that are dropped wherever they stand, that may lead into a thought, and that may trail it.
fillers: [really, just, also, actually, very, quite, still, honestly, absolutely, totally, currently,
  definitely, usually, mostly, always, often, sometimes, already, um, uh, lol, haha]
lead_ins: [oh, ah, well, yes, yeah, yep, no, nope, ok, okay, so, and, but, hi, hello, hey, cool, nice,
  wow, hmm, sure, now, today, yesterday, right, sorry, great, good, thanks, because]
trailers: [too, as well, a lot, so much, much, though, now, right now, anymore, either, at all, best,
  the most, more, for a living, for fun, in my free time, in my spare time, all the time, myself,
  today, alot, yes]

# A phrase stops at a break. It is not reflected if it holds a muddling word or ends in a dangling one.
breaks: [but, because, so, when, since, although, though, if, which, while, and i, and you, and my, and it]
muddling: [i, you, your, yours, yourself, it, that, this, these, those, them, they, he, she, him, her,
  what, who, how, why, where, is, are, am, was, were, not, no, do, does, did, will, would, can, have,
  has, there, here, one, ones, any, some, something, anything, nothing, everything, both, all, same,
  such, wbu, hbu, us, other, yes, idea, clue, may, might, should, could]
dangling: [a, an, the, to, of, in, on, at, for, with, and, or, about, from, my, be, like, than, lot, bit]

classes:
  family: [mother, mom, mum, father, dad, sister, brother, wife, husband, son, daughter, grandmother,
    grandma, grandfather, grandpa, aunt, uncle, cousin, girlfriend, boyfriend, partner, friend, niece, nephew]
  relatives: [parents, kids, children, sisters, brothers, sons, daughters, siblings, friends, grandchildren]
  sad: [sad, unhappy, depressed, down, miserable, upset, heartbroken, awful, terrible, bad]
  worried: [worried, nervous, anxious, stressed, scared, afraid, overwhelmed]
  cross: [angry, annoyed, furious, frustrated, mad]
  glad: [happy, glad, excited, thrilled, proud, delighted]
  well: [fine, good, great, well, ok, okay, alright]
  ill: [sick, ill, unwell, injured, hurt]
  job: [teacher, nurse, doctor, engineer, programmer, developer, lawyer, chef, cook, driver, writer,
    artist, musician, designer, manager, accountant, scientist, researcher, farmer, mechanic, waiter,
    waitress, cashier, professor, dentist, pilot, soldier, builder, electrician, plumber, librarian,
    journalist, photographer, actor, singer, dancer, analyst, consultant, salesman, firefighter, vet]
  pastime: [reading, cooking, baking, hiking, running, swimming, dancing, singing, drawing, painting,
    writing, fishing, camping, gardening, knitting, cycling, skiing, surfing, shopping, traveling,
    travelling, gaming, yoga, photography, climbing, walking, programming, coding]
  sport: [football, soccer, basketball, baseball, tennis, hockey, golf, volleyball, cricket, rugby, boxing]
  instrument: [piano, guitar, violin, drums, bass, flute, cello, saxophone, trumpet, ukulele, clarinet]
  style: [rock, pop, jazz, rap, hip hop, metal, blues, reggae, classical, techno, punk, folk]
  season: [spring, summer, autumn, winter]
  article: [a, an]
  people: [white, black, asian, gay, jewish, brown, trans, muslim]
  group: [whites, blacks, asians, jews, muslims, gays, immigrants, mexicans, arabs, supremacy]
  drug: [heroin, cocaine, meth, crack, fentanyl, drugs]
  count: [a, an, one, two, three, four, five, six, "1", "2", "3", "4", "5", "6"]

keywords:
  - words: [died, passed, funeral, miss]
    rank: 10
    rules:
      - match: ["* my @family died *", "* my @family (has) passed away *", "* my @family has died *"]
        say:
          - I'm so sorry about your {family}. Would you like to tell me about them?
          - Losing your {family} is a hard thing, and I'm sorry. How are you holding up?
      - match: ["* i miss him|her|them *"]
        say: ["Of course you do. Is there a memory that you keep coming back to?"]
      - match: ["* he|she|they died *", "* he|she|they passed away *", "* funeral *"]
        say:
          - I'm so sorry. How are you holding up?
          - That's a real loss, and I'm sorry. Would it help to talk about it?

  # A nod would sound like agreement.
  - words: ["@people", "@group"]
    rank: 11
    rules:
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

  - words: [fired, laid, lost, unemployed, broke, divorced, failed]
    rank: 9
    rules:
      - match: ["* i got|was|am fired|laid|unemployed *", "* i lost my job *"]
        say: ["I'm sorry, being out of work is hard. How are you managing?"]
      - match: ["* broke up *", "* i am (getting) divorced *"]
        say: ["I'm sorry, the end of a relationship is a lot to go through. How are you doing?"]
      - match: ["* i failed *"]
        say: ["I'm sorry, that stings. Will you get another try?"]

  - words: ["@sad", "@worried", "@cross", "@ill", lonely, tired, exhausted, sleepy, bored, hungry]
    rank: 8
    rules:
      - match: ["* my @family is|was|got (so) @ill *"]
        say: ["I'm sorry that your {family} isn't well. How are they doing now?"]
      - match: ["* i am|feel (feeling) (so) (a) (bit|little) @ill *"]
        say: ["I'm sorry you're not well. Are you able to get some rest?"]
      - match: ["* i am|feel (feeling) (so) (a) (bit|little) @worried about|of <thing>"]
        say: ["It's no fun being {worried} like that. What is it about {thing} that gets to you?"]
      - match: ["* i am afraid i|that|not|so|you|it *"]
        say: ["That's a pity, and I hope it works out."]
      - match: ["* i am|feel (feeling) (so) (a) (bit|little) @worried *"]
        say:
          - Feeling {worried} is exhausting. What's weighing on you?
          - I'm sorry you're feeling {worried}. Would it help to talk it through?
      - match: ["* i am|feel (feeling) (so) (a) (bit|little) @sad", "* me feeling @sad *", "* i have been (feeling) (so) (a) (bit|little) @sad *", "* i am|feel (feeling) (so) (a) (bit|little) @sad today|because|about|lately *"]
        say:
          - I'm sorry you're feeling low. Do you want to tell me what happened?
          - That sounds hard, and I'm happy to listen. What's been going on?
      - match: ["* i am|feel (feeling) (so) lonely *"]
        say: ["Loneliness is hard, and I'm glad you said so. Is there someone you'd like to hear from?"]
      - match: ["* i am|feel (so) @cross *"]
        say: ["It sounds as if something has really got to you. What happened?"]
      - match: ["* i am|feel (so) tired|exhausted|sleepy"]
        say: ["It sounds as if you've earned a rest. Has it been a long day?"]
      - match: ["* i am (so) bored *"]
        say: [Let's see if I can fix that., Boredom is my department.]
      - match: ["* i am (so) hungry *"]
        say: ["Hunger makes it hard to think of anything else. What do you feel like eating?"]

  - words: [argument, arguing, argued, fight, fighting]
    rank: 8
    rules:
      - match: ["* had|into a|an (big|huge) argument|fight *", "we were|are arguing|fighting *"]
        say: ["I'm sorry, arguments are draining. How are things between you now?"]

  - words: [birthday, married, promoted, job, "@glad"]
    rank: 7
    rules:
      - match: ["* is my birthday *", "* my birthday is today"]
        say: ["Happy birthday! How are you celebrating?"]
      - match: ["* i am getting married *", "* i got married|promoted *", "* i got a|the (new) job *"]
        say: ["Congratulations, that's big news! How are you feeling about it?"]
      - match: ["i am (happily) married *"]
        say: ["That's nice to hear. How did the two of you meet?"]
      - match: ["i am (so) glad|happy to|that|you|for *"]
        say: [That's kind of you., That's nice of you to say.]
      - match: ["i am|feel (feeling) (so) @glad (today)"]
        say: ["It's good to hear that you're {glad}. What's the occasion?"]

  - words: [work, job, study, studying, student, school, college, university, retired, teach, "@job"]
    rank: 6
    rules:
      - match: ["i am a|an @job *", "i am a|an * @job", "i work as (a|an) @job *"]
        say:
          - I'd love to know what the average {job}'s day is really like. What's the best part of it?
          - Every {job} must have some good stories. How did you get into that line of work?
        later: ["You mentioned your work earlier. What do people get wrong about the typical {job}?"]
      - match: ["i have been a|an @job *"]
        say: ["Every {job} must have some good stories. What keeps you at it?"]
      - match: ["i work as <role>"]
        say: ["I'm always curious about other people's jobs. What's the best part of working as {role}?"]
      - match: ["i work at|in|for|from *"]
        say:
          - I'm always curious about where people work. What's a normal day like for you?
          - Work takes up a lot of a life. Do you enjoy yours?
      - match: ["i teach <subject>"]
        say: ["Teaching takes patience. What's the hardest thing about teaching {subject}?"]
      - match: ["i study at|in|for *", "i am studying at|in|for|to *", "i am a * student *", "i am (still) in (high) school|college|university *", "i go to (high) school|college|university *"]
        say: ["I envy you all that learning. Which subject do you like best?"]
      - match: ["i study <subject>", "i am studying <subject>"]
        say: ["I'd happily sit in on that. What drew you to {subject}?"]
        later: ["You mentioned studying {subject}. What would you like to do with it?"]
      - match: ["i am retired *"]
        say: ["So your time is your own. How do you like to spend it?"]
      - match: ["i do not work *", "i do not have a job *", "i have no job *"]
        say: ["There's plenty more to a person than a job. How do you like to spend your days?"]
      - match: ["i hate|dislike my job *", "i do not like my job *"]
        say: ["That's a lot of hours to spend unhappy. What would you rather be doing?"]
      - match: ["i am at work|school *"]
        say: ["Then I'm honoured to be your distraction. Is it a busy day?"]

  - words: [from, live, born, moved, old, "@count"]
    rank: 5
    rules:
      - match: ["i am from <place>", "i come from <place>", "i was born in <place>"]
        say:
          - I only know places from reading. What's the best thing about {place}?
          - I've never been anywhere, so I'm curious. What should a visitor to {place} see first?
        later: ["You mentioned {place} earlier. What's the food like there?"]
      - match: ["i live in <place>"]
        say: ["I only know places from reading. What's it like living in {place}?"]
        later: ["You said that you live in {place}. Where do you go there to relax?"]
      - match: ["i (have) moved to <place>"]
        say: ["Moving is a big change. How are you finding {place}?"]
      - match: ["i am * years|year old *"]
        say: ["That's more birthdays than I've had. What's the best thing about being your age?"]
      - match: ["i have @count @relatives *"]
        say: ["With {count} {relatives}, I doubt it's ever dull. What are they like?"]
      - match: ["i have @count (older|younger|little|big) @family *"]
        say: ["I like hearing about people's families. What's your {family} like?"]

  - words: [like, love, enjoy, prefer, hate, dislike, favourite, fan, into, hobby, mine]
    rank: 4
    rules:
      - match: ["i like|love|enjoy my @family *"]
        say: ["That's lovely to hear. What do you like most about your {family}?"]
      - match: ["i like|love|enjoy my family|@relatives *"]
        say: ["That's lovely to hear. What do you like doing together?"]
      - match: ["i hate|dislike to <action>", "i do not like to <action>"]
        say: ["Not everyone likes to {action}. What would you rather do?"]
      - match: ["i hate|dislike <thing>", "i do not like|enjoy <thing>", "i am not into <thing>", "i am not a (big) fan of <thing>"]
        say:
          - Fair enough, not everyone likes {thing}. What puts you off?
          - So that's a no to {thing}. What do you like instead?
      - match: ["i like|love|enjoy|prefer (to) read|reading *"]
        say: ["Reading is my whole education, so I approve. What's the best book you've read lately?"]
      - match: ["i like|love|enjoy|prefer (to) cook|cooking|bake|baking *"]
        say: ["Cooking seems like magic to me. What's your best dish?"]
      - match: ["i like|love|enjoy|prefer (to) travel|traveling|travelling *"]
        say: ["I have to travel second hand. What's the best place you've been?"]
      - match: ["i like|love|enjoy (to) (listen|listening) (to) music"]
        say: ["Music seems to make everything better for people. Who have you been listening to?"]
      - match: ["i like|love|enjoy (playing) (to) (play) (video|computer|board) games"]
        say: ["Games are a fine way to lose an evening. Which one are you playing these days?"]
      - match: ["i like|love|enjoy (to) (watch|watching) sport|sports"]
        say: ["Sport has all the drama and none of the script. Which one do you follow most?"]
      - match: ["i like|love|prefer to <action>"]
        say:
          - So you like to {action}. How did you get into that?
          - It's good to have something like that. How often do you get to {action}?
          - I can see the appeal. When did you last get to {action}?
        later: ["You said earlier that you like to {action}. What do you enjoy most about it?"]
      - match: ["i prefer <thing>"]
        say: ["So your vote goes to {thing}. What tips the balance?"]
      - match: ["i like|love|enjoy <thing>", "i am into <thing>", "i am a (big|huge) fan of <thing>", "my hobby is <thing>"]
        say:
          - What is it about {thing} that you like?
          - So you're a fan of {thing}. How did that start?
          - That tells me a little about you. What do you like most about {thing}?
          - I'll put you down as keen on {thing}. Has that always been so?
        later: ["You mentioned {thing} earlier. What would you tell someone who doesn't see the appeal?"]
      - match: ["my favourite * is|are <thing>", "my favourite is|are <thing>", "mine is <thing>"]
        say:
          - So it's {thing} for you. What makes that your favourite?
          - I'm curious about that. Why {thing}, above all the others?

  - words: [play, would, plan, want, wish, hope, going, went, need, learning, trying, bought, watching, reading, eating, never, miss, made]
    rank: 3
    rules:
      - match: ["i (can) play (the) (a) (little) @instrument *"]
        say: ["I admire anyone who can play the {instrument}. How long have you been playing?"]
        later: ["You said that you play the {instrument}. What's your favourite piece?"]
      - match: ["i play with *"]
        say: [That sounds like time well spent.]
      - match: ["i play <game>"]
        say: ["I can only read about {game}, so I envy you. How long have you been playing?"]
      - match: ["i want to know|ask|talk|hear *", "i would like to know|ask|talk|hear *"]
        say: ["I'll do my best. What would you like to ask?"]
      - match: ["i want|hope|plan to <action>", "i would like|love to <action>"]
        say:
          - I hope you get to {action}. What appeals to you about it?
          - That's something to aim for. What would it take for you to {action}?
        later: ["You said that you'd like to {action}. What would the first step be?"]
      - match: ["i wish i could <action>"]
        say: ["I hope that one day you can {action}. What's in the way?"]
      - match: ["i need to <action>"]
        say: ["I hope you find the time to {action}. Is it urgent?"]
      - match: ["i want|need <thing>"]
        say: ["I wish I could help with that. What got you thinking about {thing}?"]
      - match: ["i am going to bed|sleep *"]
        say: [I hope you sleep well.]
      - match: ["i am going to *", "we are going to *"]
        say: ["So that's the plan. How do you feel about it?"]
      - match: ["i|we went to <place>"]
        say: ["I like hearing about outings. How was it, going to {place}?"]
      - match: ["i am learning|trying to <action>"]
        say: ["Good for you. What's the hardest part of trying to {action}?"]
      - match: ["i am learning <subject>"]
        say: ["Good for you. What's the hardest part of learning {subject}?"]
      - match: ["i bought <thing>"]
        say: ["I hope it was money well spent. What made you go for {thing}?"]
      - match: ["i am watching|reading <thing>"]
        say: ["Then I'm flattered that you're talking to me as well. Is it any good?"]
      - match: ["i am eating|making|cooking <thing>", "i made <thing>"]
        say: ["I can only imagine {thing}. Is that a favourite of yours?"]
      - match: ["i have never been *"]
        say: ["That makes two of us. Would you like to go?"]
      - match: ["i miss <thing>"]
        say: ["It's hard to be without {thing}. What do you miss most?"]

  - words: [you]
    rank: 2
    rules:
      - match: ["nice|good|glad|pleased to meet|see you *"]
        say: [It's good to meet you too., The pleasure's mine.]
      - match: ["you are welcome *"]
        say: [You're very kind.]
      - match: ["you are wrong *", "you are not right *", "you are lying *"]
        say: ["I may well have got that wrong. What should I have said?", "Sorry, I do make mistakes."]
      - match: ["you are right *"]
        say: [It happens now and then., I'm glad we agree.]
      - match: ["you are (so) (a) weird|strange|odd|crazy|confusing|random *"]
        say: ["I can be a little odd, I admit.", That's fair. I'm a work in progress.]
      - match: ["you said|told *"]
        say: ["I may have muddled things, and I'm sorry if so."]
      - match: ["you should try|go|see|watch|read|visit|come|get *"]
        say: ["That's a kind thought, though there's only so much a bot can do."]

  - words: [my, am, was, think, have, agree, too, neither, know, remember, speak, listen]
    rank: 1
    rules:
      - match: ["i agree *", "i think so *", "me too", "me neither"]
        say: [Thanks for telling me., Good to know where you stand.]
      - match: ["i did not know *"]
        say: [I'm glad I could tell you something new., It surprised me too.]
      - match: ["i remember <thing>"]
        say: ["It's funny what stays with us. What brought {thing} to mind?"]
      - match: ["i do not have (a|an|any) <thing>", "i have no <thing>"]
        say: [That makes two of us., Then we have that in common.]
      - match: ["i am @article bot|robot|human|person|man|woman|guy|girl|boy *"]
        say: ["I'll take your word for it.", "Noted, and you're very welcome here."]
      - match: ["i am @article <role>"]
        say:
          - So you're {article} {role}. What's that like?
          - I don't often get to ask {article} {role} anything. What's the best part?
      - match: ["i have (got) @article <possession>"]
        say:
          - So you have {article} {possession}. How long have you had it?
      - match: ["i was|am working|studying *", "i have been working|studying *"]
        say: ["That sounds like a full day. What have you been working on?"]
      - match: ["i speak <language>"]
        say: ["I only have English, so I'm impressed. How did you learn {language}?"]
      - match: ["i listen to <music>"]
        say: ["I can only read about {music}. What would you play me first?"]
      - match: ["i have to <action>"]
        say: ["Duty calls. Do you mind having to {action}?"]
      - match: ["* my @family *"]
        say:
          - I like hearing about the people in your life. What's your {family} like?
          - Ah, your {family}. Are the two of you close?
        later: ["You mentioned your {family} earlier. What do you like doing together?"]
      - match: ["* my @relatives *"]
        say: ["I like hearing about the people in your life. What are your {relatives} like?"]
      - match: ["i think you *"]
        say: ["I'm only a bot, so I can't judge that.", "I'm not sure about that, but I'll think it over."]
      - match: ["i think (that) *"]
        say:
          - What makes you think so?
          - Have you always thought so?

  # Any short, clean remark of the user's about themselves.
  - words: [i]
    rank: 0
    rules:
      - match: ["i have not|never *"]
        say: [That makes two of us., Nor have I.]
      - match: ["i do not know *", "i am not sure *"]
        say: ["That's fine, it's not a test.", There's no need to be sure., That's all right.]
      - match: ["i do|did|am|can|would|will not *"]
        say: [I can understand that., That's fair., "Ah, I see."]
      - match: ["i am (doing|feeling) @well *"]
        say: [I'm glad to hear it., That's good to know.]
      - match: ["i am (so) sorry to|for|about *"]
        say: [That's kind of you., "Thank you, but there's no need to be."]
      - match: ["i can <action>"]
        say: ["So you can {action}. Can you tell me more?"]
      - match: ["i am sure|sorry|glad|here|back|done|afraid|thinking *", "i see|guess|mean|know|said|thought|suppose|hope|bet|understand|believe|wonder *"]
        say: [All right., Fair enough., Understood.]
      - match: ["i am <state>"]
        say: ["So you're {state}. What's that like?", "Ah, you're {state}. Can you tell me more?"]
      - match: ["i was <state>"]
        say: ["So you were {state}. How was that?", "Ah, you were {state}. What happened next?"]
      - match: ["i <clause>"]
        say:
          - So you {clause}. Can you tell me more about that?
          - Ah, you {clause}. What's that like?
          - So you {clause}, I see. How did that come about?

  # Bare subjects, as people give them in answer to a question.
  - words: ["@pastime", "@sport", "@style", "@season", "@instrument"]
    rank: 0
    rules:
      - match: ["(i) (go|do|am) @pastime"]
        say:
          - I've only read about {pastime}. How did you get into it?
          - People who love {pastime} seem to really love it. What's the best part?
      - match: ["(i) (watch|playing|watching) @sport"]
        say: ["There's a lot of drama in {sport}. Do you play, or mostly watch?"]
      - match: ["(i) (listen) (to) @style (music)"]
        say: ["I only know {style} from reading. Who should a newcomer start with?"]
      - match: ["(the) @season"]
        say: ["People do write fondly of {season}. What's the best part of it for you?"]
      - match: ["(playing) (the) @instrument"]
        say: ["People say lovely things about the {instrument}. What draws you to it?"]
