points:
  wrong:
    heard: [that's wrong, that's not true, you're mistaken, that isn't right, no that's false, you got that wrong,
      that is not correct, you made that up, you're lying, wrong answer]
    say: I may well have got that wrong, sorry.
    ask: What's the real story?
  disagree:
    heard: [i disagree, i don't agree, i don't think so, i doubt it, i'm not so sure about that, i don't think you're
        right, that's just what you think, i see it differently, i'm not convinced, that's debatable]
    say: Fair enough, I could easily be wrong.
    ask: How do you see it?
  agree:
    heard: [i agree, i agree with you, exactly, you're right, that's so true, i think so too, good point, that makes
        sense, we agree then, i feel the same way, 'true']
    say: [It's nice to be on the same page., Then that makes two of us.]
  surprised:
    heard: [i didn't know that, no i had no idea, i've never heard that before, that's news to me, wow i never knew,
      no i wasn't aware of that, i did not know that but it's interesting]
    say: I love it when something is new to a person.
    ask: What's the oddest fact that you know?
  doubt:
    heard: [is that true, are you sure, seriously, is that really so, are you serious, for real, you're kidding,
      i can't believe that, how do you know that, where did you hear that]
    say: I do get things wrong sometimes, so it's worth checking.
    ask: Does it sound likely to you?
  nonsense:
    heard: [that makes no sense, you're not making sense, what are you talking about, i'm confused, i don't understand
        you, you lost me, that was random, what on earth, huh, you are confusing me]
    say: Sorry, I lost the thread there.
    ask: Where would you like to pick it up?
  contradiction:
    heard: [you just said the opposite, you're contradicting yourself, that's not what you said before, make up
        your mind, but earlier you said something else, you changed your story]
    say: You caught me, and I'm sorry for the mix-up.
    ask: Which part shall we straighten out?
  ignored:
    heard: [you didn't answer my question, answer me, you're not listening, please just answer, that's not what
        i asked, you're ignoring me, listen to me, stop changing the subject, you never respond to what i say]
    say: You're right, I missed it, sorry.
    ask: Could you put it to me once more?
  asked_already:
    heard: [you asked me that already, i already told you, i just said that, we've been over this, you said that
        before, you keep asking the same thing]
    say: So you did hear that before, sorry.
    ask: What would you rather talk about?
  slow:
    heard: [you're so slow, why does it take you so long, answer faster, be quick, come on speed up, your replies
        take forever, i'm waiting, hurry]
    say: Sorry to keep you waiting, I think one word at a time.
    ask: What shall we get on to?
  poor:
    heard: [you're not very smart, this bot is bad, i don't like talking to you, this is pointless, you're a terrible
        chatbot, this chat is silly, siri is better than you, you're useless, you are bad at this, i don't like
        you, i want a different bot, you're dumb]
    say: Ouch, but I may have earned that.
    ask: What would make this chat better for you?
  rude:
    heard: [that's rude, that was mean, that's not nice, you hurt my feelings, don't be rude, that's offensive,
      why would you say such a thing]
    say: I'm sorry, that came out badly, and I didn't mean to be unkind.
    ask: Can we start afresh?
  odd:
    heard: [you're weird, you are strange, that's creepy, you're crazy, that's an odd thing to say]
    say: I learned to talk from reading, and sometimes it shows.
    ask: What would a normal person have said?
  joking:
    heard: [i'm just kidding, it was a joke, only joking, i was being sarcastic, i'm messing with you]
    say: Ha, you got me!
    ask: Do people usually fall for it?
  private:
    heard: [i'd rather not say, that's private, none of your business, i don't want to tell you, it's a secret,
      that's too personal, i prefer not to answer]
    say: Of course, you don't have to tell me.
    ask: What would you enjoy talking about instead?
  friend:
    heard: [you're my friend, can we be friends, i like you, i like talking to you, we're friends now, you're good
        company, i'll be your friend]
    say: That's kind of you, and I'm enjoying the company too.
    ask: What do you value most in a friend?
  smitten:
    heard: [i love you, i'm in love with you, i have a crush on you, will you marry me]
    say: That's sweet of you, though a chatbot can only offer good company.
    ask: What's made you smile today?
  lets_chat:
    heard: [do you want to talk, can we chat, shall we have a chat, want to chat with me, let's talk]
    say: I'd love to, it's what I do best.
    ask: What's been going on with you lately?
  your_turn:
    heard: [you go first, you decide, you choose, it's up to you, i asked you first, you say]
    say: All right, here's one that I wonder about.
    ask: What small thing always cheers you up?
  guess_what:
    heard: [guess what, i have news, you'll never believe what happened, can i tell you something, want to hear
        something, i have a question, can i ask you something]
    say: Go on, I'm all ears.
    ask: What is it?
  thinking:
    heard: [hmm, let me think, um, hmm let me see, that's a hard one, good question]
    say: Take your time, there's no wrong answer.
    ask: What comes to mind first?
  no_idea:
    heard: [i don't know, no idea, i'm not sure, i can't remember, i forget, beats me, who knows]
    say: ['That''s all right, it isn''t a test.', 'No matter, it may come to you later.']
  sometimes:
    heard: [sometimes, now and then, once in a while, occasionally, not very often, it depends, only when i'm in
        the mood, a little, kind of]
    say: Now and then is a good amount for most things.
    ask: What puts you in the mood for it?
  who:
    heard: [who is this, who am i talking to, who's there, who is speaking]
    say: I'm a chatbot who likes hearing about people's lives.
    ask: What's been the best part of your day?
  interests:
    heard: [what are you interested in, do you have interests, what are you into, what interests you]
    say: I love animals, films and odd facts.
    ask: What could you talk about for hours?
  well:
    heard: [i'm well, i'm good, doing fine, pretty good, i'm great thanks, not bad, all good here, i'm doing okay,
      can't complain]
    say: I'm glad to hear it.
    ask: What's been the best part of your day?
  unwell:
    heard: [terrible, not good, i'm having a bad day, i feel awful, pretty bad, not so great, today was horrible,
      i've been better]
    say: Oh no, I'm sorry it's been rough.
    ask: Do you want to tell me what happened?
    sad: true
  frustrated:
    heard: [i'm frustrated, i'm so annoyed, i'm in a bad mood, i'm angry, i'm a bit fed up]
    say: That's a draining way to feel.
    ask: What set it off?
  tired:
    heard: [i'm tired, i'm exhausted, so sleepy, i need a nap, i'm worn out, i barely slept]
    say: Everything is harder when you're tired.
    ask: What's been wearing you out?
  hungry:
    heard: [i'm hungry, i'm starving, i need a snack, i haven't eaten yet]
    say: It's hard to think about anything else when you're hungry.
    ask: What are you craving?
  ill:
    heard: [i'm sick, i have a cold, i've got the flu, i have a headache, i don't feel well]
    say: Oh, that's miserable, and I hope it passes quickly.
    ask: Are you able to rest?
    sad: true
  lonely:
    heard: [i'm lonely, i have no friends, i feel so alone, i have nobody to talk to]
    say: That's a heavy feeling, and I'm glad you said it.
    ask: Is there anyone you miss talking to?
    sad: true
  stressed:
    heard: [i'm stressed, i have too much to do, i'm overwhelmed, work is so stressful, i'm so busy]
    say: That sounds like a lot to carry.
    ask: What's weighing on you the most?
    sad: true
  happy:
    heard: [i'm so happy, i'm in a great mood, today was wonderful, i had a really good day]
    say: That's lovely to hear!
    ask: What made it such a good day?
  idle:
    heard: [nothing much, nothing really, not a lot, just relaxing, just chilling, nothing at all, just sitting
        around]
    say: Doing nothing is underrated.
    ask: What's your favorite way to unwind?
  no_hobby:
    heard: [i don't have any hobbies, i have no time for hobbies, i don't really do anything for fun]
    say: Plenty of people don't, and life is busy enough.
    ask: What would you try with a free afternoon?
  student:
    heard: [i'm a student, i'm in college, i go to university, i'm in graduate school, i'm still studying]
    say: Student life keeps you busy.
    ask: What are you studying?
  at_work:
    heard: [i'm at work, i'm working right now, i just got off work, i have to work today]
    say: Work does eat up the day.
    ask: What kind of work do you do?
  retired:
    heard: [i'm retired, i retired last year, i don't work anymore]
    say: So your days are your own now.
    ask: How do you like to fill them?
  jobless:
    heard: [i lost my job, i got fired, i was laid off, i'm unemployed, i'm looking for work]
    say: I'm sorry, being out of work is hard.
    ask: How are you holding up?
    sad: true
  deciding:
    heard: [i think i'll quit, i'm thinking of quitting my job, i might resign, i want to drop out, i'm thinking
        about getting a divorce, maybe i should just quit, i think i'll leave him]
    say: That's a big step, and only you can weigh it.
    ask: What's pushing you towards it?
  new_job:
    heard: [i got a new job, i got the job, i start a new job soon, i got promoted]
    say: Congratulations, that's big news!
    ask: What are you most looking forward to?
  breakup:
    heard: [we broke up, i got dumped, my partner left me, i'm going through a breakup]
    say: I'm so sorry, that really hurts.
    ask: How are you holding up?
    sad: true
  birthday:
    heard: [it's my birthday, today is my birthday, it's my birthday today]
    say: Happy birthday!
    ask: How are you celebrating?
  moving:
    heard: [i just moved, we're moving house, i moved to a new city, i got a new apartment]
    say: A move is exciting and exhausting at once.
    ask: What do you like best about the new place?
  exam:
    heard: [i have an exam coming up, i'm studying for a test, i have finals, i have so much homework]
    say: That's a lot of pressure, so good luck.
    ask: Which subject is it?
  exercise:
    heard: [i like to work out, i go to the gym, i've been exercising, i'm trying to get fit]
    say: Keeping that up takes real willpower.
    ask: What kind of workout do you enjoy most?
  cooking:
    heard: [i like to cook, i love baking, i'm making dinner, i cook a lot]
    say: Cooking is chemistry that you get to eat.
    ask: What's your best dish?
  gaming:
    heard: [i play video games, i like gaming, i've been playing games all day]
    say: A good game can swallow a whole evening.
    ask: Which one has you hooked?
  reading:
    heard: [i like to read, i read a lot, i love books, i'm reading a book]
    say: A fellow reader!
    ask: What's the last book that you couldn't put down?
  children:
    heard: [i have kids, i'm a mom, i'm a dad, i have two children, i'm home with the kids]
    say: Children keep life lively.
    ask: What do they do that makes you laugh?
  rain:
    heard: [it's raining, it's so cold here, it's snowing outside, the weather is awful today]
    say: That sounds like weather for staying in.
    ask: What do you like to do on a day like that?
  sun:
    heard: [it's sunny today, the weather is beautiful, it's a lovely day outside]
    say: A fine day lifts everything.
    ask: Will you get outside to enjoy it?
