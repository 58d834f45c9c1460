# The Alexa skill's words. A bot's own knowledge/alexa.yml needs only the keys that it replaces.

# Opening the skill and Amazon's built-in intents carry no words, so the bot hears these.
launch: hello
intents:
  AMAZON.StopIntent: stop
  AMAZON.NavigateHomeIntent: stop
  AMAZON.CancelIntent: never mind
  AMAZON.HelpIntent: help
  AMAZON.RepeatIntent: repeat that
  AMAZON.YesIntent: "yes"
  AMAZON.NoIntent: "no"

# For when the bot itself cannot reply.
goodbye: Goodbye!
nudge: What would you like to say?
late: Sorry, that's taking me too long. In a moment you can say "repeat" to hear where we are.
unavailable: Sorry, I couldn't deal with that just now. Could you say it again?

# The card in the Alexa app.
sources: "Sources:"
wikipedia_licence: >-
  Shortened from Wikipedia, under CC BY-SA 4.0: https://creativecommons.org/licenses/by-sa/4.0/

# The listing in the skill store.
summary: Chat with {name} about almost anything, and get answers with their sources.
description: >-
  {name} is a chatbot who likes a good conversation. Talk about films, books, music, animals or your
  day, or ask a question and find its sources on a card in the Alexa app. {name} remembers what you
  tell it. Say "forget me" to erase that, and "stop" to leave.
examples:
  - Alexa, open {invocation}
  - Alexa, ask {invocation} who wrote Hamlet
  - Alexa, ask {invocation} to talk about animals

# Alexa passes on phrases that are not listed here too. It does so best when these vary in length and
# kind as real turns do. Add your own bot's names and terms.
seeds:
  - "yes"
  - "no"
  - yeah
  - nope
  - okay
  - sure
  - maybe
  - why
  - wow
  - thanks
  - hello
  - dogs
  - pizza
  - jazz
  - seven
  - tomorrow
  - maya
  - not really
  - of course
  - me too
  - no idea
  - go on
  - pretty good
  - science fiction
  - four people
  - forget me
  - i don't know
  - what about you
  - that's so funny
  - tell me more
  - how are you
  - who wrote hamlet
  - my name is daniel
  - no i'm sam
  - eight out of ten
  - half past seven
  - next friday at noon
  - the second one please
  - i have two cats
  - this is getting boring
  - you already said that
  - that's not what i said
  - are you a real person
  - what's your favourite colour
  - what time is it
  - let's talk about music
  - to talk about animals
  - can we change the subject
  - tell me about black holes
  - how tall is mount everest
  - where is the sahara desert
  - when did the roman empire fall
  - why is the sky blue
  - what do you know about me
  - what's in the news today
  - let's make up a story
  - give me a quiz question
  - i don't watch much sport
  - i haven't seen it yet
  - i had a terrible day at work
  - my grandmother is in hospital
  - i just passed my driving test
  - we're going to portugal in june
  - i mostly read mysteries and biographies
  - she's a beagle and her name is biscuit
  - yeah i loved it have you seen it
  - um i think it was the one with the dinosaurs
  - i'd rather not talk about that right now
  - do you think animals dream the way we do
  - who was the first woman to win a nobel prize
  - find me a cheap thai place in the centre
  - book a table for two tomorrow at eight
  - actually make that six people instead
  - cancel my booking
  - where is my order
  - the number is one zero four one
  - what's the address and phone number
  - anything is fine as long as it isn't expensive
  - well i used to play the piano but i gave it up
  - my brother and i play video games most weekends
  - i spent the whole morning planting tomatoes in the garden
  - i liked the book much more than the film because the ending made sense
  - if you could go anywhere in the world where would you go and why
  - we usually get together at my parents' house and cook far too much food
  - honestly i'm not sure i've never really thought about it before what do you think
