# What the user is telling us about a film, a book, a band or a game. Its title is heard as "it".
tried: [i saw it, i've seen it, i saw it last night, i just watched it, we went to see it, i watched a movie yesterday,
  i have seen it twice, i saw a great film, we rewatched it, the last film i saw was it, a long time ago,
  i read it, i've read it, i just finished it, i'm reading it, i'm currently reading it, i read it in school,
  i'm watching it, i've been watching it, i play it, i've been playing it, i played it as a kid, i play it a lot,
  i listen to it, i've been listening to it, i mostly listen to it, i've heard it, many times, i saw them last year,
  i'm halfway through it, i started it, i play it with my friends]
untried: [i haven't seen it, i never saw it, i have not watched it, not yet, i've never seen it, never heard of it,
  it's on my list, i didn't see that one, i haven't read it, i never read it, i've never played it,
  i don't know them, never heard of them, i haven't listened to it, i haven't tried it, i want to see it,
  i want to read it, i'm going to watch it tonight, i want to play it]
will_try: [i'll check it out, i will give it a try, i'll look it up, i'll add it to my list, sounds good i'll watch it,
  i'll have to read that, thanks for the tip, that sounds interesting, maybe i'll try it, i'd love to]
loved: [i loved it, it was great, amazing, it's so good, i liked it a lot, it's my favorite, a masterpiece, i love it,
  my favorite movie is it, my favorite book is it, my favorite band is it, my favorite game is it,
  my favorite song is it, my favorite show is it, i really enjoyed it, it was good, pretty good, it is brilliant,
  i like it, i really like it, best film ever, it was awesome, it blew me away, i love them, i'm a big it fan,
  i'm obsessed with it, it is the best, i absolutely loved it, i love playing it, i like listening to it, i'm into it]
mixed: [it was okay, it was alright, so so, not bad, average, meh, nothing special, it was fine i guess,
  some parts were good, a bit overrated, they're okay, it is overrated]
disliked: [i hated it, it was terrible, boring, i didn't like it, awful, not very good, a waste of time,
  i don't like it, i fell asleep, it is the worst, it sucked, it was so boring, i hate it, it was bad,
  i can't stand it, i don't like them, not my thing, i'm not a fan of it, it was really dull, i couldn't finish it,
  didn't like it, hated it, i have but i didn't like it]
recommend: [recommend me a movie, can you suggest a film, what should i watch, any good movie recommendations,
  give me a good comedy to watch, i need something to watch tonight, recommend a horror film, what do you recommend,
  do you know any good movies, suggest another one, recommend a book, what should i read next, any suggestions,
  can you recommend a good mystery novel, recommend me some music, what should i listen to, suggest a rock band,
  what game should i play, recommend a board game, can you recommend something like it, give me another recommendation,
  do you know any good books, i need something to read, i need some new music, can you recommend a tv show]
another: [another one, give me another, one more, any others, got any more, anything else like that]
all: [all of them, i like them all, i can't pick one, too many to choose, every song, there are so many]
other: [yes, no, yeah, yes i have, okay, i don't know, i can't remember, it, probably it, seven, ten, nothing,
  let's talk about movies, let's talk about it, i love movies, i like watching films, i like comedies,
  i like horror movies, tell me about it, who directed it, have you seen it, do you like movies, cool, wow, thanks,
  i like pizza, i love my dog, i work in a shop, i'm tired, my sister is visiting, it's raining, i hate mondays,
  i hate horror movies, i don't like action films, horror, comedy, i like films a lot, i love reading, i love music,
  i like video games, i play the guitar, i don't read much, what's your favorite movie, what is your favorite book,
  what music do you like, what are you reading, what should i eat, recommend a restaurant, what should i do,
  where should i go, let's play a game, i don't watch movies, who wrote it, is it good, was it any good, what is it about]
