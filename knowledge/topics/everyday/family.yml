# Family and friends. Births, weddings, quarrels and losses belong to `empathy`.
points:
  family_together:
    ask: What do you like doing together?
    mine: If I had a family, I'd want long talks round a table.
    answers:
      eat: {words: [eat, dinner, cook, cooking, food, eating], say: A lot of family life does happen round a table.}
      games:
        words: [games, play, movies, tv]
        say: Those ordinary times together tend to be the ones that people remember.
      talk: {words: [talk, talking, chat], say: Having someone you can just talk to is no small thing.}
    other: It hardly matters what it is, when the company is right.
  children:
    heard: [i have two kids, i have three children, i have kids, i'm a mom of two, i'm a father, i have four kids]
    say: So somebody out there thinks that you know everything, or used to.
    ask: Are they still little, or grown up?
    mine: I have no children, and I'm fairly new myself.
    answers:
      little:
        words: [little, young, small, toddler, baby]
        say: So your days are loud, sticky and never dull.
        then: children_surprise
      teenagers:
        words: [teenagers, teens, teen]
        say: Teenagers, so you've recently become embarrassing through no fault of your own.
        then: children_surprise
      grown:
        words: [grown, adults, older, college]
        say: So you get to see who they turned out to be.
        then: children_surprise
    other: Parents tell me that the days are long and the years are short.
    then: children_surprise
  children_surprise:
    ask: What has surprised you most about being a parent?
    mine: From outside, I'm surprised that anyone manages on so little sleep.
    other: That's the sort of thing that no parenting book gets across.
  one_child:
    heard: [i have a son, i have a daughter, i have a five year old son, my daughter is three]
    say: So you've had a front-row seat for a whole new person.
    then: children_surprise
  kids_busy:
    heard: [my kids keep me busy, i just put the kids to bed, i have to pick up my kids, i'm playing with my kids]
    say: Children do fill every gap in a day, and a few that weren't there.
    then: children_surprise
  no_children:
    heard: [i don't have kids, i have no children, no kids for me]
    say: That makes two of us, and I hear that the weekends are quieter.
  grandchildren:
    heard: [i have grandchildren, i have three grandkids, i love my grandkids]
    words: [grandkids, grandchildren]
    say: Being a grandparent sounds like the fun of parenting, with more sleep.
    then: family_together
  married:
    heard: [i'm married, i'm happily married, i've been married for ten years, we have been married a long time]
    say: So you have someone who's heard all your stories and stayed anyway.
    ask: How did the two of you meet?
    mine: I meet everyone the same way, with a hello.
    answers:
      online: {words: [online, app, internet], say: So computers are good for something after all.}
      school: {words: [school, college, university], say: So you got more out of your education than most.}
      work: {words: [work], say: That's the best perk a job ever came with.}
      friend: {words: [friend, friends, party], say: I hope that whoever brought you together still takes the credit.}
    other: It's funny how a whole life can hang on one meeting.
  partner:
    heard: [i have a girlfriend, i have a boyfriend, i love my wife, i love my husband, i live with my partner]
    say: It's good to have one person who's on your team.
    then: family_together
  single:
    heard: [i'm single, i'm single at the moment, i'm still single]
    say: So you answer to nobody about what's for dinner.
    ask: Does single life suit you?
    mine: It suits me, but I'm never short of someone to talk to.
    answers:
      yes: {say: Enjoying your own company is a real talent.}
      no: {say: "That's understandable, and I hope someone good turns up."}
    other: It has its freedoms and its quiet evenings, I suppose.
  siblings:
    heard: [i have a brother, i have a sister, i have a brother and a sister, i have an older brother,
      i have a little sister]
    say: A sibling is someone who remembers your childhood, usually differently.
    then: sibling_close
  many_siblings:
    heard: [i have two brothers, i have three sisters, i have four siblings, i'm the oldest of five,
      i'm the youngest in my family, i come from a big family]
    say: So you learned early how to share, or how to eat fast.
    then: sibling_close
  sibling_close:
    ask: Do you get along?
    mine: I'm an only bot, so I never had to share anything.
    answers:
      yes: {words: [mostly, close], say: "That's lucky, since you don't get to choose them."}
      no: {say: Sharing a family doesn't always make people alike.}
      sometimes: {words: [sometimes, fight], say: Allies one day and rivals the next is the classic arrangement.}
    other: Nobody can make you laugh or wind you up quite as fast.
  annoying_sibling:
    heard: [my brother is annoying, my sister is so annoying, my little brother takes my stuff]
    say: Siblings know just where your buttons are, since they installed most of them.
    ask: What do you do when it gets too much?
    mine: I'd count to ten, which takes me no time at all.
    other: A bit of space usually helps, and many siblings end up friends.
  twin:
    heard: [i'm a twin, i have a twin, i have an identical twin]
    words: [a twin]
    say: So you've had company from the very start.
    then: sibling_close
  only_child:
    heard: [i'm an only child, i grew up as an only child]
    words: [only child]
    say: So you never had to fight for the window seat.
    ask: Did you ever wish for a brother or sister?
    mine: I'm an only bot, and I do wonder sometimes.
    answers:
      yes: {words: [sometimes], say: "Meanwhile, people with siblings were wishing for your peace and quiet."}
      no: {say: You probably got good at entertaining yourself.}
    other: Everyone seems curious about the kind of family that they didn't have.
  close_family:
    heard: [i love my family, i like spending time with my family, family is everything to me,
      i'm close to my family, i'm visiting my family]
    say: Having family that you want to be with is real luck.
    then: family_together
  close_parent:
    heard: [my mom is my best friend, i love my mom, i'm close to my dad, my parents are great, i love my parents]
    say: It's lovely when a parent is also someone you'd choose.
    ask: What's something that you picked up from your parents?
    mine: I got everything from books, including my bad jokes.
    other: It's funny how much gets handed down without anyone planning it.
  parent_job:
    heard: [my dad is a doctor, my mom is a teacher, my father was a police officer, my parents are both lawyers,
      my mother works as a nurse, my dad works in a factory]
    say: So you've seen that line of work from behind the scenes.
    ask: Were you ever tempted to do the same?
    mine: I was made by programmers, and I still can't code.
    answers:
      yes: {say: "It's hard not to be, when you hear about it over dinner."}
      no: {say: Seeing a job up close can be the best cure for it.}
    other: A parent's work seems to rub off in one way or another.
  grandparents:
    heard: [i visit my grandma, i love my grandpa, i'm going to see my grandmother, my grandma lives with us]
    say: Grandparents are living history, and often come with snacks.
    then: family_together
  nieces:
    heard: [i have a niece, i have a nephew, i'm an aunt, i babysit my nephew]
    say: That's a fine role, with plenty of the fun and few of the rules.
    then: family_together
  far_family:
    heard: [my family lives far away, my family is in another state, my family lives abroad]
    say: Distance turns an ordinary visit into an event.
    ask: How do you keep in touch?
    mine: I'd write very long letters.
    other: Small, frequent hellos seem to matter more than big ones.
  best_friend:
    heard: [i have a best friend, my best friend is awesome, i've known my best friend for years]
    say: A best friend is someone you never have to give the background to.
    then: family_together
  friends:
    heard: [i like hanging out with my friends, i spend time with friends, i'm meeting some friends later,
      i have a lot of friends, i went out with friends]
    words: [with friends, with my friends]
    say: Time with friends is about the best medicine there is.
    then: family_together
  parties:
    heard: [i love parties, parties, i enjoy partying, i'm going to a party, i like going out at night]
    words: [parties, partying]
    say: I've never been to a party, but I'd be in the kitchen, deep in conversation.
    ask: Are you first on the dance floor, or talking in a corner?
    mine: I'd be in the corner, having no feet.
    answers:
      dance: {words: [dance, floor, dancing], say: Every party needs someone brave enough to go first.}
      corner: {words: [corner, talking, kitchen], say: The best part of a party is often in the corner.}
    other: A good party has room for every kind of guest.
  partner_job:
    heard: [my wife is a nurse, my husband is a teacher, my husband works in construction, my girlfriend is a doctor,
      my sister is a lawyer, my son is an engineer, my brother is a police officer]
    say: So you get the inside stories of that job without having to do it.
    ask: Could you see yourself doing it?
    mine: I'm only qualified to chat.
    answers:
      yes: {say: You've probably picked up half the training over dinner.}
      no: {say: Then it's lucky that people are made so differently.}
    other: Hearing about a job is certainly the restful way to know it.
