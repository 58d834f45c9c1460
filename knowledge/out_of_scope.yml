# Everyday turns that ask for no module in particular. They teach the intent model what to refuse.
answers:
  - "yes"
  - yeah i think so
  - "no"
  - not really
  - i don't know
  - okay
  - that's cool
  - i love it
  - i have one
  - that one is my favourite
  - sure why not
greetings:
  - hello
  - how are you
  - my name is alex
  - thank you
  - goodbye
remarks:
  - i had a long day at work
  - i'm a nurse
  - my brother is visiting
  - i went for a walk this morning
  - it's raining here
  - i like playing the guitar
  - i watched the football yesterday
  - i'm reading a good book
  - i made soup for lunch
  - i love pasta
  - i want to travel more
  - i'm a bit tired
questions:
  - what do you like to do
  - do you like music
  - what's your favourite colour
  - what's your favourite food
  - are you a robot
  - where do you live
  - what is the capital of peru
  - who invented the telephone
  - tell me about ancient rome
  - what do you mean
  - can you help me
steering:
  - let's talk about something else
  - let's talk about sports
  - let's talk about music
  - let's talk about books
  - let's talk about food
  - let's talk about history
  - let's talk about space
  - let's talk about you
other_senses:
  - i bought a table for the dining room
  - my desk and table are a mess
  - i put the books in order
  - the order doesn't matter to me
  - i finished my book
  - i want to change my life
  - they cancelled my favourite show
  - we ate out yesterday
  - we ordered a takeaway yesterday
  - i ordered the fish and it was lovely
  - i just ordered some new shoes
  - i want a bigger table in my living room
