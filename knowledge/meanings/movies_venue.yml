# Where the user likes to watch. Each label has a template in templates/movies.yml.
cinema: [the cinema, at the theater, i like the big screen, going to the movies, in theaters, imax]
home: [at home, home, on my couch, netflix, i prefer streaming, in bed on my laptop]
both: [both, it depends on the movie, either is fine, a bit of both]
other: [yes, no, okay, i don't know, thanks, cool, i like pizza, i have a dog, i'm tired, i work in a shop]
