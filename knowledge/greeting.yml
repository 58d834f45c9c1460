# Beside one of these words, a name is the user's own.
of_oneself: [my, me, i'm, im, am, name's, here]

# Straight after one of these, a name is somebody else's: "his name's Ron", "from me and Biscuit".
of_others: [his, her, their, and, with, by, dad's, mum's, mom's, cat's, dog's]

# Beside one of these it is theirs only in a greeting, an answer or a correction: "no, it's Sam".
pointing: [it's, its, this]
