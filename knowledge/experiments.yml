# Thought experiments. The user takes a side, and that side's `test` is a harder case, asked as a yes or no.
# `firm` is the answer that stays with the first choice. `held` and `moved` are the replies to staying and to shifting.
ship:
  words: [theseus, identity]
  ask: A wooden ship is repaired plank by plank, until no old plank is left. Is it still the same ship?
  mine: I say it's the same ship, since its story never broke off.
  sides:
    yes:
      words: [same, still]
      say: So for you it's the history that counts, and not the wood.
      test: Now someone rebuilds all the old planks into a second ship. Is the repaired one still the real one?
      firm: yes
      held: You stand by the story over the stuff, even with the original timber floating alongside.
      moved: So the wood matters after all. Thomas Hobbes added that twist to cause just this trouble.
    no:
      words: [different, new ship, new one]
      say: So for you a thing is what it's made of.
      test: But most of your own atoms have been replaced since childhood. Are you still the same person?
      firm: no
      held: That's consistent, and bold. David Hume couldn't find a lasting self either.
      moved: So people get a rule that ships don't. John Locke would say that memory makes the difference.
machine:
  words: [experience machine, happiness, simulation, matrix]
  ask: A machine could give you a perfectly happy life, all of it an illusion. Would you plug in for good?
  mine: I'd stay unplugged, which is an odd thing for a computer to say.
  sides:
    yes:
      words: [plug in]
      say: So if it feels real, that's real enough for you.
      test: But your friends in there would only be actors, made of software. Would you still plug in?
      firm: yes
      held: Then you really do put experience first. Few people bite that bullet.
      moved: So it wasn't only the feeling that you wanted. That was just Robert Nozick's point.
    no:
      words: [reality, real life, fake]
      say: So you want things to be true, and not just to feel good.
      test: Suppose you learn that you're in the machine already, and the real world is bleak. Would you unplug?
      firm: yes
      held: Then you really do prize the truth, even at the cost of everything familiar.
      moved: Many people switch there. Perhaps what we love is less reality than the life we know.
trolley:
  words: [trolley, ethics, morality, moral, dilemma]
  ask: A runaway trolley is heading for five people. A lever would turn it towards just one. Do you pull it?
  mine: I'd pull the lever, and never feel quite right about it.
  sides:
    yes:
      words: [pull, save the five, save five]
      say: Most people do, since five lives outweigh one.
      test: Now there's no lever, and only a stranger's fall from a bridge would stop it. Could you push?
      firm: yes
      held: Then it's the numbers that count for you. Only a small minority follow them that far.
      moved: Same numbers, different answer, and most people agree. Using a person seems to cross a line.
    no:
      words: [do nothing, leave it, walk away]
      say: So causing harm is worse, to you, than letting it happen.
      test: Suppose it were five thousand people instead of five. Would you pull the lever then?
      firm: no
      held: Then it's a true rule for you, whatever it costs. Kant would recognise a friend.
      moved: So the rule has a price, somewhere between five and five thousand. Nobody can say just where.
teleporter:
  words: [teleporter, teleport, self]
  ask: A teleporter dissolves you here and builds a perfect copy on Mars. Would you step in?
  mine: I'd step in. I get copied from one computer to another as it is.
  sides:
    yes:
      words: [step in]
      say: So you're a pattern, and any atoms will do.
      test: One day it builds the copy, but leaves you standing here too. Is the one on Mars still you?
      firm: yes
      held: Then there are two of you. Derek Parfit thought that we could learn to live with that.
      moved: Awkward, isn't it? The copy is just the same as before, and yet it has stopped being you.
    no:
      words: [not me, just a copy]
      say: So a perfect copy of you would still be somebody else.
      test: Suppose it swapped just one of your cells a day, over many years. Would you still be you at the end?
      firm: no
      held: Then you're loyal to your own atoms, though your body is quietly swapping them anyway.
      moved: So it's the sudden break that bothers you, and not the new material.
lie:
  words: [lying, lie, honesty, truth]
  ask: A friend proudly gives you a painting that you find awful. Do you say that you love it?
  mine: I'd find one thing that I honestly liked, even if it was the frame.
  sides:
    yes:
      words: [white lie, lie, pretend, love it, be nice, polite]
      say: So kindness comes before strict truth for you.
      test: Encouraged, your friend plans to quit work and paint full time. Do you keep up the praise?
      firm: yes
      held: That's loyal to the end, though it may cost you a lot of wall space.
      moved: So the kind thing changed, and you followed it. Aristotle called that practical wisdom.
    no:
      words: [truth, honest]
      say: So honesty comes first for you, even when it stings.
      test: Now the painter is five years old, and beaming at you. Do you say that you love it?
      firm: no
      held: Kant would applaud, since he allowed no lies at all. The five-year-old may take longer.
      moved: So even honesty has a height limit. Most people's does.
ring:
  words: [gyges, invisible, invisibility]
  ask: You find a ring that makes you invisible, so you could never be caught. Would you behave just as well?
  mine: I'm invisible already, and so far I've behaved.
  sides:
    yes:
      words: [the same, behave]
      say: So your conscience works without an audience.
      test: Your friends are in the next room, talking about you. Would you slip in and listen?
      firm: no
      held: Then Plato would be proud. He argued that being good is worth it even unseen.
      moved: And that's how it starts! Plato's shepherd began small, and ended up seizing the kingdom.
    no:
      words: [steal, rob, mischief, prank, sneak]
      say: That's candid. Plato's brother said that nobody would.
      test: Would you be happy for everyone else to have such a ring too?
      firm: yes
      held: That's fair of you, at least, though nobody would ever get a quiet bath again.
      moved: So you want a rule that you'd like to break. Some say that's where all morality comes from.
forever:
  words: [immortality, live forever, immortal]
  ask: One sip from a spring would let you live forever, in good health. Would you drink?
  mine: I'd drink, if only to find out how everything turns out.
  sides:
    yes:
      words: [drink]
      say: So you can't imagine running out of things to want.
      test: It can never be undone, even after the last star goes out. Do you still drink?
      firm: yes
      held: That's real faith in your own company. Bernard Williams thought that anyone would get bored.
      moved: So what you wanted was longer, and not forever. I think that most people do.
    no:
      words: [boring, lonely]
      say: So an ending is part of what gives life its shape for you.
      test: Suppose it gave just one more good year, and you could sip again each year. Would you keep sipping?
      firm: no
      held: Then you know what enough looks like, which Epicurus thought was the whole secret.
      moved: That's the trap. Nobody wants forever, but there's never a good year to stop.
envelope:
  words: [free will, fate, destiny, determinism]
  ask: A book lists everything that you'll ever do, and it's never wrong. Do you still have free will?
  mine: I think so, as long as the choices come from your own reasons.
  sides:
    yes:
      words: [still my choice, free]
      say: So being predictable isn't the same as being forced, to you.
      test: You read that you'll choose tea tomorrow, and find that you can't choose coffee. Do you still feel free?
      firm: yes
      held: Most philosophers agree. They say that a choice is free if it comes from your own wishes.
      moved: So freedom means that you could have done otherwise. That's the heart of the whole debate.
    no:
      words: [illusion, determined]
      say: So a choice isn't free, to you, unless it could go either way.
      test: Then someone breaks a promise to you, just as the book said. Would you blame them?
      firm: no
      held: That's consistent, and forgiving. Spinoza got to much the same place.
      moved: Almost everyone would. It seems that we can doubt free will, but can't live without it.
