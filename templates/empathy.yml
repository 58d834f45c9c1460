# For each kind of news: `<kind>` meets it and ends in a question, `_more` asks a second one, `_close` asks
# nothing, and `_advice` answers "what should I do?". With `_other` the news is about `who`, such as "your mum".
# `_explained` meets news that came with its story, `_further` has later questions, and `_comfort`
# answers a remark of no known kind.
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
death_comfort: ["Grief gets into all the small, everyday things.", "There's so much to take in after a loss, and no right speed for it."]
death_other_comfort: ["It's clear how big a part of your life {{ who }} has been.", "Grief gets into all the small, everyday things."]
death_further: [What were they like?]
death_other_further: ["What was {{ who }} like?", "What do you miss most about {{ who }}, day to day?"]
baby_loss: I'm so very sorry. Losing a baby is a real bereavement. How are you coping?
baby_loss_more: Who has been there for you through it?
baby_loss_comfort: ["So many hopes go with a loss like this.", "It's a grief that other people often can't see, which makes it lonelier."]
baby_loss_close: There's no timetable for this, so be gentle with yourself.
baby_loss_advice: Take it at your own pace, and tell only those you want to. A doctor, a midwife or a baby loss charity can support you too.
old_loss: I'm sorry. A loss like that stays with you, however long ago it was. What do you remember best?
old_loss_more: Who helped you through it back then?
old_loss_close: It's good that you still carry that with you.
old_loss_other: I'm sorry about {{ who }}. A loss like that stays with you. What do you remember best?
old_loss_other_more: Who helped you through it back then?
old_loss_other_close: Thank you for telling me about {{ who }}.
ill:
  - Oh, I'm sorry that you're going through that. How are you feeling right now?
  - I'm sorry, it's miserable when your body lets you down. How bad is it today?
ill_more: Who's around to look after you?
ill_comfort: [That's a lot to take in when you aren't well.]
ill_other_comfort: ["It's so hard to see {{ who }} unwell, and not be able to fix it.", "Worrying about {{ who }} like this must wear you out."]
ill_other_further: ["What happens next for {{ who }}?"]
ill_close: Rest as much as you can. I hope that you feel better before long.
ill_advice: I'm no doctor, so do ask one, especially if it gets worse. Meanwhile, rest and let people help.
ill_other:
  - Oh, I'm sorry about {{ who }}. That's such a worry. How are things now?
  - I'm so sorry that {{ who }} isn't well. That must be worrying. What's the latest?
ill_other_close: I'll be hoping for good news about {{ who }}. Look after yourself too.
ailment: ["Oh, poor you. That's no fun at all. How long have you had it?", "Ugh, I'm sorry. That's miserable. Are you managing to rest?"]
ailment_more: What usually helps when you're like this?
ailment_comfort: [Even a small illness can really wear you down.]
ailment_close: Take it easy, and I hope that you're better soon.
ailment_advice: Rest and plenty to drink help with most small things. I'm no doctor, though, so ask one or a pharmacist if it drags on.
ailment_other: Oh, I'm sorry that {{ who }} is under the weather. How are they doing today?
ailment_other_more: How are you managing with it all?
ailment_other_close: I hope that {{ who }} is better soon.
strayed: Oh, I'm sorry. Not knowing where they are is the worst part. How are you holding up?
strayed_other: Oh, I'm sorry. You must be so worried about {{ who }}. How are you holding up?
strayed_other_more: Where have you been able to look so far?
strayed_other_close: I really hope that {{ who }} turns up safe, and soon.
strayed_advice: I'd ask the neighbours to check sheds and garages, and ring the local vets and shelters.
breakup:
  - I'm so sorry. The end of a relationship really hurts. How are you holding up?
  - Oh, that's painful, and I'm sorry. How are you doing with it all?
breakup_more: Who have you got around you at the moment?
breakup_comfort: ["When you've shared so much, there are reminders everywhere.", "A break-up changes so many small things at once."]
breakup_further: [What do you find hardest about it?]
breakup_close: A sore heart takes a while to mend. Be kind to yourself in the meantime.
breakup_advice: Give it time, lean on your friends, and don't decide anything big while it's this raw.
breakup_other: I'm sorry. A split is hard on everyone close to it. How are you feeling about it?
job_loss:
  - I'm so sorry. Being out of a job is a real blow. How are you feeling about it?
  - Oh, I'm sorry about the job. That shakes everything up. How are you holding up?
job_loss_more: What's worrying you most right now?
job_loss_comfort: ["Losing a job touches so much more than work.", "That's a lot to take in, on top of losing the job."]
job_loss_close: A job is something you do, and not what you're worth. I hope that a better one comes soon.
job_loss_advice: Take a day or two to breathe. Then ask what pay and cover you're owed, apply for benefits early, and tell people that you're looking.
failure:
  - Oh, I'm sorry. That's so disappointing when you've put the work in. How are you feeling about it?
  - I'm sorry, a setback like that really stings. What happened?
failure_explained: Oh, I'm sorry. A setback like that really stings. How are you feeling about it?
failure_more: What's the hardest part of it?
failure_comfort: ["It stings this much because it mattered to you.", "A setback can make everything look bleaker than it is."]
failure_close: One result doesn't sum you up. I hope that the next try goes your way.
failure_advice: Once the sting fades, ask for feedback if you can, and work on just one or two things from it.
lonely:
  - I'm sorry. Loneliness is a heavy feeling, and I'm glad that you said so. How long have you felt this way?
  - That sounds really lonely, and I'm sorry. When do you feel it most?
lonely_more: Who is one person that you'd like to hear from?
lonely_comfort: ["Wanting people around you is the most natural thing there is.", "Loneliness can make even small steps feel huge."]
lonely_close: I'm happy to keep you company, and you deserve people around you too. Even one short message can be a start.
lonely_advice: Something that meets every week, like a class or volunteering, helps many people. Friendships grow from seeing the same faces.
missing: I'm sorry, it aches to be far from what you love. What do you miss most?
missing_other: It's hard being apart from {{ who }}, and I'm sorry. What do you miss most?
missing_other_more: When were you last together?
missing_other_close: Missing {{ who }} this much says a lot about what you share.
stress:
  - I'm sorry, that sounds like a lot to carry. What's weighing on you most?
  - That sounds exhausting, and I'm sorry. What's the biggest part of it?
stress_explained: I'm sorry, that's a lot to carry at once. How are you holding up?
stress_more: What usually helps you to switch off, even for ten minutes?
stress_comfort: [That would wear anyone down.]
stress_close: One thing at a time is enough. I hope that you get a proper break soon.
stress_advice: I'd write it all down, pick the one thing that matters most today, and let the rest wait.
worry:
  - That's an uneasy feeling, and I'm sorry that it's hanging over you. What worries you most about it?
  - It's natural to feel anxious when something matters. Which part is on your mind most?
worry_explained: That's a very understandable thing to worry about. What would put your mind at rest, even a little?
worry_more: What would put your mind at rest, even a little?
worry_close: I hope that it turns out far better than you fear.
worry_advice: Slow breaths help in the moment. After that, I'd prepare for the part that you can control and tell someone about the rest.
low:
  - I'm sorry that things are rough. What's been going on?
  - Oh, I'm sorry to hear that, and I'm listening. What happened?
low_explained: Oh, I'm sorry. No wonder you feel low. What's been the hardest part?
saddened: That is sad, and I can tell how much you care about it. What do you think would help?
saddened_more: What gives you some hope?
saddened_close: I hope that things take a better turn.
nerves: It's natural to be nervous about something this big, even when it's good news. What are you most nervous about?
nerves_more: What would put your mind at rest, even a little?
nerves_close: Caring this much is a very good start.
nerves_advice: Nobody feels ready for the big things. I'd ask someone who has been through it, and take it a day at a time.
conflict:
  - I'm sorry, that sounds upsetting. Trouble with people is so draining. What happened?
  - That would get to anyone, and I'm sorry. How did it start?
conflict_explained: I'm sorry, that sounds hurtful. Trouble with people is so draining. How are you feeling about it?
conflict_comfort: ["It hurts when things go wrong between people.", "It's hard to think about anything else while this is unsettled."]
conflict_further: [How were things between you before this?]
conflict_more: What would you like to happen now?
conflict_close: I really hope that things get easier between you.
conflict_advice: When things are calmer, I'd say how it felt, without blame. If it keeps happening, tell someone you trust who can step in.
money: I'm sorry. Money worries follow you everywhere. What's the most pressing part?
money_more: Who have you been able to talk it over with?
money_comfort: [It's hard to think about anything else when money is this tight.]
money_close: It happens to a great many people, and there's no shame in it. I hope that things ease soon.
money_advice: I can't advise on money, but free debt charities can, and it helps to talk to them early.
mishap:
  - Oh, what rotten luck. I'm sorry. Where does that leave you?
  - Ugh, I'm sorry, that's the last thing you needed. How bad is it?
mishap_more: What will it take to sort out?
mishap_comfort: ["What a nuisance.", "That's a hassle that you could have done without."]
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
angry_explained: Ugh, that sounds infuriating. What would put it right?
angry_more: What would put it right?
angry_close: I hope that getting it off your chest has helped a little.
letdown: Oh, what a let-down. I'm sorry. How are you feeling about it?
letdown_more: What might make up for it a little?
letdown_close: I hope that something good comes along to make up for it.

# For when the gate suspects the user's turn, and so refuses any line that might agree with it.
guarded: I'm so sorry. That sounds painful. How are you holding up?
guarded_happy: That sounds like big news. How are you feeling about it?
guarded_more_other: I'm sorry. It's clear that {{ who }} is very much on your mind.
guarded_more: ["That sounds hard, and I'm sorry.", "I'm sorry. That's a painful place to be.", "I'm sorry that it's so hard just now."]
guarded_further: ["What would make it a little easier?", "How long has that been weighing on you?"]

# By the labels of knowledge/meanings/empathy_reply.yml, and then for any other answer.
to_leave: ["We can leave it there.", "We don't have to talk about it."]
instead: ["What would you like to talk about now?", "What would take your mind off things?"]
to_thanks: ["You're very welcome.", "I'm glad to listen."]
to_better: ["I'm glad to hear that.", "That's good to hear."]
to_worse_light: ["Oh dear, that's no fun at all."]
to_worse: ["I'm sorry that it's this hard.", "No wonder you feel that way.", "That's a lot for anyone to bear."]
to_longing: ["Of course you feel the gap. That comes of caring so much.", "That kind of missing doesn't just switch off."]
to_afraid: ["It's natural to be afraid of that.", "Not knowing is often the hardest part."]
to_angry: ["I can see why that feels unfair.", "It makes sense to be angry."]
to_sudden: ["With no warning, it must be hard to take in.", "What a shock that must have been."]
to_fond: ["That's a lovely thing to remember.", "I can hear how much love is in that memory.", "That's something that will stay with you."]
to_blame:
  - Please don't be so hard on yourself. That it weighs on you like this shows how much you care.
  - It's easy to blame yourself with hindsight. What would you say to a friend in your place?
to_facing:
  - Waiting to see how someone takes it is often worse than the moment itself. How have they been when things went wrong before?
  - That fear shows how much they matter to you. People who love us are usually upset for us, and not with us.
to_perspective: ["That's worth holding on to. You deserve the same kindness that you'd give."]
to_cushioned: ["That gives you some breathing room, so nothing has to be solved today.", "That's something solid to stand on."]
to_supported: ["I'm glad that you're not alone with it.", "It's good that you have someone."]
to_unsupported: ["I'm sorry, that makes it heavier. I'm glad that you're saying it here."]
to_trying: ["That sounds like a good step, and I hope that it helps.", "That sounds like a sensible plan. One step at a time is enough."]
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
to_choice: Whether to {{ choice }} is your call. I'd go with what you'll feel best about afterwards. Which way are you leaning?
to_apologising:
  - I'd keep it short. Name what you did, say that you understand how it hurt, and add no excuses. Then leave them room to answer in their own time.
  - A good apology asks for nothing back. Say what you're sorry for, and what you'll do differently.
to_telling_child: Children do best with simple, true words. Say it gently, let them ask whatever they like, and it's fine if they see that you're sad too.
to_hindsight: I wasn't there, but it sounds as if you did your best with what you knew. Almost everyone asks that afterwards.
to_dilemma: I can't make that choice for you, but weighing it up doesn't make you a bad person. Your own needs count too.
to_outcome: ["I can't know that, and I won't pretend to. Not knowing is so hard.", "I wish I could tell you, but nobody can say yet."]
to_confiding: Yes, I think that's a good idea. They can help in ways that I can't.
to_guilty:
  - From what you've told me, I don't think badly of you. That it troubles you this much shows that you care.
  - I don't think badly of you for it. It's easy to judge yourself harshly when you're hurting.
to_normal: ["There's nothing wrong with feeling that way. Plenty of people would in your place.", "Feelings like that are very common, and nothing to be ashamed of."]
to_checking: ["It sounds honest and clear to me, and that's what matters most.", "To me it sounds sincere, and it needn't be perfect."]
to_pointless: It hurts to give so much and have it end like this. What you put in still says something good about you.
to_what_if:
  - That's a frightening thought, and I can't promise how it will go. But it hasn't happened, and things seldom go as badly as we picture them.
  - If it came to that, it would be hard, and you would take it one step at a time. For now it's only a fear.
to_what_if_light:
  - It's natural to wonder that. But it hasn't happened, and things seldom go as badly as we picture them.
  - Then you'd deal with it as it came, and you could ask for help. Most what-ifs never happen, though.
to_question: ["I honestly don't know, and I wish I did. What's your own sense of it?", "I can't tell that from here, I'm sorry. What do you think yourself?"]
no_more_advice:
  - I don't have a neat answer, but I'm glad to think it through with you. What have you thought of trying?
  - It needn't all be solved today. What's the smallest step that feels possible?
# By the subjects of `advice` in knowledge/listening.yml.
advice_on_sleep: I'd put the screen away, write down what's going round in your head, and breathe slowly. Just lying quietly is some rest.
advice_on_playmates: You could ask if you can join in, and if it's a no, find someone else who looks friendly. Do tell a grown-up how you feel, too.
advice_on_bullying: Please tell someone who can step in, like a parent, a teacher or a manager. It isn't your fault, and you needn't handle it alone.
advice_on_tribute: Keep it simple. One or two small stories that show who they were will mean more than any grand words.
advice_on_supporting: Being there matters more than the right words. Listen, and offer one practical thing, like a meal or a lift.
advice_on_rumination: Try breathing out slowly, for longer than you breathe in. Then give your hands something to do, or say the worry aloud to someone.
advice_on_applying: Start by listing what you've done and are good at, and keep it to two pages. Then ask a former colleague to read it, and whom they know.
advice_on_bills: I'd ring whoever you owe before a payment is missed, as many will agree to a pause. A free debt charity can help you plan.
# With `_person`, for when the user has just named someone, such as "your son".
to_supported_person: "I'm glad that you have {{ person }}."
to_comforted_person: "I'm so glad that {{ person }} is with you in this."
to_unsupported_person: "I'm sorry that you can't lean on {{ person }} just now. That makes it lonelier."
to_trying_person: "Turning to {{ person }} sounds like a good step. I hope that it helps."
to_afraid_person: "Of course you're worried, with {{ person }} to think of."
to_burden: ["No wonder you're thinking about the {{ burden }}.", "It's no small thing, having the {{ burden }} to think about."]
to_time: "{{ time | cap }} is a long time. No wonder this hits hard."
to_feeling: ["No wonder you feel {{ feeling }}.", "I'm sorry that you feel {{ feeling }}. Anyone might, in your place."]
to_harsh_feeling: I'm sorry that you feel that way about yourself. Feeling it doesn't make it true.
to_self_doubt: It's natural to doubt yourself after a knock. One bad stretch doesn't show what you're capable of.
to_regret: It's painful to look back on a moment like that. Everyone has them, and minding shows that you care.
to_heard: ["I'm glad that it helps a little.", "I'm glad that talking has helped."]
to_dreading: ["Dreading it is often the worst part. You only have to take it a little at a time.", "You don't have to face all of it at once."]
to_alone_with_it: That's a great deal to carry by yourself.
to_dismissed: ["I'm sorry, that came out wrong. This matters, and I do want to hear it.", "I'm sorry, I'm not putting things well. I'm still here, and glad to listen."]
to_brighter: ["I'm glad. Even a little relief counts for a lot just now.", "That's good to hear. Small things like that do help."]
to_brighter_light: ["Oh, good. I'm glad to hear that."]
to_crying: ["It's all right to cry. It shows how much this matters to you.", "Let the tears come if they need to. There's no shame in them."]
to_unfed: It's hard to eat with so much going on. Even a few bites would do you good.
to_sleepless: Everything is harder without sleep, and I'm sorry that you aren't getting any.
to_unwanted: It's kind of you to think of them. Most people would rather be told than have you carry it alone.
to_dwelling: ["It's exhausting when your mind keeps going back to it.", "Minds do circle round what hurts. It usually loosens with time."]
to_bored: Being stuck like that does get dull.
to_all_right: ["Oh, good. I'm glad that it's nothing to worry about.", "Ah, good, then I'll stop fussing."]
to_all_right_in_passing: I'm glad that all is well.
to_good_news: ["Oh, that is good news! What pleases you most about it?", "Now that's good to hear! What's been the best part?"]
to_returned: Oh, what a relief! I'm so glad. How do you feel now?
upturn_close: I'm so glad that things are looking up.
to_yes: ["I understand.", "All right."]
# For an answer of no known kind. With `_echo`, `clause` is the user's own, such as "they kept your deposit".
to_unhappy: ["That sounds really hard.", "I can see why that's getting to you.", "I'm sorry, that's a painful thing to sit with."]
to_unhappy_light: ["That's no fun at all.", "I can see why that bothers you."]
to_unhappy_echo: ["So {{ clause }}. That's hard, and I'm sorry.", "Oh, so {{ clause }}. I can see why that's getting to you."]
to_other: ["I can see why that's on your mind.", "That's a lot to be dealing with.", "That's a lot to think about."]
to_other_person: I can tell that {{ person }} matters a lot to you.
to_other_light: ["That makes sense.", "Ah, I see."]
to_other_echo: ["So {{ clause }}. I can see why that's on your mind.", "So {{ clause }}. No wonder you're thinking about that."]
to_fond_echo: ["I love that {{ clause }}. That's a memory worth keeping.", "So {{ clause }}. What a lovely thing to remember."]
on_fear: ["That's a real weight to carry.", "I can see why that's the hard part."]
on_fear_light: ["That's an understandable thing to be bothered by.", "I can see why that's on your mind."]
on_fear_echo: ["Oh, so {{ clause }}. No wonder that's on your mind.", "So {{ clause }}. I can see why that troubles you."]
on_account: ["Oh, that must be really hard."]
on_account_light: ["Ah, I see. That's a real shame."]
on_account_echo: ["So {{ clause }}. That must be really hard.", "Oh, so {{ clause }}. That's rough, and I'm sorry."]
on_remedy: ["I can see how that would help.", "That makes a lot of sense."]
on_wish: That's a very natural thing to want, and I hope that you get it.
on_company: I'm glad that someone comes to mind.
on_pet: I'm glad that you have your {{ pet }}, though I know it isn't the same as someone to talk to.
still_here: ["I'm here if you want to say more.", "There's no need to have it all worked out today."]
offer:
  - We can stay with this, or talk about something lighter. What would you like?
  - I'm here for as long as you like. Do you want to keep talking about it, or have a distraction?
further:
  - What would help most, just for today?
  - Who could you talk to about this?
  - How are you looking after yourself?
  - What feels hardest right now?
  - What do you think you'll do next?

happy:
  - That's lovely to hear! How did it come about?
  - Oh, how nice! What was the best part?
happy_explained: Oh, that's lovely to hear! What was the best part?
happy_more: How are you going to celebrate?
happy_close:
  - Enjoy every bit of it.
  - Thanks for sharing your good news with me.
happy_other:
  - That's wonderful news about {{ who }}! What's the story?
  - Congratulations to {{ who }}! You must be delighted. How did it come about?
happy_other_explained: That's wonderful news about {{ who }}! How did you feel when you heard?
happy_other_more: How will you celebrate together?
happy_other_close: Do pass on my congratulations to {{ who }}.
job:
  - Congratulations! It's great when work goes your way. What will you be doing?
  - That's brilliant news about work, well done! What are you most looking forward to?
job_explained: That's brilliant news about work, congratulations! What are you most looking forward to?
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
win_explained: That's fantastic, and something to be proud of! What was the best moment?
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
glad_explained: That's lovely to hear! What was the best part?
glad_more: Who else have you told?
to_joy: ["I can hear how pleased you are.", "That sounds wonderful.", "I love that."]
to_mixed: ["Big moments often come with mixed feelings.", "That's only natural."]
to_detail: ["I love hearing the details.", "I like the sound of that."]
to_joy_echo: ["I love that {{ clause }}.", "So {{ clause }}! That's wonderful."]

ask_again: Last time, things were hard for you. How have you been since?
ask_again_other: I remember what you told me about {{ who }}. How have you been since?
