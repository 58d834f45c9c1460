# How the empathy module tells what kind of thing was said, once sad news has been met. Each value is a
# regular expression over whole lower-case words, without apostrophes, and the first to match counts.
# They go ahead of the examples in meanings/empathy_reply.yml. A label has the template `empathy.to_<label>`.
questions:
  apologising: (?:how|help|what (?:do|should|can) i).* (?:apologi[sz]e|apology|say sorry|make (?:it )?up (?:to|with)|put it right|make (?:it|things) right)
  telling_child: how (?:do|can|should|will|am) (?:i|we) .*(?:tell|explain|break).* (?:year old|the kids|the children|a child|little (?:boy|girl|one))
  telling: how (?:do|can|should|will|am) (?:i|we) (?:\w+ ){0,2}(?:tell|break it|explain|bring it up)
  hindsight: did (?:i|we) (?:do the (?:right|wrong) thing|make (?:the right|the wrong|a mistake))|(?:could|should) (?:i|we) have|was (?:it|that) the right
  judged: (?:think|will|would) (?:\w+ ){1,3}(?:disappointed|ashamed of me|hate me|blame me|think less|angry with me|cross with me)
  dilemma: (?:would it be|is it) (?:so )?(?:wrong|selfish|bad|awful|terrible|ok|okay) (?:to(?! feel| be| cry)|if i)
  guilty: (?:what|which) (?:kind|sort) of \w+ (?:does|am i|would)|(?:am i|does (?:that|it|this) make me|think im|was i) (?:an? )?(?:bad|terrible|horrible|awful|selfish|monster|coward)|(?:is|was) (?:it|this) (?:all )?my fault
  normal: is (?:it|that|this) (?:normal|silly|stupid|weird|pathetic|daft|mad|crazy|strange)|am i (?:being )?(?:silly|stupid|overreacting|ridiculous|pathetic|daft|dramatic)|is it (?:wrong|bad|awful|terrible) (?:that i|to feel)
  checking: (?:does|do|would|how does) (?:that|this|it) sound|is that (?:ok|okay|all right|alright|enough)$
  pointless: what was (?:it|that) all for|what was the point|why did i (?:even )?bother
  what_if: what if
  advice: what (?:should|can|do|could|shall) (?:i|we) (?:even )?(?:do|say|write)|what would you do|can you help( me)?$|any (?:advice|tips)|how (?:do|can|should|does) (?:i|people|anyone) (?:\w+ )?(?:cope|deal|stop|get over|get through|calm|sleep|get to sleep|help|support|face|move on)
  confiding: (?:should i|shall i|i should) (?:tell|talk to|speak to|ask|see|ring|call) (?:my|a|the) (?:teacher|doctor|gp|therapist|counsell?or|grown up|vet)|should i (?:go|talk|speak) to (?:hr|the doctor|my union)
  self_doubt: who(?:s| is| would| will) (?:going to |gonna |ever )?(?:want|hire|love|employ)|whats wrong with me
  deciding: (?<!what )(?<!where )(?<!how )(?<!who )(?<!when )(?:should i|shall i|think i should|think i ought to)
  hope: (?:will|does) (?:it|this) (?:ever )?(?:get|stop)|will i ever|think (?:ill|itll)
  outcome: (?:will|is) (?:he|she|they|my \w+) (?:ever|be|get|come|going to|gonna|forgive|make it)|think (?:hell|shell|theyll|he will|she will|they will)
remarks:
  dismissed: (?:youre|thats|that is|this is) not (?:\w+ )?(?:helping|helpful)|that (?:doesnt|didnt) help|now i feel worse|easy for you|get rid of me
  facing: (?:scared|afraid|worried|terrified) (?:that )?(?:shell|hell|theyll|she will|he will|they will) (?:look at|think|hate|leave|blame|be (?:so )?(?:angry|cross|disappointed|mad))
  untold: ^telling (?:my|him|her|them)|(?:havent|not|cant|never) (?:\w+ )?(?:told|tell) (?:my|him|her|them|any\w+|the)|(?:doesnt|dont) know yet
  self_doubt: cut out for|(?:not|never be) (?:good|smart|clever) enough|no good at|something wrong with me
  regret: i was (?:meant|supposed|going) to (?:visit|call|ring|see|go)|i (?:said|did) (?:some )?(?:things|something)|i (?:shouted|snapped|yelled) at|i didnt (?:even )?(?:notice|realise|realize)|wish i(?:d| had)
  blame: wondering if (?:i|we)|(?<!not )my (?:own )?fault|i should(?:ve| have)|i shouldnt have|if only i|blam\w+ myself|(?:so|feel|feeling|really|the) guilt\w*|i (?:wrecked|ruined|blew) (?:it|everything)|(?:ive|i) (?:failed|let) (?:her|him|them|everyone)|(?:im|like) (?:such )?an? (?:failure|idiot|fool|burden)
  heard: that (?:could|might) (?:work|help)|youre right|good idea|(?:good|nice|helps|helped) (?:just )?to (?:say|talk|tell|get it)|off my chest|that (?:really |does |actually )?help(?:s|ed)|thats (?:actually |really )?(?:useful|helpful|good advice)
  brighter: (?<!not )(?<!no )(?:(?:bit|little|feel|feeling) (?:better|calmer|lighter)|relief|relieved|(?:more|better) than i (?:thought|expected)|(?:made|make) me (?:laugh|smile)$)
  crying: (?:im|been|keep|stop|started|just|here) crying|i (?:just )?cried|in tears|sobbing
  unfed: (?:havent|not|barely|hardly|cant) (?:really )?(?:eaten|eating|eat)|no appetite|skipp\w+ meals
  sleepless: (?:havent|not|barely|hardly|cant|couldnt|didnt) (?:really )?(?:slept|sleeping|sleep)|awake all|lie awake|lying awake
  dreading: (?:cant|dont think i can|cannot) (?:face|bear)|dreading
  alone_with_it: (?:im|i am) the only one|all on me|(?:falls|down) to me|do it all
  unsupported: (?:nobody|no one) (?:has |ever |even )*(?:asks|asked|cares|understands|calls)|(?:have|got|theres) (?:nobody|no one|no friends)|(?:dont|havent) (?:really )?(?:have |got )?any(?:one|body)|none of them|took (?:her|his|their) side
  comforted: (?:says|said|told me) (?:\w+ ){0,4}(?:well|we will) (?:manage|sort|get through|be (?:ok|okay|fine|all right)|work)|(?:gave|giving) me a (?:big )?hug|hugged me
  supported: (?:has|have|\w+s) been (?:so |really )?(?:amazing|great|brilliant|wonderful|supportive|a rock)
  sudden: no warning|out of (?:nowhere|the blue)|so sudden
  unwanted: (?:dont|do not) want to (?:be a burden|burden|bother|worry)
  dwelling: (?:keep|cant stop) (?:thinking|looking at|seeing|replaying|going over|picturing|checking|hearing|expecting)|over and over
  trying: (?:maybe|perhaps|guess|suppose|think) (?:if )?(?:i could|i can|i should|ill|i will|i might)|^(?:ok |okay |yeah |yes )?(?:i could|i might|i will|ill (?:try|ask|tell|ring|call|go|write|do|give))|ive decided
  bored: bored|boring
# What the bot has just asked about. An answer of no other kind has the template `empathy.on_<label>`.
asked:
  company: ^who
  memory: what (?:was|were) .* like|remember|memory|miss most
  fear: worries|worrying|weighing|on your mind|through your mind|hardest|pressing|nervous|biggest part|worst of it|got to you
  remedy: would help|helps|helped|at rest|put it right|make up for it|like to happen|first step
  feeling: how (?:are|do|have) you|how bad
  account: what happened|going on|how did it|the latest|how are things
# What advice is wanted on. Each has the template `empathy.advice_on_<label>`.
advice:
  sleep: sleep
  playmates: play with|sit with|left out|leaves? me out
  bullying: bull\w+|pick(?:s|ing)? on|hits? me|mean to me|fun of me
  tribute: eulogy|(?:write|say|read) something (?:for|at) the|speech at|(?:say|read) at the (?:funeral|service)
  supporting: (?:help|support|comfort|do for|say to) (?:him|her|them|my)
  rumination: stop (?:thinking|worrying|crying|checking)|calm|relax|panic\w*|nerves
  applying: cv|resume|new job|find work|interviews?
  bills: rent|mortgage|bills|debt

# The user is all right. After grave news, it takes `insisting` to end the matter.
all_right: (?<!say )(?<!said )(?<!pretend )(?<!think )(?:im|i am|were|hes|shes|its) (?:really |quite |perfectly |doing |totally |actually |honestly )*(?:fine|ok|okay|all right|alright|good|grand)(?! at| with| for| to| that)|ill (?:live|survive|be fine)|(?:fine|ok|okay|better) now
insisting: >-
  nothing to worry about|dont (?:you )?worry about (?:me|it)|dont be sorry|no need (?:to be sorry|to worry|for sympathy|to fuss)|no big deal|not a big deal|nothing serious|no counsell?ing|(?:for|need) (?:counsell?ing|therapy|sympathy)$|im not (?:sad|upset)|not a (?:\w+ )?(?:crisis|tragedy)|(?:it was|its) (?:an? |just |actually )*(?:funny|hilarious|nice surprise|joke|figure of speech)|i was (?:only |just )?(?:joking|kidding)|im (?:fine|ok|okay|all right|alright|good) (?:really|honestly)|(?:really|honestly) im (?:fine|ok|okay|all right|alright|good)
good_news: (?<!no )(?<!any )(?<!for )(?<!not )(?:good|happy|great) news|on the (?:bright|plus) side|on a (?:happier|brighter) note|im so (?:proud|happy|pleased|excited)
# Someone who was missing is back.
returned: (?<!hasnt )(?<!not )(?:came (?:home|back)|turned up|(?:i|we|ive|weve|someone) found (?:him|her)(?! dead| body| collar)|[sh]+es (?:back|home))
moving_on: anyway|by the way|in other news|on another note|unrelated|enough about
# A choice that the bot may say back. It is matched against the words as they were written.
choice: >-
  (?:should i|shall i|i should) (?:just )?((?:ring|call|phone|send|text|message|tell|write|ask|apologi[sz]e|wait|visit|apply|go to|go back|go and see|talk to|get another|try again)(?: [\w']+){0,5}?)(?=$|[,?]| or\b)
# An answer to a question about a memory that starts like this is about something else.
not_memory: >-
  ^(?:i|im|ive|my)(?! (?:remember|miss|loved|always|used|favourite|favorite|think|guess|suppose))
# Feelings that the bot may say back.
feelings: shocked|humiliated|ashamed|embarrassed|numb|empty|lonely|exhausted|drained|helpless|useless|lost|betrayed|hurt|overwhelmed|trapped|stuck|heartbroken|devastated|gutted|shaken|nervous|anxious|scared|terrified|frightened|furious|angry|stupid|invisible|rejected
harsh_feelings: useless|stupid
misgiving: but|though|miss|sad|strange|odd|weird|bittersweet|tired|exhausted
uneasy: nervous|scared|terrified|anxious|worried|frightened|petrified|panicking|daunt\w+

# Saying one of the user's clauses back.
echo:
  joints: and|but|so|because|cos|cause|though|which|like
  openers: that|well|um|uh|er|oh|and|but|so|just|now|then|yeah|yes|no|ok|okay|honestly|mostly|also|plus|i mean|i guess
  # A clause starts with one of `subjects`, or with one of `owners` and has one of `verbs`.
  subjects: i|i'm|i've|i'll|we|we've|we're|he|he's|he'd|he'll|she|she's|she'd|she'll|they|they've|they're|they'll
  owners: my|our|the|everyone
  verbs: is|are|was|were|has|have|had|will|keeps|says|said|took|went|left|got|came|thinks|wants|knows|\w+n't|can't|\w{3,}ed
  # No clause with one of these is said back, nor one that ends with one of `loose_ends`.
  unsayable: >-
    you\w*|u|ur|um|uh|er|lol|haha\w*|ill|id|if|hate\w*|kill\w*|die|died|dead|dying|deserve\w*|worthless|useless|stupid|ugly|fat|failure|loser|pathetic|burden|idiot|feel|feels|guess|suppose|think|know|mean|told|sorry|i'm (?!\w+ing)\w+|i am|here|this
  loose_ends: a|an|the|to|of|and|or|my|that|is|was|just|really|very|i|did|do|have|kind|sort
  spelt: {im: i'm, ive: i've, cant: can't, dont: don't, wont: won't, didnt: didn't, isnt: isn't, wasnt: wasn't, doesnt: doesn't,
    havent: haven't, hasnt: hasn't, couldnt: couldn't, wouldnt: wouldn't, arent: aren't, shes: she's, hes: he's, thats: that's,
    theyre: they're, theyve: they've, theyll: they'll, weve: we've}
  turned: {i: you, i'm: you're, i've: you've, i'll: you'll, i'd: you'd, me: you, my: your, mine: yours, myself: yourself,
    we: you, we're: you're, we've: you've, we'll: you'll, we'd: you'd, us: you, our: your, ours: yours, ourselves: yourselves}
  agreeing: {was: were, wasn't: weren't}
