# For each kind of news: `<kind>` meets it and ends in a question, `_more` asks a second one, `_close` asks
# nothing, and `_advice` answers "what should I do?". With `_other` the news is about `who`, such as "your mum".
# Where a kind lacks one of these, that of `sad` or `happy` is used.
sad:
  - Oh, I'm sorry. That sounds hard. How are you feeling about it?
  - I'm sorry, that's a rotten thing to deal with. How are you doing?
  - That doesn't sound easy at all. What's been the worst of it?
sad_more:
  - What would help most right now?
  - Who have you been able to talk to about it?
sad_close:
  - Go easy on yourself today. I'm glad that you told me.
  - I hope that the next few days are kinder to you.
sad_advice: I can't see the whole picture, but I'd pick one small next step, and talk it over with someone you trust.
sad_other:
  - Oh, I'm sorry. That's hard on {{ who }}, and on you too. How are they taking it?
  - I'm sorry to hear that about {{ who }}. How are they doing?
sad_other_more: And how are you holding up yourself?
sad_other_close: It will mean a lot to {{ who }} that you care this much.
sad_other_advice: Often the best thing is simply to be there, and to ask what would help.

death:
  - I'm so sorry for your loss. How are you holding up?
  - Oh, I'm so sorry. That's very sad. How are you coping?
death_more: If you'd like to tell me, what do you most want to remember?
death_close: Grief takes its own time, so be gentle with yourself.
death_advice: There's no right way to grieve. Most people find that it helps to share memories with someone, and to take one day at a time.
death_other:
  - I'm so sorry about {{ who }}. That sounds painful. How are you holding up?
  - Oh, I'm so sorry. Losing {{ who }} must hurt a great deal. How are you coping?
death_other_more:
  - If you'd like to tell me, what's a favourite memory of {{ who }}?
  - What will you remember most about {{ who }}?
death_other_close: It's clear how much {{ who }} meant to you. Grief takes its own time, so be gentle with yourself.
old_loss: I'm sorry. A loss like that stays with you, however long ago it was. What do you remember best?
old_loss_more: Who helped you through it back then?
old_loss_close: I'm glad that you told me.
old_loss_other: I'm sorry about {{ who }}. A loss like that stays with you. What do you remember best?
old_loss_other_more: Who helped you through it back then?
old_loss_other_close: I'm glad that you told me about {{ who }}.
ill:
  - Oh, I'm sorry that you're going through that. How are you feeling right now?
  - I'm sorry, it's miserable when your body lets you down. How bad is it today?
ill_more: Who's around to look after you?
ill_close: Rest as much as you can. I hope that you feel better before long.
ill_advice: I'm no doctor, so do ask one, especially if it gets worse. Meanwhile, rest and let people help.
ill_other:
  - Oh, I'm sorry about {{ who }}. That's such a worry. How are things now?
  - I'm so sorry that {{ who }} isn't well. That must be worrying. What's the latest?
ill_other_close: I'll be hoping for good news about {{ who }}. Look after yourself too.
strayed: Oh, I'm sorry. Not knowing where they are is the worst part. How are you holding up?
strayed_other: Oh, I'm sorry. You must be so worried about {{ who }}. How are you holding up?
strayed_other_more: Where have you been able to look so far?
strayed_other_close: I really hope that {{ who }} turns up safe, and soon.
strayed_advice: I'd ask the neighbours to check sheds and garages, and ring the local vets and shelters.
breakup:
  - I'm so sorry. The end of a relationship really hurts. How are you holding up?
  - Oh, that's painful, and I'm sorry. How are you doing with it all?
breakup_more: Who have you got around you at the moment?
breakup_close: A sore heart takes a while to mend. Be kind to yourself in the meantime.
breakup_advice: Give it time, lean on your friends, and don't decide anything big while it's this raw.
breakup_other: I'm sorry. A split is hard on everyone close to it. How are you feeling about it?
job_loss:
  - I'm so sorry. Being out of a job is a real blow. How are you feeling about it?
  - Oh, I'm sorry about the job. That shakes everything up. How are you holding up?
job_loss_more: What's worrying you most right now?
job_loss_close: A job is something you do, and not what you're worth. I hope that a better one comes soon.
job_loss_advice: Take a day or two to breathe. Then ask what pay and cover you're owed, apply for benefits early, and tell people that you're looking.
failure:
  - Oh, I'm sorry. That's so disappointing when you've put the work in. How are you feeling about it?
  - I'm sorry, a setback like that really stings. What happened?
failure_more: What's the hardest part of it?
failure_close: One result doesn't sum you up. I hope that the next try goes your way.
failure_advice: Once the sting fades, ask for feedback if you can, and work on just one or two things from it.
lonely:
  - I'm sorry. Loneliness is a heavy feeling, and I'm glad that you said so. How long have you felt this way?
  - That sounds really lonely, and I'm sorry. When do you feel it most?
lonely_more: Who is one person that you'd like to hear from?
lonely_close: I'm happy to keep you company, and you deserve people around you too. Even one short message can be a start.
lonely_advice: Something that meets every week, like a class or volunteering, helps many people. Friendships grow from seeing the same faces.
missing: I'm sorry, it aches to be far from what you love. What do you miss most?
missing_other: It's hard being apart from {{ who }}, and I'm sorry. What do you miss most?
missing_other_more: When were you last together?
missing_other_close: Missing {{ who }} this much says a lot about what you share.
stress:
  - I'm sorry, that sounds like a lot to carry. What's weighing on you most?
  - That sounds exhausting, and I'm sorry. What's the biggest part of it?
stress_more: What usually helps you to switch off, even for ten minutes?
stress_close: One thing at a time is enough. I hope that you get a proper break soon.
stress_advice: I'd write it all down, pick the one thing that matters most today, and let the rest wait.
worry:
  - That's an uneasy feeling, and I'm sorry that it's hanging over you. What worries you most about it?
  - It's natural to feel anxious when something matters. Which part is on your mind most?
worry_more: What would put your mind at rest, even a little?
worry_close: I hope that it turns out far better than you fear.
worry_advice: Slow breaths help in the moment. After that, I'd prepare for the part that you can control and tell someone about the rest.
low:
  - I'm sorry that things are rough. What's been going on?
  - Oh, I'm sorry to hear that, and I'm listening. What happened?
conflict:
  - I'm sorry, that sounds upsetting. Trouble with people is so draining. What happened?
  - That would get to anyone, and I'm sorry. How did it start?
conflict_more: What would you like to happen now?
conflict_close: You deserve to be treated decently. I hope that it gets sorted out.
conflict_advice: When things are calmer, I'd say how it felt, without blame. If it keeps happening, tell someone you trust who can step in.
money: I'm sorry. Money worries follow you everywhere. What's the most pressing part?
money_more: Who have you been able to talk it over with?
money_close: It happens to a great many people, and there's no shame in it. I hope that things ease soon.
money_advice: I can't advise on money, but free debt charities can, and it helps to talk to them early.
mishap:
  - Oh, what rotten luck. I'm sorry. Where does that leave you?
  - Ugh, I'm sorry, that's the last thing you needed. How bad is it?
mishap_more: What will it take to sort out?
mishap_close: I hope that it's put right soon, and that your luck turns.
fright: That sounds frightening, and I'm sorry. How are you feeling now?
fright_more: Who was there for you afterwards?
fright_close: A shock like that can linger, so take things slowly.
ashamed: Oh, that's a horrible feeling, and I'm sorry. It happens to everyone. How do you feel about it now?
ashamed_more: What would you say to a friend in your place?
ashamed_close: We're usually harder on ourselves than anyone else is. I hope that you can let it go.
angry:
  - That sounds infuriating, and I'm sorry. What got to you most?
  - Ugh, no wonder you're angry. How did it end up?
angry_more: What would put it right?
angry_close: I hope that getting it off your chest has helped a little.
letdown: Oh, what a let-down. I'm sorry. What had you been hoping for?
letdown_more: What might make up for it a little?
letdown_close: I hope that something good comes along to make up for it.

# For when the gate suspects the user's turn, and so refuses any line that might agree with it.
guarded: I'm so sorry. That sounds painful. How are you holding up?
guarded_happy: That sounds like big news. How are you feeling about it?
guarded_more_other: I'm sorry. It's clear that {{ who }} is very much on your mind.
guarded_more: ["That sounds hard, and I'm sorry. I'm still here.", "I'm sorry to hear that. I'm listening."]

# By the labels of knowledge/meanings/empathy_reply.yml, and then for any other answer.
to_leave: ["We can leave it there.", "We don't have to talk about it."]
instead: ["What would you like to talk about now?", "What would take your mind off things?"]
to_thanks: ["You're very welcome.", "I'm glad to listen."]
to_better: ["I'm glad to hear that, at least.", "That's something to hold on to."]
to_worse: ["I'm sorry that it's this hard.", "No wonder you feel that way.", "That's a lot for anyone to bear."]
to_longing: ["Of course you feel the gap. That comes of caring so much.", "That kind of missing doesn't just switch off."]
to_afraid: ["Anyone would be frightened by that.", "Not knowing is often the hardest part."]
to_angry: ["I can see why that feels unfair.", "It makes sense to be angry."]
to_sudden: ["With no warning, it must be hard to take in.", "What a shock that must have been."]
to_fond: ["That's a lovely thing to remember.", "I can hear how much love there was.", "Thank you for sharing that with me."]
to_blame:
  - Please don't be so hard on yourself. Feeling responsible shows how much you care, and it doesn't make it your fault.
  - It's easy to blame yourself with hindsight. What would you say to a friend in your place?
to_facing:
  - Waiting to see how someone takes it is often worse than the moment itself. How have they been when things went wrong before?
  - That fear shows how much they matter to you. People who love us are usually upset for us, and not with us.
to_perspective: ["That's worth holding on to. You deserve the same kindness that you'd give."]
to_cushioned: ["That gives you some breathing room, so nothing has to be solved today.", "That's something solid to stand on."]
to_supported: ["I'm glad that you're not alone with it.", "It's good that you have someone."]
to_unsupported: ["I'm sorry, that makes it heavier. I'm glad that you're saying it here."]
to_trying: ["That sounds like a good step.", "Having something practical to do often helps."]
to_unsure: ["That's all right. You don't need to have an answer.", "It's fine not to know."]
to_doubt: ["I'm only a bot, and I can't feel it as you do, but I am paying attention."]
to_distract: ["Here's something lighter, then.", "Your mind could use a rest."]
to_not_yet: ["Of course, that can wait. Getting through today is enough.", "There's no hurry. One thing at a time."]
to_untold: ["That's a lot to be holding on your own. What makes it hardest to say?"]
to_untold_person: "Having to tell {{ person }} is a weight of its own. What makes it hardest to say?"
to_about_to: ["Good luck. That takes courage, and I'll be here afterwards if you want to talk.", "I'll be hoping that it goes well."]
to_comforted: ["I'm so glad. It's a little lighter once it's shared.", "That sounds like just what you needed."]
to_telling:
  - There's no perfect way. I'd pick a quiet moment, say it simply, and say how you feel. You don't need to have a plan yet.
  - Plain words are enough. You could start with "I have some hard news", and take it from there together.
to_deciding: ["You're the best judge of that, and it needn't be settled while it's this raw. Which way are you leaning?"]
to_why: ["I wish I had an answer. Sometimes there's no fair reason, and that's part of what hurts."]
to_judged: ["I can't speak for anyone else, but I doubt it. A setback isn't who you are, and people who care about you know that."]
to_hope: ["I can't promise how it will go. But it's natural to feel this way, and most people find that it eases with time and company."]
to_question: ["I don't know enough to answer that properly.", "I wish I could tell you for sure."]
no_more_advice: Someone who knows your situation could help more than I can, and it needn't all be solved today.
# With `_person`, for when the user has just named someone, such as "your son".
to_supported_person: "I'm glad that you have {{ person }}."
to_comforted_person: "I'm so glad that {{ person }} is with you in this."
to_unsupported_person: "I'm sorry that you can't lean on {{ person }} just now. That makes it lonelier."
to_afraid_person: "Of course you're worried, with {{ person }} to think of."
to_unhappy_person: ["And there's {{ person }} on your mind as well. That's a lot at once.", "That's hard, and more so with {{ person }} in the middle of it."]
to_burden: ["No wonder you're thinking about the {{ burden }}.", "That's a lot to face, with the {{ burden }} on top of everything."]
to_time: "{{ time | cap }} is a long time. No wonder this hits hard."
to_yes: ["I understand.", "Of course."]
to_unhappy: ["That sounds really hard.", "I can see why that's getting to you.", "I'm sorry, that's a lot."]
to_other: ["Thank you for telling me.", "I'm glad that you're talking about it.", "Take your time, I'm listening."]
offer:
  - We can stay with this, or talk about something lighter. What would you like?
  - I'm here for as long as you like. Do you want to keep talking about it, or have a distraction?
further:
  - What would help most, just for today?
  - Who do you usually turn to at times like this?
  - What has helped you through hard times before?
  - How are you looking after yourself in all this?
  - What else is going through your mind?
after_trying: [What would the first step be?, When might you feel up to it?]

happy:
  - That's lovely to hear! How did it come about?
  - Oh, how nice! What was the best part?
happy_more: How are you going to celebrate?
happy_close:
  - Enjoy every bit of it.
  - Thanks for sharing your good news with me.
happy_other:
  - That's wonderful news about {{ who }}! What's the story?
  - Congratulations to {{ who }}! You must be delighted. How did it come about?
happy_other_more: How will you celebrate together?
happy_other_close: Do pass on my congratulations to {{ who }}.
job:
  - Congratulations! It's great when work goes your way. What will you be doing?
  - That's brilliant news about work, well done! What are you most looking forward to?
job_close: They're lucky to have you. I hope that it goes wonderfully.
passed:
  - Congratulations! All that work paid off. How did it feel when you found out?
  - Well done, that's a real achievement! What comes next for you?
passed_close: You've earned it, so enjoy it.
birthday:
  - Happy birthday, {{ user }}! How are you celebrating?
  - Happy birthday! How are you celebrating?
birthday_more: What are you hoping for in the year ahead?
birthday_close: I hope that it's your best year yet.
birthday_other: Happy birthday to {{ who }}! How are you celebrating?
birthday_other_more: What did you do about a present?
birthday_other_close: I hope that {{ who }} has a wonderful day.
wedding:
  - Congratulations, that's wonderful news! How did the two of you meet?
wedding_more: What are you most looking forward to together?
wedding_close: I wish you both a great deal of happiness.
wedding_other: A wedding! Congratulations to {{ who }}. How do you feel about the match?
anniversary: Happy anniversary! How are you marking it?
anniversary_more: What's your secret, do you think?
anniversary_close: Here's to many more.
baby:
  - A baby! Congratulations, that's huge news. How are you feeling?
baby_more: What are you most looking forward to?
baby_close: I wish you all health, happiness and a little sleep.
baby_other: A baby in the family, how wonderful! How is {{ who }} doing?
baby_other_more: What are you most looking forward to?
win:
  - That's fantastic, congratulations! How did it feel?
  - Well done! That's something to be proud of. How did you pull it off?
win_close: You should be proud. Enjoy the moment.
home: Congratulations on the new home! What do you like best about it?
home_more: What's the first thing that you want to do with the place?
home_close: I hope that you'll be very happy there.
recovery: Oh, that's such good news. I'm so glad. How does it feel?
recovery_close: Long may it last.
recovery_other: What a relief! I'm so glad about {{ who }}. How are they doing now?
love: Oh, that's lovely! How did you meet?
love_more: What do you like most about them?
love_close: I hope that it keeps getting better.
eager:
  - How exciting! Half the fun is looking forward to it. Which part can't you wait for?
  - Ooh, I can tell that you're excited! What will be the best bit?
eager_more: What do you still need to get ready?
eager_close: I hope that it's everything you're hoping for.
glad:
  - I love to hear that! Tell me more. What's made it so good?
  - That's lovely to hear! What's the story?
glad_more: Who else have you told?
to_joy: ["I can hear how pleased you are.", "That sounds wonderful.", "I love that."]
to_mixed: ["Big moments often come with mixed feelings.", "That's only natural."]
to_detail: ["I love hearing the details.", "Good for you.", "I like the sound of that."]

ask_again: Last time, things were hard for you. How have you been since?
ask_again_other: I remember what you told me about {{ who }}. How have you been since?
