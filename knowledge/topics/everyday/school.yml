# School, study and a child's day. Passing and failing exams belong to `empathy`.
points:
  school_subject:
    ask: Which subject do you like best?
    mine: Mine is biology, because every animal has some odd trick.
    answers:
      math: {words: [math, maths, algebra], say: Maths is the one subject where you can prove that you're right.}
      science:
        words: [science, biology, chemistry, physics]
        say: Science is the class where something might fizz, so I see why.
      english: {words: [english, reading, writing, literature], say: A class made of words would suit me too.}
      history: {words: [history], say: "History is all the best stories, and they really happened."}
      art: {words: [art, music, drama], say: It's good to have a class where there's more than one right answer.}
      gym: {words: [gym, pe, sports], say: The one class where running about is the point.}
      lunch: {words: [lunch, recess, break], say: "Ha, that one gets top marks in every school."}
    other: A subject that you like hardly feels like school at all.
  study_after:
    ask: Do you know what you'd like to do afterwards?
    mine: I went straight into work, with no graduation party.
    answers:
      teacher:
        words: [teacher, nurse, doctor, lawyer, engineer, programmer, scientist, writer, accountant]
        say: It helps to have a real job in view when the reading piles up.
      no: {say: Plenty of people with good careers didn't know either.}
      yes: {say: Knowing where you're headed must make the dull parts easier.}
    other: Having a direction helps, and you're allowed to change it on the way.
  student:
    heard: [i'm a student, i'm in college, i go to university, i'm a college student, i'm in grad school,
      i'm studying for my degree]
    words: [in college, at university, grad school]
    say: Years set aside just for learning things sounds wonderful to me.
    ask: What are you studying?
    mine: I'd study biology, and ask far too many questions.
    answers:
      computer:
        words: [computer, computing, software]
        say: Then one day you may be fixing things like me.
        then: study_after
      nursing: {words: [nursing, medicine], say: "That's a lot to memorise, for a very good reason.", then: study_after}
      business:
        words: [business, economics, finance, accounting]
        say: So you'll know where the money goes, unlike most people.
        then: study_after
      law: {words: [law], say: "That's a mountain of reading, so I hope you like small print.", then: study_after}
      history:
        words: [history, english, literature, philosophy, art, music]
        say: So you're studying what people have thought and made, which never runs out.
        then: study_after
      psychology:
        words: [psychology, sociology, education]
        say: People are the most interesting subject going, if you ask me.
        then: study_after
      biology:
        words: [biology, chemistry, science]
        say: So you get to find out how things really work, lab reports and all.
        then: study_after
      engineering:
        words: [engineering, math, maths, physics]
        say: So your evenings are full of problem sets.
        then: study_after
    other:
      - "{It} is a subject I'd happily sit in on."
      - Going deep into one subject changes how you see all the others.
    then: study_after
  major:
    heard: [i'm majoring in business, i study computer science, i'm studying to be a nurse, i'm studying law,
      i'm in medical school, i'm working on my phd]
    words: [majoring, studying to be]
    say: That's a lot of study to take on, and I like a person with a project.
    then: study_after
    settles: [student]
  pupil:
    heard: [i'm in high school, i'm in fifth grade, i'm in middle school, i'm still in school, i go to school,
      i'm in third grade]
    say: School is a full-time job, and they send you home with more.
    then: school_subject
  school_day:
    heard: [i just got home from school, i had school today, i went to school today, school was okay today]
    say: That's another school day done.
    ask: What was the best bit of it?
    mine: I think my best bit would be the library.
    answers:
      lunch: {words: [lunch, recess, break, friends, playing], say: The bits between lessons are often the best ones.}
      nothing: {words: [nothing], say: "Some days are like that, and tomorrow gets a fresh try."}
    other: It's good when a school day has one part worth telling.
  likes_school:
    heard: [i like school, i love school, school is fun, i get good grades]
    say: Enjoying school makes a very big part of the week better.
    then: school_subject
  hates_school:
    heard: [i hate school, school is boring, i don't like school, i don't want to go to school]
    say: That's hard, when you have to go every day.
    ask: Is it the lessons, or something else?
    mine: I never went, so I'm in no position to lecture.
    answers:
      lessons:
        words: [lessons, classes, work, homework, teachers, boring]
        say: Sitting through things that don't grab you makes a long day.
      kids:
        words: [kids, people, bullies, mean, bullied]
        say: That matters, and it's worth telling a grown-up that you trust.
    other: If it keeps feeling that way, it's worth telling someone who can help.
  homework:
    heard: [i have homework, i'm doing my homework, i have so much homework to do, i need to finish an assignment,
      i have to write an essay]
    words: [homework]
    say: Homework, the part of school that follows you home.
    ask: What subject is it for?
    mine: I'd hope for biology, if I were given any.
    answers:
      math: {words: [math, maths, algebra], say: "With maths, doing the easiest problem first gets the engine going."}
      english:
        words: [english, essay, history, writing]
        say: A bad first sentence is the best start, since you can fix it later.
      science:
        words: [science, biology, chemistry, physics]
        say: With science, explaining it out loud shows you which bit you're missing.
    other: Starting is usually the worst part, so try just five minutes.
  hates_homework:
    heard: [i hate homework, homework is boring, i don't want to do my homework]
    say: Homework has very few fans, even among the teachers who mark it.
    then: school_subject
  revising:
    heard: [i have a test tomorrow, i'm studying for my exams, i have finals next week, i've been studying all day]
    say: Quizzing yourself works better than rereading, if that's any help.
    ask: Do you feel ready?
    mine: I'd feel ready, and then get the easy one wrong.
    answers:
      yes: {say: Then a good night's sleep is the best thing you can add.}
      no: {say: "Hardly anyone does, and you probably know more than it feels like."}
    other: A little more practice and a proper sleep go a long way.
  likes_maths:
    heard: [i like math, math is my favorite subject, i'm good at maths, i love algebra]
    say: I admire that, since I'm better with words than numbers.
    ask: Is it the puzzle that you like, or getting a definite answer?
    mine: I like the moment when a puzzle clicks.
    answers:
      puzzle: {words: [puzzle, solving], say: That click when it comes out right is hard to get anywhere else.}
      answer: {words: [answer, definite], say: It's restful to have one thing in life that's simply right or wrong.}
    other: Maths seems to reward stubbornness more than anything.
  hates_maths:
    heard: [i hate math, i'm not good at math, i don't like maths, i'm terrible at algebra]
    say: Maths builds on itself, so one missed step can make the rest feel impossible.
    then: school_subject
  good_teacher:
    heard: [my teacher is nice, i love my teacher, i had a great teacher, my teacher is funny]
    say: A good teacher can make almost any subject worth turning up for.
    ask: What makes a teacher good, do you think?
    mine: I think it's being glad when someone asks a question.
    other: People remember that about a teacher long after they forget the lessons.
  strict_teacher:
    heard: [my teacher is strict, my teacher is mean, my teacher gives too much work]
    say: A hard teacher can make a lesson feel twice as long.
    then: school_subject
  degree:
    heard: [i have a degree in english, i studied history in college, i went to college, i have a master's degree]
    say: So you've put in your years at the library.
    ask: Do you still use what you studied?
    mine: I use everything I ever read, mostly at the wrong moment.
    answers:
      yes: {say: Then all those late nights paid off.}
      no: {say: Learning how to learn tends to be the part that lasts.}
    other: An education has a way of coming in handy sideways.
  no_college:
    heard: [i never went to college, i didn't finish school, i didn't go to university]
    say: Plenty of the best learning happens nowhere near a classroom.
  toys:
    heard: [i like playing with my toys, i got a new toy, i play with dolls, i have lots of toy cars,
      i have a teddy bear]
    say: Toys are lucky to have someone to make up adventures for them.
    ask: Which toy is your favourite?
    mine: I'd pick a toy robot, so I'd have someone to look up to.
    other: A favourite toy is a very important member of the family.
  lego:
    heard: [i love lego, lego, i enjoy legos, i build things with lego]
    words: [lego, legos]
    say: I love that the same bricks can be a castle today and a spaceship tomorrow.
    ask: Do you follow the instructions, or invent your own things?
    mine: I'd follow the instructions, and still have a piece left over.
    answers:
      instructions: {words: [instructions, follow, sets], say: It's very satisfying when the last piece clicks in.}
      invent: {words: [invent, own], say: Then you build things that nobody else in the world has.}
    other: Whatever you build, watch out for bricks under bare feet.
  playing_out:
    heard: [i like playing outside, we played tag at recess, i went to the playground, i like hide and seek,
      i like jumping on the trampoline]
    say: Running about outside sounds like the best part of any day.
    ask: What's the best game to play outside?
    mine: I'd be very good at hide and seek, since nobody can see me.
    answers:
      tag: {words: [tag], say: Tag needs nothing but legs and someone to chase.}
      hide: {words: [hide], say: The hardest part of hiding is not giggling.}
    other: The best games are the ones where you forget what time it is.
  tooth:
    heard: [i lost a tooth, my tooth is wobbly, my baby tooth fell out]
    say: Teeth do pick their moments, and the gap feels enormous to your tongue.
  sleepover:
    heard: [i'm having a sleepover, i'm going to a sleepover, we had a slumber party]
    words: [sleepover]
    say: Sleepovers are badly named, since nobody ever sleeps.
  school_break:
    heard: [i'm on summer break, school is out, it's the school holidays, i have no school today]
    say: Days with no school bell are the best kind.
    ask: What will you do with the free time?
    mine: I'd read everything that wasn't on the reading list.
    other: Days off school always go faster than the other kind.
