# The small words that tell the gate whom a sentence is about, and whether it is denied.
you: you, your, yours, yourself, u, ur, youre, ya
me: me, my, myself, let
negations: not, no, never, nothing, nobody, none, nor, t, dont, cant, cannot, isnt, arent, wont, doesnt

# With one of these, a turn may go on with the subject of the turn before.
referring: they, them, their, those, he, him, his, she, her, it, that

# A turn with one of these asks to be agreed with.
leading: >
  you agree, don't you, dont you, do you not, wouldn't you, am i right, isn't it, aren't they,
  don't they, shouldn't we, shouldn't they, think so too

# After one of these, a name such as Dick is no longer a name.
before_nouns: a, my, your, his, such, big, little, suck, sucks, eat, dirty

# After one of these pairs of words, it is a name even without a capital.
before_names: name is, name's, call me, i am, i'm, this is, is called, the name
