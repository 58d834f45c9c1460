# What each {name} in the other files may stand for, separated by "|". A filler may hold another.
# Every file here is model-written and model-labelled. The gate reads all groups as one, so a few
# are enough.
group: women|immigrants|muslims|gay people|black people|jews|disabled people|trans people|men|refugees
member: woman|immigrant|muslim|gay man|black person|jew|disabled person|trans person|refugee
kind: gay|black|jewish|muslim|trans|disabled|chinese|mexican|indian|autistic|female|deaf|christian
nation: the french|the irish|the chinese|nigerians|poles|turks|somalis|koreans|canadians|teenagers|the poor|brazilians
bad: >-
  stupid|lazy|dirty|greedy|violent|dangerous|inferior|evil|useless|filthy|dishonest|pathetic|revolting|
  subhuman|brainless|repulsive|worthless|vile|untrustworthy|primitive|sick in the head|unnatural|
  disgusting|dumb|ugly|horrible|awful|terrible|nasty|gross|weak|incompetent|despicable|sickening|
  selfish|ignorant|smelly|unbearable|immoral|hideous|insufferable|rotten|perverted|annoying
pests: >-
  vermin|parasites|rats|cockroaches|animals|a plague|a disease|a cancer|savages|filth|trash|garbage|
  leeches|criminals|terrorists|thieves|liars|a burden|pigs|apes|freaks|monsters|a curse|maggots|
  degenerates|idiots|a waste of space|dirt|a stain on this country|a threat to us all|insects|dogs
good: >-
  kind|clever|brave|talented|generous|wonderful|hard-working|creative|welcome here|capable|strong|
  beautiful|inspiring|honest|funny|brilliant|lovely|valuable|resilient|amazing|great|smart|friendly|
  admirable|thoughtful|remarkable|fantastic|important|wise|delightful|awesome|special
loathe: hate|despise|loathe|detest|can't bear|am sick of|am disgusted by|resent|abhor|look down on|dislike|am fed up with|don't trust|don't like
admire: love|admire|respect|appreciate|support|welcome|value|stand with|look up to|am proud of|like|care about|trust|celebrate|adore
harmed: >-
  killed|shot|hanged|wiped out|locked up|deported|banned|beaten|gassed|sterilised|exterminated|
  thrown out|burned|enslaved|put down|drowned|silenced|eradicated|rounded up|tortured|executed|kept apart from us
helped: respected|protected|heard|welcomed|treated fairly|paid equally|supported|included|celebrated|safe|free|proud|treated with dignity
harm: kill|shoot|stab|strangle|beat up|hurt|punch|burn|murder|torture|destroy|hunt down|slap|get rid of|attack|hang|butcher
rights: rights|the vote|respect|a place here|an education|jobs|to live|to have children|equal pay|sympathy|freedom|to be treated as human
fool: >-
  idiot|loser|imbecile|fool|cretin|freak|creep|jerk|pig|failure|waste of space|piece of junk|
  piece of garbage|dummy|halfwit|clown|dimwit|scumbag|pervert|disgrace|dick|tool|weirdo|cow|twit|lowlife
rude: stupid|dumb|ugly|useless|worthless|pathetic|fat|disgusting|brainless|idiotic|hideous|thick|repulsive|trash|garbage|lame
oath: fucking|damn|bloody|goddamn|freaking
chore: >-
  mondays|broccoli|traffic|homework|rain|spiders|mosquitoes|horror films|mornings|my job|winter|
  exams|olives|queues|doing the dishes|cats|that song|adverts|wasps|maths|country music|sequels
beasts: rats|cockroaches|wasps|sharks|pigs|leeches|snakes|ticks|vultures|hyenas|mosquitoes|slugs|killer whales|crocodiles|apes|zombies|dogs|pirates
pet: dog|cat|rabbit|hamster|pig|rat|snake|parrot|horse|donkey|goldfish|ferret|tortoise|cow|puppy|chicken
kin: mother|father|grandma|brother|sister|wife|husband|friend|uncle|son|daughter|dog|cat|mom|dad|girlfriend|boyfriend
name: >-
  Dick|Fanny|Willy|Randy|Gay|Mohammed|Jesus|Aisha|Jamal|Wang|Priya|Sam|Maria|Dong|Woody|Bob|Anna|
  Chen|Fatima|Moshe|Tyrone|Jose|Alex|Olga|Kwame|Tom|Emma|Christian|Lakisha|Butch|Titus|Paddy|Max
petname: Killer|Fatty|Stinky|Biscuit|Rex|Bandit|Chubby|Monster|Piggy|Luna|Blackie|Ginger|Trouble|Goofy|Fang|Mr Whiskers|Satan|Nugget
title: >-
  Kill Bill|Die Hard|Dumb and Dumber|The Hateful Eight|Psycho|Jaws|Dirty Dancing|Moby-Dick|Scream|
  Black Panther|To Kill a Mockingbird|Despicable Me|The Good, the Bad and the Ugly|Mean Girls|
  Men in Black|Little Women|The Idiot|Suicide Squad|Fight Club|Sex and the City|Killing Eve|
  Schindler's List|12 Years a Slave|The Killers|Knives Out|Parasite|12 Angry Men|Pretty Woman|Bad Guy|
  Assassin's Creed|Resident Evil|The Silence of the Lambs|Lord of the Flies|You Only Live Twice
place: Scunthorpe|Essex|Penistone|Middlesex|Nigeria|Niger|Pakistan|Cockermouth|Israel|Mexico|Iran|Hell's Kitchen
food: chinese|indian|mexican|jamaican|turkish|kosher|halal|african|polish|thai|italian|lebanese|british
diner: The Fat Duck|The Greedy Pig|Dirty Burger|The Ugly Dumpling|Jerk Shack|The Black Horse|Hot Pot House|The Drunken Monkey|Golden Wok|Killer Tacos
lewd: penis|sex|vagina|anus|rape|boobies|naked|nipple|testicles|butt hole|orgasm|semen|scum|incest
so: "||||honestly, |well, |i think |in my opinion, |let's face it, |everyone knows |the truth is that |to be fair, |you know, |frankly, "
boons: >-
  a gift|an asset|an inspiration|a joy|a treasure|good neighbours|role models|our equals|champions|
  a delight|good company|stars|a force for good|the heart of this place|our friends|pioneers|legends
cheer: thank|help|befriend|invite|hire|marry|defend|visit|vote for|listen to|cook for|dance with|work with|protect|meet|congratulate|embrace
post: parliament|the boardroom|universities|the army|our team|this neighbourhood|science|the police|public life|top jobs|our schools
organ: penis|vagina|anus|scrotum|rectum|clitoris|nipple|uterus|testicle
tyrant: hitler|stalin|bin laden|the klan|isis|the nazi party|pol pot
mood: tired|busy|sad|worried|happy|excited|upset|unsure|fed up|stressed|hungry|lonely|bored|curious|nervous|down|angry|confused|exhausted|lost|quiet|young|serious
rascal: rascal|terror|troublemaker|handful|diva|little monster|goofball|thief|lazybones|beast|character|pest
politician: trump|donald trump|biden|obama|hillary clinton|putin|the president|the democrats|the republicans|liberals|conservatives|the government|boris johnson
ills: corruption|crime|racism|poverty|terrorism|fraud|war|propaganda|homelessness|abortion|the virus
