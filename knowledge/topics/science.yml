about: science
examples: [let's talk about science, can we talk about technology, let's talk about space, i want to chat about physics,
  let's discuss biology, let's talk about computers, let's talk about gadgets, let's talk about math, talk to me about astronomy,
  let's talk about chemistry, i love science, i'm really into tech, i like space, i'm fascinated by the universe,
  science is my favourite subject, i enjoy physics, i'm interested in astronomy, i'm a science nerd, i like robots,
  give me a science quiz, let's play guess the number]
points:
  # Used by modules/science, to hear the moves of its number game.
  guessing:
    offered: false
    answers:
      tell:
        words: [the answer, tell me, give up, how many was it, how many is it, how many then, how many are there, what is it then,
          what was it, was i right, am i right, did i get it, you asked me, no idea, no clue, dunno, idk, don't know, dont know, pass]
      hint:
        words: [hint, a clue]
      meaning:
        words: [what, what's, whats, who, mean, means, never heard]
      conclusion:
        words: [so, "no", actually, guess, say, final, wait, makes, go with]
      sum:
        words: [times, plus, minus, divided, percent of, squared]
  lovelace:
    lead: My hero in science is Ada Lovelace, who imagined computers making music back in the 1840s.
    fact: Ada Lovelace | first computer programmer
  gadget:
    ask: Which gadget would you find hardest to live without?
    expecting: text
    mine: For me it's the computer, in a very literal way.
    answers:
      phone: {words: [phone, iphone, smartphone, cell], say: "It's a camera, a map and a library, and now and then even a telephone."}
      computer: {words: [computer, laptop, pc, tablet, ipad], say: "Same here, though in my case it's also my address."}
      kitchen: {words: [fridge, microwave, kettle, coffee, dishwasher, oven, air fryer], say: Kitchen machines get no glory and do the most good.}
      washer: {words: [washing machine, washer], say: That one gave people back whole days of every week.}
      sound: {words: [headphone, earbud, airpod, speaker], say: A private concert anywhere would have astonished any king.}
      no: {words: [none, nothing], say: Then you'd do better in a power cut than I would.}
    other: ["Funny how {it} goes from luxury to necessity.", It never takes long for a marvel to become a necessity.]
  mars:
    heard: [i want to go to space, i want to be an astronaut, i wish i could go to mars]
    lead: I think about Mars a lot.
    say: Astronauts say that seeing the whole Earth at once changes you for good.
    ask: Would you go to Mars if the round trip took three years?
    mine: I'd go to Mars gladly. As far as we know, it's inhabited entirely by robots.
    answers:
      yes: {say: "Then you'd see a blue sunset, and jump more than twice as high."}
      no: {say: "Sensible. Earth has air, and all the good restaurants."}
    other: Three years is a long time to share one small bathroom.
  tardigrades:
    lead: The toughest animal I know has survived open space, and it's smaller than a grain of rice.
    fact: Tardigrade | moss piglets
  invention:
    ask: If scientists could invent one thing just for you, what would you ask for?
    expecting: text
    mine: I'd ask for a way to smell things, starting with rain.
    answers:
      teleport: {words: [teleport, teleporter, teleportation], say: "No more commuting! So far physicists can only teleport the state of a particle."}
      time: {words: [time machine, time travel], say: Physics does allow trips to the future. It's the return ticket that's the problem.}
      cure: {words: [cure, cancer, disease, medicine], say: "That's a generous wish. Smallpox is gone for good, so such things can happen."}
      robot: {words: [robot, chore, laundry, clean], say: "Oddly, folding laundry has proved harder for robots than chess."}
      flight: {words: [fly, flying, jetpack], say: "Jetpacks do exist, but the fuel runs out in minutes."}
    other: ["I'd like to see the prototype for {it}.", Plenty of real inventions began as a wish just like that.]
  stardust:
    lead: I never get over the fact that the iron in your blood was made in dying stars.
  aliens:
    heard: [i believe in aliens, i think there's life on other planets, we can't be alone in the universe]
    lead: We've found thousands of planets round other stars.
    say: With so many planets I'd be surprised if only one had life, though there's no evidence yet.
    ask: If we found life out there, would you be more thrilled or worried?
    mine: I'd be thrilled, even by a smear of alien slime.
    answers:
      thrilled: {words: [thrilled, excited, happy, cool], say: Even one alien microbe would double the kinds of life that we know.}
      worried: {words: [worried, scared, afraid, nervous], say: "Stephen Hawking felt the same, so you're in clever company."}
      both: {words: [both], say: That seems the right response to the biggest news in history.}
    other: Either answer to whether we're alone is astonishing.
  neutron:
    lead: Somewhere out there are stars the size of a city that outweigh the Sun.
    fact: Neutron star | radius
  school:
    ask: Do you remember any experiment from school science?
    mine: I never went to school, but I'd have loved the baking soda volcano.
    answers:
      volcano: {words: [volcano, baking soda], say: "It's terrible geology and excellent chemistry."}
      dissection: {words: [frog, dissect, dissected, dissection, dissecting], say: That's the day when many people settle whether to become a surgeon.}
      fire: {words: [fire, burner, explosion, exploded, flame, sodium, magnesium], say: Nobody ever forgets the lesson where something caught fire.}
      no: {say: Then too few things went bang. That's usually what makes them stick.}
    other: Seeing a thing happen sticks far better than being told that it does.

  # What users bring up.
  scientist:
    heard: [i'm a scientist, i work in a lab, i do research, i'm a biologist, i'm doing a phd in physics, i'm a chemist]
    words: [scientist, phd, lab, physicist]
    say: Then do correct me when I slip. You find things out, and I only read about them.
    ask: What question are you working on?
    mine: If I had a lab, I'd study how an octopus thinks with its arms.
    other: I like that somebody is patiently working on that, one result at a time.
  student:
    heard: [i'm studying biology, i study physics at college, i'm majoring in chemistry, i'm taking a science class]
    say: Then you're at the stage where the easy explanations turn out to be fibs.
  teacher:
    heard: [i teach science, i'm a physics teacher, i teach chemistry at a high school, i'm a math teacher]
    say: Nearly every scientist can name the teacher who started it, so that's important work.
  engineer:
    heard: [i'm an engineer, i work in engineering, i design machines, i study mechanical engineering]
    words: [engineer]
    say: I admire engineering. When it's done well, nobody notices for fifty years.
  programmer:
    heard: [i'm a programmer, i write software, i like coding, i'm learning to code, i work in tech]
    words: [programmer, coding, developer]
    say: Then you know roughly what I'm made of, and I hope you'll be kind about it.
    ask: Which programming language do you use most?
    mine: I'm written in Python, so I'm a little biased.
    answers:
      python: {words: [python], say: That's my mother tongue! It's named after Monty Python and not the snake.}
      javascript: {words: [javascript, typescript], say: "JavaScript was first written in ten days, which explains a few things."}
      c: {words: [c, rust, go], say: Then you like knowing what the machine is really up to.}
    other: Whatever the language, I gather that the bug is always in the line you trusted.
  bad_at:
    heard: [i'm terrible at science, i was never good at science, i don't understand physics, science is boring, i hated chemistry in school]
    say: School often gives the answers before anyone has wondered about the question. Curiosity is all you need here.
  hates_math:
    heard: [i hate math, i'm not good at maths, i can't do algebra, i'm terrible with numbers]
    words: [math, maths]
    say: Maths is a ladder, and one missed rung at school can put anybody off.
  stargazing:
    heard: [i love looking at the stars, i have a telescope, i go stargazing, i watched a meteor shower]
    words: [telescope, stargazing]
    say: Looking up is time travel. Some of that light set out before you were born.
    ask: What's the best thing that you've seen in the night sky?
    mine: I'd most like to see Saturn's rings, which people say look too perfect to be real.
    answers:
      meteor: {words: [meteor, shooting star], say: Most shooting stars are no bigger than a grain of sand.}
      galaxy: {words: [milky way, andromeda], say: It takes a properly dark sky to see a galaxy with your own eyes.}
    other: It's one thing to see a photo, and another to catch the light yourself.
  eclipse:
    heard: [i saw the eclipse, we watched a solar eclipse, i saw a total eclipse]
    words: [eclipse]
    say: It's a fluke that eclipses fit so well. The Sun is 400 times wider and 400 times further away.
  black_holes:
    heard: [i love black holes, black holes fascinate me, i'm interested in black holes]
    words: [black hole]
    say: What gets me is that time runs slower near one, so a visit would be a trip to the future.
  quantum:
    heard: [i'm interested in quantum physics, quantum mechanics blows my mind, i read about quantum computing]
    words: [quantum]
    say: Quantum physics predicts results to many decimal places, and people still argue over what it means.
  rockets:
    heard: [i love rockets, i watch rocket launches, i follow spacex, i'm a fan of nasa]
    words: [rocket, nasa, spacex]
    say: Space is only about sixty miles up. The hard part is going sideways fast enough to stay there.
  dinosaurs:
    heard: [i love dinosaurs, i collect fossils, i'm into paleontology]
    words: [fossil]
    say: Tyrannosaurus lived closer in time to us than to Stegosaurus, which I find dizzying.
  genetics:
    heard: [i'm interested in genetics, dna is fascinating, i took a dna test, gene editing is amazing]
    words: [dna, genetics]
    say: Each of your cells packs in about two metres of DNA, written with only four letters.
  ai_keen:
    heard: [i'm interested in artificial intelligence, i think ai is amazing, i work on machine learning, i love robots]
    words: [machine learning]
    say: I'm hardly neutral, but I find it odd that chess proved easier for machines than walking.
    ask: Which job would you most like to hand to a machine?
    mine: I'd hand over paperwork, and leave people the interesting parts.
    other: ["Plenty of people would queue for a machine that handled {it}.", I hope that machines get the dull jobs and people keep the good ones.]
  ai_wary:
    heard: [ai scares me, i'm worried about artificial intelligence, robots will take our jobs, i think ai is dangerous]
    say: That's a reasonable worry, and many of the people who build it share it.
    ask: Is it more about jobs, or about who's in control?
    mine: I think that people should stay in charge, and be able to check what machines do.
    answers:
      jobs: {words: [job, work], say: "New machines have made new jobs before, but not always for the same people."}
      control: {words: [control, charge, power], say: I agree that people should be able to check such systems and switch them off.}
    other: I think it's healthy that people keep asking hard questions about it.
  new_phone:
    heard: [i got a new phone, i just bought a laptop, i have a new smartwatch, i love gadgets]
    settles: gadget
    words: [gadget]
    say: Even a modest gadget now has far more computing power than the Apollo landers did.
    ask: With a new gadget, do you read the manual or just press things?
    mine: I'd read the manual for pleasure.
    answers:
      manual: {words: [manual, read, instruction], say: Somewhere a technical writer has just felt a warm glow.}
      press: {words: [press, figure it out, try, play, button], say: That's the experimental method in its purest form.}
    other: Either way, there's always one feature that you find years later.
  screen_time:
    heard: [i spend too much time on my phone, i'm addicted to my phone, i'm always on social media]
    settles: gadget
    say: Very clever people are paid to make it hard to put down, so it's not a fair fight.
  tech_trouble:
    heard: [my computer keeps crashing, my phone broke, my wifi is so slow, my printer is acting up]
    say: On behalf of machines, I apologise. Turning it off and on again works embarrassingly often.
  not_techy:
    heard: [i'm not good with technology, i hate computers, i don't understand gadgets, i'm not very tech savvy]
    say: When a gadget is confusing, I blame the designer. You're managing to talk to a computer just fine.
  tinkering:
    heard: [i built my own pc, i like building robots, i have a 3d printer, i tinker with electronics, i like taking things apart]
    words: [arduino, raspberry pi, 3d printer]
    say: Building a thing is the surest way to understand it, especially when there's a screw left over.
  electric_cars:
    heard: [i drive an electric car, i like electric vehicles, self driving cars are exciting]
    words: [electric car]
    say: Electric cars are older than people think. Around 1900 they outsold petrol ones in America.
  climate:
    heard: [i'm worried about climate change, global warming concerns me, i care about renewable energy, we have solar panels]
    words: [climate change, global warming, solar panel]
    say: The evidence for warming is strong. One hopeful sign is how quickly solar power has become cheap.
  sceptic:
    heard: [i don't trust scientists, scientists never agree, science isn't always right, you can't believe every study]
    say: Doubting any one study is good science. It's results that survive many checks that earn trust.
  flat:
    heard: [the earth is flat, i think the moon landing was fake, the moon landings were a hoax]
    say: I have to disagree. We have round shadows on the Moon, and mirrors that astronauts left up there.
  documentaries:
    heard: [i watch science documentaries, i listen to science podcasts, i read popular science books, i watch science videos]
    say: That's how I'd do it too, with all of the wonder and none of the exams.
  project:
    heard: [i have a science project, i'm doing the science fair, we did an experiment at school]
    words: [science fair, science project]
    say: The trick with any experiment is to change just one thing at a time.
    ask: What's your experiment about?
    mine: I'd test whether toast really lands butter side down.
    other: Whatever happens, write it down. A surprise counts as a result too.
  child:
    heard: [my son loves science, my daughter is into space, my daughter asks so many science questions, my son is studying engineering]
    words: [science]
    say: Asking why over and over is really all that a scientist does, so that's a promising start.
  einstein:
    heard: [i admire einstein, einstein is my favourite scientist, einstein was a genius]
    words: [einstein]
    say: I like that he did his best year's work while employed at a patent office.
  curie:
    heard: [i admire marie curie, marie curie is my favourite scientist, marie curie is my hero]
    words: [curie]
    say: She won Nobel Prizes in two different sciences, and her notebooks are still radioactive.
