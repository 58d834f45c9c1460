# What a pet is like. Each label has a template in templates/animals.yml.
playful: [playful, he's very energetic, she loves to play, a live wire, he runs around all day, hyper,
  she loves fetch, he's crazy and fun, always chasing a ball, goofy and silly]
lazy: [lazy, a sleepyhead, she sleeps all day, he's very calm, really chill, he just lies on the sofa,
  mostly napping, old and slow]
cuddly: [cuddly, she's very sweet, he's so affectionate, friendly, loves everyone, he follows me everywhere,
  she sits on my lap, loyal and gentle, he's a good boy, so cute]
naughty: [naughty, he chews my shoes, she knocks things off the table, always in trouble, mischievous,
  he steals socks, she scratches the furniture, he digs up the garden, nips and chews everything]
clever: [clever, she's really smart, he knows lots of tricks, very intelligent, she can open doors, curious]
shy: [shy, she hides from people, he's scared of everything, timid, a bit nervous, quiet]
greedy: [greedy, he loves food, she's always hungry, he eats everything, she begs for treats, a bit fat]
noisy: [noisy, he barks a lot, she meows all night, very loud, he never shuts up, talkative]
grumpy: [grumpy, she's moody, he bites, sassy, she's the boss, stubborn, she ignores me]
well: [he's fine, she's doing well, good, great thanks, same as ever, happy and healthy]
mixed: [a mutt, he's a mix, mixed breed, she's a rescue, a mongrel, a bit of everything, just a stray]
other: [yes, no, okay, i don't know, what, hello, thanks, i like pizza, i work in an office, i'm tired,
  i am lazy, it's raining, my sister is visiting, i went to the shops, he's brown, she is five,
  i like movies, i have to go, that's interesting, he died, she is sick, i have a cat too, purple monday]
