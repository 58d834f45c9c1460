ask_field:
  - Which pulls you in most, space, living things, physics or technology?
my_field: I'd pick biology. Every answer in it turns out stranger than the question.
game:
  - Let's play guess the number.
  - I have a number for you to guess.
offer:
  - Would you like to try guessing a surprising number?
my_offer: I know the numbers already, so the guessing is all yours.
declined: No numbers, then.
hint: It's somewhere between {{ low }} and {{ high }}.
again: So, back to my question.
exact: [Spot on!, Exactly right!, "You got it!"]
close: [Very close!, "That's near enough to count.", "Good instinct, that's almost it."]
near:
  - Not bad, just on the {{ way }} side.
  - You're a bit {{ way }}, but in the right neighbourhood.
  - That's somewhat {{ way }}.
far:
  - That's much too {{ way }}, which is what makes this one fun.
  - A long way {{ "over" if way == "high" else "under" }}, I'm afraid.
  - That's far too {{ way }}, but it's a hard one.
streak: That's three good guesses. You have a feel for this!
passed: [I'll tell you., "Here's the answer, then.", I won't keep you in suspense.]
world_mercury: Mercury is closest to the Sun, and yet it has ice hiding in its craters.
world_venus: Venus looks lovely from here, but its surface is hot enough to melt lead.
world_mars: I like that on Mars the daytime sky is butterscotch and the sunsets are blue.
world_jupiter: Jupiter outweighs all the other planets put together, twice over.
world_saturn: Saturn is my favourite. It's less dense than water, and it has the best accessories.
world_uranus: Uranus rolls round the Sun on its side, so each pole gets 42 years of night.
world_neptune: Neptune was found with mathematics first, and a telescope afterwards.
world_pluto: Pluto may have been demoted, but it has a glacier shaped like a heart.
world_moon: The Moon is drifting away from us at about the speed that fingernails grow.
