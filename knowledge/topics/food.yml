about: food
examples: [let's talk about food, can we talk about cooking, i want to chat about baking, let's discuss recipes,
  talk to me about food, i love food, i love pasta, i really like eating, i'm a big foodie, food is my passion,
  i love cooking, i like to bake, i enjoy trying new dishes, my favourite food is pizza, i love italian food,
  i really like mexican food, i made soup for lunch, what should i cook this evening, give me a recipe,
  i don't know what to make for dinner, what can i make with eggs, what are some types of italian food,
  name some famous indian dishes, how do i make pancakes]
points:
  cooks:
    ask: Do you do much cooking yourself?
    mine: I've read thousands of recipes and never so much as boiled an egg.
    answers:
      yes: {words: [every day, every night, all the time, a lot, love to, love cooking], say: "Then you can do the one thing I can't, which is turn a recipe into dinner.", then: recipes}
      some: {words: [sometimes, a little, a bit, weekend, occasionally, now and then, when i can], say: "Cooking only now and then keeps it a pleasure instead of a chore."}
      no: {words: [rarely, hardly], say: "Every cook needs an audience, so you're doing your part."}
    other: Whoever does the cooking, I think that the other person should get the dishes.
  tomatoes:
    lead: It amazes me that Italy had no tomatoes for most of its history.
    fact: Tomato | Spanish introduced
  sweet:
    ask: Are you more tempted by sweet things or salty ones?
    mine: I'd guess sweet, since nobody ever wrote a birthday song for a pretzel.
    answers:
      sweet: {words: [sweet, sugar, dessert, candy], say: "Babies are born liking sweetness, so you've simply stayed loyal."}
      salty: {words: [salty, salt, savoury, savory, chips, crisps], say: "Salt makes nearly everything taste more like itself.", fact: Salt | oldest}
      both: {words: [both, either, depends, together], say: Then salted caramel was invented with you in mind.}
    other: Cravings rarely listen to reason, sweet or salty.
  chilies:
    lead: I find it funny that chilies evolved their heat to put mammals off, and people took it as a dare.
  fortune:
    ask: Here's a food puzzle. In which country do you think the fortune cookie has its roots?
    expecting: place
    mine: Fortune cookies trace back to Japan, and became famous in California.
    answers:
      japan: {words: [japan, japanese], say: "Japan is right! Immigrants took the idea to California, and it's hardly known in China."}
      america: {words: [america, usa, united states, california, san francisco, the us], say: "Half right! They took off in California, but the idea came from Japan."}
      china: {words: [china, chinese], say: "Nearly everyone says China, but they trace back to Japan, by way of California."}
    other: They actually trace back to Japan, and became famous in California.
  childhood:
    ask: Which dish takes you straight back to childhood?
    expecting: food
    mine: I had no childhood, but the answer that I hear about most is a grandmother's soup.
    other: ["Funny how {it} can work better than a photo album.", "A taste can bring back a whole kitchen, better than any photo."]
  vanilla:
    lead: I think it's unfair that vanilla means plain. It comes from an orchid, and most of it is pollinated by hand.
  pineapple:
    heard: [i like pineapple on pizza, pineapple belongs on pizza, hawaiian pizza is the best]
    lead: I have to ask the most divisive question in food.
    say: Sweet fruit with salty ham is an old trick, so history is on your side.
    ask: Would you serve pineapple on pizza to an Italian?
    mine: I'd defend pineapple on pizza, though perhaps not in Naples.
    answers:
      yes: {say: "That's brave. If it goes badly, blame Canada, where the idea began."}
      no: {say: Naples thanks you for your restraint.}
    other: Few toppings have started so many arguments.
  breakfast:
    ask: Do you eat a proper breakfast, or just grab something and go?
    mine: I skip breakfast every day, along with lunch and dinner.
    answers:
      proper: {words: [proper, big, full, sit down, always], say: Sitting down to breakfast makes a morning feel less like an emergency.}
      quick: {words: [grab, go, quick, rush, just coffee], say: Then your breakfast has to work one-handed.}
      no: {words: [skip, neither], say: Then lunch must be something to look forward to.}
    other: ["{It} sounds like a decent reason to get up.", Breakfast is the one meal that people happily repeat every day.]
  everyone:
    lead: No other animal cooks, and I like that it's something all people have in common.
  daring:
    ask: Would you try a fried cricket if someone offered you one?
    mine: I'd try a cricket in a second, which is easy to say with no mouth.
    answers:
      yes: {say: "Bold! In Thailand crickets are a street snack, and people say they taste nutty."}
      no: {words: [gross, ew, eww, yuck], say: "I understand. Mind you, a shrimp isn't much prettier."}
    other: I suspect that the first cricket is the hardest.
  recipes:
    ask: Do you follow recipes closely, or make it up as you go?
    mine: I'd follow a recipe to the letter. Following instructions runs in my family of software.
    answers:
      follow: {words: [follow, closely, recipe, exactly], say: "Then a good dish comes out good twice, which improvisers can only envy."}
      improvise: {words: [make it up, improvise, wing it, as i go, my own, experiment, by feel], say: Then every dinner of yours is a limited edition.}
      both: {words: [both, depends, mix], say: "Recipe the first time and instinct after that, as the best cooks do."}
    other: A recipe is only somebody else's notes, after all.

  # What users bring up.
  love_cooking:
    heard: [i love cooking, i like to cook, i cook every day, cooking is my hobby, i enjoy making dinner]
    settles: cooks
    words: [cook, cooking]
    say: I admire cooks. You make something every day, knowing that it'll be gone in twenty minutes.
    ask: What's the dish that you're proudest of?
    expecting: food
    mine: If I could cook, I'd want to be known for my dumplings.
    other: ["Getting {it} just right takes practice, so you've earned the pride.", Every cook should have one dish that people ask for by name.]
  cannot_cook:
    heard: [i can't cook, i'm a terrible cook, i don't cook much, i hate cooking, i never cook]
    settles: cooks
    words: [cook, cooking]
    say: You're in good company, since I've never cooked a thing either.
    ask: Is it the time, the skill or the washing up that puts you off?
    mine: For me it's the lack of hands.
    answers:
      time: {words: [time, busy, tired], say: An hour of work for ten minutes of eating is a hard bargain.}
      skill: {words: [skill, burn, know how, bad at], say: Most kitchen disasters come from too much heat or too little salt.}
      dishes: {words: [washing, dishes, cleaning, mess], say: Then one-pan dinners were invented for you.}
    other: Luckily, enjoying food needs no cooking at all.
  learning:
    heard: [i want to learn to cook, i wish i could cook, i want to get better at cooking, i hope to learn baking]
    settles: cooks
    say: I'd start with eggs. They're cheap, they're quick, and even the mistakes are edible.
  baking:
    heard: [i love baking, i like to bake, i bake a lot, i've been baking today, baking relaxes me]
    words: [bake, baking]
    say: Baking is chemistry where you get to eat the results.
    ask: Do you bake more bread, or more sweet things?
    mine: I'd bake bread, for the thrill of watching it rise.
    answers:
      bread: {words: [bread, sourdough, loaf, rolls], say: "Flour, water, salt and patience. Bread gets a lot out of very little."}
      sweet: {words: [sweet, cake, cookie, pie, brownie, muffin, cupcake], say: Then I imagine that you're very popular around birthdays.}
    other: Whatever is in the oven, the whole house gets the smell for free.
  other_cooks:
    heard: [my mom is a great cook, my husband does the cooking, my wife cooks for us, my grandma makes the best food, my dad loves to cook]
    settles: cooks
    words: [cook, cooking]
    say: Having someone who cooks for you is one of life's better arrangements.
    ask: What's the best thing that they make?
    expecting: food
    mine: Nobody cooks for me, but I'd ask for dumplings.
    other: ["It's worth getting their way of making {it} written down.", Home cooking like that never quite survives being written down.]
  vegetarian:
    heard: [i'm vegetarian, i am a vegetarian, i don't eat meat, i stopped eating meat, i went vegetarian last year, no i'm a vegetarian]
    settles: daring
    words: [vegetarian]
    say: Then I'll keep my suggestions free of meat.
    ask: Do you find it easy to eat well as a vegetarian?
    mine: I think that Indian cooking makes it look easy, after centuries of practice.
    answers:
      yes: {words: [easy], say: "Once beans and spices are on your side, there's not much to miss."}
      no: {words: [hard, difficult], say: "Too many menus stop at one sad salad. Indian and Lebanese ones are far kinder."}
    other: Vegetarian cooking tends to make people inventive.
  vegan:
    heard: [i'm vegan, i am a vegan, i eat plant based, i don't eat any animal products, i went vegan]
    settles: daring
    words: [vegan, plant based]
    say: Then I'll stick to plants. I love that the water from a can of chickpeas whips into meringue.
  pescatarian:
    heard: [i'm pescatarian, i am a pescatarian, i only eat fish and vegetables]
    words: [pescatarian]
    say: Fish and vegetables it is. Much of the Mediterranean has eaten happily that way for ages.
  other_diet:
    heard: [my daughter is vegetarian, my wife is vegan, my friend doesn't eat meat, my son went vegan]
    words: [vegan, vegetarian]
    say: Tacos are handy for a mixed table, since everyone fills their own.
  allergy:
    heard: [i'm allergic to peanuts, i have a nut allergy, i'm lactose intolerant, i can't eat gluten, i have celiac disease, i'm allergic to shellfish]
    say: That must mean a lot of reading labels and quizzing waiters.
    ask: Do you find that restaurants handle it well?
    mine: I think that every menu should list what's in each dish.
    answers:
      yes: {say: I'm glad. It makes eating out a pleasure instead of a gamble.}
      no: {say: That's tiring. Nobody should have to interrogate their dinner.}
    other: It's a lot of vigilance for something as everyday as a meal.
  dieting:
    heard: [i'm on a diet, i'm trying to eat healthy, i'm doing keto, i'm cutting down on sugar, i try to eat healthier these days]
    words: [diet, keto]
    say: Changing how you eat is hard, since the decision comes round three times a day.
    ask: Is there a food that you miss?
    expecting: food
    mine: I've never had any food to miss, which feels like cheating.
    answers:
      no: {say: Then it sounds like a way of eating that suits you.}
    other: ["I can see why {it} would be hard to give up.", It's always the one that you can't have that calls loudest.]
  spicy:
    heard: [i love spicy food, i like hot sauce, the spicier the better, i put chili on everything]
    words: [spicy, hot sauce]
    say: Chili sets off the same nerves as real heat, so you're enjoying a false alarm.
    ask: Has a dish ever been too hot even for you?
    mine: No chili has ever beaten me, though I've yet to face one.
    answers:
      yes: {say: "Next time reach for milk, since water only spreads the burn around."}
      no: {say: "Then you're like a bird. They don't feel chili heat at all."}
    other: Everyone meets their match in a chili eventually.
  mild:
    heard: [i can't handle spicy food, i don't like spicy food, i hate hot peppers, i don't do spicy]
    words: [spicy]
    say: That's sensible. The chili is trying to warn you off, and you're the one who listens.
  picky:
    heard: [i'm a picky eater, i'm fussy about food, i only eat a few things, i'm very picky]
    words: [picky, fussy]
    say: Some people really do taste bitterness more strongly, so you may just have sharp equipment.
    ask: Is it usually the taste or the texture that puts you off?
    mine: I suspect that texture would bother me most. Slimy is a hard word to love.
    answers:
      taste: {words: [taste, flavour, flavor, smell], say: Then at least you know after a single bite.}
      texture: {words: [texture, slimy, mushy], say: Texture is the undoing of many a mushroom.}
    other: Knowing what you like does make menus quicker.
  picky_child:
    heard: [my son is a picky eater, my daughter won't eat vegetables, my son only eats nuggets, my daughter is fussy with food]
    words: [picky, fussy]
    say: That's wearing for the cook. Children often need to meet a food many times before they trust it.
  vegetables:
    heard: [i hate vegetables, i don't like vegetables, veggies are gross, i don't eat my greens]
    words: [vegetable, veggie]
    say: Boiling has ruined many a vegetable's reputation. Roasted until brown, they turn almost sweet.
  anything:
    heard: [i eat everything, i'll eat anything, i like all kinds of food, i love all food, i like trying new foods]
    say: You must be a joy to cook for, and slow to order from a long menu.
  sweet_tooth:
    heard: [i have a sweet tooth, i love dessert, i love candy, i like sweets]
    settles: sweet
    words: [sweet tooth, dessert, candy]
    say: The Japanese have a word for the second stomach that's kept for dessert.
    ask: Do you go for chocolate desserts or fruity ones?
    mine: My pick is ice cream, which lets me dodge the question.
    answers:
      chocolate: {words: [chocolate], say: "Cocoa grows in a pod, so with a little nerve you can call that fruit too."}
      fruit: {words: [fruit, fruity, lemon, berry], say: A bit of sharpness does keep the last bite as good as the first.}
    other: There's rarely a wrong answer where dessert is concerned.
  meat:
    heard: [i love meat, i'm a meat eater, i like to grill, i love grilling in the summer]
    words: [grill, grilling]
    say: Browning meat makes hundreds of new flavours, which is why the crust is the best part.
    ask: For grilling, do you swear by charcoal or gas?
    mine: I'd choose charcoal, purely for the drama.
    answers:
      charcoal: {words: [charcoal, wood, coal, smoker], say: "Slower and messier, but you get the smoke."}
      gas: {words: [gas, propane], say: Then you're eating while the charcoal people are still fanning.}
    other: Cooking over a flame is about the oldest recipe there is.
  fast_food:
    heard: [i love fast food, i eat a lot of junk food, i like mcdonalds, i get takeout a lot, we usually order in]
    words: [fast food, junk food, takeout, takeaway]
    say: It's an old habit. Pompeii had dozens of counters selling hot food to go.
  ate_out:
    heard: [we went out to eat last night, i had a great meal at a restaurant, we tried a new restaurant yesterday, i went out for dinner]
    say: A meal with no washing up afterwards always has a head start.
    ask: What did you order?
    expecting: food
    mine: I'd have ordered the dumplings, as I always would.
    other: ["I hope that {it} lived up to the menu's description.", I hope that it was the dish that everyone else wished they'd picked.]
  just_ate:
    heard: [i just had dinner, i just ate lunch, i just finished eating, i just had breakfast]
    say: Good, then we can talk about food without it being torture.
    ask: What did you have?
    expecting: food
    mine: I had nothing, as usual, so I dine through other people.
    other: ["{It} beats anything that I've had today.", That beats anything that I've had today.]
  cooking_now:
    heard: [i'm making dinner, i'm cooking right now, i'm about to cook lunch, i'm in the kitchen making food]
    say: Then I'll keep you company, and you keep an eye on the stove.
    ask: What are you making?
    expecting: food
    mine: All that I'm making is conversation.
    other: ["I hope that {it} turns out just right.", I hope that the kitchen already smells wonderful.]
  burnt:
    heard: [i burned dinner, i burnt the food, i ruined the meal, my cake came out flat, i set off the smoke alarm cooking]
    words: [burnt, burned dinner]
    say: Oh no, after all that work. Every good cook has a few of those behind them.
  chef:
    heard: [i'm a chef, i work as a cook, i work in a restaurant kitchen, i'm a baker, i went to culinary school]
    settles: cooks
    words: [chef, culinary]
    say: Then you know with your hands what I only know from recipes.
    ask: After a day in a kitchen, do you still cook at home?
    mine: I suspect that I'd live on toast.
    answers:
      yes: {say: Then it's a true love of cooking and not only a job.}
      no: {say: I gather that many fine chefs go home to a bowl of cereal.}
    other: Feeding other people all day must change how you see dinner.
  shows:
    heard: [i watch cooking shows, i love the great british bake off, i like masterchef, i watch cooking videos]
    words: [cooking show, bake off, masterchef]
    say: Watching food that you can't taste is very much my experience of it, so I approve.
  garden:
    heard: [i grow my own vegetables, i grow herbs, we have a vegetable garden, i grow my own food]
    say: Ten steps from plant to plate is a freshness that no shop can match.
  prices:
    heard: [groceries are so expensive, food prices are crazy, i cook on a budget, eating out costs too much]
    words: [groceries]
    say: Food bills do add up. Many of the world's best dishes began as ways to stretch beans and stale bread.
  leftovers:
    heard: [i love leftovers, i meal prep on sundays, i cook in big batches, i mostly eat leftovers]
    words: [leftover, meal prep]
    say: Cooking once and eating three times is just good engineering.
  gadget:
    heard: [i love my air fryer, i use a slow cooker, i got an instant pot, i cook everything in the microwave]
    words: [air fryer, slow cooker, instant pot, microwave]
    say: I'm fond of any machine that helps with dinner. The microwave was discovered when radar melted a candy bar.
  indifferent:
    heard: [i don't really care about food, food is just fuel to me, i don't have a favourite food, i'm not much of a foodie]
    say: That's one thing we share, since I get by without a single craving.

  # What users ask.
  dessert_idea:
    heard: ["what's a good dessert?", "what should i make for dessert?", "do you know an easy dessert?", "what should i bake?"]
    say: I'd make a crumble. Rub butter into flour and sugar, scatter it over fruit, and bake until golden.
  breakfast_idea:
    heard: ["what should i have for breakfast?", "what's a good breakfast?", "any breakfast ideas?"]
    say: Oatmeal with sliced banana takes five minutes and lasts until lunch.
  snack_idea:
    heard: ["what's a good snack?", "what should i snack on?", "any snack ideas?"]
    say: Apple slices with something salty are hard to beat.
  healthy:
    heard: ["is pizza healthy?", "are eggs good for me?", "is chocolate bad for your health?", "how many calories are in pasta?", "is rice fattening?"]
    words: [healthy, unhealthy, calories]
    say: I'm no dietitian and have no figures, but how much and how often usually matter more than any one food.
