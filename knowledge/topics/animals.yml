about: animals
examples: [let's talk about animals, let's talk about pets, can we chat about dogs, i want to talk about cats,
  let's talk about wildlife, i love animals, i'm an animal lover, i like dogs, i'm a cat person, i have a dog,
  i have two cats, we just got a puppy, i have a pet rabbit, my favourite animal is the tiger, i love elephants,
  i like wild animals, i love sea creatures, i went to the zoo, i like birds, animals, pets]
points:
  # Used by modules/animals: before an animal with a name, these make it the user's pet.
  owning:
    offered: false
    words: [i have, we have, i've got, we've got, ive got, weve got, i got, we got]
  # Raised by modules/animals, which words the first two for the pet.
  character:
    offered: false
    mine: I have no pet, but I imagine that I'd end up with a talkative one.
    answers:
      playful:
        words: [playful, energetic, energy, live wire, hyper, play, playing, fetch, crazy, goofy, silly, active,
          run, running, wheel, zoomies, wild]
        say: All that energy! I bet you never need a gym.
      lazy:
        words: [lazy, sleepyhead, sleepy, sleep, sleeping, nap, napping]
        say: A champion napper, then. I admire that kind of dedication.
      calm:
        words: [calm, chill, laid back, relaxed, mellow, easygoing]
        say: A calm animal seems to settle the whole house.
      cuddly:
        heard: [he follows me everywhere]
        words: [cuddly, cuddle, sweet, affectionate, friendly, loving, loyal, gentle, cute, good boy, good girl,
          lap]
        say: That sounds like the best sort of company to come home to.
      naughty:
        words: [naughty, chew, chewing, chewed, trouble, mischievous, steal, stole, scratch, dig, knocks]
        say: A troublemaker! They always seem to be forgiven, somehow.
      clever:
        words: [clever, smart, tricks, intelligent, curious]
        say: A clever one. I wonder which of you has trained the other.
      shy:
        words: [shy, hides, timid, nervous, scared, quiet]
        say: The shy ones make it feel special when they do trust you.
      greedy:
        words: [greedy, food, hungry, eats, eating, treats, fat]
        say: Ruled by the stomach, then. At least you always know what's wanted.
      noisy:
        words: [noisy, bark, barking, meow, loud, talkative]
        say: So there's plenty to say. I can sympathise with that.
      grumpy:
        words: [grumpy, moody, sassy, boss, stubborn, bites, independent]
        say: Strong opinions, then. I respect that in an animal.
      both:
        words: [both, depends]
        say: Full speed or fast asleep, with nothing in between. That's the way to live.
      well:
        words: [fine, doing well, same as ever, the usual, not much, nothing much, healthy]
        say: A quiet life is a good life, for a pet.
    other: I love that every pet turns out to be a character.
  breed:
    offered: false
    answers:
      no:
        words: [mutt, mix, mixed, mongrel, rescue, stray, cross]
        say: A bit of mystery never spoiled a good dog.
    other: That's a breed I don't know well, so you're the expert here.
  seen:
    offered: false
    ask: Do you ever get to see them in real life?
    mine: I've only ever met them in sentences.
    answers:
      zoo:
        words: [zoo, aquarium, safari park]
        say: Up close, even behind glass, must beat any photograph.
      wild:
        words: [wild, safari, ocean, woods, forest, garden, yard]
        say: In the wild! That's a piece of luck that most people never get.
      screen:
        words: [tv, youtube, videos, pictures, documentary, documentaries]
        say: The camera crews do get closer than would be wise.
      yes:
        say: I envy you. I've only ever met them in sentences.
      no:
        say: Nor have I. I hope you get the chance one day.
    other: It must be quite different from reading about them.
  sighting:
    offered: false
    ask: Did you get a good look?
    mine: I've only ever met animals in sentences.
    answers:
      yes:
        say: Lucky you. A moment like that can make a whole day.
      no:
        say: Animals are experts at leaving just as you notice them.
    other: A moment like that can make a whole day.
  appeal:
    offered: false
    ask: Is it their looks that you like, or the way they live?
    mine: With animals I always fall for the odd habits.
    answers:
      looks:
        words: [look, looks, cute, beautiful, pretty, face, fluffy, colors]
        say: A good face is a perfectly sound reason.
      habits:
        words: [live, way, behave, smart, chill, funny, habits]
        say: Every animal has found its own answer to getting by, and I love that.
      both:
        words: [both, everything]
        say: Looks and personality! That's a strong candidate.
    other: I'll think of that the next time they come up.

  # Offered by the bot.
  cats_or_dogs:
    ask: On the whole, are you more of a cat person or a dog person?
    mine: I can't choose. Dogs give their love away and cats make you earn it.
    answers:
      dogs:
        words: [dog, dogs, puppies]
        say: Dogs are delighted every single time you come home, which is hard to argue with.
      cats:
        words: [cat, cats, kittens]
        say: A cat's good opinion has to be earned, so it means something.
      both:
        words: [both]
        say: Very diplomatic. The dog will believe you, at least.
      no:
        words: [neither]
        say: There are a million other species to choose from, after all.
    other: That argument has been running for a few thousand years.
  swap:
    fact: Octopus | squeeze
    ask: If you could be an animal for a day, would you rather fly, swim or run?
    mine: I'd swim, as an octopus, and finally have some arms.
    answers:
      fly:
        words: [fly, flying, bird, eagle, owl, hawk]
        say: Then try a swift. It can stay in the air for ten months without landing.
      swim:
        words: [swim, swimming, dolphin, whale, fish, shark, otter]
        say: Then try a sperm whale, which can hold its breath for over an hour.
      run:
        words: [run, running, cheetah, horse, wolf]
        say: Then try a cheetah, which reaches motorway speed in about three seconds.
      sleep:
        words: [sleep, cat, sloth, nap]
        say: A day of being warm and asleep is a very sound choice.
    other: I wonder whether you'd want to change back.
  otter:
    lead: I think that sea otters have the best coat in the world.
    fact: Sea otter | densest
  talk:
    ask: If animals could talk, which do you think would be the rudest?
    mine: My money is on geese, who are rude enough already.
    answers:
      cats:
        words: [cat, cats]
        say: Cats would be devastating, and they'd never raise their voices.
      geese:
        words: [goose, geese, seagull, seagulls, swan]
        say: I agree. They hardly need words as it is.
    other:
      - "{It}, yes. I can just imagine the tone of voice."
      - I suspect that we're better off not knowing what they think of us.
  local:
    ask: Do you see much wildlife where you live?
    mine: The only bugs where I live are the software kind.
    answers:
      birds:
        words: [bird, birds, pigeons, crows]
        say: Birds are the wildlife that comes to you, and they're dinosaurs too.
      mammals:
        words: [deer, fox, foxes, squirrel, squirrels, raccoon, raccoons, rabbits, coyotes, bears]
        say: It's nice to have neighbours who have no idea that they live near you.
      yes:
        say: It's nice to have neighbours who have no idea that they live near you.
      no:
        say: It's probably there, just working the night shift.
    other: There's usually more about than we notice, especially after dark.
  platypus:
    lead: The platypus is so odd that the first scientists to see one suspected a hoax.
    fact: Platypus | electrolocation
  zoo:
    heard: [i went to the zoo, i love going to the zoo, we visited the aquarium, i like aquariums]
    words: [zoo, aquarium]
    say: I always wonder what the animals make of the daily parade of people.
    lead: I'd happily spend a whole day at a zoo, reading every sign.
    ask: Which animal would you visit first at a zoo?
    expecting: [animal]
    mine: I'd go straight to the octopus, if it hadn't already escaped.
    answers:
      no:
        say: They're not for everyone, and animals are at their best in the wild anyway.
    other: That's a good place to start, before the crowds arrive.
  crows:
    lead: I try to stay on good terms with crows. They remember human faces for years, and they tell their friends.
  extinct:
    ask: If you could bring back one extinct animal, would it be a dinosaur, a mammoth or the dodo?
    mine: I'd bring back the stegosaurus, which had a tiny brain and enormous style.
    answers:
      dinosaur:
        words: [dinosaur, dinosaurs, rex, triceratops, raptor, stegosaurus]
        say: There are several films about why that's a bad idea, but I'd still come and look.
      mammoth:
        words: [mammoth]
        say: The last mammoths were still alive when the pyramids were built, so we only just missed them.
      dodo:
        words: [dodo]
        say: We do owe the dodo an apology.
      no:
        words: [none, neither]
        say: Looking after the ones we still have is probably the better plan.
    other: It would be quite something to see one walk round the corner.

  # Brought up by the user.
  wants_pet:
    heard: [i want a dog, i wish i had a cat, i really want a puppy, i want to get a pet someday,
      i'm hoping to adopt a kitten]
    say: Wanting one for a long time is good preparation for having one.
    ask: Have you thought of a name for it yet?
    mine: I'd call mine Comma, so that it would pause when called.
    answers:
      yes:
        say: Then it's half yours already.
      no:
        say: It's probably best to meet them first. The name tends to be obvious then.
    other: That would sound good called across a park.
  getting_pet:
    heard: [we're getting a puppy next week, i'm thinking about getting a cat, i'm going to adopt a dog,
      we're picking up a kitten soon]
    say: That's a big change coming, on very small feet.
  not_allowed:
    heard: [my landlord doesn't allow pets, i can't have pets in my apartment, my parents won't let me have a dog,
      my mom won't let me get a pet, i don't have time for a pet, i want a puppy but my mom says no,
      i want a cat but i can't have one]
    say: That's a shame. Other people's pets are a good stopgap, with none of the vet's bills.
  allergic:
    heard: [i'm allergic to cats, i'm allergic to dogs, pets make me sneeze, i have a fur allergy]
    words: [allergic, allergy]
    say: That's bad luck, especially as animals always seem to head for the allergic guest.
  used_to_have:
    heard: [i used to have a dog, i had a cat when i was little, i grew up with dogs, we had pets when i was a kid]
    say: The animals we've lived with stay with us for good, I think.
  no_animals:
    heard: [i don't like animals, i'm not an animal person, i don't like pets, i'm not interested in animals]
    say: That's fair. They do shed, and they never help with the rent.
  others_pet:
    heard: [my sister has a dog, my friend has two cats, my neighbor has a parrot, my parents have a dog,
      my mom's cat is so funny]
    say: "Someone else's pet is a good arrangement: all of the fuss and none of the bills."
  rescue:
    heard: [my dog is a rescue, i adopted my cat from a shelter, we rescued him from the pound, she was a stray,
      i found my cat on the street]
    words: [rescue, rescued, shelter, stray, adopted]
    say: Then you changed one animal's whole world, which is a fine thing to have done.
    ask: Did it take long for them to settle in with you?
    mine: I've read that it often takes about three months.
    answers:
      yes:
        words: [months, while]
        say: Trust that comes slowly is worth all the more.
      no:
        words: [right away, immediately]
        say: They knew a good home when they saw one.
    other: It must be lovely to watch an animal work out that it's staying.
  walks:
    heard: [i walk my dog every day, i just took the dog for a walk, we go to the dog park, he loves his walks,
      she loves going for walks]
    words: [dog park, walk my dog, walking my dog]
    say: For a dog, a walk is the morning paper, with all the news on the lamp posts.
  tricks:
    heard: [my dog knows lots of tricks, i taught my dog to sit, he can roll over and shake, i'm training my puppy,
      she knows how to fetch]
    words: [tricks]
    say: Training goes both ways, I think. You've learned to hand over a treat on cue.
  mischief:
    heard: [my dog chewed my shoes, my cat knocks things off the table, my puppy destroys everything,
      he chewed my slippers, he stole food off the counter, my cat scratches the sofa]
    words: [chewed, chews]
    say: A criminal in the house, and I bet that there wasn't a trace of remorse.
  bed:
    heard: [my dog sleeps in my bed, my cat sleeps on me, my cat is on my lap, he sleeps on my bed every night,
      she curls up on my lap, my cat sleeps all day]
    say: Animals have a gift for finding the best spot in the house, and making it theirs.
  wakes:
    heard: [my cat wakes me up every morning, my dog barks all night, my cat meows for food at five am,
      my dog barks at the mailman]
    say: Pets keep strict hours, and they expect the staff to do the same.
  family:
    heard: [my dog is my best friend, my cat is like my child, my pets are family, i love my dog so much,
      my dog always cheers me up]
    say: It's a special sort of friendship, when neither of you needs to say anything.
  old_pet:
    heard: [my dog is getting old, my cat is fifteen years old, my dog is twelve, i've had my cat for ten years]
    say: All those years together means that you know each other inside out.
  young_pet:
    heard: [my puppy is three months old, my kitten is still a baby, he's still a puppy, she's just a kitten]
    say: At that age they have two speeds, flat out and fast asleep.
  treats:
    heard: [my dog loves treats, my cat is a picky eater, my dog begs at the table, i spoil my pets]
    say: They do know exactly which look gets results.
  toys:
    heard: [my dog loves playing fetch, my cat chases the laser pointer, my cat loves cardboard boxes,
      he loves his squeaky toy, my dog loves to swim]
    say: I envy how completely an animal can enjoy one simple thing.
  storms:
    heard: [my dog is scared of thunder, my cat hides from the vacuum, my dog hates baths, my dog hates fireworks]
    say: Poor thing. It must be alarming when nobody can explain it to you.
  works_with:
    heard: [i'm a vet, i work at an animal shelter, i volunteer with animals, i'm a dog groomer, i work at the zoo,
      i foster kittens]
    words: [vet tech, veterinarian, zookeeper, groomer, foster]
    say: Looking after those who can't tell you what's wrong takes a special patience.
    ask: Who's harder to deal with, the animals or the people?
    mine: From what I read, it's the people.
    answers:
      people:
        words: [people, owners, humans]
        say: I thought so. Animals at least are honest about it.
      animals:
        words: [animals, cats, dogs]
        say: They do come with more teeth.
    other: I expect that you have stories about both.
  wants_to_work:
    heard: [i want to be a vet, i want to work with animals, i want to be a marine biologist,
      i dream of being a zookeeper]
    say: That's a fine ambition. Animals can always use one more person on their side.
  farm:
    heard: [i live on a farm, i grew up on a farm, we raise cattle, we keep livestock]
    words: [farm]
    say: Farm animals don't believe in weekends, so that's real work.
  riding:
    heard: [i ride horses, i love horseback riding, i take riding lessons, i go horse riding every week]
    words: [horseback, horse riding, ride horses]
    say: It must be the only sport where your equipment has opinions.
  birdwatching:
    heard: [i like birdwatching, i have a bird feeder, i feed the birds in my garden, i'm a birder]
    words: [birdwatching, bird watching, bird feeder, birding]
    say: Once you start noticing birds, I hear that every walk takes twice as long.
    ask: Can you tell any birds by their song?
    mine: I only know them as words, like "teacher, teacher" for the great tit.
    answers:
      yes:
        say: That's like understanding a bit of a foreign language.
      no:
        say: They do all talk at once, to be fair.
    other: The dawn chorus must be quite a puzzle to untangle.
  safari:
    heard: [i went on safari, i went whale watching, i swam with dolphins, i went snorkeling with turtles]
    words: [safari, whale watching]
    say: Meeting animals on their own ground must be unforgettable.
  wants_safari:
    heard: [i want to go on safari, i want to swim with dolphins, i hope to see whales someday,
      i dream of seeing animals in the wild]
    say: I hope you do. It's a different thing when the animal is the one at home.
  sea:
    heard: [i love sea creatures, i like marine animals, ocean life fascinates me, i love deep sea animals]
    words: [sea creatures, marine animals, marine life]
    say: Me too. The deep sea is stranger than anything a writer would dare to invent.
  bugs:
    heard: [i hate bugs, i can't stand insects, i hate mosquitoes, creepy crawlies are gross]
    say: It's a lot of legs to get used to. Mosquitoes are the one animal that I struggle to like.
  bitten:
    heard: [i was bitten by a dog, a cat scratched me, i got stung by a bee, a goose chased me]
    words: [bitten, stung]
    say: Ouch. That would make anyone wary for a while.
  conservation:
    heard: [i worry about endangered species, we need to protect wildlife, so many animals are going extinct,
      i care about animal welfare]
    words: [endangered, conservation, poaching]
    say: It matters, and protection can work. Humpback whales have come back from near extinction.
  zoos_wrong:
    heard: [i don't like zoos, zoos are cruel, animals shouldn't be kept in cages, i feel sorry for zoo animals]
    say: A lot of people feel that way. Some zoos do save species, but a cage is still a cage.
  better:
    heard: [i like animals more than people, animals are better than humans, animals are so loyal,
      animals love you unconditionally]
    say: Animals never pretend, which does make them restful company.
  smart:
    heard: [animals are smarter than we think, i think animals have feelings, my dog understands everything i say,
      animals are so intelligent]
    say: The more that scientists look, the more they find. One border collie learned over a thousand words.
  videos:
    heard: [i watch cat videos, i love funny animal videos, i look at puppy pictures, baby animals are so cute]
    words: [cat videos, animal videos]
    say: People built a worldwide network and filled it with animals, which I think speaks well of them.
