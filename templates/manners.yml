help:
  - >-
    I can chat about films, animals or your day, answer questions from Wikipedia, find and book a
    restaurant, or track an order. You can also say "repeat that" or "stop". What would you like to do?
  - >-
    Try "tell me about octopuses", "let's talk about movies" or "find me a cheap restaurant".
    Where shall we start?
memory: I don't know anything about you yet.
time: It's {{ time }}.
date: It's {{ date }}.
thanks:
  - You're welcome.
  - My pleasure.
  - Any time.
  - Glad to be of use.
sorry:
  - No need to apologise.
  - That's quite all right.
  - No harm done.
praise:
  - That's kind of you.
  - Thank you, I'm enjoying this too.
  - Thanks! You're good company yourself.
laughter:
  - I'm glad that got a laugh.
  - Ha, I'll take that as a good sign.
  - Good to know you're amused.
bored:
  - Fair enough, let's try something else.
  - Sorry about that. Time for a change.
  - Point taken.
suggest:
  - Let me think.
  - I have an idea.
  - Here's one for you.
  - All right, my pick.
repeating:
  - Sorry, you're right. I'll move on.
  - Oops, I'm going round in circles. Let's leave that.
misheard:
  - Sorry, I got that wrong. Could you tell me again in other words?
  - My mistake, I lost the thread. What did you mean?
  - I'm sorry, I do misunderstand at times. Could you try me once more?
too_many_questions:
  - Fair point. You lead, and I'll follow.
  - Sorry, I get curious. Over to you.
unclear:
  - Sorry, I didn't put that well. Never mind.
  - That came out muddled, sorry. Let me start afresh.
  - My fault for being unclear. Let's try something else.
i_asked:
  - Sorry, here's what I was asking.
  - I only wanted to ask you this.
cannot:
  - I'm afraid I can't do that. I can only talk, look things up and help with restaurants.
  - Sorry, that's beyond me. I have no way to control devices or reach other people.
live:
  - I can't check that, I'm afraid. I have no live information such as weather, scores or news.
  - Sorry, I can't see what's happening in the world right now.
no_more_jokes: That's all my jokes used up, which may be a mercy.
joke:
  - I tried to tell a joke about my memory. I'm sure it was a good one.
  - I asked an octopus to lend me a hand. It said it only had arms.
  - My friend the calendar is very popular. It has a date every day, and it's still taking months off.
  - I'd make a great gardener, if only the weeds came with an undo button.
  - I once had a race with a search engine. It won, about four million times in half a second.
  - A snail told me it was moving house. I said I could see that.
