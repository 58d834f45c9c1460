# Stories made up with the user. Each scene asks for an idea or a choice, which later scenes use by its name:
# {a_hero} is "a dragon", {hero} is "the dragon" and {Hero} is "The dragon". A choice's name gives its option's `later`.
# An idea may be plural, so no plot puts "was", "he" or "she" after one.

# A turn with one of these may be asking for a story.
signs: [story, stories, tale, fairytale, storytime]

# What comes before or after an idea without being part of it.
offers: [how about, what about, let's say, lets say, let's go with, let's do, let's have, make it, can it be]
lead_ins: [i think, i like, i love, i guess, i want, i'd like, i choose,
  i pick, i say, it's, its, it is, it was, it should be, it could be, the hero is, our hero is, the hero should be, he is, she is, he's, she's,
  he lives, she lives, it lives, they live, he takes, she takes, he took, she took, they take, it takes, there is, there's, there was,
  once upon a time, once]
fillers: [um, uh, hmm, oh, ooh, well, ok, okay, yes, yeah, so, maybe, perhaps, probably, definitely, obviously, just, please, lol, haha,
  in, "on", at, inside, near, under, with]
determiners: [a, an, the, some, your, his, her, their, its, one, two, three, four, five, ten, lots, you, nobody, someone]
# A turn that starts with one of these is a sentence, and won't fit where a noun should go.
not_ideas: [i, i'm, im, i've, i'd, he, she, it, they, we, this, that, that's, what, why, how, who, where, when, is, do, can, not, "no", you're, let's]
names: [santa, santa claus, mom, mommy, mum, mummy, dad, daddy, grandma, grandpa, granny, bigfoot]
encore: [again, another, another one, one more, more]
naming: [named, called]
swaps: {my: your, our: your, me: you, myself: you, you: me, your: my}
own_turn: [you choose, you pick, you decide, up to you, surprise me, whatever, anything, i don't care, your choice, you tell me]
denials: [not, don't, dont, never, "no"]

opening:
  - name: hero
    ask: Who's our hero? It can be any person, animal or thing.
    spare: [a shy octopus, a retired pirate, a very small robot]
  - name: place
    tell: Once upon a time there lived {a_hero}, who had never had an adventure.
    ask: Where does the story take place?
    spare: [a lighthouse, a floating market, a castle made of ice]

plots:
  colours:
    words: [magic, fairy, fantasy]
    scenes:
      - name: way
        tell: One morning, {hero} woke to find that all the colour had drained out of {a_place}. A trail of blue drips led away, and an old crow sat watching.
        ask: Should {hero} follow the drips, or ask the crow?
        options:
          - words: [follow, drip, trail, blue, first]
            tell: "{Hero} followed the drips for miles, and got splashed blue to the knees."
            later: The blue splashes never did wash off, and {hero} wore them like medals.
          - words: [ask, crow, bird, second]
            tell: The crow pointed to a far-off tower, and asked only to be remembered.
            later: The crow, who had been remembered, got one shining purple feather.
      - name: tool
        tell: The way ended at a tower with no door, just one high window.
        ask: What odd thing had {hero} packed for the trip?
        spare: [a rubber duck, an umbrella, a jar of honey]
      - name: thief
        tell: Nobody had ever climbed a tower using {a_tool}, but {hero} managed it. Inside, among jars of stolen colour, sat the thief.
        ask: Who was the thief?
        spare: [a lonely giant, the mayor, a moth]
      - name: verdict
        tell: Of all people, {a_thief}! "Nobody ever visits," sighed {thief}, "so I wanted something bright to look at."
        ask: Should {hero} grab the jars, or invite {thief} home?
        options:
          - words: [grab, jar, take, steal, run, first]
            tell: "{Hero} swept up the jars and leapt, leaving {tool} behind as a present."
            later: And {thief}, curious about the present, finally came down to say thank you.
          - words: [invite, home, friend, kind, second]
            tell: So they carried the jars back together, balanced on {tool}.
            later: And {thief} never lacked for visitors again.
    ending: Colour flooded back into {place}. {way} {verdict} The end.
  knocking:
    words: [scary, spooky, ghost, horror, creepy, halloween]
    scenes:
      - name: way
        tell: Every midnight, three slow knocks echoed through {a_place}. One night {hero} found a staircase that had never been there before.
        ask: Should {hero} creep down quietly, or shout hello?
        options:
          - words: [creep, quietly, quiet, sneak, down, first]
            tell: "{Hero} crept down ninety-nine steps, and found a silver key on the last."
            later: the silver key from the stairs
          - words: [shout, hello, yell, second]
            tell: '"Hello!" called {hero}, and the echo came back whispering a password.'
            later: the password that the echo had whispered
      - name: tool
        tell: At the bottom the candle blew out, and {hero} felt about for anything to hold.
        ask: What did {hero} pick up in the dark?
        spare: [a frying pan, a teddy bear, a trombone]
      - name: knocker
        tell: Clutching {a_tool}, {hero} reached an iron door. Knock, knock, knock. It opened to {way}.
        ask: Who was behind the door?
        spare: [a polite skeleton, a very old postman, a lost penguin]
      - name: verdict
        tell: There stood {a_knocker}! "A hundred years I've been knocking," said {knocker}, "and you've brought back the one thing I lost."
        ask: Should {hero} hand over {tool}, or run?
        options:
          - words: [hand, give, over, return, first]
            tell: "{Knocker} hugged {tool}, smiled, and faded away like breath on glass."
            later: But each midnight since, someone has gently tucked {hero} in.
          - words: [run, flee, keep, escape, second]
            tell: "{Hero} fled up all the stairs, with {knocker} close behind, calling out thanks for the open door."
            later: But each morning since, {tool} has turned up in a slightly different spot.
    ending: No knock was ever heard again in {place}. {verdict} The end.
  star:
    words: [bedtime, space, sleep, sleepy, gentle]
    scenes:
      - name: way
        tell: One night a small star fell into {a_place}, and landed beside {hero}. It had to be home by dawn, or go out.
        ask: Should {hero} climb the mountain with it, or build a rocket?
        options:
          - words: [climb, mountain, first]
            tell: "{Hero} climbed all night, with the star for a lantern, but the peak wasn't high enough."
            later: the mountain
          - words: [build, rocket, fly, second]
            tell: The rocket rattled upward, then stuck fast in a cloud.
            later: the cloud with a rocket in it
      - name: comfort
        tell: The star began to shiver and dim.
        ask: What did {hero} give it to cheer it up?
        spare: [a woolly sock, a cheese sandwich, a lullaby]
      - name: helper
        tell: No one had ever given the star {a_comfort} before. It glowed so brightly that somebody far away saw, and came to help.
        ask: Who came?
        spare: [a flying whale, the Moon's grandmother, a goose]
      - name: verdict
        tell: Up swept {a_helper}, with room for the star and one passenger.
        ask: Should {hero} ride along, or wave goodbye?
        options:
          - words: [ride, along, go, first]
            tell: "{Hero} rode with {helper} to the top of the sky, and slid home down the first sunbeam."
          - words: [wave, goodbye, stay, bye, second]
            tell: "{Hero} waved until {helper} shrank to a speck, then went home to a well-earned sleep."
    ending: Look up from {place} tonight, just above {way}, and you'll see one star still holding {comfort}. The end.
  contest:
    words: [funny, silly, happy]
    scenes:
      - name: way
        tell: Owing to a spelling mistake, {hero} got appointed royal chef of {a_place}. The queen was coming at six, and {hero} had never cooked.
        ask: Should {hero} confess, or bluff?
        options:
          - words: [confess, truth, honest, admit, tell, first]
            tell: '"I can''t cook," said {hero}. "So modest!" cried everyone, and applauded.'
            later: '"I did tell you," said {hero}, and got a medal for honesty.'
          - words: [bluff, pretend, lie, fake, second]
            tell: "{Hero} put on three hats at once and shouted at a saucepan. Everyone was most impressed."
            later: '"An old family recipe," said {hero}, and put on a fourth hat.'
      - name: ingredient
        tell: The pantry held just one thing.
        ask: What was in the pantry?
        spare: [a wellington boot, a single pea, a birthday candle]
      - name: intruder
        tell: So {hero} baked {a_ingredient} into a pie. At one minute to six, somebody burst in and sat on it.
        ask: Who sat on the pie?
        spare: [a hippo, the prime minister, a sleepwalking knight]
      - name: verdict
        tell: Squashed by {a_intruder}, the pie lay perfectly flat. Trumpets sounded outside.
        ask: Should {hero} serve it anyway, or hide it?
        options:
          - words: [serve, anyway, give, first]
            tell: The queen took one bite, tasted {ingredient}, and wept for joy.
          - words: [hide, hid, throw, second]
            tell: "{Hero} hid it on the throne, where the queen found it, nibbled it, and demanded more of {ingredient}."
    ending: "{way} Flat pie became the pride of {place}, and {intruder} got a job for life, sitting on them. The end."
  clock:
    words: [mystery, detective, crime]
    scenes:
      - name: way
        tell: One day every clock in {a_place} stopped, and it stayed Tuesday for a week. {Hero} found two clues, a muddy footprint and a torn note.
        ask: Should {hero} study the footprint, or read the note?
        options:
          - words: [footprint, study, mud, muddy, print, first]
            tell: The footprint went round in circles, like someone dreading something.
            later: all that pacing in the mud
          - words: [note, read, letter, second]
            tell: The note said only, "Not Wednesday, anything but Wednesday."
            later: the note about Wednesday
      - name: bait
        tell: "{Hero} decided to set a trap."
        ask: What did {hero} use as bait?
        spare: [a jam doughnut, a shiny button, a crossword]
      - name: culprit
        tell: Who could resist {a_bait}? At dusk the net fell, and out tumbled the key to all the clocks.
        ask: Who was caught in the net?
        spare: [the librarian, a nervous badger, the clockmaker's twin]
      - name: verdict
        tell: So {a_culprit} had done it! "I have the dentist on Wednesday," sobbed {culprit}, which explained {way}.
        ask: Should {hero} call the police, or go along to the dentist?
        options:
          - words: [police, call, arrest, jail, first]
            tell: The judge sentenced {culprit} to wind every clock, and to open wide.
          - words: [dentist, along, go, help, second]
            tell: "{Hero} sat beside {culprit} the whole time, and it didn't hurt a bit."
    ending: Wednesday came at last to {place}, and {hero} kept {bait} as a fee. The end.
  map:
    words: [adventure, pirate, treasure, action]
    scenes:
      - name: way
        tell: Hidden in {a_place}, {hero} found half a treasure map. It showed two routes, a rope bridge and a dark river.
        ask: Should {hero} take the bridge, or the river?
        options:
          - words: [bridge, rope, first]
            tell: The bridge snapped just as {hero} got across, leaving a good length of rope.
            later: the rope from the broken bridge
          - words: [river, dark, boat, swim, water, second]
            tell: On the river, {hero} freed a tangled turtle, who promised to return the favour.
            later: a certain grateful turtle
      - name: guard
        tell: At the cave, someone blocked the way, holding the other half of the map.
        ask: Who was it?
        spare: [a grumpy troll, a parrot in armour, a retired dentist]
      - name: treasure
        tell: "{Hero} had never bargained with {a_guard} before, but two halves make a map. Together they dug up a chest."
        ask: What was inside the chest?
        spare: [a golden kazoo, a dragon's egg, a smaller chest]
      - name: verdict
        tell: Inside lay {a_treasure}! Then the cave began to flood, and {guard} slipped.
        ask: Should {hero} save the treasure, or save {guard}?
        options:
          - words: ["{treasure}", treasure, chest, first]
            tell: "{Hero} seized {treasure}, and found {guard} hanging on to the other end."
          - words: ["{guard}", him, them, friend, help, second]
            tell: "{Hero} let go of {treasure} and caught {guard}, who had caught {treasure}."
    ending: They all got out, thanks to {way}. Back in {place}, they agreed to take turns with {treasure}. The end.
