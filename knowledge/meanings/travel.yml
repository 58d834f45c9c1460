# What a turn says or asks about a place. Each place that it names is replaced with "rome".
where: [where is rome, where's rome, what country is rome in, which continent is rome in, where is rome located,
  what state is rome in, do you know where rome is, where is that, where exactly is it, is rome in rome]
distance: [how far is rome from rome, how far is it from rome to rome, what's the distance between rome and rome, how far away is rome,
  how far is rome from here, how far is that from me, how many miles is it to rome, how long is the flight to rome,
  is rome far from rome, how far is it, is rome close to rome, how long does it take to fly from rome to rome, is that far]
nearby: [what's near rome, what else is close to rome, where can i go from rome, suggest a day trip from rome,
  what's nearby, anywhere else around there, what places are around rome]
near_home: [where can i go near me, suggest a weekend trip close to home, what's worth visiting near where i live, any day trips around here]
sights: [what should i see in rome, what is there to do in rome, what is rome known for, what's rome famous for,
  is rome worth visiting, any tips for rome, what should i see there, what should i do in rome, what's it known for,
  what is there to see]
suggest: [where should i go on vacation, recommend a place to visit, where should i travel next, suggest a destination,
  give me a holiday idea, where should i go in rome, what's a good place for a trip, can you recommend somewhere to go]
home: [i live in rome, i'm in rome, we live near rome, i'm based in rome, i just moved to rome, my home is in rome,
  i've lived in rome for ten years, i live just outside rome, i'm living in rome now]
origin: [i'm from rome, i come from rome, i was born in rome, i grew up in rome, i'm originally from rome, my hometown is rome, i am from rome]
been: [i went to rome last year, i've been to rome, we visited rome, i just got back from rome, i loved rome,
  i spent a week in rome, we had our honeymoon in rome, i used to live in rome, my best trip was to rome, i was in rome last summer,
  my favourite place is rome, i have been to rome twice, we went to rome with the kids, my wife and i went to rome,
  i visited rome when i was young, last year we took a trip to rome, i travelled around rome]
wish: [i want to go to rome, i'd love to visit rome, i've always wanted to see rome, rome is on my bucket list,
  i dream of going to rome, i hope to get to rome someday, i would go to rome, i would like to travel to rome]
going: [i'm going to rome next month, we're flying to rome tomorrow, i'm planning a trip to rome, i booked a trip to rome,
  i'll be visiting rome this summer, we are going to rome for vacation]
unvisited: [i've never been to rome, i haven't been to rome, i have not visited rome yet, never been to rome]
disliked: [i hated rome, i didn't like rome, rome is overrated, rome was awful, i don't want to go to rome]
other: [what is the capital of rome, what's the population of rome, tell me about rome, who is the president of rome,
  what language do they speak in rome, what's the weather in rome, what time is it in rome, have you been to rome, do you like rome,
  where do you live, where are you from, where would you go, my sister lives in rome, my friend went to rome, my dad is from rome,
  how big is rome, how old is rome, when was rome founded, how tall is rome, there is a war in rome, rome won the game, news about rome,
  where do i live, where am i from, what about you, where does pizza come from, what do people eat in rome, how far is the moon,
  who built rome, my mother died in rome, let's talk about rome, i support rome, what is the largest city in rome, rome]
