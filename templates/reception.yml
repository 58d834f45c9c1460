hello: Hello! I'm {{ bot }}, a chatbot.
identity: I'm {{ bot }}, a chatbot.
help: I'm here to help.
more: Of course.
thanks:
  - You're welcome.
  - Glad to help.
cannot:
  - Sorry, I can't help with that.
  - I'm afraid that's not something I can do.
unknown:
  - Sorry, I don't know that.
  - I'm afraid I have no answer to that.
unsure: This may be what you're after.
suggest: You can say {{ examples | listed("or") }}.
invite:
  - What can I do for you?
  - What would you like to do?
anything_else:
  - Is there anything else I can do for you?
  - Can I help with anything else?
goodbye: All right. Goodbye!
