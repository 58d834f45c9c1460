# Questions about what the bot remembers of the user.
everything: [what do you know about me, what do you remember about me, what have i told you about myself,
  tell me what you know about me, what data do you have on me, tell me everything you remember about me,
  what have you learned about me, do you know anything about me, what information have you stored about me,
  tell me about myself, describe me, what else do you know about me, do you remember anything i told you,
  how much do you know about me, what have i told you so far, what do you remember so far, what do you actually know about me by now]
likes: [what do i like, do you remember what i like, what are my hobbies, what am i into, what are my interests,
  what things do i enjoy, do you know what i love, what did i say i liked, what do i like to do,
  what are my favourite things]
dislikes: [what don't i like, what do i hate, do you remember what i dislike, what did i say i can't stand,
  what things do i not like, what are my dislikes]
last_time: [what did we talk about last time, what were we talking about yesterday, where did we leave off,
  do you remember our last conversation, what did we discuss before, what was our last chat about,
  do you remember what we talked about, what did we chat about the other day, have we talked before,
  what have we talked about]
plans: [what are my plans, what do i have coming up, what am i doing next week, do i have anything planned,
  do you remember what i'm doing tomorrow, what have i got on friday, where am i going next week,
  what did i say i was doing this weekend, do you remember where i'm going, where did i say we're going]
pets: [what pets do i have, do i have a pet, do you remember my pets, what kind of animal do i have,
  tell me about my pets, do you know what pet i've got]
family: [what do you know about my family, who is in my family, do you remember my family, am i married,
  tell me about my family]
job: [what do i study, do you remember what i'm studying, what's my job, what do i do for a living, where do i work, do you remember what i do,
  do you know what my job is, what is my profession, what did i say i do for work, what was it i told you my job was,
  do you remember where i worked, what did i use to do, where did i say i worked, what was my job, remind me what i told you about my work, what did i retire from]
home: [where do i live, do you know where i live, what city do i live in, do you remember my town,
  which country am i in, where did i say i live]
origin: [where am i from, do you remember where i'm from, where did i grow up, what's my home town,
  where was i born, where do i come from]
age: [how old am i, what's my age, do you know how old i am, do you remember my age, guess how old i am]
other: [what's my name, do you remember my name, who am i, do you remember me, will you remember me,
  what do you know about dogs, what do you think of me, do you like me, tell me about yourself,
  what do you like, what are your hobbies, what do you hate, where do you live, where are you from,
  how old are you, what's your job, what are your plans, do you have a pet, tell me about your family,
  what should i do, what should i eat, what should i do tomorrow, where should i go next week,
  what pet should i get, where should i live, what job should i do, what can i ask you, what can i say,
  what should we talk about, what are we talking about, can we talk about music, what did i just say,
  tell me a joke, tell me about rome, tell me more, tell me something, can you help me, where is my order,
  what are my bookings, how do i get there, how do i cook rice, do you know what i mean, am i right,
  forget me, delete my data, forget everything about me, can i ask you something, what film would i like,
  can you recommend me a book, do you want to know what i like, do you want to hear about my day,
  why do i feel like this, what do i do now, what do i do, how am i doing, do you know why i like it,
  are you listening to me, give me a fact, tell me what you think, have i told you about my trip]
