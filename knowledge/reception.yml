# What users say to a bot that has no small talk. A label is answered by the template of that name.
hello: [hi, hello, hey, hi there, hello there, good morning, good afternoon, good evening, how are you,
  how are you doing, how's it going, is anyone there]
identity: [who are you, what are you, what's your name, what is your name, who am i talking to,
  what should i call you, who is this, tell me about yourself]
help: [help, help me, i need help, can you help me, what can you do, what can i ask you, what can i say,
  what can you help me with, how does this work, what are my options, menu, start, what do you do]
thanks: [thanks, thank you, thanks a lot, thank you very much, cheers, great thanks, ok thanks, perfect,
  great, that's helpful, much appreciated]
nothing: [that's all, that's everything, nothing else, no that's it, that's all thanks, i'm all set,
  i'm done, nothing]
other: [i need help with my printer, can you help me change my address, help me find a book,
  who is the manager, what is your address, what are your opening hours, what are your prices,
  how does a refund work, what can i bring, hello i have a problem with my account]
