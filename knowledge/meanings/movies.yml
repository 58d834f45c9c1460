# What the user is telling us about a film.
seen: [i saw it, i've seen it, i saw inception last night, i just watched frozen, we went to see the new batman,
  i watched a movie yesterday, i have seen it twice, i saw a great film, we rewatched titanic,
  the last film i saw was up, i went to the movies, a long time ago, i might watch shrek again,
  i'm going to rewatch alien, i'll probably see it again]
unseen: [i haven't seen it, i never saw it, i have not watched it, i want to see dune, not yet,
  i've never seen star wars, i'm going to watch joker tonight, never heard of it, it's on my list,
  i didn't see that one, i haven't seen the godfather]
loved: [i loved it, it was great, amazing, it's so good, i liked it a lot, it's my favorite, a masterpiece,
  i love star wars, my favorite movie is the matrix, i really enjoyed it, it was good, pretty good,
  jaws is brilliant, i like harry potter, best film ever, avatar was awesome, i liked it, i cried, it blew me away]
mixed: [it was okay, it was alright, so so, not bad, average, meh, nothing special, it was fine i guess,
  some parts were good, a bit overrated]
disliked: [i hated it, it was terrible, boring, i didn't like it, awful, not very good, a waste of time,
  i don't like star wars, i fell asleep, twilight is the worst, it sucked, titanic was so boring,
  i hate frozen, it was bad]
recommend: [recommend me a movie, can you suggest a film, what should i watch, any good movie recommendations,
  give me a good comedy to watch, i need something to watch tonight, recommend a horror film,
  do you know any good movies, what do you recommend, suggest another one]
no_films: [i don't watch movies, i don't like films, i'm not into movies, i never go to the cinema,
  i hate movies, i have no time for films]
other: [yes, no, yeah, yes i have, okay, i don't know, i can't remember, the matrix, star wars, toy story, seven, ten,
  let's talk about movies, i love movies, i like watching films, i like comedies, i like horror movies,
  tell me about titanic, who directed it, have you seen it, do you like movies, that's interesting, cool, wow, thanks,
  i like pizza, i love my dog, i work in a shop, i'm tired, my sister is visiting, it's raining, i hate mondays,
  i hate horror movies, i don't like action films, i can't stand romantic comedies,
  horror, comedy, i play that game, i read the book, it's my favorite game, i like films a lot]
