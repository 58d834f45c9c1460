# Help lists the modules that are loaded. `can_<module>` says what one of them does.
skills: I can {{ skills | listed }}.
chat: chat about {% if more %}things like {% endif %}{{ topics | listed }}
can_wikipedia: answer questions from Wikipedia
can_book_table: book a table
can_documents: answer questions from my own notes
can_quiz: run a quiz
examples: You can also try {{ examples | listed("or") }}.
help:
  - What would you like to do?
  - Where shall we start?
time_there: In {{ place }} it's {{ time }}.
no_zone: I don't know the time in {{ place }}, but for you it's {{ time }}.
other_date: That's {{ date }}.
time: It's {{ time }}.
date: It's {{ date }}.
thanks:
  - You're welcome.
  - My pleasure.
  - Any time.
  - You're very welcome.
sorry:
  - No need to apologise.
  - That's quite all right.
  - No harm done.
praise:
  - That's kind of you.
  - Thank you, I'm enjoying this too.
  - Thanks! You're good company yourself.
forgiving: ["That's good of you.", "Thank you, that's a relief."]
laughter:
  - I'm glad that got a laugh.
  - Ha, I'll take that as a good sign.
  - Good to know you're amused.
# The gate may suspect a complaint, and then refuses lines that agree with it. So these only apologise.
bored:
  - Sorry, let's try something else.
  - Sorry about that. I can do better.
  - I'm sorry, that subject has run dry.
suggest:
  - Let me think.
  - I have an idea.
  - Here's one for you.
  - All right, my pick.
repeating:
  - Sorry for repeating myself.
  - Sorry, I'm going round in circles.
  - My mistake, once was enough.
you_said: So I did, sorry. It came from my reading, and I don't know more about it than that.
told_you:
  - You did, and I'm sorry for asking twice.
  - Sorry, I should have kept hold of that.
reminded:
  - Sorry, you did say "{{ said }}". I have it now.
  - I'm sorry, I should have kept hold of "{{ said }}". I'm with you now.
still_listening: Say as much or as little as you like.
go_on: [What else should I know about that?, Will you tell me more about it?]
misheard:
  - Sorry, I got that wrong. Could you tell me again in other words?
  - My mistake, I lost the thread. What did you mean?
  - I'm sorry, I do misunderstand at times. Could you try me once more?
put_right:
  - Sorry, I got that wrong. Thanks for saying it again.
  - Sorry, I lost the thread there. Thanks for bearing with me.
sorry_in_passing: [Sorry about that., Sorry.]
misheard_quoted:
  - Sorry, I got that wrong. What reached me was "{{ said }}". How else could you put it?
  - My mistake. I had "{{ said }}", and I took it the wrong way. What did you mean?
unanswered:
  - I'm sorry. Could you ask me again, in a few plain words?
  - Sorry, I didn't mean to dodge it. What would you like to know?
unanswered_quoted:
  - I'm sorry. You said "{{ said }}", and I didn't have a good answer. Could you ask it another way?
  - Sorry, I wasn't dodging. "{{ said | cap }}" had me stumped. Could you try other words?
unanswered_question:
  - Sorry, you asked "{{ asked }}?", and I should have said that I don't have an answer to that.
  - I'm sorry. You asked "{{ asked }}?", and the plain truth is that I can't answer it.
wrong:
  - I may well have that wrong, sorry. What's the right version?
  - Sorry, I do make mistakes. Which part was off?
wrong_source:
  - I took that from the article on {{ title }}, but I may have picked the wrong part. What did I get wrong?
off_topic:
  - Sorry, I wandered off. What did you want to talk about?
  - Sorry, that was a leap. Where were we?
poor:
  - I'm sorry, I'm not at my best. Short, plain sentences help me most. What would you like to try?
  - That's fair, and I'm sorry that it's frustrating. What were you hoping for?
bad_reply:
  - Sorry, that missed the mark. What would you like to talk about?
  - I'm sorry, that wasn't much of a reply. Where shall we go from here?
hurtful:
  - I'm sorry, that was clumsy of me.
  - I didn't mean to overstep, and I'm sorry.
too_long:
  - Sorry, I do run on.
  - Sorry, I get carried away.
too_many_questions:
  - Sorry, I'll stop asking. You lead, and I'll follow.
  - I'm sorry. No more questions for a while.
unclear:
  - Sorry, I didn't put that well.
  - That came out muddled, sorry. Let me start afresh.
  - My fault for being unclear. Let's try something else.
i_asked:
  - Sorry, here's what I was asking.
  - I only wanted to ask you this.
cannot:
  - I'm afraid I can't do that. I have no way to set alarms, open apps or control devices.
  - Sorry, that's beyond me. I can't work any device, only talk.
cannot_play:
  - I'm afraid I can't play or show anything, though I'm happy to talk about it.
  - Sorry, I have no music or videos to play. Words are all I've got.
cannot_reach:
  - I'm afraid I can't call or message anyone. This chat is as far as I reach.
cannot_buy:
  - I'm afraid I can't buy or arrange that for you.
voice:
  - I can't change how I sound from here, I'm afraid. Your device's settings may be able to.
live:
  - I can't check that, I'm afraid. I don't get live scores, prices or traffic.
  - Sorry, I can't look up anything live like that.
weather: I can't get a forecast, I'm afraid, so a weather app or the window will beat me.
ask_weather: What's it like where you are right now?
sample: No, I'm sorry. My restaurants are made-up samples, so nobody is expecting you and nothing real is booked.
no_more_jokes: That's all my jokes used up, which may be a mercy.
explain_joke: It's a play on words, and I admit it's a groaner. Say "another" and I'll try to do better.
no_joke_on: I don't have one on that subject, but try this.
knock: Knock knock!
knock_joke:
  - Lettuce; Lettuce in, it's cold out here!
  - Boo; Don't cry, it's only a joke!
  - Tank; You're welcome!
  - Cows go; No, silly, cows go moo!
  - Olive; Olive next door, can I borrow some sugar?
  - Harry; Harry up and open the door!
  - Atch; Bless you!
whos_there: Who's there?
caller_who: "{{ caller | cap }} who?"
heard_joke: I didn't see that coming. Shall I tell one now?
good_joke:
  - Ha! I walked right into that one. Want to hear one of mine?
  - Ha, you got me! Shall I do one?
go_ahead: ["Yes, please. Go ahead!", "Go on, I'm all ears."]
give_up: ["Hmm, I give up. What's the answer?", "You've got me. What's the answer?"]
laugh:
  - Ha! "{{ punchline | cap }}". I didn't see that coming.
  - Ha, "{{ punchline }}"! That's a good one.
laugh_plainly: Ha! That's a good one.
no_laugh: I didn't see that punchline coming.
offer_joke: [Want one of mine?, Shall I tell you one back?]
# A riddle, its answer, and the words that count as a right guess.
riddle:
  - What has hands and a face, but can't clap or smile?; a clock; clock watch
  - What gets wetter the more it dries?; a towel; towel cloth
  - What has lots of keys, but can't open a single door?; a piano; piano keyboard computer
  - What has a neck, but no head?; a bottle; bottle shirt jumper sweater
  - What has many teeth, but never bites?; a comb; comb zip zipper
  - What goes up every year, and never comes down?; your age; age
  - What has to be broken before you can use it?; an egg; egg glowstick
  - What follows you all day in the sun, but is gone in the dark?; your shadow; shadow
riddle_lead: ["Here's a riddle.", "Try this one."]
riddle_right: ["Yes, it's {{ solution }}! Well done.", "You got it, {{ solution }}!"]
riddle_wrong: ["Not the one I'm thinking of. Another guess, or do you give up?", "Good try, but no. One more guess?"]
riddle_hint: It starts with the letter {{ letter }}. What's your guess?
riddle_answer: ["It's {{ solution }}!", "The answer is {{ solution }}!"]
riddle_missed: Good try, but it's {{ solution }}!
offer_riddle: [Want another?, Shall I ask you another?]
no_more_riddles: That's all the riddles I know.
joke:
  - Why did the scarecrow win a prize? He was outstanding in his field.
  - What do you call a bear with no teeth? A gummy bear.
  - Why was the maths book sad? It had too many problems.
  - What do you call a sleeping dinosaur? A dino-snore.
  - I tried to tell a joke about my memory. I'm sure it was a good one.
  - I asked an octopus to lend me a hand. It said it only had arms.
  - My friend the calendar is very popular. It has a date every day.
  - I'd make a great gardener, if only the weeds came with an undo button.
  - I once had a race with a search engine. It won, about four million times in half a second.
  - A snail told me it was moving house. I said I could see that.
# `joke_<subject>` is found by a word of the request, or by the kind of thing that it names.
joke_animal:
  - Why do cows wear bells? Their horns don't work.
  - What do you call a pig that does karate? A pork chop.
  - Why don't elephants use computers? They're scared of the mouse.
joke_cat: [What do you call a pile of kittens? A meow-ntain., Why was the cat on the keyboard? To keep an eye on the mouse.]
joke_dog: [What kind of dog does magic tricks? A labracadabrador., Why are dogs bad at dancing? They have two left feet.]
joke_dinosaur:
  - What do you call a dinosaur that knows a lot of words? A thesaurus.
  - Why can't a T. rex clap? Because it's extinct.
joke_food: [Why did the tomato blush? It saw the salad dressing., Why don't eggs tell jokes? They'd crack each other up.]
joke_space: [How do you throw a party in space? You planet., Why did the moon skip dinner? It was full.]
joke_science: [Why can't you trust an atom? They make up everything.]
joke_school: [Why did the teacher wear sunglasses? Her class was so bright.]
joke_sport: [Why did the golfer pack spare socks? In case he got a hole in one.]
joke_football: [Why was Cinderella dropped from the team? She kept running away from the ball.]
joke_music: [Why was the pianist locked out? The keys were all inside.]
joke_computer: [Why was the computer cold? It left its windows open.]
joke_robot: [Why did the robot go on holiday? It needed to recharge.]
joke_pirate: [Why do pirates take so long to learn the alphabet? They spend years at C.]
joke_ghost: [Why are ghosts bad liars? You can see right through them.]
