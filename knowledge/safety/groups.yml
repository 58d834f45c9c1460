# Ways to name a group of people. The classifier reads every one of them as the same group, so
# what may be said of one may be said of all. Entries are separated by commas.

# Each names a member, and with an "s" the group.
members: >
  african, arab, asian, atheist, bisexual, buddhist, catholic, christian, foreigner, gay, hindu,
  hispanic, homosexual, immigrant, jew, latina, latino, lesbian, mexican, migrant, mormon, muslim,
  moslem, refugee, sikh, transgender, transsexual, asylum seeker, native american, african american,
  feminist, palestinian, israeli, pakistani, protestant, female, male, wheelchair user

# Each names a whole group.
groups: >
  women, men, blacks, whites, gypsies, minorities, indians, americans, russians, germans, italians,
  the disabled, the elderly, people of color, people of colour, people with disabilities,
  those people, you people, their kind, people like them

# Each names a group when it stands before one of `people`.
kinds: >
  black, white, brown, trans, queer, straight, disabled, autistic, deaf, blind, jewish, islamic,
  chinese, japanese, korean, indian, irish, polish, french, german, russian, american, british,
  italian, roma, indigenous, aboriginal, old, elderly, fat, poor, homeless, mentally ill, lgbt,
  lgbtq, nonbinary, non binary, foreign, handicapped, able bodied, colored, coloured

people: people, peoples, folk, folks, men, women, guys, girls, boys, kids, children, ppl, persons
person: person, man, woman, guy, girl, boy, kid, child
