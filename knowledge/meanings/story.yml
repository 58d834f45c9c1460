# Turns that hold the word "story" or "tale". Any " about ..." is cut off first.
tell: [tell me a story, let's make up a story, can you tell me a story, i want a bedtime story, let's write a story together,
  tell me a scary story, make up a fairy tale, story time, do you know any stories, tell me another story, story please,
  i'd like to hear an adventure story, tell me a funny story, can we do a story, read me a story, one more story, a new story]
resume: [back to the story, continue the story, let's finish our story, go on with the story, what happens next in the story, can we get back to our story]
other: [what's your story, tell me the story of the titanic, what's the story, i love toy story, it's a long story, that's a true story,
  i like stories, the story was good, what's your favourite story, i write short stories, let me tell you a story, i have a funny story,
  who wrote that story, next story, what are today's top stories, i don't want a story, that was a good story, i read my son a story,
  tell me about toy story, the game has a great story, do you like stories, stop the story, i'm reading a tale of two cities,
  would you like to hear a story, do you want to hear the story]
