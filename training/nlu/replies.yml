# Model-labelled examples for the turn tagger. docs/understanding.md explains the notation.
positive_answer: |
  i do <like them|love it|have one|enjoy that|sometimes|as well>
  <yes|yeah|yep> <i do|i have|i am|i did|i would|it was|that one|you are|they do|i know>
  <somewhat|a bit|sometimes|now and then|occasionally|often|a lot>
  <yes|yeah|yep|yup|yea|ya|yah|yess|yeh|aye|y>
  <yes|yeah|yep>
  <yes|yeah> <please|sure|of course|definitely|absolutely|indeed|totally|it is|thanks|a lot|very much|sometimes|a little|a bit>
  <sure|of course|definitely|absolutely|certainly|totally|for sure|you bet|sure thing|indeed|naturally|obviously|hell yeah|oh yes|oh yeah|heck yes|always|very much so>
  i <do|have|did|am|would|can|will|was> <|indeed|actually|yes|too>
  i <sure|certainly|really|definitely> <do|have|did|am|would>
  <it is|it was|they are|he is|she does|we do|it sure is|it does>
  i <think|guess|suppose|believe> so
  <sure why not|go ahead|go for it|let's do it|do it|please do|i'd love to|i'd like that|sounds good|sounds great|that works|works for me|that's fine|fine by me|that would be great|i'm in|bring it on|with pleasure|ready>
  <correct|that's right|that's correct|exactly|that's it|you got it|you're right|true|that's true|very true|so true|i agree|agreed|i totally agree|precisely|confirmed|confirm|affirmative|all correct|looks good>
  <many times|all the time|a few times|once or twice|every day|a little bit|kind of|sort of|probably|pretty much|mostly|a couple of times>
back_channel+positive_answer, neutral: |
  <ok|okay|k|kk|okey|alright|all right|fine|right|uh huh|mhm|mm hmm|ok then|okay sure|alrighty|okie dokie|ok fine>
negative_answer: |
  <it does not|it is not|there isn't|they don't|it didn't|that is false|that's untrue|i don't think that's right|i don't think that is so>
  <not often|not lately|not in years|none at all|none really|not one|not anymore|never tried it|never played it|never read it|never watched it>
  <no|nope|nah|naw|nay|no no|noo|n|nuh uh>
  <no|nope|nah>
  no <thanks|thank you|way|never|not really|not yet|not at all|i don't|i haven't|i'm not|it isn't|i didn't|i'm good|sorry>
  not <really|yet|at all|much|now|right now|today|exactly|quite|particularly|anymore|lately|very often|for me|that i know of|a chance|interested|so much|this time|recently>
  i <don't|do not|haven't|have not|didn't|did not|am not|wouldn't|can't|won't|dont|havent|never have> <|actually|really|sorry>
  <i'm not|it isn't|it's not|it wasn't|they aren't|we don't|he doesn't>
  i don't <think so|believe so|want to|agree|have any|have one|feel like it>
  <never|none|absolutely not|definitely not|of course not|certainly not|probably not|hell no|afraid not|sadly not|unfortunately no|negative|hardly ever|rarely|neither|i guess not>
  <i'd rather not|i'll pass|maybe later|another time|i disagree|i doubt it|never heard of it|never seen it|haven't seen it|never been|don't do that|please don't>
  <wrong|incorrect|that's wrong|that's not right|that's incorrect|that's not it|not true|that's not true|false>
other_answer, neutral: |
  i <don't know|dont know|can't think of|can't name> <any|of one|which|what to say|which one to pick|about that|yet|really>
  <it depends on|depends on> <the day|who is playing|the genre|the weather>
  <i don't know|i dont know|i do not know|idk|dunno|i dunno|don't know|no idea|i have no idea|no clue|i haven't a clue|beats me|who knows|i really don't know|i honestly don't know>
  <not sure|i'm not sure|im not sure|i am not sure|i'm not really sure|hard to say|it's hard to say|i couldn't say|can't say|i'm unsure|not too sure>
  <maybe|perhaps|possibly|it depends|depends|could be|maybe maybe not|yes and no|depends on my mood|i might>
  i <can't|don't|cannot|do not> <remember|recall> <|it|the name|right now|which one>
  i <forget|forgot|can't decide|can't choose|can't pick one|can't think of one|can't think of any|can't think of anything|never thought about it|don't have a favorite|don't really have a favourite|have too many to choose>
  <i don't mind|i don't care|it doesn't matter|doesn't matter|whatever|either|either one|either is fine|any|anything|anything is fine|anywhere|any will do|no preference|up to you|you choose|you decide|you pick|surprise me|both|all of them>
  <nothing|nothing much|not much really|nothing really|nothing in particular|nothing special|nothing comes to mind>
  <i'd rather not say|i prefer not to say|that's private|no comment|pass|skip|none of your business|i'm not telling you|it's a secret|i don't want to tell you my name>
  <that's a tough question|that's a hard one|tough one|good question|that's a difficult question>
back_channel, neutral: |
  <hmm|hm|hmmm|mm|oh|ah|ahh|ohh|uh|um|er|well|huh|meh|eh|so>
  <i see|oh i see|ah i see|oh ok|oh okay|ah ok|got it|gotcha|understood|makes sense|fair enough|oh right|noted|if you say so|i understand|oh well|i know|anyway>
  <really|oh really|is that so|seriously|for real|no kidding>
appreciation, positive: |
  <very good|that's good|thats good|so good|pretty cool|rad|epic|sick|dope|lit|superb|splendid|love that|good stuff|fair point|that's a good idea|great idea|what a good idea|i like that idea|that's lovely>
  <you're|you are> <very|quite> <kind|wise|polite|knowledgeable|thoughtful|patient>
  <cool|nice|great|awesome|wow|amazing|neat|sweet|excellent|perfect|wonderful|brilliant|lovely|fantastic|interesting|fascinating|good|whoa|yay|very cool|so cool|very nice|oh wow|oh nice|oh cool>
  <that's|that is|thats|that sounds|this is|that was> <|so|really|pretty|very> <cool|great|awesome|interesting|amazing|nice|funny|fascinating|fun|sweet|hilarious|helpful|impressive|good to know|good to hear|kind of you>
  <haha|lol|ha|hahaha|lmao|hehe|ha ha|rofl|good one|nice one|well done|good job|good answer|good point|great choice|how interesting|i love that|love it|good for you|glad to hear it>
  <you're|you are|ur> <|so|really|pretty> <funny|smart|great|nice|cool|awesome|sweet|the best|helpful|clever|fun to talk to|a good listener>
  i <like you|love you|like talking to you|enjoy our chats|like your style|am enjoying this>
comment: |
  <that sucks|that stinks|bummer|what a pity|yuck|gosh|good grief|jeez|poor thing|how random|that's random|weird|strange|crazy|that seems harsh|that's an odd question|what a strange thing to say>
  <i'm sorry|sorry|so sorry> <you feel that way|that happened|you're sad|for your loss>
  you <sure|really|certainly|must> <like|love|talk about|know> <{topic}|{any}> <|a lot>
  <one day maybe|here's hoping|it happens|such is life|that figures|better late than never|at least you tried|could be worse>
  <that's|that is|thats|that sounds|it sounds|how> <|so|a bit|kind of> <weird|strange|crazy|odd|sad|too bad|a shame|scary|gross|terrible|a lot|a long time|surprising|wild|huge|expensive|old|unusual>
  i <didn't|did not|never> <know|knew|realize|heard> that <|before>
  <me too|same|same here|me neither|so do i|neither do i|likewise|you too|mine too|same to you>
  <oh no|oh dear|yikes|ouch|ugh|oops|oh my god|omg|eww|damn|oh man|geez|aww|no way really>
  <i'll|i will|i should|i'll have to> <check it out|look it up|try that|give it a go|keep that in mind|watch it sometime>
  <no problem|no worries|you're welcome|that's ok|it's fine|don't worry about it|my pleasure|it's okay>
  <just kidding|i was joking|i bet|i can imagine|you never know|that explains it|go figure|i hope so|sorry to hear that|i'm sorry to hear that|good luck>
  you <must be busy|know a lot|sound like my dad|should try it|would like it|should watch {film}|are a robot|can't eat|don't have a body|have good taste>
thanks, positive: |
  <thanks|thank you|thx|ty|cheers|thank u|many thanks|thanks a lot|thank you so much|thanks so much|thank you very much|thanks anyway|much appreciated|ta>
  <thanks|thank you> for <asking|that|the help|your help|the tip|listening|telling me|the information|the recommendation|sharing>
  i <|really> appreciate <it|that|your help>
apology: |
  <sorry|i'm sorry|so sorry|my bad|my mistake|oops sorry|i apologize|apologies|forgive me|my apologies|sry>
  <sorry|i'm sorry> <about that|for being rude|for the typo|i was mean|i snapped at you|to bother you|for the delay>
  i <didn't mean that|didn't mean to be rude|take that back|shouldn't have said that>
opening: |
  <hi|hello|hey|hiya|howdy|yo|heya|hii|helo|greetings|hullo|hey hey|hola|hallo>
  <hi|hello|hey> <there|again|bot|friend|buddy|everyone|robot|you|Alexa>
  <good morning|good afternoon|good evening|morning|evening|good day> <|to you>
  <nice|good|pleased|glad|great> to <meet you|see you again|meet you too>
  <i'm back|it's me again|long time no see|let's chat|let's talk|i want to chat|start>
opening+opinion_question: |
  <what's up|whats up|sup|wassup|what's new|what's going on|how do you do|what's happening|anyone there>
closing: |
  <bye|goodbye|good bye|bye bye|byee|cya|see ya|later|farewell|ciao|ttyl|gtg|g2g|adios|cheerio|peace out|bye for now|bye then|ok bye>
  <see you|talk to you|catch you|speak to you|chat> <later|soon|tomorrow|next time>
  <good night|goodnight|night night|take care|have a good day|have a nice evening|have a good one|until next time|see you>
  <i have to|i've got to|i gotta|gotta|i need to|i must|i should|i'd better|time to|i'm going to> <go|go now|leave|leave now|run|get going|head out|go to bed now|log off|sign off|say goodbye>
  <i'm leaving|i'm off|i'm done|i'm out|i'm done talking|we're done here|i'm off to bed|that's all|that's all for now|that's it for today|that will be all|that's enough for today|let's call it a day>
  <it was|it's been> <nice|great|fun|good|a pleasure> <talking to you|chatting|chatting with you|speaking with you>
  <nice|good> <talking to you|chatting with you|chat>
  i don't want to <talk|chat> <anymore|any more|to you anymore|right now>
closing+command: |
  <stop|quit|exit|end|stop now|please stop|stop talking|end chat|end the conversation|turn off|shut down|go away|leave me alone|stop the chat|let's stop|let's stop here|let's end this|close>
hold, neutral: |
  <wait|hold on|hang on|one moment|one sec|just a second|just a minute|wait a minute|give me a second|give me a minute|wait a sec|bear with me|brb|be right back|hold on a moment|wait wait>
  <let me think|let me see|let's see|i'm thinking|let me check|let me think about it|i need a moment|let me remember|hmm let me think>
abandon, neutral: |
  <i was going to|i think the|well i|so the|i mean|it's like|and then the|but i|can you uh|what about the|i want to um|my um|i just|it was kind of a|do you um|the thing is|so uh i>
  <never mind|nevermind|nvm|forget it|forget about it|scratch that|forget i asked|ignore that|oh never mind>
complaint, negative: |
  you <mentioned|said|asked|told me> <that|this|it> <|earlier|before|a minute ago>
  your <answers|questions|replies|jokes> <make no sense|are random|are terrible|are all the same|are annoying>
  i <don't like|hate|am fed up with> <this bot|this chat|talking to you|your answers>
  <you're|you are> not <very|that|so> <bright|clever|good|useful|interesting>
  you <already|just> <said that|asked me that|told me that|asked that|said the same thing>
  you <said|asked|told me> that <already|before|twice|three times>
  <you keep|you're|you are> <repeating yourself|saying the same thing|asking the same question|changing the subject|ignoring me|ignoring my question|going in circles|interrupting me>
  i <already|just> <told you|said that|answered that|told you my name|said no>
  <that's not|that is not|thats not|this isn't> what i <said|asked|meant|wanted|asked for>
  i <didn't say that|never said that|didn't ask that|didn't ask about {any}|wasn't talking about that|never said i liked it>
  you <didn't|did not|never|haven't|still haven't> <answer|answer my question|answered me|listen|understand me|tell me>
  <you're not|you aren't|you are not|ur not> <listening|making sense|making any sense|helping|very smart|funny|answering|very good at this|very helpful>
  you <don't|do not> <understand|get it|listen|make sense|know anything|understand me|know what you're talking about>
  <that|this|it> <makes no sense|doesn't make sense|doesn't make any sense|has nothing to do with it|doesn't answer my question|isn't helping|isn't working|was rude|wasn't funny|is irrelevant|is not an answer>
  <this is|you're|you are|this conversation is|that's|this chat is> <|so|really|getting|kind of> <boring|stupid|useless|annoying|pointless|dumb|frustrating|confusing|ridiculous|repetitive|nonsense|a waste of time>
  <you're|you are> <wrong|lying|broken|confused|weird|rude|creepy|an idiot|a terrible bot|the worst|mistaken|contradicting yourself|confusing me>
  you <suck|misunderstood|misheard me|got it wrong|ask too many questions|talk too much|got my name wrong|made that up|lost me|just said the opposite>
  <boring|lame|yawn|so boring|i'm bored of this|i'm confused|i don't understand you|i don't get it|i don't follow|too many questions|not this again|wtf|i hate you>
complaint+command, negative: |
  <stop|quit|please stop> <asking questions|asking me that|repeating yourself|saying that|changing the subject|asking me so many questions|interrupting|calling me that|lying>
  <shut up|be quiet|answer my question|just answer the question|listen to me|pay attention|no more questions|enough questions|don't ask me that|don't call me that|enough with the facts>
nonsense, neutral: |
  <aaaaah|ahhhhhhhh|eeeee|hhhhh|xxxx|jjjjj|fffff|ughhghgh|wwww>
  {mash}
  {mash}
  {mash} {mash}
  {mash} {mash} {mash}
  <blah blah blah|la la la|the the the|of and to the|bla bla|asdf|qwerty|xyz|aaaaaa|zzzzz|asdf asdf|jkl>
