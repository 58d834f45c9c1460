# How people word their answers to a task, whatever the task. Lists are comma-separated phrases.

# Words that add nothing to an answer. Any other word hints that the user is talking about
# something else: "make it two please" gives a number, and "my cat is two" does not.
filler: >-
  a, about, absolutely, morning, afternoon, evening, lunchtime, dinnertime,
  additional, alternate, closest, few, further, mentioned, several, similar,
  suggested, recommended, various, acceptable, actually, after, afraid, again, ah, all, alright, also, alternative,
  alternatively, altogether, am, amazing, an, and, another, any, anyone, anything, anyway, anyways,
  anywhere, appreciate, approximately, are, aren't, around, as, assist, at, authentic, available,
  awesome, be, beautiful, been, before, best, better, both, but, by, bye, can, cannot, can't, care, case,
  casual, certainly, chance, change, check, choice, choices, choose, classic, close, come, coming, contact,
  cool, correct, correction, could, course, craving, day, decent, definitely, delicious, did, do, does,
  doesn't, dont, done, either, else, enjoy, enough, er, even, exactly, excellent, fair, fancy, fantastic,
  favor, feel, feeling, find, finding, fine, first, for, free, from, general, get, getting, give, given, go, going,
  gonna, good, goodbye, got, great, guess, guys, has, have, having, he, hello, help, her, here, hey, hi,
  hm, hmm, hmmm, hope, hoping, how, however, i, i'd, i'll, i'm, i've, idea, ideally, if, in, include, includes,
  including, indeed, ahead, dear, dunno, ta, cheers, hon, info, information, instead, interested, interesting, into, is, isn't, it, it'll,
  it's, its, just, keep, kind, kindly, kinds, know, least, let, let's, like, list, listed, listing, listings,
  little, local, locate, located, look, looking, love, lovely, make, many, matter, may, maybe, me, mean,
  meant, might, mind, mood, more, most, much, must, my, nah, near, nearby, nearest, need, needed, needs,
  new, next, nice, no, none, nope, not, nothing, now, of, offer, offering, offers, oh, ok, okay, on, one,
  ones, only, oops, option, options, or, other, others, our, out, over, part, particular, perfect, perhaps,
  pick, place, places, plain, please, pls, plz, popular, possible, possibly, prefer, preferably, preference,
  preferred, pretty, probably, proper, provide, provides, put, quality, quick, quite, range, rather, real,
  really, recommend, recommendation, recommendations, relatively, right, roughly, reckon, max, tops, plus, said, same, say, search,
  searching, see, seeking, select, sell, sells, serve, served, serves, serving, set, shall, should, show,
  side, so, some, someplace, something, somewhat, somewhere, sorry, sort, sound, sounds, specialises,
  specializes, specializing, specific, specifically, spot, still, stick, style, such, suggest, suggestion,
  suggestions, suit, suits, suppose, sure, switch, take, tasty, tell, than, thank, thanks, that, that'll,
  that's, the, their, them, then, there, there'll, there's, these, they, they're, think, thinking, this,
  those, though, thx, to, today, tonight, too, total, try, trying, type, types, u, uh, um, umm, up, update, us,
  use, very, wait, was, wanna, want, wanted, wanting, besides, consider, estimate, full, we, we'd, we'll, we're, well, what, what's, whatever, when, where,
  where's, whether, which, will, wish, with, within, without, won't, wonderful, wondering, work, works, would,
  wouldn't, wrong, yeah, yep, yes, yet, you, you'd, you're, your, yummy

agree: >-
  yes, yeah, yep, yup, yea, ya, y, aye, sure, ok, okay, alright, all right, correct, right, exactly, fine, good,
  great, perfect, lovely, absolutely, definitely, certainly, of course, go ahead, go on, go for it, do it,
  please do, confirm, confirmed, proceed, that works, why not, no problem, no worries, no changes, no change, send it, try again, retry
# A yes this firm still counts when a question follows it.
firmly: yes, yeah, yep, yup, correct, that's right, that is right, perfect, go ahead, please do, confirm
disagree: >-
  no, nope, nah, n, not, don't, isn't, wrong, incorrect, wait, hold on, hang on
reassurances: no problem, no worries, no changes, no change
unsure: >-
  maybe, perhaps, not sure, unsure, don't know, dunno, no idea, but, if, unless, possibly
negations: >-
  not, don't, doesn't, never, except, without, anything but, anywhere but, any but, other than,
  apart from, instead of, rather than, nothing, hate, dislike, sick of, tired of, can't, no more, avoid
corrections: >-
  no, nope, actually, instead, sorry, i mean, i meant, i said, make it, make that, change, wait, oops,
  rather, correction, move, push, scratch that, should be, on second thought, on second thoughts
indifference: >-
  don't care, do not care, don't really care, don't mind, do not mind, don't really mind,
  doesn't matter, does not matter, don't matter, doesn't really matter, no matter, no preference,
  no preferences, no particular, no specific, not important, isn't important, unimportant, not fussy,
  not fussed, not picky, not bothered, not concerned, not an issue, isn't an issue, no object, regardless,
  not have a preference, don't have a preference, don't have any preference, whatever, whichever,
  surprise me, up to you, you choose, you pick, you decide, makes no difference, all the same
# These mean "no preference" beside a slot's word ("any area"), or with nothing else ("any is fine").
any: any, anything, either, all, every, anywhere
other: other, another, different
sorts: kind of, kinds of, type of, types of, sort of, style of

# A wish, as opposed to a remark: "i'd love a curry" but not "i love curry".
wishes: >-
  looking for, look for, looking to, find, search, searching, want, wanting, crave, wanna, need, would like, i'd like, we'd like,
  would love, i'd love, we'd love, is there, are there, do you have, do you know a, do you know any, do you know of, got any, know any,
  where can, where could, where should, where is, where's, recommend, suggest, show me, give me, get me,
  can i, could i, can we, could we, may i, where do i, where to, any good, suggestions, recommendations, can you, could you, how about, what about, in the mood for,
  craving, i fancy, we fancy, feel like, interested in, seeking, please, let's do, let's say, let's try, let's go with, help me, hoping, trying to find, trying to get
remarks: >-
  love, loved, like, liked, enjoy, enjoyed, hate, hated, favourite, favorite, had, ate, went, was,
  did, made, used to, yesterday, last, ago, cook, cooking, recipe, work, own, ever, usually, often, always,
  who, why, talk, chat, history, eating, dream
# These make a question one about the bot, whatever else it holds.
personal: >-
  do you like, do u like, would you like, do you want, do you need, do you eat, do you order, do you enjoy,
  do you prefer, have you been, have you ever, have you tried, about you, and you, your favourite, your favorite
# A wish to have something looked up, which outweighs a question that is waiting for its answer.
seeking: >-
  find, looking for, look for, search, searching, recommend, suggest, recommendation, recommendations, suggestions,
  is there, are there, where can, where could, where should, where to, know any, know a, know of, any good,
  show me, somewhere to, place to, places to, place for, place that
# Only these may stand between the start of a clause and a command: "you'd better cancel it".
leads: >-
  please, can, could, would, will, you, you'd, i, i'd, i'll, we, we'd, we'll, us, had better, have to, got to, must, should,
  let's, just, now, then, go ahead and, so, well, oh, um, uh, ok, okay, yes, no, actually, guess, think, afraid, i'm,
  sorry, maybe, also, anyway, gonna, going
# A clause starts at these, with or without a comma.
joints: >-
  because, so i, so i'd, so i'll, so we, so we'd, so we'll, so let's, so can, so could, so please, so just, so make,
  so noon, so maybe, so how, so what, and we'll, and i'll, and can, and could, and please, and tell, and let, and ask,
  but can, but could, but please, but put
ordinals:
  - first, 1st, number one, number 1, former
  - second, 2nd, number two, number 2, latter
  - third, 3rd, number three, number 3
  - fourth, 4th, number four, number 4
  - fifth, 5th, number five, number 5
last: last one, the last, final one
nothing: none, nothing, no thanks, no thank you
# These may also answer the question just asked, where the other corrections go back to an earlier one.
settings: make it, make that
more: more, extra, additional
fewer: fewer, less
later: later, back
earlier: earlier, sooner, forward
minutes:
  15: 15 minutes, fifteen minutes, quarter of an hour
  30: half an hour, 30 minutes, thirty minutes
  60: an hour, one hour, 1 hour
  120: two hours, 2 hours, a couple of hours
week: a week
not_today: not today, not tonight, not for today, not for tonight, not this evening
determiners: a, an, the, my, our
referring: it, that, this
clock_cues: at, around, by, before, after, till, until
me: me, i, myself
companions: >-
  wife, husband, partner, girlfriend, boyfriend, fiance, fiancee, date, friend, mate, buddy, colleague, boss, neighbour,
  neighbor, mother, mum, mom, father, dad, sister, brother, son, daughter, aunt, uncle, cousin, niece, nephew,
  grandmother, grandma, grandfather, grandpa, grandson, granddaughter
only_me: just me, only me, just myself, only myself, for myself, by myself, on my own, alone
# These mean that there are no children.
only_us: just us, only us, just adults, only adults, adults only, all adults, just the two of us
zero: none, no, nope, nil, nobody, no one, not any, don't have any, haven't got any
without: no, without, without any, without the
# Other words for what a number counts.
counted:
  children: child, kids, kid, little ones, youngsters
  child: children, kids, kid
  kids: kid, children, child, little ones
  adults: adult, grown ups, grown up, grownups
# "cancel the booking" leaves a form, as does the verb with one of the form's own nouns.
cancelling: cancel, forget, forget about, scrap, abandon, call off, never mind
requests: booking, reservation, appointment, order, request, form

# Other words for a choice's option, used by any slot that has that option.
synonyms:
  cheap: >-
    inexpensive, cheaply, cheaper, cheapest, budget friendly, on a budget, tight budget, low budget, affordable,
    low cost, low price, low priced, lower priced, low end, economical, bargain, not expensive,
    not too expensive, nothing expensive, nothing too expensive, nothing fancy, least expensive
  moderate: >-
    moderately, mid range, midrange, mid priced, mid price, medium priced, medium price, middle price,
    average price, average priced, averagely priced, reasonably priced, reasonable, fair prices,
    fairly priced, not overpriced, modestly priced
  expensive: >-
    expensively, pricey, pricy, upscale, upmarket, high end, high class, high priced, luxury, luxurious,
    posh, fine dining, a fancy, something fancy, somewhere fancy, fancy place, fancy restaurant, splurge
  centre: center, central, centrally, downtown, middle of town, middle of the city, midtown
  north: northern, northside, uptown
  south: southern, southside
  east: eastern, eastside
  west: western, westside
  delayed: late, overdue, held up
  small: little
  large: big
  guesthouse: guest house, bed and breakfast

# A slot whose name (or else its question) has one of a family's `names` takes on its words:
# `words` speak of the slot, and `before` and `after` stand next to its value.
families:
  people:
    names: people, guests, persons, party, passengers, tickets, adults, diners, seats, travellers
    words: people, guests, party, party size, how many, headcount, tickets
    before: for, party of, group of, we are, we're, we'll be, there are, there'll be, there will be
    after: >-
      people, person, persons, guests, guest, of us, adults, adult, tickets, ticket, seats, seat,
      passengers, diners, ppl, pax, children, child, kids, kid
  duration:
    names: stay, nights, duration, days
    words: nights, stay, how long
    after: nights, night, days, day
  start:
    names: from, origin, departure, depart, leave, leaving, pickup, start
    words: departure, origin
    before: from, out of, leave, leaves, leaving, depart, departs, departing, after, starting, pick up
  finish:
    names: to, destination, arrive, arrival, arriving, dropoff, end
    words: destination, arrival
    before: to, into, arrive, arrives, arriving, by, before, until, till, get there, be there, be in, be at
  price:
    names: price, budget, cost
    words: price, prices, priced, pricing, price range, pricerange, cost, costs, budget, money, how much
  area:
    names: area, location, neighbourhood, neighborhood, district
    words: >-
      area, areas, location, part of town, parts of town, side of town, part of the city, town, city,
      neighbourhood, neighborhood, district, anywhere, wherever, where
  day:
    names: when, date, day
    words: date, day
  time:
    names: when, time, hour
    words: time
  rating:
    names: stars, star, rating
    words: stars, star, rating
    before: rating of, rating
    after: star, stars
  internet:
    names: internet, wifi
    words: internet, wifi, wi fi
  phone:
    names: phone, telephone, mobile
    words: number, phone, mobile, phone number
    before: number, call, ring, text, reach
  email:
    names: email
    words: email, e mail, email address, address
  name:
    names: name
    words: name
    before: under, name is, name's, name to, name of
