# Beside one of these words, a name is the user's own.
of_oneself: [my, me, i'm, im, am, name's, here]

# Beside one of these it is theirs only in a greeting, an answer or a correction: "no, it's Sam".
pointing: [it's, its, this]
