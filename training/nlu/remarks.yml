# Model-labelled examples for the turn tagger. docs/understanding.md explains the notation.
command, neutral: |
  <ask|say|explain|translate|spell|read|send|show|describe|list|name|pick|count> <that again slowly|it in French|it to me|me the menu|three colours|a number|the steps|something>
  <don't|do not|please don't> <be shy|lie|worry|forget|laugh|tell anyone|go>
  <have a guess|take a guess|you tell me|prove it|be honest|be nice|think about it|let's be friends|wake up|dance>
  <|please> <tell me|give me|say> <a joke|a story|a fact|a fun fact|something interesting|more|another one|something funny|the news|a riddle|a hint|the address>
  <|please> <play|put on> <some music|{artist}|a song|the radio|something relaxing>
  <|please> <set a timer for ten minutes|set an alarm|turn off the lights|call my sister|send a text|order a pizza|remind me to buy milk|open the door|turn it up|sing a song|write a poem|stop the music>
  <repeat that|say that again|say it again|repeat|one more time|go on|continue|keep going|carry on|next|another one|more|go back|start over|start again|help|help me|cancel|cancel that|try again|guess|slow down|ask me something|quiz me>
  <let's|lets|i want to|i'd like to|i wanna> <play a game|do a quiz|make up a story|book a table|start over|hear a joke|track my order|speak to a person|cancel my booking|change the time>
  <find me|i'm looking for|i need|i want|i'd like|show me|recommend|book> <a restaurant|a cheap place to eat|a table for four|somewhere in the north|an Italian restaurant|a good movie|something cheaper|a hotel|a train to {place}>
  <make it|change it to|make that|let's say|put us down for> <four|six people|eight o'clock|tomorrow|Friday|Chinese|7pm>
  <forget|delete|erase> <everything about me|my data|what i told you|my name>
  <call me|you can call me|just call me|please call me|address me as> [{first}](user_name) <|please|instead|from now on>
  <call me> <later|tomorrow|a taxi|back|when it's ready|crazy>
  <book it|put it|the booking is|it's|reserve it> under <|the name> [{full}](name)
command: |
  <|um|oh|ok|i don't know|please|just|talk about> <anything but|anything except|anything other than|anything apart from|something other than> [<{topic}|{topic}|{subject}>](away) <|please>
  i <wouldn't|would not|wouldn't really|really wouldn't> <like|want|care> to <talk|chat|hear> about [{subject}](away)
  <keep|carry on|continue|let's keep|can we keep> <talking|chatting> about [{subject}](to)
  <do tell me|go on|i'm ready to talk|i feel like talking|i'm in the mood to talk|i'd be happy to talk|let's have a chat|share something> about [{subject}](to)
  i'm not in the mood <to talk about|for> [{topic}](away)
  <let's|can we|i'd like to> <avoid|skip|stay away from|leave> [{topic}](away)
  <let's|lets|let us|i want to|i wanna|i'd like to|i would like to|we should|i'd rather|we could|i'd love to|please|now let's|maybe we can> <talk|chat|speak> <|more> about [{subject}](to) <||instead|now|please|for a while>
  <let's|lets|i want to|i'd like to> <discuss|switch to|move on to|go back to|get back to|change the subject to|change the topic to|hear about|learn about|know about|know more about> [{subject}](to)
  <|please|now> tell me <|more|something|all|a bit|a fact|a fun fact|something interesting> about [{subject}](to) <||please|instead>
  <tell me more|talk more|tell me> about [<it|him|her|them|that>](to)
  <talk about|talk to me about|teach me about|switch to|back to|give me a fact about|ask me about|i'm curious about|new topic|on to|info on> [{subject}](to)
  <let's|lets> talk [{topic}](to)
  <let's|i want to|i'd rather> talk about [{subject}](to) <not|instead of|rather than|and not> [{subject}](away)
  <instead of|rather than|forget|enough about|never mind> [{subject}](away) <let's talk about|tell me about> [{subject}](to)
  i <don't|do not|dont|really don't> <want to|wanna|like to|wish to|care to> <talk|chat|hear|speak|know> <|more|any more> about [<{subject}|{subject}|{subject}|this|that|it>](away) <||anymore|right now|today>
  <let's not|lets not|i'd rather not|i would prefer not to|don't|please don't|do not|we shouldn't|never> <talk about|discuss|tell me about|mention|bring up|ask me about|get into> [<{subject}|{subject}|{subject}|this|that|it>](away) <||again|anymore>
  <stop|quit|please stop|let's stop|i'm done|i'm tired of|i'm sick of|i don't feel like|i hate> <talking about|discussing|hearing about|going on about> [<{subject}|{subject}|{subject}|this|that|it>](away)
  <|let's talk about|tell me about> <anything but|anything except|anything other than|something other than|anything besides|something besides> [{subject}](away)
  <enough about|no more about|enough with|that's enough about|enough of|i've had enough of|let's move on from|let's get off|let's skip|i'm bored of|i'm not interested in|i don't care about> [<{subject}|{topic}|{topic}|this|that>](away)
  no more [{topic}](away) <|please|talk>
  <let's|lets|i want to|i'd like to|i'd rather|please|> <talk|chat> about [<something else|something different|anything else|another topic|other stuff|something new>](elsewhere)
  <|let's|please|i want to|time to> [<change the subject|change the topic|change topic|switch topics|move on|change subjects|drop it|drop the subject>](elsewhere)
  [<new topic|next topic|different topic|another subject|moving on|pick another topic>](elsewhere) <|please>
statement, neutral: |
  <my name is|my name's|i'm|i am|im> [{first}](user_name)
  <hi|hey|hello|oh|well> <my name is|i'm|im|it's|this is> [{first}](user_name)
  <it's|that's|it is|there was|he's|this is> not <evening|a film|a sport|in {place}|my dog|Tuesday|a real place|a singer>
  it <means|stands for|is how you say|is another word for> <hello|goodbye|good night|thank you|sorry|yes|stop> <|in Spanish|in French|in Japanese>
  <because|cause|since> <that's what we always do|it's how i grew up|that is where i live|i had no choice|it was raining|my {relative} did>
  <about|around|almost|over|maybe|for> <a week|a year|two months|ten minutes|six years|an hour>
  <two|three|a few|some|lots of|only> <old ones|small ones|big ones|close friends|black cats|of them>
  <more of a|kind of a|just a|sort of a|mainly a> <hobby|snack|habit|comedy|lap dog|morning person>
  i have <a question|a question for you|an idea|something to tell you|some news>
  i <quit|stopped|ended|left|finished|gave up> <my job|playing|the course|school|watching it|the team> <|last year|when i moved>
  i <have to|need to|gotta|want to|should> go <to the dentist on Friday|to {place} for work|shopping this weekend|back to college|on a diet|there someday>
  i <had|ate|made|tried|ordered> {food} for <dinner|lunch|breakfast>
  <no|not|without> <{food}|Thai|Indian|French food|meat> please
  <my name is|my name's|my names|the name's|name's|i'm called|i am called|they call me|people call me|i go by|my friends call me|everyone calls me|my first name is|my name is actually> [<{first}|{first}|{full}>](user_name)
  <i'm|i am|im> [{first}](user_name) <|||by the way|actually|from {place}|and you>
  <i'm|i am|im|this is|it's|actually it's|actually i'm> [{first}](user_name)
  [{first}](user_name) <here|is my name|speaking>
  <i'm|my name is|it's> [{first}](user_name) not {first}
  <i'm not|my name isn't|my name is not|don't call me> {first}
  my name <isn't|is not> {first} <it's|it is|i'm> [{first}](user_name)
  my name is <not important|a secret|hard to spell|unusual|none of your business|too long>
  <he's|she's|it's|he is|she is|my {pet} is|my {relative} is|our {pet}'s> <called|named> [<{petname}|{first}>](name)
  <his|her|its|my {pet}'s|my {relative}'s|my dogs> name is [<{petname}|{first}>](name)
  <i|we> <call|called|named> <him|her|it|our {pet}> [<{petname}|{first}>](name)
  <i|we> <have|got|own|adopted> a {pet} <called|named> [<{petname}|{first}>](name)
  <their names are|they're called|they are named> [{petname}](name) and [{petname}](name)
  my <{pet}|{relative}> [<{petname}|{first}>](name) <is three|lives with me|sleeps all day|is here>
  <i'm|i am|im> <a teacher|a student|a nurse|an engineer|retired|married|single|vegan|vegetarian|a girl|a guy|home|here|at work|in bed|ten|25 years old|new here|human|left handed|a mom|Canadian|Irish|Indian|Christian|Jewish|Muslim|American|French|tall|twelve|blind|gay>
  <i'm|i am|im> <eating|working|studying|cooking dinner|watching tv|just chilling|relaxing|listening|kidding|learning {field}|ready|busy|hungry|curious|awake|full|sure|serious|okay|ok|alright|so so|early|waiting|driving>
  <i'm|i am|i come|my family is|we're> from {place}
  i <live|grew up|was born|work|studied|used to live> in {place}
  <i|we> <went to|visited|am going to|have been to|want to go to|would like to visit|just got back from|flew to|have never been to> {place} <|last year|in June|next week|once|with my {relative}>
  <i|we> <have|own|used to have|don't have|do not have|want|never had|have got> <a {pet}|two {pets}|a {pet} and a {pet}|any pets|three kids|a {relative}|a car|{pets}>
  i have no <pets|kids|{pets}|siblings|plans>
  <i|we> <saw|watched|just watched|have seen|haven't seen|recently saw|rewatched|want to see|never saw|went to see> {film} <||last night|yesterday|twice|at the cinema|with my {relative}|again>
  <i'm watching|i've been watching|i just finished|we binged|i watch|i started> {show} <||lately|on Netflix|at the moment>
  <i'm reading|i read|i just read|i've read|i just finished reading|we had to read> {book} <||at school|right now|last summer|by {person}>
  <i play|i've been playing|i'm playing|i used to play|my {relative} plays|i just beat> <{game}|{game}|{sport}> <||a lot|every day|with friends|on weekends>
  <i listen to|i've been listening to|i saw|i grew up on|mostly> {artist} <||a lot|live|in the car>
  <i support|i follow|i root for|i work at|i work for|my team is> {org}
  i <had|ate|made|cooked|ordered|usually have|don't eat|am making> {food} <|for dinner|for lunch|today|last night|and {food}>
  <the last movie i saw was|the movie|it's called|the film|i mean the movie|a movie called|i meant> {film}
  <|probably|maybe|i'd say|definitely|i guess|mostly|i think|it has to be|just> <{any}|{any}|{film}|{show}|{book}|{artist}|{game}|{person}|{place}|{food}|a {pet}>
  <{first}|{full}|{petname}>
  <{food} and {food}|{animals} and {animals}|{topic} and {topic}|{film} or {film}>
  <two|four people|7|at seven|tomorrow|friday at 8pm|half past six|tonight|the second one|the first|next monday|about ten years|8 out of 10|five stars|last week|in the north|cheap|Italian|Thai food|the centre|for three|blue|red|the ending|the acting|12345>
  <not|anything but|but not> <Italian|Chinese|Friday|that one|too expensive|in the centre>
  <{person}|he|she> <was born in {place}|directed {film}|wrote {book}|was in {film}|played for {org}|is an actor|lives in {place}>
  <{animals}|they> <live in {place}|eat grass|can swim|sleep during the day|have three hearts>
  <it's|it is|it was> <raining|cold here|my day off|about a boy and a robot|a long time ago|nearly midnight|a documentary|Monday>
  i <work in a bank|go to school|study {field}|walk to work|woke up early|went shopping|stayed home|have an exam tomorrow|play the guitar|run most mornings|gave up|looked it up|told her|saw it|saw her yesterday|watched it|heard about it|have to go to work tomorrow|need to go shopping later|said goodbye to my {relative}|can't stop eating|quit smoking>
  <i|we> <talked|were talking|talk|read a book|learned|saw a show|was thinking> about {subject} <at school|yesterday|with my {relative}|all the time|today>
  my {relative} <talks about {topic} all day|told me about {subject}|is a doctor|lives in {place}|is visiting|has a {pet}>
  <what i do is|when i was young|where i live|how i see it> <we had a farm|it rains a lot|nothing changes|i fix computers>
  i know <who directed it|what you mean|where that is|how it ends|a lot about {topic}>
  i don't know <much about {subject}|that one|him|that movie|many {animals}|how to cook>
statement, positive: |
  <i'm not|i am not|i don't feel|i'm no longer> <unhappy|sad|lonely|sick|stressed|upset|tired|angry> <|anymore|at all>
  <i'm|i am|im> <good|fine|great|well|okay|ok|alright> <|thanks|really|honestly|today>
  <i'm|i am|im|i feel|i'm feeling|feeling|i'm doing|doing> <|really|pretty|very|so> <good|great|fine|well|happy|excited|fantastic|wonderful|better|amazing|relaxed|proud|awesome|glad|thrilled>
  <not bad|not too bad|pretty good|very well|all good|can't complain|never better|couldn't be better|good thanks|fine thanks|i'm not sad anymore|i'm not worried>
  i <|just|finally> <got a new job|got promoted|passed my exam|got engaged|got married|won the race|graduated|bought a house|got a puppy|got into college|had a baby|got a raise|passed my driving test|finished my book|got an A|made the team|paid off my loan|beat cancer>
  <it's my birthday|today is my birthday|we're having a baby|my team won|my {relative} is getting married|i'm going on holiday tomorrow|my {relative} is out of hospital|i'm going to be a dad|we won|i found my lost {pet}>
  <i had|it's been|it was|i'm having|today was> <a great|a lovely|a good|an amazing|the best|a wonderful> <day|weekend|week|time|trip>
  i <can't wait for|am looking forward to|am so excited about> <{holiday}|the weekend|my trip|the concert|{film}>
statement, negative: |
  <i'm|i am|im|i feel|i'm feeling|feeling|i've been> <|really|so|very|a bit|kind of> <sad|tired|depressed|lonely|stressed|anxious|sick|awful|terrible|down|upset|angry|worried|scared|exhausted|miserable|bored|ill|nervous|hopeless|lost|broke|heartbroken|overwhelmed|bad>
  <i'm not|i am not|i don't feel|i'm not feeling|not|i'm not doing> <|very|so|too|that> <good|well|great|happy|okay>
  <terrible|awful|bad|horrible|could be better|been better|rough|pretty bad|lousy>
  my <{pet}|{relative}> <|just> <died|passed away|is sick|is in hospital|has cancer|ran away|left me|got hurt|is dying|was hit by a car|is missing|yelled at me|had a stroke> <||today|yesterday|last week>
  i <|just> <lost my job|got fired|got laid off|failed my exam|broke my leg|got dumped|crashed my car|lost my wallet|lost my {relative}|had a fight with my {relative}|got rejected|didn't get the job|didn't pass|got divorced|got robbed|had to put my {pet} down>
  i <have a headache|have the flu|can't sleep|have no friends|miss my {relative}|can't pay my rent|get bullied at school|cried all night|am in pain|hate my life|can't cope|have too much work|feel like a failure|miss him so much>
  <i had|it's been|it was|i'm having|today was> <a bad|a rough|a terrible|an awful|the worst|a hard|a stressful> <day|week|year|night|time>
  <nobody likes me|we broke up|my team lost|my back hurts|everything is going wrong|work is killing me|my house flooded|my order never came|my package is late|it arrived broken|it never came|the funeral is tomorrow>
opinion, positive: |
  <i'm|i am> <more of|definitely|> a <dog|cat|coffee|book|beach> person
  i <liked|loved|enjoyed|really liked> <{film}|{book}|{show}|{game}>
  i've always <loved|liked|enjoyed|admired> {any}
  <love|loving|big fan of> {any}
  i <|really|just|absolutely|do|also|kind of> <like|love|enjoy|adore|prefer|liked|loved|enjoyed> <{any}|{any}|{any}|it|them|that one|him|her> <|||a lot|so much|too>
  i <like|love|enjoy> <to read|to cook|cooking|hiking|swimming|playing {game}|watching {show}|going to the beach|reading|to travel|listening to {artist}|talking about {topic}>
  <i'm|i am> <a big fan of|a fan of|really into|into|crazy about|obsessed with|fond of|interested in|keen on> {any}
  my <favorite|favourite|fav|all time favorite> <movie is {film}|film is {film}|show is {show}|book is {book}|band is {artist}|singer is {artist}|game is {game}|food is {food}|animal is the {animal}|team is {org}|actor is {person}|place is {place}|color is green|sport is {sport}|is {any}|holiday is {holiday}>
  {any} is my <favorite|favourite>
  <|i think|i thought|honestly|i feel like|in my opinion> <{film}|{film}|{book}|{show}|{game}|{artist}|{food}|{person}|{place}|it|he|she|the ending> <is|was> <|really|so|pretty> <good|great|amazing|brilliant|the best|a masterpiece|fun|beautiful|funny|excellent|underrated|awesome>
  <{animals}|they> are <|so|really> <cute|amazing|the best|smart|adorable|loyal|cool|delicious>
  <it|{film}|{food}|{book}> <wasn't|isn't|is not|was not> <bad|bad at all|boring|too bad|half bad>
  i <don't hate|don't dislike|can't get enough of|never get tired of|couldn't put down|can't stop watching> <{any}|it>
  <nothing beats|you can't beat|there's nothing better than|gotta love> {any}
  because <it's fun|they're cute|it makes me happy|it's relaxing|the story is great|it tastes good>
opinion, negative: |
  i've never <liked|enjoyed|cared for|been into> {any}
  {any} <isn't my thing|isn't for me|does nothing for me|is not my cup of tea>
  <{any}|it> <is|can be|was> <dreadful|horrible|tedious|nasty|lame|unbearable|bland|a mess>
  i <|really|just|absolutely|kind of> <hate|dislike|hated|can't stand|detest|despise|loathe|disliked> <{any}|{any}|{any}|it|them|that one|him|her|my job|school>
  i <don't|do not|dont|didn't|did not|never|don't really|really don't|no longer> <like|love|enjoy|care for> <{any}|{any}|{any}|it|them|that|him|reading|to cook> <|||much|at all|anymore|very much>
  <i'm not|i am not|im not|not|i've never been> <a fan of|a big fan of|into|really into|keen on|crazy about|fond of|big on> <{any}|{any}|it>
  <|i think|i thought|honestly> <{film}|{book}|{show}|{game}|{artist}|{food}|{person}|{place}|{sport}|it|he|the ending> <is|was> <|really|so|pretty|kind of> <bad|awful|terrible|boring|overrated|the worst|too long|disappointing|dull|disgusting|stupid|rubbish|annoying>
  <{film}|{book}|{show}|{food}|it|the sequel> <wasn't|isn't|is not|was not> <|very|that|any> <good|great|funny|for me|my thing|interesting|worth it>
  i <don't|didn't> think <{film}|{book}|it|{artist}> <is|was> <|very|that> <good|great|funny>
  <{animals}|they|{topic}> <are gross|are scary|scare me|are boring|bore me|suck|are annoying|creep me out>
  my least favorite <is {any}|food is {food}|movie is {film}>
  i'm <afraid of|scared of|allergic to|sick of> <{animals}|{food}|flying>
opinion, neutral: |
  i <think|believe|feel|guess|reckon|doubt|suppose|don't think> <people should travel more|aliens exist|{org} will win|it depends on the person|we have free will|robots will take our jobs|it's about the same|they will make another one|money is everything>
  <it|{film}|{book}|{food}> <was|is> <okay|ok|alright|average|fine i guess|so so|different|nothing special>
  <everyone|people|kids|the government|we> <should|shouldn't|ought to> <read more|pay less tax|have phones|eat meat|vote>
  i'd <give it a seven|rate it 6 out of 10|say about five|rather have a {pet}|go with {any}>
