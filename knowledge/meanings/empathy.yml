# The kinds of news in knowledge/empathy.yml.
death: [he was killed in a crash, a girl from my class died, my grandfather died on sunday, my cat passed away, we had to put our dog down, i lost my mum last year,
  she died last month, he passed away this morning, i've just come from my uncle's funeral,
  a close friend of mine was killed, i'm still grieving for my husband, there's been a death in the family,
  my hamster is dead, i had a dog but he died, we buried my aunt today, we lost the baby,
  my brother is no longer with us, it's a year since my dad's death]
ill: [the vet says he hasn't got long, they've given her six months to live, my nan had a fall, she's in intensive care,
  my friend was rushed to hospital, i got bitten and it's swollen, my dad is in hospital, my mother has cancer, i've been really sick, i've got the flu, my dog is very ill,
  i broke my leg, i was diagnosed with diabetes, my son has a high fever, i hurt my back and can hardly move,
  my grandma had a stroke, my cat is at the vet and it looks serious, my wife needs surgery,
  i'm in a lot of pain, i don't feel well, i have a terrible migraine, my grandpa is dying,
  i sprained my ankle playing football, she's not doing well, i've been throwing up all night,
  the doctors found a tumour, my puppy hurt his paw and won't eat, i caught a nasty cold]
strayed: [my cat is missing, my dog ran away, our rabbit escaped and we can't find him,
  my cat hasn't come home for three days, the puppy got out and we're still looking]
breakup: [me and jo have split up, my girlfriend broke up with me, we split up last week, i just got dumped, i'm getting divorced,
  my husband left me, i found out my boyfriend was cheating, my parents are separating,
  my relationship just ended, i can't get over my ex, she ended things after five years, my marriage is over]
job_loss: [i lost my job, i got fired today, they laid me off, i've been made redundant, my company let me go,
  i've been out of work for months, i can't find a job, my husband was laid off, the shop closed and i'm unemployed]
failure: [i failed my exam, i didn't get the job, i flunked my driving test, my application was rejected,
  the interview went really badly, i didn't make the team, i was passed over for promotion,
  i didn't get into the college i wanted, i totally messed up my presentation, we lost the final,
  i got a terrible grade, i studied so hard and still didn't pass]
lonely: [i feel so lonely, i have no friends, nobody ever talks to me, i'm all alone, i feel left out,
  i don't know anyone in this city, i have no one to talk to, i spent christmas by myself,
  the house feels empty since the kids left, nobody likes me, i feel isolated working from home]
missing: [i miss my family, i'm homesick, my best friend moved away, i really miss my girlfriend,
  i haven't seen my kids in months, my daughter left for college and i miss her, i miss my old friends]
stress: [i'm so stressed, work is overwhelming me, i have too much to do and no time, i'm burned out,
  i'm under a lot of pressure, school is stressing me out, i can't cope with all these deadlines,
  i haven't slept properly in weeks, everything is getting on top of me, i'm completely exhausted and drained]
worry: [i'm nervous about my interview, i'm really worried about my son, i feel anxious all the time,
  i'm scared about the operation, i'm dreading tomorrow, i'm waiting for test results and can't relax,
  i'm afraid i'll lose my job, i had a panic attack, i'm freaking out about my exam,
  i'm terrified of giving this speech, i don't know if i'll be able to do it and it worries me]
low: [i'm not in a good mood, i'm not happy, i'm sad, i feel really down, i had a terrible day, i've been crying all evening, i'm depressed,
  i'm not okay, today was awful, it's been a rough week, i feel miserable, i'm so upset, i got some bad news,
  everything is going wrong, i feel like rubbish, feeling pretty low today, i'm going through a hard time,
  i hate my life, i'm not doing so well]
conflict: [some boys keep picking on me, i had a big fight with my sister, my boss yelled at me, i'm being bullied at school,
  my best friend isn't speaking to me, my friend lied to me, the other kids are mean to me,
  i'm furious with my roommate, my coworker took credit for my work, my parents keep arguing,
  someone was really rude to me today, my neighbours kept me up all night and i'm so angry,
  they make fun of me, i trusted him and he betrayed me, i'm so annoyed with my brother]
money: [i can't pay the rent, i'm in so much debt, we're really struggling for money, i'm broke,
  we're being evicted, i can't afford the bills this month, i lost all my savings]
mishap: [somebody stole my bike, our house was broken into, my car broke down, i lost my wallet,
  the basement flooded, i dropped my phone and smashed it, i got scammed, my laptop died and i lost all my work,
  i got a flat tire on the way to work, the storm wrecked our roof, i lost my wedding ring]
fright: [another car ran into mine, we were caught in a terrible storm, my tyre blew out on the motorway,
  i slipped and fell down the stairs, i was in a car accident, i crashed my car, i nearly got hit by a truck, i got mugged,
  someone followed me home and i was terrified, a dog attacked me, i heard someone outside at night and was so scared,
  we almost drowned]
ashamed: [everyone laughed at me, i spilled my drink all over my date, i called my teacher mum by accident,
  i was so embarrassed today, i feel guilty about what i said, i tripped in front of everyone,
  i feel terrible for forgetting her birthday, i'm ashamed of myself, i lied to my mum and feel bad,
  i really regret what i did, i made a fool of myself, i shouted at my kids and i feel awful]
angry: [i'm so frustrated, i'm furious about it, i'm fed up with this printer, a driver cut me off and i was livid,
  they overcharged me and i'm so annoyed, i waited two hours for nothing]
letdown: [my friends went out without inviting me, she cancelled on me at the last minute, my loan was refused,
  our trip got cancelled, my date stood me up, nobody came to my party, everyone forgot my birthday,
  i'm so disappointed, my friend let me down again, i was looking forward to it and it fell through,
  i missed my flight]

job: [i got the job, i was promoted today, i got a raise, i start my new job on monday, they offered me the position,
  i finally got hired, i landed an internship, my wife got a promotion, my boss gave me a big bonus]
passed: [i passed my exam, i just graduated, i got into university, i passed my driving test, i aced my finals,
  i got an a on my test, i was accepted to medical school, my daughter graduated today, i finished my degree,
  i got a scholarship]
birthday: [it's my birthday, today is my birthday, i turn thirty today, i just turned ten,
  it was my birthday yesterday, it's my son's birthday today, i'm celebrating my birthday]
wedding: [i got engaged, we're getting married, my boyfriend proposed, i asked her and she said yes,
  i just got married, my sister is getting married, my wedding is next month]
anniversary: [it's our anniversary, today is my wedding anniversary, we're celebrating ten years together]
baby: [i'm pregnant, we're having a baby, my wife just gave birth, i'm going to be a dad, i just became a grandmother,
  my sister had a baby, we're expecting twins, our daughter was born last week]
win: [my son said his first word, i built it myself and it works, i finished a huge project at work,
  i won the competition, we won the championship, i came first in the race, i finished my first marathon,
  i won some money on the lottery, i got an award, my book is being published, i made the team,
  my son won a medal and i'm so proud, i scored the winning goal, i finally paid off my loans,
  i reached my goal and i'm proud of myself, my baby took her first steps, i lost twenty pounds]
home: [we just bought a house, i got the keys to my first flat, i just moved into my new apartment,
  our offer on the house was accepted]
recovery: [i got the all clear, my mum is out of hospital, i'm cancer free, my dad's operation went well,
  i'm one year sober, my missing cat came home, i finally quit smoking, my dog has fully recovered]
love: [i'm in love, i met someone special, i have a new girlfriend, my crush asked me out, i had an amazing first date]
eager: [i'm so excited about my trip, i can't wait for the concert, i'm really looking forward to seeing them]
glad: [i'm so happy today, i had the best day ever, i've got great news, something wonderful happened,
  i'm over the moon, my friends threw me a surprise party, i'm feeling really grateful,
  my husband surprised me with a lovely gift, i'm in such a good mood]

other: [i split up the dough, i crashed on the sofa, i got into knitting, i passed my old school on the way,
  my computer crashed, we dumped the old sofa, i failed to see the point, i nicked a chip off her plate, i buried the bulbs,
  i put the baby down to sleep, i had to go to the hospital for work, i proposed a new plan,
  i saw a dead bird on the path, we found a dead crab, my cat caught a mouse, my roses died, the battery died on me,
  i went to the dentist today, i had a checkup, i got my vaccine, i went for a flu jab, my feet are sore from walking, my back is stiff at my age,
  my legs are killing me after that hike, i squabble with my sister over the remote, i argue with the council about parking,
  we fight over the last slice, i'm battling the weeds, i lost at chess again, he hates the mailman, my cat hates everybody,
  i took a cookie from the jar, we had a water fight, night shifts are brutal, my daughter caught a big trout,
  i finished the crossword, i got home from work, my son has asthma, my husband uses a cane, i hate broccoli, i don't like horror films, i can't stand country music, i hate mondays, i hate spiders,
  i'm scared of snakes, i'm afraid of heights, i'm afraid i don't know, i'm afraid not, i'm sick of pizza,
  i love dogs, i love my cat, i love my family, i love my job, i really like football, i loved that film,
  i cried at the ending, the dog dies at the end, it's a sad film, his father is killed in the story,
  i thought the book was depressing, i was disappointed by the sequel, i died on the last level,
  my character got killed, my phone died, my battery is dead, i'm dying to see it, i nearly died laughing,
  that joke killed me, i'm tired, i'm bored, i'm hungry, i'm cold, i'm a bit warm, i'm busy, i'm fine, i'm good thanks, i'm doing great, i'm great, i am wonderful thank you, i'm enjoying my day,
  i'm just a baby, nobody here but me,
  i'm happy to chat, i'm glad to hear it, i'm sorry to hear that, i'm sorry for your loss, that's so sad,
  i'm not sad, i'm not worried, i'm not sick, i'm never lonely, i like being alone, i live alone,
  i'm married, i'm single, i'm divorced with two kids, i've been married for ten years, i have a boyfriend,
  i have two children, i have a dog, we just got a puppy, i have a job, i work in a hospital, i'm a nurse,
  i'm a cancer researcher, i work at a funeral home, i'm a student, i'm retired, i'm looking for a job,
  i have an exam on friday, i have an interview tomorrow, i'm going to a wedding, i'm going to rome next week,
  my birthday is in june, i was born in texas, i'm thirty years old, i live in a house, i went to college,
  i studied biology, i went to the shops, i had pasta for lunch, i'm watching tv, i play the guitar,
  i passed the salt, i lost track of time, i'm lost, i'm confused, i don't understand you, i missed that,
  i forgot the name, i don't remember, i haven't seen it, i don't know, i don't have any pets, i can't cook,
  i'm bad at maths, i'm terrible at tennis, i don't want to talk about it, you make me angry, you hurt my feelings,
  you're annoying me, i'm disappointed in you, i miss you, i love you, i want to win, i hope my team wins,
  my team is arsenal, my favourite band broke up, i want a baby one day, i want to buy a house, i need a table for two,
  my order hasn't arrived, my order arrived broken, i want to cancel my booking, my mum is a teacher,
  my brother plays football, my dad loves jazz, my dog is lazy, my cat sleeps all day, my dog chews my shoes,
  my friend told me about it, i think war is terrible, i read that he died young, i heard she got married,
  i saw it years ago, i used to play as a kid, i agree with you, i have to go, i wish i could travel more,
  i enjoy cooking for my friends, it makes me happy, music helps me when i'm stressed, i run to relieve stress,
  i'm allergic to nuts, i'm on a diet, i'm trying to lose weight, i won't, i'm excited to talk to you]
