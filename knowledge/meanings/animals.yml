# What the user is telling us about an animal.
owns: [i have a dog, i have two cats, i've got a hamster, we have a parrot at home, we just got a puppy,
  i own a horse, my dog is called rex, my cat is named luna, my cat sleeps all day, i was walking my dog,
  i adopted a kitten, i keep fish, i have a pet snake, my rabbit is so cute, i have a beagle,
  i live with my three dogs, i love my dog, i'm playing with my cat, i have a turtle named bob,
  my dog is a rescue, my cat was a stray, my dog is old, my dog hates baths,
  i have two dogs called tom and jerry]
not_theirs: [my sister has a dog, my friend has two cats, my mum's cat is called tom, he has a parrot,
  the neighbours have a dog named rex, my brother has a cat called milo, they own a horse,
  my parents just got a puppy]
no_pet: [i don't have any pets, i have no pets, i don't have a dog, no pets for me, i've never had a pet,
  i can't have pets in my flat, i'm allergic to cats, i used to have a dog, i wish i had a cat,
  i want a puppy, i had a hamster as a kid, not anymore, if i had a dog i would call him rex,
  if i got a cat i'd name her luna]
likes: [i love dogs, i like cats, i really like elephants, my favorite animal is the wolf,
  penguins are the best, otters are so cute, i'm a dog person, i adore horses, i think sharks are cool,
  i prefer cats, i love octopuses, pandas are my favorite, i like golden retrievers]
dislikes: [i hate spiders, i don't like cats, i'm scared of snakes, dogs frighten me, rats are disgusting,
  i can't stand pigeons, i'm afraid of sharks, i was bitten by a dog, i'm not a fan of birds, i do not like dogs]
saw: [i saw a fox today, we saw whales on holiday, there's a deer in my garden, i swam with dolphins,
  we fed the giraffes at the zoo, i spotted an owl last night, i once rode a camel]
sad: [my dog died, my cat passed away, we had to put him down, she died last year, my hamster is dead,
  we put our dog to sleep, i lost my cat last month, he passed away, my puppy got hit by a car and died,
  i had a dog but he died, my fish died yesterday, i miss my dog who died,
  my dog is sick, my cat is very ill, she's at the vet, he has cancer, my cat is missing,
  my dog ran away, my puppy hurt his leg, he needs surgery, my rabbit won't eat, she isn't doing well,
  my cat got sick last week, my dog has been throwing up, the vet says it's serious]
other: [yes, no, yes i do, okay, i don't know, a dog, cats, a lion, max, her name is bella, he's a poodle,
  she's very lazy, he sleeps all day, he is playful, she is old, he's doing well, he barks a lot, she's shy,
  dogs have a good sense of smell, the dinosaurs died out, whales are mammals, i eat a lot of fish,
  i like fried chicken, i love animals, let's talk about dogs, i work in a bank, i'm tired, i like music,
  my grandmother died, my mother is sick, i am sick, my phone is dead, that's interesting,
  i caught a big trout, a horse has four legs, you are not a dog, me neither, i don't think so,
  i don't want to talk about it, i have a car, i have two brothers, i don't have a job, i hate mondays]
