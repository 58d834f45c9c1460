# Each label is a genre of knowledge/culture/film.csv.
action: [action, action movies, i like action films, martial arts, spy films, recommend an action movie]
adventure: [adventure, adventure movies, i like adventure films, family adventures]
animated: [animation, animated movies, i like cartoons, pixar, disney films, anime, a movie for kids]
comedy: [comedy, comedies, i like funny movies, something that makes me laugh, recommend a comedy, i love comedy films]
crime: [crime, gangster movies, i like mafia films, heist movies]
drama: [drama, dramas, i like serious films, true stories, historical dramas]
fantasy: [fantasy, fantasy movies, i like films with magic, wizards and dragons]
horror: [horror, scary movies, i like horror films, zombie movies, recommend a horror movie, slashers]
musical: [musicals, a musical, i like musicals, films with singing]
romance: [romance, romantic movies, i like love stories, rom coms, romantic comedies]
science fiction: [science fiction, sci fi, i like sci-fi movies, scifi, space movies, recommend a sci fi film]
superhero: [superhero movies, marvel, i like marvel movies, comic book films, superheroes]
thriller: [thrillers, a thriller, i like suspense, mysteries, psychological thrillers, detective films]
war: [war movies, war films, i like military films, world war two movies]
western: [westerns, a western, i like cowboy films, old western movies]
other: [yes, no, okay, i don't know, anything, all kinds, movies, i love movies, i like watching films,
  let's talk about movies, recommend me a movie, what should i watch, i saw a good film, do you like movies,
  i don't like horror, i hate musicals, documentaries, old movies, i like pizza, i like music, i have a dog,
  i'm tired, i work in a shop, that's funny, cool, thanks, the story, the acting, there's a lot of crime here,
  the war ended, i like science, i love my wife]
