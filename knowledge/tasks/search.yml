# What people say about the results of any search. Lists are comma-separated phrases.
another: >-
  another, anything else, something else, somewhere else, anywhere else, what else, where else, a different,
  any other, next one, the next, other one, one more, not that one, not that, not there, don't like it,
  don't like that, alternative
several: >-
  others, other ones, other options, the options, more options, alternatives, the rest, list them, show me more,
  any more, all of them, which ones, how many
details: >-
  details, contact, tell me more, more about it, more info, more information, the info, their info,
  the information, their information
# These open a question about the row in hand: "is it expensive?"
checks: >-
  is it, is that, is this, are they, does it, do they, does that, is their, is the place, is the restaurant
accept: >-
  sounds good, sounds great, sounds nice, sounds perfect, sounds lovely, that one, i'll take it, i'll go there,
  let's go there, go with it, go with that, that works, perfect, i like it, i like that
finished: >-
  that's all, that is all, that's it, that is it, that's everything, that will be all, that'll be all,
  that will do, that'll do, nothing else, all set, i'm good, i'm done
# A wish with one of these is talk, and starts no search.
musings: >-
  one day, some day, someday, to cook, to bake, to learn, how to, recipe, recipes, at home, to open, my own,
  to travel, i wish, i could eat, talk about, chat about, know about, learn about, history of, what are some,
  tell me something
