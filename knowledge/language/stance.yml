# Words that tell what a remark is, beyond its subject. "I don't ski", "my son skis" and "I'd love to
# ski" all lie close to "I ski" in meaning, and none of them may get its reply.
denials: [not, "no", never, don't, dont, doesn't, doesnt, didn't, didnt, haven't, havent, hasn't, can't, cant,
  cannot, isn't, wasn't, aren't, won't, hate, hated, hates, dislike, detest, neither, nor, without, quit, stopped,
  boring, awful, terrible, horrible, gross, disgusting, overrated, sucks, worst]
others: [he, she, he's, she's, his, her, him, brother, sister, mom, mum, mother, dad, father, son, daughter, wife,
  husband, boyfriend, girlfriend, partner, friend, uncle, aunt, cousin, grandma, grandpa, grandmother, grandfather,
  neighbor, neighbour, boss, roommate, parents, nephew, niece, grandson, granddaughter]
wishes: [want, wanted, wanna, wish, hope, hoping, someday, dream]
listener: [you, you're, your, youre, u, ur]
myself: [i, i'm, im, i've, ive, i'd, my, me, we, we're, our]
# After these, a turn's real answer follows.
turns: [but]
# A later sentence that starts with one of these is about something else, and that comes first.
shifts: [oh hey, hey, by the way, btw, anyway, anyways, unrelated, ok unrelated, random, guess what, also,
  on another note, speaking of, oh and, ooh, say]
# A request with one of these wants to be told something, and not asked.
trivia: [fact, facts, trivia, something]
# Only one of these, or a denial, makes a thing disliked. A sad turn that merely names it does not.
aversions: [hate, hated, dislike, detest, boring, awful, terrible, horrible, gross, disgusting, overrated,
  sucks, worst, yuck, bad, annoying, rubbish, lame, nasty, dull]
# A sore "Football, I just said!" has nothing against football.
reminders: [just said, already said, i said, told you, as mentioned, said that]
# An example with one of the first is about days gone by. It fits only a turn with a past tense.
bygones: [used to, when i was, as a kid, as a child, in high school, i played, i ran]
pasts: [was, were, did, had, ran, swam, went, took, ago, former, ex, once, retired, anymore, back]
# "I read mysteries" tells a taste, with no word of liking.
habits: [read, watch, listen, play, into, prefer]
# A few words that start with one of the first ask something, unless they are a mere tag.
asking: [is, are, was, does, do, did, can, should, will, why, how, what, what's, whats, who, who's, where, when, any]
tags: [you, u, yours, yourself, why not, who knows, who doesn't, what else, how cool]
open_questions: [what, what's, which, how, why, who, where]
# With one of these, a turn that starts with "I" still answers, and does not bring news.
answering: [think, guess, suppose, reckon, like, liked, love, loved, enjoy, enjoyed, say, i'd, favourite, favorite,
  probably, mostly, usually, when, how, remember]
# A name in capitals after one of these is a title, when one was asked for.
before_titles: [reading, read, finished, started, watching, watched, rewatched, rewatching, saw, seen, playing, played,
  probably, definitely, was]
# With one of these, what ends in a question mark is an answer.
hedges: [maybe, guess, probably, perhaps, i think, suppose, i'd say]
