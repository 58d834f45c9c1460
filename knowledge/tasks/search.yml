# What people say about the results of any search. Lists are comma-separated phrases.
another: >-
  another, anything else, something else, somewhere else, anywhere else, what else, where else, a different,
  any other, next one, the next, other one, one more, not that one, not that, not there, don't like it,
  don't like that, alternative
several: >-
  others, other ones, other options, the options, more options, alternatives, the rest, list them, show me more,
  any more, all of them, which ones, how many
details: >-
  details, contact, tell me more, more about it, more info, more information, the info, their info,
  the information, their information
# These open a question about the row in hand: "is it expensive?"
checks: >-
  is it, is that, is this, are they, does it, do they, does that, is their, is the place, is the restaurant
accept: >-
  sounds good, sounds great, sounds nice, sounds perfect, sounds lovely, that one, i'll take it, i'll go there,
  let's go there, go with it, go with that, that works, perfect, i like it, i like that
finished: >-
  that's all, that is all, that's it, that is it, that's everything, that will be all, that'll be all,
  that will do, that'll do, nothing else, all set, i'm good, i'm done
# A wish with one of these is talk, and starts no search.
musings: >-
  one day, some day, someday, to cook, to bake, to learn, how to, recipe, recipes, at home, to open, my own,
  to travel, i wish, i could eat, talk about, chat about, know about, learn about, history of, what are some,
  tell me something
# These ask whether the table holds something: "do you have a brompton?"
stocks: >-
  do you have, have you got, got any, do you sell, do you stock, do you do, in stock, for sale, available,
  tell me about, buy

# A row is described with the values of these columns ahead of its noun, in this order.
adjectives: >-
  condition, difficulty, level, size, shape, colour, color, material, brand, make, style, genre, cuisine,
  type, kind, category
places: area, town, city, country, region, district, location, neighbourhood, neighborhood

# For columns of numbers.
amounts:
  before:
    "<": under, below, less than, lower than, fewer than, before, beneath
    "<=": >-
      up to, at most, no more than, max, maximum, within, budget, limit, no higher than, until
    ">": over, above, more than, higher than, greater than, after, exceeding
    ">=": at least, no less than, min, minimum, since, starting at
    about: about, around, roughly, approximately, close to
    exactly: exactly, precisely
  after:
    "<=": or less, or under, or below, or lower, or fewer, or earlier, or before, and under, and below, max, tops, at most, at the most
    ">=": or more, or over, or above, or higher, or later, or after, and over, and above, and up, upwards, onwards, plus, at least
    about: or so, ish, or thereabouts
  than: than
  ranges: to, and
  words: between, spend, spending, pay, paying, afford, costing, cost, costs, priced, made, built, long, rated
  # Each goes ahead of the column's label: "the lowest mileage".
  any_column:
    lower: lower, smaller, less, fewer
    higher: higher, bigger, larger, more
    lowest: lowest, smallest, least, fewest
    highest: highest, biggest, largest, most
  # A column whose name or label has one of a measure's `names` takes on its words.
  measures:
    price:
      names: price, cost, fee, rent, fare
      is_budget: true
      units: pounds, pound, quid, dollars, dollar, bucks, euros, euro, gbp, usd, eur
      asks: how much, how expensive
      lower: cheaper, less expensive, more affordable, too expensive, too pricey, too much, too dear, costs less, for less
      higher: dearer, more expensive, pricier
      lowest: cheapest, cheap, least expensive, most affordable, inexpensive, affordable
      highest: dearest, most expensive, priciest
    year:
      names: year
      asks: how old, what year
      lower: older, too new
      higher: newer, more recent, too old
      lowest: oldest
      highest: newest, latest, most recent
    length:
      names: length, duration, runtime, distance
      asks: how long, how far
      lower: shorter, too long
      higher: longer, too short
      lowest: shortest, short
      highest: longest
    weight:
      names: weight
      asks: how heavy
      lower: lighter, too heavy
      higher: heavier
      lowest: lightest
      highest: heaviest
    size:
      names: size, capacity
      asks: how big
      lower: smaller, too big
      higher: bigger, larger, too small
      lowest: smallest
      highest: biggest, largest
    rating:
      names: rating, stars, score
      units: stars, star
      higher: better rated, higher rated
      highest: best rated, top rated, highest rated
