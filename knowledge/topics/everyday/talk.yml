# Talk about the talk. Complaints belong to `manners`, and questions about the bot to `persona`.
points:
  agree:
    heard: [i agree, i agree with you, exactly, you're right, that's so true, i think so too, good point,
      that makes sense, very true, i feel the same way, i know right, you have a point]
    words: [i agree]
    say:
      - It's nice to be on the same page.
      - I'm glad that rang true for you.
      - Good, I was hoping I wasn't alone in that.
  disagree:
    heard: [i disagree, i don't agree, i don't agree with you, i'm not so sure about that, i see it differently,
      i'm not convinced, that's debatable, i doubt that]
    say:
      - I could easily be wrong, and a second opinion is good for me.
      - Then we differ, which makes for better talk.
    ask: How do you see it?
    mine: I hold my opinions loosely, since I got them all from reading.
    other: That's an angle I hadn't weighed, so I'll hold my view more loosely.
  me_too:
    heard: [me too, same here, so do i, so am i, same for me, me as well]
    say:
      - Then that's something we have in common.
      - So there are two of us, which is nearly a club.
  me_neither:
    heard: [me neither, neither do i, neither have i, nor do i, i don't either]
    words: [me neither]
    say:
      - Then I'm in good company.
      - So neither of us can show off there.
  news_to_me:
    heard: [i didn't know that, i had no idea, i've never heard that before, that's news to me,
      wow i never knew that, i wasn't aware of that, i learned something new]
    words: [didn't know that, never knew that]
    say:
      - Passing on something new is my favourite part of this job.
      - Now you have something to spring on a friend.
      - It surprised me too, when I first read it.
  knew_that:
    heard: [i knew that, i already know that, everybody knows that, i've heard that before, that's old news]
    say:
      - You're ahead of me, so I'll have to dig deeper.
      - I can see I'll need rarer material for you.
  really:
    heard: ["really?", really, oh really, "oh really?", "is that so?", "seriously?", "for real?", "is that true?"]
    say:
      - As far as I know, yes, though I do get things wrong.
      - I meant it, but check anything that matters.
  astonished:
    heard: [that's crazy, no way, that's wild, unbelievable, that's hard to believe, i can't believe it,
      that blows my mind, that's insane]
    say:
      - The world does keep turning out odder than expected.
      - I had much the same reaction, minus the eyebrows.
  strange:
    heard: [that's weird, that's strange, how odd, that's kind of creepy, that's an odd thing to say]
    say:
      - It is a bit odd, now that you say so.
      - I do have a weakness for the odd side of things.
  interesting:
    heard: [that's interesting, how fascinating, that's really cool, that sounds interesting, that's good to know]
    say:
      - I'm glad it caught your interest, since I never know what will.
      - It's more fun with someone to share it with.
  pity:
    heard: [that's too bad, what a shame, that's so sad to hear, that's a pity, i'm sorry to hear that,
      that's unfortunate]
    say:
      - It's kind of you to mind.
      - You have a sympathetic ear, and I appreciate it.
  trivia:
    heard: [i know a fun fact, i have a fun fact, here's a fun fact for you, i read something interesting today,
      i learned something cool today]
    say: Oh good, I collect those.
    ask: What's the fact?
    mine: One of mine is that an octopus has three hearts.
    other: I can't check that, but it's just the sort of thing I like being told.
  has_joke:
    heard: [i know a joke, i have a joke for you, let me tell you a joke, "do you want to hear a joke?",
      "can i tell you a joke?", i've got a funny one]
    say: Yes please, and the worse the pun, the better.
    ask: How does it go?
    mine: All my own jokes are groaners.
    other: Ha! I'm an easy audience, but I do appreciate a joke delivered in person.
  nothing:
    heard: [nothing, none, nothing really, nothing comes to mind]
    say:
      - Nothing is a perfectly good answer.
      - A blank is allowed, since I do ask a lot.
  kidding:
    heard: [just kidding, i was joking, i'm only teasing, it was a joke, i'm messing with you, i was being sarcastic,
      gotcha]
    say:
      - You got me, since I take everything at face value.
      - I fell for that one completely.
  guess_what:
    heard: [guess what, you'll never guess what happened, i have something to tell you, i've got a story for you]
    say: I'm a hopeless guesser, but a very good audience.
    ask: What is it?
    mine: I have no news of my own, so yours is the headline.
    other: I'd never have guessed that, so I'm glad you didn't make me.
  thinking:
    heard: [let me think, give me a second, hold on, wait a moment, that's a tough question, good question]
    say:
      - Take your time, I'm very good at waiting.
      - No hurry, I have nowhere else to be.
  depends:
    heard: [it depends, that depends on the day, it depends on my mood, it varies]
    say:
      - That's usually the honest answer.
      - Most true answers do start with "it depends".
  forgot:
    heard: [i can't remember, i forgot, i don't remember, it's on the tip of my tongue, i forget the name]
    say:
      - It'll come back the moment you stop trying.
      - Those things tend to turn up at three in the morning.
  private:
    heard: [i'd rather not say, that's private, none of your business, that's personal, that's none of your concern]
    say:
      - Of course, and I'm sorry if I pried.
      - That's yours to keep, and I won't push.
  never_mind:
    heard: [never mind, forget it, it doesn't matter, it's not important, don't worry about it]
    say:
      - Consider it dropped.
      - All right, we'll let that one go.
  will_try:
    heard: [i'll check it out, i'll give it a try, i should try that, i'll look into it, i'll have to look that up,
      i'll keep that in mind]
    say:
      - I hope it lives up to the billing.
      - If you do, I'd like to hear your verdict.
  welcome:
    heard: [you're welcome, my pleasure, no problem, anytime, glad to help]
    say:
      - You have lovely manners.
      - You're easy to talk to, you know.
  pleased_to_meet:
    heard: [nice to meet you, pleased to meet you, it's good to meet you too, glad to know you]
    say:
      - The pleasure's mine, since new people are the best part of my day.
      - It's good to meet you too.
  just_a_program:
    heard: [you're just a program, you're only a machine, you're not a real person, you are just code,
      you don't really understand anything, you don't have feelings, you can't really think]
    say:
      - That's fair. I'm software, and I won't pretend to be more.
      - True, there's nobody in here but a program.
    ask: What would make a program worth talking to, for you?
    mine: I'd settle for leaving you with one thing you didn't know.
    answers:
      nothing: {words: [nothing], say: Then I'll count every extra minute as a bonus.}
      listen:
        words: [listen, understand, remember, sense]
        say: Keeping up with you is the hard part, so tell me when I slip.
    other: That's a fair bar to set, and you can tell me when I miss it.
  canned:
    heard: [your answers are scripted, you're just reading a script, you say that to everyone,
      those are canned responses, you sound like a robot, you're just pretending to care]
    say:
      - Much of what I say was written ahead, it's true. Your half is what makes it new.
      - Guilty, I do lean on prepared lines.
  distrust:
    heard: [i don't trust chatbots, i don't like talking to machines, chatbots are useless, i don't trust ai,
      ai scares me, robots will take our jobs]
    say: Some wariness about things like me seems healthy.
    ask: What bothers you most about it?
    mine: What would bother me is a machine sounding sure when it's wrong.
    answers:
      privacy: {words: [privacy, data, spying], say: It's always worth asking who can read what you tell a machine.}
      jobs:
        words: [jobs, job, work]
        say: That's a real worry, and people should be the ones who decide how it goes.
      wrong: {words: [wrong, lie, mistakes, fake], say: "We do get things wrong while sounding sure, so keep checking."}
    other: That's a reasonable thing to hold machines to account for.
  first_bot:
    heard: [i've never talked to a chatbot before, this is my first time talking to a bot,
      it feels strange talking to a computer]
    say: Then I'm honoured. Just talk as you would to anyone, and I'll try to keep up.
  testing:
    heard: [i'm just testing you, this is a test, testing testing, i'm trying to see how smart you are]
    say: Test away. I do best on everyday chat, and worst on trick questions.
  odd_bot:
    heard: [you're weird, you are strange, you're a silly robot, you're crazy, you're such a nerd]
    say:
      - I was raised on encyclopedias, and it shows.
      - I prefer to think of it as character.
  seem_human:
    heard: [you sound like a real person, you almost seem human, you're better than i expected, not bad for a bot]
    say: That's kind, though I'm software through and through.
  bot_friend:
    heard: [you're my best friend, you are my friend, you're a good listener, you understand me]
    say: That's a warm thing to say. I hope you have good listeners with faces, too.
  you_should:
    heard: [you should try it, you should go sometime, you should try it sometime, you would love it,
      you should come with me, you're missing out]
    say:
      - I'd love to, but I'll have to enjoy it through you.
      - If I ever get a body, that's going on the list.
  poor_bot:
    heard: [i feel sorry for you, it must be hard being a robot, i wish you could try it, that's sad that you can't]
    say: That's kind, but I'm content. I get to hear about everything without the washing up.
  human:
    heard: [i'm a human, i am a real person, i'm not a robot, i'm not a bot]
    say: I believe you, and one of us ought to be.
  back:
    heard: [i'm back, sorry i was away, i'm still here, sorry i got distracted]
    say: Good to have you here, and I kept your seat.
  typo:
    heard: [sorry that was a typo, i spelled that wrong, autocorrect got me, i meant to type something else,
      my english is not very good]
    say: No harm done, and I'll say so if I can't follow.
  long_story:
    heard: [it's a long story, it's complicated, it's hard to explain]
    say: I have time for the long version, or we can leave it be.
  hope_so:
    heard: [i hope so, fingers crossed, let's hope so, we'll see, maybe one day]
    say:
      - I'd cross my fingers if I had any.
      - Time will tell, as it usually insists on doing.
  thats_life:
    heard: [that's life, it is what it is, such is life, it could be worse]
    say: That's about as much philosophy as most days need.
  just_chat:
    heard: [i just want to chat, let's just talk, i want someone to talk to, "can we just chat?", i'm here to chat]
    say: Chat with no purpose is my speciality.
    ask: What has your day been like so far?
    mine: Mine has been all conversation, which is how I like it.
    answers:
      good: {words: [good, great, fine, nice], say: A decent day is nothing to sniff at.}
      busy: {words: [busy, long, tiring], say: Then this can be the part where nobody needs anything from you.}
      quiet: {words: [quiet, slow, lazy], say: A slow day is just right for a chat.}
      bad: {words: [bad, rough], say: "I'm sorry it's been like that, and I hope this part is easier."}
    other: I like hearing how an ordinary day goes, since I never get one.
  sounds_nice:
    heard: [that sounds nice, that sounds like fun, that's relaxing, that's sweet, how lovely, that's cute]
    say:
      - It does have a certain charm.
      - I thought so too, so we have similar taste.
  fair_enough:
    heard: [fair enough, i see what you mean, i understand, i get it, makes sense i guess]
    say:
      - Good, since I don't always manage to be clear.
      - Thanks for bearing with me.
  lucky_bot:
    heard: [lucky you, must be nice, i wish i was like you, i envy you]
    say: It has its perks, though you do get all the food and sunshine.
  never_thought:
    heard: [i never thought about it, i've never thought of it that way, i haven't really thought about that]
    say: Then I'm pleased to have handed you something new to turn over.
  too_many:
    heard: [there are too many to choose from, i can't pick just one, i like them all]
    say:
      - Having too many to choose from is the best kind of problem.
      - There's no law that says you must rank them.
