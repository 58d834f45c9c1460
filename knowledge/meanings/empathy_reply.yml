# What someone says next, once sad news has been met. Each label has the template `empathy.to_<label>`.
leave: [i dont want to talk about it, i don't want to talk about it, i'd rather not say, let's leave it, never mind, can we drop it,
  it doesn't matter, forget it, not right now, that's enough about that,
  i'm not sad, what i'm not upset, nothing is wrong, there's no need to fuss]
distract: [take my mind off it, distract me, cheer me up, something else please, i could use a distraction,
  i'll take the distraction, a distraction please, something lighter, let's talk about something lighter, you pick something,
  you choose, something light, talk about anything else, can we talk about something happier, get my mind off things, give me something else to think about,
  i need to think about something else, lighter please, let's move on, something fun, anything but this,
  tell me something nice, something to take my mind off it for a while, change the subject]
not_yet: [i can't think about that yet, it's too soon for that, i'm not ready for that, i haven't got that far,
  i can't face that right now]
untold: [i'm too ashamed to tell my brother, i haven't said anything to her yet,
  i haven't told my husband, nobody knows yet, i haven't told anyone, my parents don't know yet,
  i still have to tell the kids, i'm dreading telling her]
about_to: [i think i'll phone him tonight and just tell him, i'm working up the courage to tell her,
  i have to go and tell him now, i'm going to call her now, i'd better go in and face them, here goes, wish me luck,
  i'm about to go in]
comforted: [he gave me a big hug, she said we'll get through it, i told him and he was really kind, she took it better than i feared,
  we cried together, we talked and it helped, they were so understanding]
telling: [how do i tell him, how am i going to tell the kids, what do i say to her, how do i break it to my parents,
  should i tell them, what should i say to my son]
deciding: [should i call her, do you think i should quit, should i apologise first, should i just give up,
  is it worth trying again, should i go or stay]
why: [why me, why did this happen, why would they do that, what did i do wrong, why does it hurt so much, how is that fair]
judged: [do you think he'll be disappointed in me, will they think i'm a failure, do you think she'll be angry with me,
  am i a failure, do you think it was my fault, will she think less of me]
hope: [will it get better, is it going to be okay, will i ever get over this, does it get easier, do you think she'll be okay,
  is it normal to feel like this]
thanks: [thanks, thank you, that's kind of you, thanks for listening, i appreciate that, that means a lot, that helps]
better: [i'm okay, i'll be fine, a bit better now, i'm coping, it's getting easier, she's recovering,
  the doctors are hopeful, i'm hanging in there, it's probably for the best, he should be home soon, i'll manage]
worse: [numb, i just feel numb, not good, i'm really struggling, i can't stop crying, it's so hard, it hurts so much, i feel empty,
  terrible, it's getting worse, i'm devastated, i can't sleep, i feel awful, i'm so sad]
longing: [i miss her so much, i miss him, i keep thinking about them, the house is so quiet now,
  i wish i could see her again, i still love him, i never got to say goodbye]
facing: [i'm scared of how he'll react, i can't bear to see her face when she hears, they'll be so disappointed in me,
  she's going to be so upset with me, what if he thinks less of me]
perspective: [i wouldn't blame him if it were the other way round, i'd never think that of a friend,
  i know it's not really my fault, deep down i know they'll understand]
cushioned: [we have some savings, it's not the end of the world, we can get by for a few months, it could be worse,
  at least i have insurance, there's plenty of work in my field, my partner still has a job]
afraid: [i'm scared, i'm so worried, i'm afraid of what comes next, what if it goes wrong, i'm really nervous]
angry: [it's so unfair, i'm really angry, i didn't deserve that, they didn't even warn me, i can't believe they did that]
sudden: [it was so sudden, it came out of nowhere, i didn't see it coming, i'm still in shock, it doesn't feel real]
fond: [she used to curl up on my lap, he'd wait for me at the door, we had her since she was a kitten, he used to follow me everywhere,
  she was the kindest person, he was the best dog ever, we used to go fishing together, she always made me laugh,
  he loved playing fetch, she baked cookies with me, we were very close, he taught me everything, she was so sweet]
blame: [if i'd tried harder this wouldn't have happened, i keep thinking i could have prevented it,
  i feel stupid for not realising, i've let him down, it's my fault, i should have done more, i feel like a failure, i'm not good enough, i feel so stupid,
  i wish i had been there, i should have noticed earlier, if only i'd called the doctor, i blame myself, i've let everyone down, i feel like i failed them]
supported: [my family is with me, i have good friends, my sister has been helping, yes my mum, he's here with me, i talk to my wife,
  i'm seeing a therapist, my friends have been great]
unsupported: [i have nobody, no one really, i'm on my own, nobody understands, there's no one i can talk to,
  nobody, just you, my friend isn't picking up]
trying: [i'm going to see her tonight, i'll visit him at the weekend, i could update my resume, i should find out what i'm owed, i need to make a plan, i'll ring them in the morning,
  i suppose i could ask for help, i'd better look into that,
  i'm going to try again, i'll start applying tomorrow, i'm going to talk to her, i might join a club,
  i'll retake it next month, i'm trying to keep busy, going for walks helps, i've called the insurance]
advice: [how does claiming unemployment work, i don't know what to do tomorrow,
  what should i do, i don't know what to do, any advice, how do i get over it, how can i cope with this,
  what would you do, what am i supposed to do now, what do i do, where do i even start, how are we going to manage,
  can you help me feel better, how do i make friends]
doubt: [you don't care, you wouldn't understand, you're just a bot, what would you know about it, you don't mean that]
unsure: [i don't know, i dunno, no idea, i'm not sure, hard to say]
other: [yes, no, okay, last week, yesterday, he was twelve, it's my job, she's in hospital, maths,
  my boss, it was cancer, for three years, i like pizza, what's your name, who wrote hamlet, tell me a joke,
  i work in a bank, his name was max, what time is it, do you like dogs, i like fishing, it's light outside,
  what's the capital of peru, how do bees make honey, tell me a fun fact, i told her, i'm back, i can't focus on anything]
