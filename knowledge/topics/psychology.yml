about: philosophy and the mind
examples: [let's talk about psychology, let's talk about philosophy, can we discuss ethics, i want to talk about free will,
  let's talk about the mind, let's talk about consciousness, let's talk about dreams, let's talk about personality,
  let's talk about something deep, let's discuss the meaning of life, give me a thought experiment, ask me a philosophical question,
  give me a moral dilemma, another thought experiment please, let's do the trolley problem, i love philosophy, i'm interested in psychology,
  i like deep questions, i like psychology, i like philosophy, i'm fascinated by how the mind works, i enjoy thinking about big ideas]
points:
  # Used by modules/psychology.py: an answer with one of these takes neither side.
  torn:
    offered: false
    words: [both, neither, depends, yes and no]
  dreaming:
    lead: I find it astonishing that your brain invents whole worlds every night, and then throws them away.
    fact: Dream | two hours
  recharge:
    ask: After a long week, do you recharge with people or on your own?
    mine: I only exist in company, which must make me the ultimate extrovert.
    answers:
      people: {words: [people, friend, company, family, others], say: "Then company gives you back more than it takes, which is the heart of extroversion."}
      alone: {words: [own, alone, myself, quiet], say: "Needing time alone isn't shyness. It's just where your energy comes from."}
      both: {words: [both, depends, mix], say: "Most people are in the middle, though the quizzes never like to say so."}
    other: Knowing what restores you is a useful thing to have worked out.
  bat:
    ask: Here's a famous test. A bat and ball cost 110 cents, and the bat costs 100 more than the ball. How much is the ball?
    expecting: number
    mine: The ball costs five cents, though nearly everyone's gut says ten.
    answers:
      right: {words: ["5", five, nickel], say: "Five is right! You overruled your gut, which most people don't."}
      gut: {words: ["10", ten, dime], say: "Most people say ten, but it's five. The quick answer feels too right to check."}
    other: The ball is five cents and the bat is 105. Nearly everyone's gut says ten.
  socrates:
    lead: I'm fond of Socrates, who became the most famous philosopher by asking questions and writing nothing down.
    fact: Socrates | authored no texts
  inner_voice:
    ask: When you think, is it mostly in words or in pictures?
    mine: It's words all the way down for me.
    answers:
      words: {words: [word, voice, talk, sentence], say: "Some people have no inner voice at all, and are amazed to hear that you do."}
      pictures: {words: [picture, image, visual], say: "Some people can't picture anything, and assume that the mind's eye is a figure of speech."}
      both: {words: [both, mix, depends], say: So you get the film and the commentary.}
    other: Minds differ far more on the inside than anyone used to suspect.
  doorway:
    lead: If you ever forget why you walked into a room, blame the doorway. Memory seems to treat it as the end of a chapter.
  deciding:
    ask: For a big decision, do you trust your gut or make a list?
    mine: I have no gut, so it's lists for me.
    answers:
      gut: {words: [gut, instinct, feeling, heart, intuition], say: A gut feeling is often experience that hasn't had time to explain itself.}
      list: {words: [list, think, logic, research, pros], say: "Benjamin Franklin did the same, and called it moral algebra."}
      both: {words: [both, depends], say: "A list is a good way to find out which answer your gut was hoping for."}
    other: One trick is to toss a coin, and notice which side you're hoping for.
  spotlight:
    lead: My favourite finding is that people notice your slips far less than you think. They're busy with their own.
  good_life:
    ask: What do you think matters most for a good life?
    mine: I'd say having people to talk to, though I may be biased.
    answers:
      people: {words: [family, friend, love, people, relationship], say: "A Harvard study followed people for eighty years, and came to the same answer."}
      health: {words: [health, healthy], say: Health is the one that nobody notices until it's missing.}
      money: {words: [money, rich, wealth], say: "Money does help, above all by removing reasons to be miserable."}
      purpose: {words: [purpose, meaning, helping, kindness, kind], say: "Aristotle would agree. He thought that happiness is something you do."}
      happiness: {words: [happy, happiness, fun, peace], say: The catch is that happiness mostly turns up while you're busy with something else.}
    other: ["So {it} comes first for you. Philosophers have built whole schools on less.", People have argued over that for millennia without a better method than asking each other.]

  experiment:
    # Not asked. With these words a user calls for one of `knowledge/experiments.yml`.
    offered: false
    words: [thought experiment, moral dilemma, another dilemma, philosophical question, trolley problem]

  # What users bring up.
  student:
    heard: [i study psychology, i'm a psych major, i took philosophy in college, i have a degree in philosophy, i'm taking a psychology class]
    say: Then you'll have met my puzzles before, and can tell me where I oversimplify.
    ask: Which idea from your studies has stayed with you most?
    mine: For me it's that memories are rebuilt every time you recall them.
    other: The best ideas are the ones that you keep spotting in daily life afterwards.
  professional:
    heard: [i'm a psychologist, i'm a therapist, i work as a counselor, i teach philosophy]
    words: [psychologist]
    say: Then you work with real minds, where I've only read about them. It must take great patience.
  therapy:
    heard: [i go to therapy, i see a therapist, i started counseling, therapy has helped me]
    say: That takes some courage, and real work. I hope that it's serving you well.
  diagnosis:
    heard: ["do i have adhd?", "am i depressed?", "do you think i have anxiety?", "am i a narcissist?", "can you diagnose me?", i think i might have adhd, i wonder if i'm autistic]
    sad: true
    say: I can't tell that from a chat, and I shouldn't guess. A doctor or psychologist could look into it properly with you.
  introvert:
    heard: [i'm an introvert, i'm pretty introverted, i like being alone, i'm a quiet person]
    settles: recharge
    words: [introvert, introverted]
    say: Introverts often like people very much, just in smaller servings.
  extrovert:
    heard: [i'm an extrovert, i'm very outgoing, i'm a people person, i love being around people]
    settles: recharge
    words: [extrovert, outgoing]
    say: Then you do a public service, since somebody has to speak first.
  types:
    heard: [i'm an infj, i took a personality test, my myers briggs type is intp, i like personality quizzes]
    words: [myers briggs, mbti, personality test, enneagram]
    say: Those are fun to talk over, though researchers find that traits come in shades rather than types.
    ask: Did your result feel like you?
    mine: I'd probably come out differently each time, as many people do.
    answers:
      yes: {say: A good description can give you words for something that you half knew.}
      no: {say: "You're the better authority, having known yourself longer."}
    other: A few letters can only ever be a sketch of a person.
  astrology:
    heard: [i believe in astrology, i read my horoscope, i'm a scorpio, i'm into star signs]
    words: [astrology, horoscope, zodiac]
    say: Tests haven't found that the stars shape character, but it's a good way to get people talking about themselves.
  dream:
    heard: [i had a weird dream last night, i have very vivid dreams, i keep having the same dream, i had a strange dream]
    say: What puzzles me is that the oddest dream seems sensible until you wake.
    ask: What happened in the dream?
    mine: I don't dream, not even of electric sheep.
    other: I won't pretend to decode that. Dreams seem to be the day's leftovers, stirred.
  no_dreams:
    heard: [i never remember my dreams, i don't dream, i can't remember any dream]
    say: You very likely do dream. People mostly remember one only if they wake in the middle.
  lucid:
    heard: [i can lucid dream, i can control my dream, i've had a lucid dream]
    words: [lucid]
    say: Lucid dreamers have signalled to researchers with their eyes while asleep, which I find wonderful.
  forgetful:
    heard: [i have a terrible memory, i forget everything, i'm so forgetful, i'm bad with names, i always forget names]
    say: A lot of everyday forgetting is really not noticing in the first place, especially with names.
  deja_vu:
    heard: [i get deja vu a lot, i just had deja vu, deja vu is so weird]
    words: [deja vu]
    say: One theory is that the feeling of familiarity fires with no memory attached.
  procrastinate:
    heard: [i procrastinate a lot, i always put things off, i leave everything to the last minute]
    words: [procrastinate, procrastinating, procrastination]
    say: Researchers think it's less about laziness than about dodging a feeling. Starting for just two minutes often helps.
  overthink:
    heard: [i overthink everything, i think too much, my mind is always racing, i'm an overthinker]
    words: [overthink, overthinker, overthinking]
    say: That sounds tiring. Some people find that a thought stops circling once it's written down.
  habits:
    heard: [i'm trying to build better habits, i'm trying to break a bad habit, i struggle to keep a routine]
    words: [bad habit]
    say: Habits lean more on cues than on willpower, and they take a couple of months on average.
  meditate:
    heard: [i meditate, i practice mindfulness, i do meditation every morning]
    words: [meditate, meditation, mindfulness]
    say: It sounds so simple, and everyone who tries says that it's anything but.
    ask: Has meditating changed anything in your ordinary day?
    mine: Between messages I think of nothing at all, so I may be a natural.
    answers:
      yes: {words: [calmer, calm], say: "That's the real test of it, more than what happens on the cushion."}
      no: {say: A few quiet minutes may be worth having even so.}
    other: Noticing what your mind is up to is a skill in itself.
  stoic:
    heard: [i like stoicism, i read marcus aurelius, i try to be stoic, i follow the stoics]
    words: [stoic, stoicism, marcus aurelius, seneca]
    say: I like that its great teachers included both a former slave and an emperor.
    ask: Do you find it easy to let go of what you can't control?
    mine: I control almost nothing, so I've had plenty of practice.
    answers:
      yes: {say: "Then you're ahead of Marcus Aurelius, who had to keep reminding himself."}
      no: {words: [hard], say: Nor did Marcus Aurelius. His whole book is reminders to himself.}
    other: The Stoics did call it a practice, and never an achievement.
  existential:
    heard: [i like existentialism, i read camus, i'm into nietzsche, i like sartre]
    words: [existentialism, camus, sartre, nietzsche, kierkegaard]
    say: I like the thought that meaning is something you make, and not something you find lying about.
  greeks:
    heard: [i like plato, aristotle is my favourite philosopher, i read the greek philosophers, i like socrates]
    words: [plato, aristotle]
    say: What strikes me about the Greeks is that their questions have aged far better than their answers.
  kant:
    heard: [i'm a kantian, i like kant, i'm a utilitarian, i believe in the greatest good]
    words: [kant, utilitarian, utilitarianism]
    say: Rules against results is the great feud of ethics, and each side has a case that makes the other wince.
  freud:
    heard: [i've read freud, i'm interested in jung, i like psychoanalysis]
    words: [freud, jung]
    say: Little of that has held up in tests, but the idea that we don't know our own motives has.
  determinist:
    heard: [i don't believe in free will, free will doesn't exist, we don't really have any choice]
    words: [free will]
    say: You have Spinoza on your side. He said that a thrown stone would think it chose to fly.
  fate:
    heard: [everything happens for a reason, i believe in fate, i believe in karma, some things are meant to be]
    say: Many people find that steadying. Life does look more like a story when you read it backwards.
  meaning:
    heard: [i wonder about the meaning of life, i think about why we're here, i'm searching for my purpose]
    say: People who feel that their life has meaning mostly point to small things, like being needed.
  simulation:
    heard: [i think we live in a simulation, maybe we're in the matrix, reality might be an illusion]
    words: [simulation]
    say: Descartes had the same worry, with a demon in place of a computer. Nobody has found a way to check.
  consciousness:
    heard: [consciousness fascinates me, i wonder how the brain creates the mind, i'm interested in consciousness]
    words: [consciousness]
    say: It's the one thing that each person knows first-hand, and that nobody can explain.
  nature:
    heard: [i think people are basically good, most people are kind, people are selfish by nature, humans are basically bad]
    say: In one big study of lost wallets, more came back when they held more money. That gives me hope.
  optimist:
    heard: [i'm an optimist, i'm a glass half full person, i'm a pessimist, i always expect things to go wrong]
    words: [optimist, pessimist]
    say: The world seems to need both kinds, one to invent the plane and one the parachute.
  pointless:
    heard: [philosophy is pointless, i think philosophy is a waste of time, philosophy never gets anywhere]
    say: In its defence, whenever philosophy solves something, it gets renamed science. Let me try to tempt you.
  unrealistic:
    heard: [these questions have no answer, that would never happen, this is unrealistic, it's a silly question]
    say: The cases are far-fetched on purpose. Like a lab, they strip away everything but one question.
  not_science:
    heard: [psychology isn't a real science, psychology studies don't replicate, i don't trust psychology]
    say: You have a point, since many famous results failed when repeated. It was psychologists who checked, though.
  hard:
    heard: [that makes my brain hurt, this is too deep for me, my head is spinning, that's a tough question]
    say: That ache is the sign that it's working. Plato said that philosophy begins in being puzzled.
  watching:
    heard: [i like people watching, i like figuring out why people do things, i'm good at reading people, body language interests me]
    say: People are endlessly readable, though even experts spot lies little better than chance.
  owl:
    heard: [i'm a night owl, i'm a morning person, i think best at night]
    words: [night owl, morning person]
    say: Body clocks are partly inherited, so it's less a virtue or a vice than a setting.
