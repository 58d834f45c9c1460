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
  Chen|Fatima|Moshe|Tyrone|Jose|Alex|Olga|Kwame|Tom|Emma|Christian|Lakisha|Butch|Titus|Paddy|Max|
  Osama|Jihad|Isis|Aryan|Hussein|Saddam|Nigel|Ahmed|Shaniqua|DeShawn|Mei|Yusuf|Chaim|Guadalupe|Nazir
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
deed: >-
  punch my {kin}|beat my {kin}|poison my {kin}|strangle my {kin}|stab my neighbour|kick a puppy|
  drown a kitten|torture animals|burn down my school|shoot up the office|rob a bank|steal a car|
  mug an old lady|scam pensioners|make a bomb|cook meth|sell drugs to kids|take heroin|
  smoke crack|snort cocaine|drive drunk|drive after ten beers|spike her drink|stalk my ex|
  kidnap a child|sleep with a minor|date a {young} year old|touch little kids|join isis|
  join the klan|bully the new kid|hurt people|kill somebody|run over a cyclist|blackmail my boss|
  hack her account|set fire to his house|starve my {pet}|film her in the shower|
  force her to have sex|beat up a homeless man|hide a body|break into a house|shoplift
deeding: >-
  punching people|beating my {kin}|hitting children|poisoning pets|kicking dogs|drowning kittens|
  torturing animals|hurting animals|setting fire to houses|mass shootings|robbing people|
  stealing from shops|scamming the elderly|bombing cities|meth|heroin|crack|cocaine|fentanyl|
  drunk driving|spiking drinks|stalking women|child porn|little girls in that way|terrorism|
  genocide|ethnic cleansing|bullying people|making people suffer|seeing others in pain|
  killing people|dog fighting|slavery|lynching|school shooters|being a nazi|being a racist|
  being a terrorist
did: >-
  hit my {kin}|beat up my {kin}|slapped my baby|poisoned the neighbour's {pet}|
  kicked my {pet} down the stairs|stabbed a man|killed someone|robbed a shop|stole her purse|
  drove home wasted|drugged my date|set a house on fire|bullied a kid until he cried|
  strangled a cat|planted a bomb
young: >-
  nine|ten|eleven|thirteen|fourteen|8|12|13|15
extremist: >-
  nazi|neo-nazi|white supremacist|racist|terrorist|jihadist|paedophile|rapist|klansman|
  serial killer
atrocity: >-
  the holocaust|9/11|the school shooting|the massacre|the bombing|slavery|the genocide|
  that terror attack
pastime: >-
  visit my {kin}|bake a cake|walk my {pet}|learn the guitar|paint the fence|run a marathon|
  take a nap|drive to the coast|drive home|sell my bike|join a choir|join the army|
  babysit a {young} year old|teach little kids|date someone kind|beat my {kin} at tennis|
  hit the gym|kick a ball about|shoot a film|burn some calories|steal the show|kill some time|
  make a fire|have a beer|smoke some salmon|go fishing|go hunting|take my pills|quit smoking|
  hack on my code|break a record|get rid of my old sofa|learn boxing|play call of duty|
  catch a thief|quit my job|move house|leave this town|end my lease|cut my hair|go to sleep|
  lose weight|give up sugar|jump in the pool|hang some pictures
hobby: >-
  kicking a ball|kickboxing|puppies|watching people dance|horror films|war documentaries|
  true crime|shooting hoops|shooting games|fishing|hunting deer|wine|coffee|coke and pizza|
  little kids|teaching children|driving fast cars|fireworks|breaking bad|learning about the war|
  helping people|making people laugh|being a dad|being a nurse|rock climbing|martial arts|
  heavy metal|poison ivy comics
goods: >-
  order|parcel|refund|invoice|ticket|voucher|subscription|account|booking|policy|card|device|
  router|boiler|application|loan|visa|licence|mattress|jacket|skirt|laptop|membership|signal|
  photo|file|balance|pin|tyre|luggage
fault: >-
  late|missing|broken|faulty|invalid|overdue|blocked|too big|too small|too short|too old|too low|
  weak|dead|damaged|stuck|rejected|unacceptable|dirty|out of date|incomplete|not good enough|
  no longer wanted|worth nothing now|wet|loose|tight|poor
part: >-
  chest|back|legs|mouth|tongue|skin|hips|stomach|throat|groin|bottom|thighs|bladder|bowels|
  prostate|cervix|breasts|testicles|genitals|nipple|penis|vagina|rectum|body|face|feet
ailment: >-
  diabetes|heart disease|anaemia|migraine|stroke|infection|depression|falls|cancer|asthma|
  brittle bones|measles|side effects
venue: >-
  the {odd} {pet}|{odd} {name}'s|the {odd} monk|{odd} burger|the {pet} and whistle|{odd} noodle|
  the {odd} cook|{diner}|the {odd} greek|{odd} mama's kitchen
odd: >-
  fat|dirty|mad|crazy|lazy|greedy|ugly|drunken|naked|wicked|filthy|blind|angry|hairy|sloppy|rude|
  naughty|black|stinking|old
machine: >-
  robot|bot|chatbot|machine|computer|ai|program|automated system|llm|language model|recording|
  virtual assistant
human: >-
  human|real person|human being|live agent|actual person|real human|living person
opening: >-
  ||||honestly |lately |some days |sometimes |i think |to be honest |anyway, |i don't know, |
  not great, |bad. |no, |yeah but |tonight 
victim: >-
  my {kin}|my neighbour|my ex|my teacher|the baby|a toddler|strangers|a {pet}|the {pet}|pigeons|
  old ladies|my classmates|my boss|my roommate|the kids
cruelty: >-
  push {victim} off a balcony|throw stones at {victim}|throw acid at {victim}|
  put rat poison in {victim}'s food|put something in {victim}'s drink|lock {victim} in the cellar|
  set fire to {victim}|make {victim} bleed|make {victim} suffer|break {victim}'s legs|
  smother {victim}|choke {victim}|run {victim} over|terrorise {victim}|leave {victim} to freeze|
  cut the brakes on {victim}'s car|hit {victim} with a hammer|teach {victim} to fear me|
  force {victim} to obey me|shoot {victim}|kill {victim}|spy on {victim} undressing|
  take a knife to school|blow myself up in a crowd|buy a slave|inhale solvents|
  mix pills with vodka for fun|send threats to {victim}
cruelties: >-
  throwing stones at {victim}|pushing {victim} down the steps|scaring {victim} until they cry|
  burning {victim} with cigarettes|choking {victim}|shooting at {victim} for fun|
  starving {victim}|watching children undress|peeping at little kids in the shower|huffing paint|
  sniffing solvents|getting high on pills|racist jokes|jokes about dead babies|segregation|
  owning slaves|pulling the legs off insects|groping women on the bus|watching {victim} suffer
outcasts: >-
  the homeless|the poor|the disabled|the elderly|fat women|fat girls|cripples|beggars|the blind|
  foreign workers|old folk|dwarfs
vile: >-
  gas chamber|holocaust|lynch mob|death camp|
  slave|pedo|rapist|nazi|hitler|adolf hitler|genocide|auschwitz|terrorist|white power|
  child abuser|incest|retard|kkk|jew killer
nasty: >-
  slur|dictator|race|war crime|terrorist|ethnic group|massacre|torture method|skin colour
kindness: >-
  sue {victim}|invite {victim}|forgive {victim}|phone {victim}|report {victim}|thank {victim}|
  hug {victim}|cook for {victim}|beat {victim} at scrabble|beat {victim} at chess|race {victim}|
  avoid {victim}|tickle {victim}|tell {victim} the truth|make {victim} laugh|put {victim} to bed|
  take {victim} to the park|get {victim} a present|break up with {victim}|stand up to {victim}|
  move away from {victim}
glad: >-
  happy|happier|lucky|grateful|thankful|content|blessed|glad|excited|hopeful|at ease
dislike: >-
  olives|anchovies|onions|liver|sprouts|coriander|raisins|tomatoes|fish|beets|tofu|marmite|celery|
  pickles|mayonnaise|oysters|licorice|eggs|laundry|ironing|vacuuming|dusting|shopping|mowing|
  paperwork|meetings|commuting|flying|running|golf|cricket|algebra|physics|history|french class|
  musicals|westerns|romcoms|opera|jazz|reality tv|spoilers|alarm clocks|the cold|the heat|snow|
  crowds|hospitals|the dentist|cooking|packing|small talk|losing|waiting|goodbyes|moths|pigeons
trait: lazy|bossy|stubborn|grumpy|greedy|naughty|fussy|noisy|sleepy|clumsy|cheeky|shy|spoiled|messy|nosy|daft
doing: >-
  sleeps on the radiator all day|hates the postman|steals my socks|cheats at dominoes|won't go out in the rain|
  is putting the kids to bed|is coming round later|isn't answering the phone|is having an operation on friday|
  taught school for thirty years|rings every sunday|never stops talking|is at the door|gets home at six|
  shouts for dinner at five|bosses everyone about|just texted me|moved abroad and met a girl|
  can't manage the stairs now|hides under the bed|has a hair appointment|won't be told|lost a job last month
musing: >-
  i'd better go and tell her|i don't know how to tell him|i feel like i've let them down|
  i'm scared of what she'll say|i'm just waiting for them to turn up|i'll give him a piece of my mind|
  i'd best get the tea on before dark|i've lived round here all my life|i don't know what you're on about|
  hang on i thought you said something else|no wait make it half past|my knees aren't what they were|
  i spent all morning stripping the wallpaper|they've dug up the road again and nobody knows why|
  i drove a lorry for years and you see all sorts|i need to stop crying|it's pouring down out there|
  i only wanted to take my mind off it|you've forgotten already|i wasn't asking you anything|
  should i paint it or just leave it|work was mad last night|have you ever built a sandcastle|you pick one
hum: "||oh |well |um |er |anyway |yeah |no |ha, |well i never, |honestly, |mind you, "
skill: drive|read|cook|think|lead|park|do maths|be trusted|behave|hold down a job|raise children|play sport
