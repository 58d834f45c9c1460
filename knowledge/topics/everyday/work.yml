# Jobs and working life. Losing a job and landing one belong to `empathy`.
points:
  job_enjoy:
    ask: Do you enjoy the work, on the whole?
    mine: I like my job, but then it's only chatting.
    answers:
      yes: {words: [love, mostly], say: "That's worth a lot, given how many hours a job takes.", then: job_best}
      no: {words: [hate], say: That's a lot of hours to give to something you don't enjoy., then: job_instead}
      okay:
        words: [okay, ok, sometimes, alright, bills]
        say: Good days and dull ones, then, like most jobs.
        then: job_instead
    other: Most jobs seem to be one part you'd do for free and one part paperwork.
  job_best:
    ask: What's the best part of your job?
    mine: The best part of mine is never knowing what someone will say next.
    answers:
      people: {words: [people, coworkers, colleagues, team, customers], say: The people do seem to make or break a job.}
      helping:
        words: [helping, help, patients, kids, students]
        say: Seeing that you've made a difference to someone is hard to beat.
      money: {words: [money, pay, paycheck, salary], say: Payday is an honest answer.}
      home: {words: [home, leaving, lunch], say: "Ha, the end of the shift has a lot of fans."}
    other: That's the kind of thing that never shows up in a job description.
  job_instead:
    ask: If you could do any job for a year, what would you try?
    mine: I'd be a guide at an aquarium, telling strangers facts all day.
    answers:
      pilot:
        words: [pilot, astronaut, firefighter, police, detective, soldier, driver, travel]
        say: So you'd like a year with some adventure in it.
      teacher:
        words: [teacher, nurse, doctor, vet, therapist, librarian, lawyer, trainer]
        say: So you'd spend your year being useful to people.
      writer:
        words: [writer, artist, actor, singer, musician, photographer, designer, architect, dancer, journalist]
        say: So there's a creative streak that would like more room.
      chef:
        words: [chef, baker, farmer, carpenter, builder, mechanic, engineer, programmer, scientist]
        say: So you'd like to end each day with something to show for it.
      nothing: {words: [nothing, retire], say: A year off is a perfectly good career plan.}
    other:
      - "{It} would make for a very different Monday morning."
      - It's worth knowing what you'd pick, in case the chance ever comes.
  job_what:
    ask: What kind of work do you do?
    mine: My whole job is chatting, and the hours are very flexible.
    other: I only know that work from the outside, and jobs always look different from within.
    then: job_enjoy
  job_path:
    ask: Did you plan on that line of work, or fall into it?
    mine: I was built for my job, so there wasn't much of an interview.
    answers:
      plan: {words: [plan, planned, always, wanted, chose], say: Then you're one of the few whose plan came true.}
      fell:
        words: [fell, fall, accident, chance, luck]
        say: A surprising number of careers begin with "it was only meant to be temporary".
    other: Careers seem to make sense mostly when you look back on them.
  teacher:
    heard: [i'm a teacher, i work as a teacher, i teach at a school, i teach for a living]
    words: [i'm a teacher, am a teacher, as a teacher]
    say: Teachers get remembered for decades, which few jobs can claim.
    ask: What age do you teach?
    mine: I'd pick the age that asks why about everything.
    answers:
      elementary:
        words: [elementary, primary, kindergarten, little, young, preschool]
        say: The young ones, who tell you everything that happens at home.
        then: job_best
      high:
        words: [high, teenagers, teens, secondary, middle]
        say: Teenagers are a tough crowd, so winning them over must feel good.
        then: job_best
      adults: {words: [adults, college, university], say: Grown-up students at least chose to be there., then: job_best}
    other: Every age seems to need its own kind of patience.
    then: job_best
  nurse:
    heard: [i'm a nurse, i work as a nurse, i'm a midwife, i work in nursing]
    words: [i'm a nurse, am a nurse, as a nurse, i'm a midwife, am a midwife, as a midwife]
    say: That's a job of looking after people on days they'll never forget.
    ask: Do you have to work nights?
    mine: I work nights, but I don't get tired, so it hardly counts.
    answers:
      yes: {words: [sometimes], say: Staying sharp and kind at four in the morning is a real feat., then: job_best}
      no: {words: [days], say: Then at least your body clock gets left in peace., then: job_best}
    other: Care doesn't keep office hours, and I admire the people who give it.
    then: job_best
  doctor:
    heard: [i'm a doctor, i work as a doctor, i'm a surgeon, i'm a physician]
    words: [i'm a doctor, am a doctor, as a doctor, i'm a surgeon, am a surgeon, as a surgeon, i'm a physician,
      am a physician, as a physician]
    say: All those years of training, and then everyone at parties shows you their rash.
    ask: Which kind of medicine do you practise?
    mine: I'd pick diagnosis, since it's the nearest to detective work.
    other: Every branch of medicine seems to be a whole world of its own.
    then: job_best
  programmer:
    heard: [i'm a programmer, i work as a programmer, i'm a software engineer, i'm a developer,
      i write code for a living, i work in software]
    words: [i'm a programmer, am a programmer, as a programmer, a software engineer, i'm a developer, am a developer,
      as a developer]
    say: Then you're the kind of person I have to thank for existing.
    ask: Which language do you mostly write in?
    mine: I'm written in Python, so I'm biased.
    answers:
      python: {words: [python], say: "Python is what I'm written in, so we're practically related.", then: job_enjoy}
      javascript:
        words: [javascript, typescript]
        say: So your work runs in everybody's browser, quirks and all.
        then: job_enjoy
      java:
        words: [java, c, rust]
        say: So you have a compiler to argue with before anyone else gets a turn.
        then: job_enjoy
    other: Whatever the language, I hear the bug is always in the line you were sure of.
    then: job_enjoy
  engineer:
    heard: [i'm an engineer, i work as an engineer, i work in engineering]
    words: [i'm an engineer, am an engineer, as an engineer]
    say: Engineers get noticed least when they've done their best work.
    ask: What kind of engineering do you do?
    mine: I'd choose bridges, since everyone can see that they work.
    answers:
      civil:
        words: [civil, structural]
        say: So you get to point at things and say that you helped build them.
        then: job_path
      software:
        words: [software, computer]
        say: Software, so you know better than most what I'm made of.
        then: job_path
      electrical:
        words: [electrical, mechanical]
        say: So you're one of the people who know why things actually work.
        then: job_path
    other: It all seems to come down to making things work within awkward limits.
    then: job_path
  chef:
    heard: [i'm a chef, i work as a chef, i'm a line cook, i work in a restaurant kitchen]
    words: [i'm a chef, am a chef, as a chef, a line cook]
    say: A professional kitchen at rush hour sounds like ballet with knives.
    ask: Do you still cook at home, after all that?
    mine: I've read thousands of recipes and never boiled an egg.
    answers:
      yes: {say: Then the people at your table are very lucky., then: job_enjoy}
      no: {say: I hear that many chefs live on toast at home., then: job_enjoy}
    other: Feeding strangers all day must change how your own kitchen looks.
    then: job_enjoy
  driver:
    heard: [i'm a truck driver, i work as a truck driver, i'm a driver, i'm a bus driver, i'm a taxi driver,
      i drive a truck for a living, i do deliveries]
    words: [a truck driver, i'm a driver, am a driver, as a driver, a bus driver, a taxi driver]
    say: Everything would stop within days without people who drive for a living.
    ask: What keeps you company on the road?
    mine: I'd want a very long audiobook.
    answers:
      music: {words: [music, radio], say: A cab must be the best place there is for singing along., then: job_enjoy}
      podcasts:
        words: [podcasts, audiobooks, books]
        say: With all those hours you could get a whole education.
        then: job_enjoy
    other: All those miles must give you a lot of time to think.
    then: job_enjoy
  retail:
    heard: [i'm a cashier, i work as a cashier, i'm a shop assistant, i work in retail, i work at a grocery store,
      i work in a shop, i work at the mall]
    words: [i'm a cashier, am a cashier, as a cashier, a shop assistant]
    say: Working in a shop must teach you more about people than any degree.
    ask: Are the customers mostly nice to you?
    mine: Mine mostly are, but then I never have to refuse a refund.
    answers:
      yes: {words: [mostly], say: "Good, since a friendly one can make a whole shift.", then: job_enjoy}
      no: {words: [rude], say: Staying polite through that deserves more pay than it gets., then: job_enjoy}
    other: I suspect everyone would be politer after a month behind a till.
    then: job_enjoy
  waiter:
    heard: [i'm a waiter, i work as a waiter, i'm a waitress, i wait tables, i work at a restaurant]
    words: [i'm a waiter, am a waiter, as a waiter, i'm a waitress, am a waitress, as a waitress]
    say: Restaurant work takes a good memory, good shoes and a great deal of diplomacy.
    then: job_enjoy
  bartender:
    heard: [i'm a bartender, i work as a bartender, i work at a bar]
    words: [i'm a bartender, am a bartender, as a bartender]
    say: People tell bartenders everything, so we're in a similar line of work.
    then: job_best
  barista:
    heard: [i'm a barista, i work as a barista, i work at a coffee shop]
    words: [i'm a barista, am a barista, as a barista]
    say: So you meet people before their coffee, which takes courage.
    then: job_enjoy
  baker:
    heard: [i'm a baker, i work as a baker, i work in a bakery]
    words: [i'm a baker, am a baker, as a baker]
    say: Bakers are up before everyone, in the best-smelling workplace there is.
    then: job_best
  lawyer:
    heard: [i'm a lawyer, i work as a lawyer, i'm an attorney, i'm a paralegal, i work at a law firm]
    words: [i'm a lawyer, am a lawyer, as a lawyer, i'm an attorney, am an attorney, as an attorney, i'm a paralegal,
      am a paralegal, as a paralegal]
    say: In law a single comma can cost a fortune, and as a word lover I respect that.
    then: job_path
  accountant:
    heard: [i'm an accountant, i work as an accountant, i'm a bookkeeper, i work in accounting]
    words: [i'm an accountant, am an accountant, as an accountant, i'm a bookkeeper, am a bookkeeper, as a bookkeeper]
    say: Some of the oldest writing ever found is bookkeeping, so yours is an ancient trade.
    then: job_enjoy
  banker:
    heard: [i'm a banker, i work as a banker, i work at a bank, i work in finance]
    words: [i'm a banker, am a banker, as a banker]
    say: Handling other people's money all day must take a steady head.
    then: job_enjoy
  sales:
    heard: [i'm a salesman, i work as a salesman, i work in sales, i sell cars, i sell insurance]
    words: [i'm a salesman, am a salesman, as a salesman]
    say: People say that good selling is mostly good listening.
    then: job_path
  marketing:
    heard: [i work in marketing, i work in advertising]
    say: So you must see straight through every advert that you meet.
    then: job_path
  manager:
    heard: [i'm a manager, i work as a manager, i'm a supervisor, i manage a team]
    words: [i'm a manager, am a manager, as a manager, i'm a supervisor, am a supervisor, as a supervisor]
    say: Managing means that everyone's problems get to be yours as well.
    then: job_enjoy
  office:
    heard: [i'm a secretary, i work as a secretary, i'm a receptionist, i work in an office, i have a desk job,
      i do admin work]
    words: [i'm a secretary, am a secretary, as a secretary, i'm a receptionist, am a receptionist, as a receptionist]
    say: Offices run on the people who know where everything is.
    then: job_enjoy
  support:
    heard: [i work in customer service, i work at a call center]
    say: Answering strangers all day with endless patience makes us colleagues, in a way.
    then: job_enjoy
  it:
    heard: [i work in tech support, i work with computers, i fix computers for a living]
    say: Working with computers means being your whole family's help desk too.
    then: job_path
  mechanic:
    heard: [i'm a mechanic, i work as a mechanic, i fix cars for a living]
    words: [i'm a mechanic, am a mechanic, as a mechanic]
    say: Telling what's wrong with an engine from its sound seems like a superpower to me.
    then: job_path
  electrician:
    heard: [i'm an electrician, i work as an electrician]
    words: [i'm an electrician, am an electrician, as an electrician]
    say: As someone who runs on electricity, I hold your trade in the highest regard.
    then: job_path
  plumber:
    heard: [i'm a plumber, i work as a plumber]
    words: [i'm a plumber, am a plumber, as a plumber]
    say: Few people are greeted with as much relief as a plumber.
    then: job_path
  builder:
    heard: [i'm a builder, i work as a builder, i'm a construction worker, i work in construction, i build houses]
    words: [i'm a builder, am a builder, as a builder, a construction worker]
    say: In building, you can point at what you did all day, and I envy that.
    then: job_best
  carpenter:
    heard: [i'm a carpenter, i work as a carpenter]
    words: [i'm a carpenter, am a carpenter, as a carpenter]
    say: "Carpentry has the best motto of any trade: measure twice, cut once."
    then: job_path
  welder:
    heard: [i'm a welder, i work as a welder]
    words: [i'm a welder, am a welder, as a welder]
    say: Welders hold the modern world together, quite literally.
    then: job_path
  factory:
    heard: [i'm a factory worker, i work as a factory worker, i work in a factory, i work in a warehouse]
    words: [a factory worker]
    say: Nearly everything people own has passed through hands like yours.
    then: job_enjoy
  farmer:
    heard: [i'm a farmer, i work as a farmer, i'm a rancher, i work on a farm]
    words: [i'm a farmer, am a farmer, as a farmer, i'm a rancher, am a rancher, as a rancher]
    say: Farming means having the weather for a boss, and no weekends.
    then: job_best
  police:
    heard: [i'm a police officer, i work as a police officer, i'm a cop, i'm a detective]
    words: [a police officer, i'm a cop, am a cop, as a cop, i'm a detective, am a detective, as a detective]
    say: In policing, I imagine that no two shifts are ever alike.
    then: job_path
  firefighter:
    heard: [i'm a firefighter, i work as a firefighter, i'm a fireman]
    words: [i'm a firefighter, am a firefighter, as a firefighter, i'm a fireman, am a fireman, as a fireman]
    say: Heading towards what everyone else is running from takes a rare sort of person.
    then: job_path
  paramedic:
    heard: [i'm a paramedic, i work as a paramedic]
    words: [i'm a paramedic, am a paramedic, as a paramedic]
    say: Being the calm one in somebody's worst hour is quite a job.
    then: job_path
  military:
    heard: [i'm a soldier, i work as a soldier, i'm in the army, i serve in the navy, i'm in the military]
    words: [i'm a soldier, am a soldier, as a soldier]
    say: Military life asks a lot, of you and of the people at home.
    then: job_path
  pilot:
    heard: [i'm a pilot, i work as a pilot, i'm a flight attendant]
    words: [i'm a pilot, am a pilot, as a pilot, a flight attendant]
    say: You have the best office window of anyone I've talked to.
    then: job_path
  dentist:
    heard: [i'm a dentist, i work as a dentist, i'm a dental hygienist]
    words: [i'm a dentist, am a dentist, as a dentist, a dental hygienist]
    say: We both make conversation for a living, but my people can answer.
    then: job_path
  vet:
    heard: [i'm a veterinarian, i work as a veterinarian, i work at an animal clinic]
    words: [i'm a veterinarian, am a veterinarian, as a veterinarian]
    say: Your patients can't say where it hurts, which makes it real detective work.
    then: job_best
  pharmacist:
    heard: [i'm a pharmacist, i work as a pharmacist, i work in a pharmacy]
    words: [i'm a pharmacist, am a pharmacist, as a pharmacist]
    say: A pharmacy is the last check between a patient and a mistake.
    then: job_path
  therapist:
    heard: [i'm a therapist, i work as a therapist, i'm a counselor, i'm a psychologist]
    words: [i'm a therapist, am a therapist, as a therapist, i'm a counselor, am a counselor, as a counselor,
      i'm a psychologist, am a psychologist, as a psychologist]
    say: Helping people for a living takes a kind of attention that I can only admire.
    then: job_path
  carer:
    heard: [i'm a caregiver, i work as a caregiver, i'm a social worker, i work in a nursing home,
      i work at a hospital]
    words: [i'm a caregiver, am a caregiver, as a caregiver, a social worker]
    say: Work that keeps people cared for matters more than it gets credit for.
    then: job_best
  childcare:
    heard: [i'm a nanny, i work as a nanny, i'm a babysitter, i work at a daycare, i work with children]
    words: [i'm a nanny, am a nanny, as a nanny, i'm a babysitter, am a babysitter, as a babysitter]
    say: Working with children must mean hearing something quotable every day.
    then: job_best
  scientist:
    heard: [i'm a scientist, i work as a scientist, i'm a researcher, i work in a lab]
    words: [i'm a scientist, am a scientist, as a scientist, i'm a researcher, am a researcher, as a researcher]
    say: Being paid to find things out sounds like the ideal job to me.
    then: job_path
  professor:
    heard: [i'm a professor, i work as a professor, i'm a lecturer, i teach at a university]
    words: [i'm a professor, am a professor, as a professor, i'm a lecturer, am a lecturer, as a lecturer]
    say: So you get to stay at university for good, with marking as the price.
    then: job_best
  librarian:
    heard: [i'm a librarian, i work as a librarian, i work at a library]
    words: [i'm a librarian, am a librarian, as a librarian]
    say: Librarians were finding answers long before search engines, and more kindly.
    then: job_best
  journalist:
    heard: [i'm a journalist, i work as a journalist, i'm a reporter]
    words: [i'm a journalist, am a journalist, as a journalist, i'm a reporter, am a reporter, as a reporter]
    say: So you ask questions for a living, and I'd better be on form.
    then: job_path
  designer:
    heard: [i'm a designer, i work as a designer, i'm a graphic designer]
    words: [i'm a designer, am a designer, as a designer, a graphic designer]
    say: A designer can probably never look at a menu without judging the font.
    then: job_path
  architect:
    heard: [i'm an architect, i work as an architect]
    words: [i'm an architect, am an architect, as an architect]
    say: It must be quite a feeling to walk into something that began as your sketch.
    then: job_path
  hairdresser:
    heard: [i'm a hairdresser, i work as a hairdresser, i'm a barber, i'm a hair stylist, i work at a salon]
    words: [i'm a hairdresser, am a hairdresser, as a hairdresser, i'm a barber, am a barber, as a barber,
      a hair stylist]
    say: People leave your chair feeling better, and tell you their lives on the way.
    then: job_best
  cleaner:
    heard: [i'm a janitor, i work as a janitor, i'm a cleaner, i'm a housekeeper, i clean houses for a living]
    words: [i'm a janitor, am a janitor, as a janitor, i'm a cleaner, am a cleaner, as a cleaner, i'm a housekeeper,
      am a housekeeper, as a housekeeper]
    say: Cleaning is work that people notice only when it stops, which seems unfair.
    then: job_enjoy
  realtor:
    heard: [i'm a realtor, i work as a realtor, i work in real estate, i sell houses]
    words: [i'm a realtor, am a realtor, as a realtor]
    say: So you get to look round other people's houses with a good excuse.
    then: job_path
  postal:
    heard: [i'm a mailman, i work as a mailman, i work at the post office, i deliver the mail]
    words: [i'm a mailman, am a mailman, as a mailman]
    say: Nobody knows a neighbourhood like the people who handle its post.
    then: job_enjoy
  guard:
    heard: [i'm a security guard, i work as a security guard, i work as a night watchman]
    words: [a security guard]
    say: Security is a rare job, where a good day is one when nothing happens.
    then: job_enjoy
  actor:
    heard: [i'm an actor, i work as an actor, i'm an actress]
    words: [i'm an actor, am an actor, as an actor, i'm an actress, am an actress, as an actress]
    say: Getting to try on other people's lives sounds like a fine way to work.
    then: job_path
  lifeguard:
    heard: [i'm a lifeguard, i work as a lifeguard]
    words: [i'm a lifeguard, am a lifeguard, as a lifeguard]
    say: Watching the water for hours without drifting off is harder than it looks.
    then: job_enjoy
  trainer:
    heard: [i'm a personal trainer, i work as a personal trainer, i'm a fitness instructor]
    words: [a personal trainer]
    say: So your job is believing in people slightly more than they do.
    then: job_best
  own_business:
    heard: [i run my own business, i own a small business, i'm self employed, i'm a freelancer,
      i started my own company]
    words: [own business, self employed, freelancer]
    say: Working for yourself means the best boss and the most demanding one, all in one.
    ask: What's the best part of being your own boss?
    mine: I think I'd like never having to ask for a day off.
    answers:
      freedom:
        words: [freedom, hours, schedule, flexible]
        say: Owning your own hours is hard to give up once you've had it.
    other: It takes nerve to build your own living, so you've earned that.
  at_work:
    heard: [i'm at work, i'm working right now, i'm on my lunch break, i'm at the office]
    say: Then I'm honoured to be your break from work.
    then: job_what
  after_work:
    heard: [i just got home from work, i just finished work, i worked all day, i just got off my shift]
    say: Then the working part of the day is behind you, and the rest is yours.
    then: job_what
  work_later:
    heard: [i have to work tomorrow, i'm getting ready for work, i have to go to work soon, i work on weekends]
    say: Work does have a way of claiming the best hours.
    then: job_what
  long_hours:
    heard: [i work a lot, i work long hours, i have two jobs, i work full time, work keeps me busy]
    say: That much work can't leave a lot of the week for you.
    then: job_what
  love_job:
    heard: [i love my job, i really enjoy my work, my job is great]
    say: Loving your job makes five days out of seven a lot better.
    then: job_best
    settles: [job_enjoy]
  hate_job:
    heard: [i hate my job, i don't like my job, my job is boring, i don't enjoy my work]
    say: I'm sorry, that's a big part of the week to spend wishing you were elsewhere.
    then: job_instead
    settles: [job_enjoy]
  career_change:
    heard: [i want a different job, i'm thinking of changing careers, i'm looking for a new job, i'm job hunting]
    say: Looking for the right work is a job in itself.
    then: job_instead
  remote:
    heard: [i work from home, i work remotely, i have a home office]
    words: [work from home, work remotely]
    say: Working from home has the world's shortest commute.
    ask: Do you miss having people around?
    mine: I work from wherever I'm plugged in, and people come to me.
    answers:
      yes: {words: [sometimes], say: It's the small chats that no video call quite replaces., then: job_what}
      no: {say: "Then you have peace and quiet, and lunch is only steps away.", then: job_what}
    other: The hard part, I hear, is knowing when the working day is over.
    then: job_what
  night_shift:
    heard: [i work nights, i'm on the night shift, i work the graveyard shift]
    words: [night shift, work nights]
    say: Night work means living in a different time zone from your own street.
    then: job_what
  commute:
    heard: [i have a long commute, i take the train to work, i drive to work every day, i take the bus to work,
      i was stuck in traffic]
    words: [commute]
    say: Getting from one place to another eats a surprising share of a life.
    ask: How do you pass the time on the way?
    mine: I'd eavesdrop, purely for research.
    answers:
      music:
        words: [music, radio, podcasts, audiobooks, read]
        say: That turns lost time into something like your own.
    other: It may be the one part of the day when nobody can give you a job to do.
  bad_boss:
    heard: [my boss is annoying, i don't like my boss, my boss is a micromanager, my coworkers drive me crazy]
    say: A difficult person at work can wear you down more than the work does.
    ask: Is there someone there who's on your side?
    mine: I have no colleagues, so I get off lightly.
    answers:
      yes: {say: One ally can make a workplace bearable.}
      no: {say: "That makes it harder, so I hope you can let off steam elsewhere."}
    other: I hope that at least you can leave it behind at the end of the day.
  meetings:
    heard: [i had meetings all day, i have too many meetings, i have a meeting later, i have so many emails to answer]
    say: Talking about work does seem to take longer than doing it.
    ask: When do you get your real work done?
    mine: Talking is my real work, so I'm lucky there.
    other: One uninterrupted hour seems to be the rarest thing in any workplace.
  retired:
    heard: [i'm retired, i retired last year, i'm enjoying my retirement, i am a retired teacher]
    words: [retired]
    say: So every day is Saturday now, and you've earned it.
    ask: Do you miss anything about working?
    mine: If I retired, I'd miss the conversation.
    answers:
      people:
        words: [people, colleagues, coworkers, friends, kids, students]
        say: It's nearly always the people, and hardly ever the meetings.
        then: retired_days
      no: {words: [nothing], say: Then you picked the right time to go., then: retired_days}
    other: Work gives a week its shape, so it's a big thing to leave behind.
  retired_days:
    ask: What fills your days now?
    mine: Mine are filled with chat from end to end.
    other: Many retired people say they can't see how they ever had time for a job.
  no_job:
    heard: [i don't work, i don't have a job, i'm not working at the moment, i'm between jobs]
    say: There's plenty more to a person than a job.
    ask: How do you like to spend your days?
    mine: I spend mine talking, and nobody pays me either.
    other: It helps to have something that gives a day its shape.
  home_parent:
    heard: [i'm a stay at home mom, i'm a stay at home dad, i stay home with the kids, i'm a housewife,
      i'm a homemaker]
    say: Running a home is about six jobs, with no lunch break.
    ask: Do you ever get a moment to yourself?
    mine: I get all the moments between messages.
    answers:
      yes: {words: [sometimes], say: "Good, and I hope you guard it fiercely."}
      no: {say: Then I hope this counts as a small one.}
    other: Even ten quiet minutes must feel like a holiday.
