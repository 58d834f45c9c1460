# Model-labelled examples for the turn tagger. docs/understanding.md explains the notation.
factual_question: |
  what <is|was> the <plot|story|book|song|film|idea> about
  <what|which> <year|month|part|season|model|colour|number|kind> <was it|is it|was that|of {place}>
  <where|when|who|how> <is|was> <he|she|that|it>
  what <was|is> <his|her|their|its> <name|job|real name|best film>
  what about <in winter|his wife|the sequel|the second largest>
  who <directed|wrote|made|produced|starred in|is in|stars in|was in> <{film}|{show}|it|that|that one|that movie>
  who <wrote|is the author of> <{book}|it|that book>
  who <is|was|'s> <{person}|{artist}|he|she|that>
  who <invented|discovered|created|came up with> <the telephone|penicillin|{sport}|the internet|it|them|radio|the light bulb>
  who <won|lost|hosted> the <world cup|super bowl|election|war|last olympics|oscar for best picture> <|in 1998|last year>
  who <is|was> the <first|current|last|youngest> <president|king|queen|prime minister|emperor> of {place}
  who <painted|built|designed|composed|founded|sang|sings|owns|killed> <it|that|the Mona Lisa|the Eiffel Tower|the pyramids|{org}|Julius Caesar>
  who did <he|she|{person}> <marry|play|play for|work with>
  who else <is|was> in <it|the band|{film}>
  <what is|what's|whats|what was> the <capital|population|currency|language|size|climate|national dish|flag> of <{place}|it>
  <what is|what's|whats> <a|an> <black hole|quasar|atom|{animal}|haiku|prime number|mortgage|algorithm|eclipse|noun>
  <what is|what's|whats> <photosynthesis|gravity|inflation|DNA|democracy|jazz|{food}|{sport}|climate change|{field}>
  <what is|what's> the <tallest|biggest|largest|smallest|fastest|oldest|longest|deepest|most popular> <mountain|animal|river|country|planet|building|city|sport> <|in the world|on earth|in {place}>
  <what is|what's|what was> <{film}|{book}|{show}|it|the book> about
  what <is|was> <{person}|he|she|{place}|it> <famous|known|best known> for
  what do <{animals}|they> <eat|look like|do in winter|live on>
  what does <DNA|NASA|that|serendipity|that word|it> <mean|stand for>
  what <year|day|month|century> <did|was> <{film}|it|the war|{book}> <come out|released|end|start|published>
  what <causes|caused|makes> <earthquakes|rainbows|thunder|the tides|cancer|the first world war|that>
  what happened <to the dinosaurs|in 1969|to {person}|at Waterloo|to him|after that>
  what <language|currency|religion> do <they|people> <speak|use|have> <in {place}|there>
  what <is|are> <it|they|glass|clouds|stars|{food}> made <of|from>
  what <other|else> <movies|books|songs|albums> <did|has> <he|she|{person}> <make|write|done|made>
  what <team|position|instrument|sport> <does|did> <he|she|{person}> play
  what <time|day|year|date> is it <|today|now|in {place}>
  <what's|what is> the <time|date|weather|forecast|score|news> <|today|tomorrow|like outside>
  <what's|what is> <the|their|its> <address|phone number|postcode|price range|number>
  <what's|what is> <two plus two|seven times eight|the square root of 81|ten percent of 250|the speed of light|the boiling point of water>
  <what's|what is> the difference between <a frog and a toad|{animals} and {animals}|weather and climate|them>
  what kind of <food do they serve|animal is a {animal}|music did {artist} play|government does {place} have>
  <when was|when were> <{person}|he|she|{artist}> born
  when did <{person}|he|she|the dinosaurs|the Roman Empire> <die|die out|fall|retire|live>
  when <did|does> <{film}|{game}|it|the new season> come out
  when <is|was> <{holiday}|the French Revolution|the next eclipse|it built|it invented|it founded|that>
  <where is|where's|wheres> <{place}|the Eiffel Tower|Mount Everest|it|that|the Great Barrier Reef> <|located>
  where <do|does|did> <{animals}|they|{food}|{person}|he|she|it> <live|come from|grow up|originate>
  where <was|is> <he|she|{person}|{film}|it> <born|from|filmed|set|buried>
  <where is|where's> my <order|package|delivery|parcel>
  why <is|are> <the sky blue|the sea salty|flamingos pink|Mars red|leaves green|{place} so cold>
  why do <cats purr|we dream|people yawn|birds migrate|{animals} sleep so much|we have seasons|they do that>
  why did <the Titanic sink|Rome fall|{artist} break up|he leave|the war start>
  why <isn't|hasn't> my <order|package|food> <here|arrived|come> <|yet>
  how <tall|old|big|long|far|heavy|deep|fast|high|hot|expensive> <is|was> <it|he|she|{person}|{place}|the sun|Mount Everest|a {animal}|the Nile>
  how many <legs|hearts|teeth|eyes|bones> <does a {animal}|do {animals}|do they|does it> have
  how many <people live in {place}|planets are there|players are on a {sport} team|oscars did it win|moons does Jupiter have|ounces are in a pound>
  how much does <it|a {animal}|the earth|a ticket> <weigh|cost>
  how long <do {animals} live|do they live|did the war last|does it take to get to Mars|is {film}>
  how <do|does> <planes fly|a vaccine work|bees make honey|it work|the internet work|fish breathe|{animals} communicate>
  how did <he|she|{person}|it|the universe> <die|start|begin|end|get famous>
  how do you <make|cook|spell|play|say> <{food}|chess|necessary|{sport}|hello in French>
  how <do|can> i <boil an egg|get to {place}|change a tyre|learn {field}|train a puppy>
  which <country|planet|animal|city|team|element> <is the biggest|has the most people|is closest to the sun|won the most titles|is it in>
  in <what|which> <year|country|city> <was|did> <he born|it happen|{person} born|it start>
  <do you know|do you happen to know|any idea|can you tell me|could you tell me|tell me|i wonder|i'd like to know|i want to know> who <directed {film}|wrote {book}|invented it|{person} is|won the game|he was|built it>
  <do you know|any idea|can you tell me|tell me|i wonder|i was wondering|would you know> <where {place} is|when {person} was born|how tall it is|why the sky is blue|what {animals} eat|how old she is|how many there are|what year it came out|what a quasar is|how it works>
  <do you know|can you tell me|tell me|give me|name> the <capital|population|largest city|president> of {place}
  <capital|population> of {place}
  <and|so|but|ok so> <who|when|where|how old> <was|is> <that|he|she|it>
  <define|explain> <entropy|gravity|irony|inflation|how magnets work|photosynthesis>
  it was <directed|written|invented> by who
  {person} was born <when|where|in what year>
yes_no_question+factual_question: |
  <that's|it's|he's> <in {place}|a true story|a kind of fish|the one with {person}> <right|isn't it|correct>?
  would <a {animal} beat a {animal}|a person survive on Mars|it float>
  so <{animals} can't swim|{place} isn't a country|he never won>?
  is <{place}|it> <in Europe|a country|an island|bigger than {place}|near {place}|the capital>
  is <{person}|he|she|{artist}> <still alive|dead|married|American|still playing|an actor|in {film}>
  is <a tomato a fruit|Pluto a planet|the earth flat|a whale a fish|the sun a star|{food} healthy|coffee bad for you>
  is <{film}|it|{show}> <based on a book|a true story|a comedy|animated|on Netflix>
  is it <expensive|far|open on sunday|going to rain|true that {animals} can swim|poisonous|in the centre>
  is there <a sequel|life on Mars|water on the moon|a cure for it|parking|a cheaper one>
  are <{animals}|they> <mammals|dangerous|endangered|colour blind|nocturnal|related to {animals}|venomous>
  are there <any {animals} in {place}|other planets like ours|more books in the series|any others>
  can <{animals}|they|a {animal}> <swim|fly|see in the dark|eat {food}|live in the desert>
  do <{animals}|they|fish|plants> <sleep|lay eggs|feel pain|have bones|hibernate|eat meat>
  does <{place}|it|Mars|a {animal}> have <a king|moons|a coast|a tail|an army|outdoor seating>
  did <{person}|he|she|it|{film}|{org}> <win an oscar|have children|write {book}|really exist|win last night|ever go to {place}>
  was <{person}|he|she|it> <a king|French|the first|left handed|filmed in {place}|a success>
  has <anyone|he|she|{org}> ever <been to Mars|won a title|climbed it|been married>
  <wasn't|isn't> <he|she|{person}> <in {film}|from {place}|a singer too>
  do you know <if|whether> <{animals} can swim|he is still alive|it won an oscar|{place} is in Asia|they are open>
opinion_question: |
  <what|how|and what|but what|so what> about <{any}|{any}|{topic}|that|now|tomorrow>
  why did you <pick|choose|mention|move to|stop watching|bring up> {any}
  what would you like to <know|hear|ask|learn> <|about it|about me|about that>
  <what's|what is> it like <being a robot|to be you|where you live|in there|not having a body>
  <what's|how's|what is> the weather <where you are|like for you|over there>
  how long have you <lived there|been doing that|had him|been a fan|played {sport}>
  you <like|mean|did|said|went> <what|who|where>?
  <{first}|{person}|the> <who|what>?
  <which|who|where|when|how|what for|since when|which part|says who|how many>
  what do you call <a bear with no teeth|a fake noodle|yourself|your {pet}>
  <what is|what's|what are> your <{relative}'s|{pet}'s|friends'> <name|job|names>
  <what is|what's|whats|wats|who is|who's|which is> <your|ur> <favorite|favourite|fav|least favorite> <{category}|{category}|one>
  what are your <hobbies|interests|plans|dreams|thoughts|favorite movies|pronouns|fears|favourite foods>
  <what is|what's|whats> your <name|age|job|opinion|purpose|story|take on it|star sign|gender|problem|dog's name|secret>
  what do <you|u> think <of|about> <{any}|{any}|it|that|them|him|her|me>
  what do <you|u> <think|reckon|mean|do|like|want|recommend|suggest|prefer|eat|look like|believe|mean by that>
  what do you <like to do|do for fun|do for a living|do all day|like about it|want to talk about|want to know|do in your spare time|dream about>
  what <kind|type|sort|genre> of <music|movies|food|books|games|dog|sports|car|shows> do you <like|enjoy|have|prefer|listen to|watch|play>
  what <movies|books|games|sports|bands|teams|languages|animals|other shows> do you <like|know|play|speak|follow|recommend>
  what <are you|r u|were you> <doing|up to|thinking|reading|wearing|afraid of|good at|made of|talking about|doing today>
  what did you <do today|have for breakfast|think of it|say|do last weekend|like about it|just say>
  what would you <do with a million dollars|like to talk about|choose|recommend|do|do in my place|like to be>
  what <can|else can> you <do|help with|talk about|help me with>
  what makes you <happy|sad|say that|think so|laugh|angry>
  what should <i|we> <watch|read|eat|cook|do|talk about|play|call you|name my cat> <|tonight|next|this weekend>
  <what is|what's> the best <movie ever|pizza topping|band of all time|book you have read|place to visit|thing about you|way to relax>
  <what is|what's> the <meaning of life|point of it all|last movie you saw|last thing you read|funniest thing you know>
  <what is|what's|whats> my <name|favorite color|dog called|cat's name|favourite film>
  what do you <know|remember> about me
  what <did i just say|did i tell you|were we talking about|are the options|are my choices>
  <what|how> about <you|u|yourself|yours>
  <and|but> <you|yourself|yours|u>
  <you|yourself|wbu|hbu>?
  <how are you|how r u|how are u|how are you doing|how're you|how do you feel|how have you been|how you doing|how are things|how's life|how's it going|hows it going> <|today|this evening>
  how <was|is|'s> your <day|weekend|week|morning|evening> <|going|so far>
  how <old|tall|smart|big> are you
  how do you <feel about {any}|like {any}|know|know that|work|learn|spend your time|stay busy>
  how <did you like it|would you rate it|come|so|can you say that|long have you been around|can you like food if you can't eat>
  how many <pets|kids|friends|siblings|books|languages> do you <have|know>
  <who are you|who r u|what are you|who is this|who am i|who am i talking to|who made you|who created you|who built you|who programmed you>
  who do you <think will win|support|root for|like|admire|like better|vote for|work for>
  who <is|was> <the best|the greatest|your favorite|a better> <singer|player|actor|writer|president> <|ever|of all time>
  where <are you|do you live|are you from|were you born|would you like to go|do you work|would you travel|have you been|should i go on holiday|did you hear that>
  when <is your birthday|were you made|do you sleep|did you see it|did you last go|do you think it will happen>
  why <do you like it|do you say that|do you ask|do you think so|do you need that|do you want to know|are you here|is that your favorite|don't you like {any}|would you say that>
  <why|why not|why is that|why's that|but why|how come|like what|such as|which one|what else|for example|meaning what>
  <what|huh|eh|pardon|sorry|come again|excuse me|wait what|say what>?
  which <do you prefer|one do you like|is better|would you pick|one is your favorite|team do you support|part did you like best>
  <do you prefer|would you rather have|which is better|do you like|are you more into> <cats or dogs|tea or coffee|books or movies|{food} or {food}|{artist} or {artist}|summer or winter>
  <cats or dogs|{person} or {person}|{food} or {food}|beach or mountains>?
  <any|got any> <favorites|hobbies|recommendations|pets|plans for the weekend|ideas|suggestions|advice>?
  if you could <go anywhere where would you go|be an animal what would you be|have one superpower what would it be|meet anyone who would it be>
  your <favorite|favourite> {category}?
  <tell me|can you tell me|i want to know|i wonder> <what you think|your name|your favorite {category}|what you like|how old you are|who made you>
yes_no_question+opinion_question: |
  <can|may|could> i <help you|tell you something|trust you|call you {first}|be honest>
  you <sleep|have a dog|like {any}|are from {place}|don't like it|can read|get bored>?
  is <that|this|it> <why you asked|what you meant|how you feel|what people want|important to you|true for you>
  <does that mean|so|are you saying> <you are a robot|you like it|you can't see me|i am wrong>?
  <do you|do u|don't you|d'you> <like|love|enjoy|hate> <{any}|{any}|{any}|it|them|me|that|him|her|your job|to read|to travel|being a robot>
  do <you|u> have <any pets|a dog|a family|feelings|kids|a body|a name|friends|a girlfriend|a favorite {category}|any hobbies|a job|brothers or sisters>
  do <you|u> <watch|play|follow|read|listen to|eat> <{sport}|{show}|{game}|{artist}|{food}|tv|much|a lot|the news|any sports>
  do you <sleep|dream|eat|agree|understand|cook|drive|get bored|ever get lonely|work|believe in god|believe in ghosts|speak Spanish|remember me|remember my name|know my name|want to chat|mind|care>
  do you think <it's good|aliens exist|robots will take over|{org} will win|i should quit|that's fair|{animals} are smart|so|{film} is overrated|i'm smart>
  do you know <{person}|{artist}|{film}|{game}|him|her|it|that one|that song|any good books|me|what i mean|who i am>
  <have you|have u|haven't you> <|ever> <seen|watched|heard of> <{film}|{film}|{show}|it|that one|that movie|any good movies lately>
  have you <|ever> read <{book}|it|any of her books|anything good>
  have you <|ever> <been to {place}|been there|tried {food}|played {game}|heard {artist}|had a pet|been in love|met {person}|thought about it>
  <are you|r u|are u|aren't you> <a robot|a bot|real|human|a real person|alive|an ai|there|ok|happy|married|single|a boy or a girl|sure|serious|listening|kidding|smart|still there|a fan of {any}|into {any}|recording this>
  did you <like it|see it|watch the game|enjoy {film}|have a good day|hear me|sleep well|miss me|see {film}|eat|go|vote>
  can you <feel|think|swim|dance|see me|hear me|cook|drive|learn|feel pain|fall in love|speak French|keep a secret|believe it>
  would you <like to be human|recommend it|ever go to {place}|like to visit|want a pet|try {food}|agree|marry me|like to hear about it>
  will you <remember me|be my friend|miss me|be here tomorrow>
  is <that your favorite|it any good|it worth watching|{film} good|{book} worth reading|that your real name|your name Alexa|that a joke|that ok|this a real person|that bad>
  should i <watch it|get a {animal}|read {book}|go to {place}|quit my job|call her|be worried>
  am i <talking to a machine|boring you|right|your friend|a good person>
  <you like|you into|you ever seen|ever been to|ever tried|you know|you have|seen> <{any}|it|any>?
  <you're a robot|you like it|it's great|that's weird|you don't eat> <aren't you|right|don't you|isn't it|do you>?
  <do you|have you|are you|did you|would you|can you>?
  <want to|wanna|do you want to> <hear a joke|know a secret|hear about my day|be friends|guess>
yes_no_question+statement: |
  did you know <|that> <{animals} can sleep standing up|{person} was born in {place}|honey never goes off|i have a twin|there is a town called Boring|{film} took ten years to make>
  <did you hear|have you heard|were you aware|can you believe|do you know> that <{artist} is touring again|they are making a sequel|{org} won|it snowed in {place}>
command+yes_no_question: |
  <can|could|would|will> you <|please> <help me|repeat that|say that again|speak slower|tell me a joke|sing a song|play some music|tell me a story|set a timer|call my mom|recommend a movie|suggest a book|tell me more|be quiet|explain that|give me a hint|turn on the lights>
  <can|could> you <find me|book|recommend|look for> <a restaurant|a table for two|somewhere cheap|a place that serves {food}|a hotel in {place}>
  <can|could|may> <i|we> <book a table|get the address|have the phone number|change my booking|cancel my order|speak to a human|play a game|start over|track my order|ask you something|make it six>
  <can|could|shall> we <|please> <talk|chat|speak> about [{subject}](to) <|instead|now|for a bit|please>
  <can|could|would> you <tell me|teach me|talk> <|something|more|a bit> about [{subject}](to)
  <do you want to|wanna|want to|would you like to|care to> <talk|chat> about [{subject}](to)
  <can|could|shall> we <switch to|move on to|discuss|go back to|get back to> [{subject}](to)
  <can|could> <we|you> <|please> <not talk|stop talking|quit talking> about [<{subject}|{subject}|this|that|it>](away) <|anymore|please>
  <can|could> we <talk|chat> about [<something else|something different|anything else|other things>](elsewhere)
  <can|could> <we|you> <|please> [<change the subject|change the topic|move on|switch topics|drop it>](elsewhere)
  <can|could> we talk about <something|anything> <other than|besides|except|that isn't> [{subject}](away)
  <can|could|will> you call me [{first}](user_name) <|instead|please>
command+factual_question: |
  what <do you know|can you tell me|else do you know> about [{subject}](to)
  do you know <anything|much|something|any facts> about [{subject}](to)
command+opinion_question: |
  <how about|what if|why don't> we <talk|chat> about [{subject}](to)
  tell me <|more|something|a bit> about <yourself|you|your day|your family|your hobbies>
complaint+opinion_question, negative: |
  why <do you keep|are you always|do you always keep> <saying that|asking me that|repeating yourself|changing the subject|asking questions|ignoring me>
  why <won't|can't|don't> you <answer me|answer my question|listen|understand|just tell me>
  why are you <so boring|so weird|so rude|so slow|being like this|telling me this|so dumb>
  what <is wrong with you|are you even talking about|are you on about|does that have to do with anything|kind of answer is that|the hell does that mean>
  <are you even listening|are you broken|did you not hear me|didn't i just tell you|do you even understand me|didn't you just say that|is that all you can say>
  <who cares|who asked|so what|how is that relevant>
