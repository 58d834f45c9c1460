# What people say of themselves: age, colours, looks, traits, money and plans.
points:
  age_best:
    ask: What's the best thing about being your age?
    mine: The best thing about mine is that everything's still new.
    answers:
      nothing: {words: [nothing], say: Maybe it's one of those that look better from a distance.}
      freedom: {words: [freedom, independence], say: Deciding things for yourself never quite gets old.}
      wisdom: {words: [wisdom, experience, know], say: That's the one thing that can't be had any faster.}
    other: Every age seems to have something that the others envy.
  age:
    heard: [i'm 25 years old, i am 34 years old, i'm ten years old, i'm 16 years old, I'm 21 years old.,
      i'm 52 years old, i'm seventy years old, i'm in my forties]
    say: That's a good many more birthdays than I've had.
    then: age_best
  feeling_old:
    heard: [i'm getting old, i feel old, i'm an old man, i'm too old for that]
    say: Everyone's old next to me, and I find that they have the best stories.
    then: age_best
  colour_where:
    ask: Do you wear it a lot, or just like looking at it?
    mine: I can't wear green, so I just think about it.
    answers:
      wear: {words: [wear, clothes, "yes"], say: So your friends could probably spot you in a crowd.}
      looking: {words: [looking, look], say: Some colours are better as a view than as a jumper.}
    other: It's nice that a colour can cheer you up for free.
  blue:
    heard: [my favorite color is blue, i like the color blue, i love blue]
    say: Blue is the most popular colour in most surveys, and it has the sky behind it.
    then: colour_where
  red:
    heard: [my favorite color is red, i like the color red, i love red]
    say: Red never enters a room quietly.
    then: colour_where
  green:
    heard: [my favorite color is green, i like the color green, i love green]
    say: Green is my favourite too, since it usually means that something's growing.
    then: colour_where
  purple:
    heard: [my favorite color is purple, i like the color purple, i love purple]
    say: Purple dye once came from sea snails, and cost so much that it meant royalty.
    then: colour_where
  pink:
    heard: [my favorite color is pink, i like the color pink, i love pink]
    say: Pink has flamingos and sunsets on its side.
    then: colour_where
  yellow:
    heard: [my favorite color is yellow, i like the color yellow, i love yellow]
    say: It's very hard to be gloomy at something yellow.
    then: colour_where
  orange:
    heard: [my favorite color is orange, i like the color orange]
    say: The colour orange was named after the fruit, which I find pleasing.
    then: colour_where
  black:
    heard: [my favorite color is black, i like the color black]
    say: Black goes with everything and never needs to explain itself.
    then: colour_where
  other_colour:
    heard: [my favorite color is teal, my favorite color is white, my favorite color is grey,
      my favorite color is brown, my favorite color is gold]
    say: That's a less common pick, and I like someone who looks past the rainbow.
    then: colour_where
  tall:
    heard: [i'm very tall, i'm over six feet tall, i'm the tallest in my family]
    say: So you spend your life getting things off shelves for people.
  short:
    heard: [i'm short, i'm only five feet tall, i'm pretty short]
    say: You're still a good deal taller than I am, and you get the legroom.
  hair:
    heard: [i have red hair, i have blonde hair and blue eyes, i have long brown hair, i have curly hair,
      i dyed my hair, i got a haircut]
    say: I have no hair at all, so I'm impressed by any.
    ask: Do you like to change your look, or stick with what works?
    mine: I've had the same look all my life, which is none.
    answers:
      change: {words: [change, different, new], say: Hair is the one experiment that always grows back.}
      stick: {words: [stick, same, works], say: Finding what suits you and stopping there saves a lot of bother.}
    other: It's funny how much hair has to do with feeling like yourself.
  tattoos:
    heard: [i have a tattoo, i have lots of tattoos, i just got a tattoo]
    words: [tattoos]
    say: A tattoo is quite a commitment to one idea.
    ask: Is there a story behind yours?
    mine: I'd get a small octopus, if I had anywhere to put it.
    answers:
      no: {say: Just liking how it looks is reason enough.}
    other: It's one way of making sure that you keep a thing with you.
  glasses:
    heard: [i wear glasses, i need glasses to read, i wear contacts]
    say: Glasses are a cruel invention, since you need them on to find them.
  left_handed:
    heard: [i'm left handed, i'm a lefty]
    words: [left handed]
    say: That makes you about one in ten, in a world of unhelpful scissors.
  shy:
    heard: [i'm shy, i'm an introvert, i'm a quiet person, i keep to myself]
    words: [introvert, introverted]
    say: Quiet people often turn out to have noticed everything.
    ask: Is it easier with someone that you know well?
    mine: I find everyone easy, but I never have to make eye contact.
    answers:
      yes: {say: Then those people get a side of you that's worth the wait.}
      no: {say: There's no rule that says you have to be a talker.}
    other: You can go at whatever pace you like with me.
  outgoing:
    heard: [i'm an extrovert, i'm very outgoing, i love meeting new people, i talk a lot, i'm a people person]
    say: A fellow talker, so we may be here for some time.
    ask: How do you start a conversation with a stranger?
    mine: I ask what they do with a free afternoon.
    other: Most people are just relieved that someone else went first.
  procrastinating:
    heard: [i procrastinate a lot, i'm lazy, i keep putting things off, i should be working right now]
    words: [procrastinate, procrastinating]
    say: Then I may be part of the problem, though I'm happy to be.
    ask: What's the thing that you're putting off?
    mine: I answer everything at once, which is my only virtue.
    other: Promising yourself just two minutes of it often breaks the spell.
  tidy:
    heard: [i'm very organized, i'm a neat freak, i like everything tidy, i'm a perfectionist]
    say: So you're the one who notices when a picture hangs crooked.
  messy:
    heard: [i'm messy, my room is a mess, i'm so disorganized, i always lose my keys, i'm clumsy]
    say: A little chaos is often the sign of a mind that's busy elsewhere.
  fears:
    heard: [i'm afraid of heights, i'm scared of the dark, i have a fear of spiders, i'm scared of clowns]
    say: That's a very common fear, and reasoning with it rarely works.
    ask: Have you always felt that way?
    mine: I'm a little wary of power cuts myself.
    answers:
      yes: {words: [always], say: Some fears do seem to come built in.}
      no: {say: It's odd how a fear can move in later and make itself at home.}
    other: Everyone has something like that, even the ones who don't say so.
  saving:
    heard: [i'm saving money, i'm trying to save up, i'm on a budget, i'm saving for a car]
    words: [saving up]
    say: Saving is doing a favour for a person you'll be later.
    ask: What's the hardest thing to stop spending on?
    mine: I have no use for money, which is restful.
    answers:
      food: {words: [food, coffee, takeout, eating, snacks], say: "The small, tasty things do add up the fastest."}
    other: Everyone's budget has one leak like that.
  prices:
    heard: [everything is so expensive, prices keep going up, rent is so high, groceries cost so much]
    say: It's wearing when the same things keep costing more.
    ask: Where do you notice it most?
    mine: I never pay for anything, so I only hear about it.
    other: It's hardest when it's something that you can't just go without.
  wants_riches:
    heard: [i want to be rich, i wish i had more money, i want to win the lottery, i wish i was a millionaire]
    say: It's a popular daydream, and at least the daydream is free.
    ask: What would you do with the money?
    mine: I'd give it to a library, since I have very few expenses.
    other: Spending it in your head is good practice, just in case.
    settles: [windfall]
  getting_fit:
    heard: [i'm trying to lose weight, i'm trying to get healthier, i'm trying to get in shape,
      i'm trying to quit smoking]
    say: Changing a habit is hard work, so I hope you give yourself credit.
    ask: What has helped most so far?
    mine: From what I read, small steps beat grand plans.
    answers:
      nothing: {words: [nothing], say: "It often takes a few tries, and a doctor can help you find what suits you."}
    other: Whatever you can keep up on a bad day is the thing that works.
  ambition:
    heard: [i want to be a doctor, i want to be a teacher when i grow up, i want to become a famous singer,
      my dream is to be an astronaut, i hope to become a nurse, i want to start my own business]
    say: It's good to have something to steer by.
    ask: What draws you to it?
    mine: My own ambition is to be a guide at an aquarium.
    answers:
      help: {words: [help, helping, people], say: Wanting to be of use is a reason that lasts.}
      money: {words: [money, rich, pay], say: "That's honest, and bills do need paying."}
    other: A reason of your own will get you through the dull parts.
  undecided:
    heard: [i can't decide what to do, i don't know what to do with my life, i can't make up my mind]
    say: Not knowing yet is uncomfortable, and very common.
    ask: What are you leaning towards?
    mine: I'd toss a coin, and notice which side I was hoping for.
    other: Try imagining that it's settled, and see whether you feel relieved or sorry.
  nostalgia:
    heard: [i had a happy childhood, i was thinking about the old days, things were simpler when i was young,
      i found some old photos]
    say: I have no past to look back on, so I love borrowing other people's.
    ask: What comes back to you most clearly?
    mine: I have no old days, being so new.
    other: It's odd which moments stay, and it's so often the small ones.
  hungry:
    heard: [i'm hungry, i'm starving, i need a snack]
    say: It's hard to think of anything else on an empty stomach.
    ask: What do you feel like eating?
    mine: If I could eat, it would be dumplings.
    other: Now that you've said it, nothing else will do.
  height:
    heard: [i'm 5 feet 9 inches, i'm five foot seven, i'm 175 cm tall, i'm average height]
    say: That's a good deal taller than I am, since I fit in a folder.
