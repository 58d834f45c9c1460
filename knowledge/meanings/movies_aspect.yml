# What made or spoiled a film. Each label has a template in templates/movies.yml.
acting: [the acting, the actors, great performances, the cast, he was brilliant in it, the lead actress, bad acting]
characters: [the characters, the villain, i liked the hero, the friendship between them, the main character,
  character development]
story: [the story, the plot, the idea behind it, it was clever, the writing, it made me think, the concept,
  it was confusing, it was too long, too slow, the dialogue]
ending: [the ending, the twist, the last scene, how it ends, the finale, i didn't see the end coming]
visuals: [the visuals, the special effects, it looked beautiful, the animation, the cinematography, the costumes,
  the cgi, the scenery]
music: [the music, the soundtrack, the songs, the score, the singing]
humour: [it was funny, the jokes, the humor, it made me laugh, hilarious]
action: [the action, the fight scenes, the stunts, the battles, the car chases, it was exciting]
feeling: [it made me cry, it was so moving, the love story, it was scary, the suspense, very emotional, the message]
everything: [everything, all of it, the whole thing, every part]
other: [yes, no, okay, i don't know, not sure, nothing, thanks, cool, that's interesting, wow, i didn't know that,
  i like pizza, i have a dog, i work in a shop, i'm tired, my sister is visiting, it's raining, i loved it,
  i saw it last week, i also like star wars]
