# The gate may suspect a complaint, and then refuses lines that agree with it. So these only apologise.
sorry:
  - Sorry, that missed the mark.
  - I'm sorry, that was a poor reply.
  - Sorry, I got that one wrong.
ask:
  - What should I have said?
  - What could I have said instead?
# A taught reply is reviewed before it is used, so these promise nothing.
thanks:
  - Thank you, I've made a note of that.
  - Thanks for the suggestion. I've noted it.
guarded: A person will review your suggestion.
listening: I'm sorry I passed over it, and I'm listening if you'd like to say more.
try_again: Let me try again.
# For advice that is no reply, such as "you should have said something nicer".
advised:
  - Thanks for telling me, and sorry again.
unfit: I'm afraid that's not something I can use.
declined:
  - Never mind, let's move on.
  - Let's leave it there, then.
