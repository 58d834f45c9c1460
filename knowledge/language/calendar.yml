# The words of dates, times and amounts. Each entry lists its spellings, separated by commas.
months: ["january, jan", "february, feb, febuary", "march, mar", "april, apr", "may", "june, jun", "july, jul",
  "august, aug", "september, sept, sep", "october, oct", "november, nov", "december, dec"]
weekdays: ["monday, mon", "tuesday, tues, tue", "wednesday, weds, wed", "thursday, thurs, thur, thu", "friday, fri",
  "saturday, sat", "sunday, sun"]
# Weekdays that are other words too, and so need "on", "next" or the like.
doubtful_weekdays: sat, sun, wed, mon
days_ahead:
  -2: the day before yesterday
  -1: yesterday, last night
  0: today, tonight, tonite, this evening, this afternoon, this morning
  1: tomorrow, tmrw, tomorow, tommorow, tommorrow
  2: the day after tomorrow, day after tomorrow
hours:
  0: midnight
  12: noon, midday
before_noon: morning, breakfast, brunch
after_noon: afternoon, evening, night, tonight, tonite, dinner, supper
# After a number, these show that it is not a time of day.
counted: >
  people, persons, person, guests, adults, kids, children, of, seats, nights, days, weeks, months, years, hours, minutes,
  stars, dollars, pounds, euros, percent, times, tickets, miles, out, point, tables, rooms
amounts:
  2: a couple, a pair
  6: half a dozen
  12: a dozen
# What a speech recogniser writes for a number said alone.
misheard: {won: 1, to: 2, too: 2, tree: 3, for: 4, fore: 4, ate: 8}
# Next to these, "one" is a pronoun.
before_pronoun_one: >
  that, this, the, which, another, no, any, every, each, other, a, good, new, next, last, first, second, third, cheaper,
  different, favorite, favourite, tough, hard, nice, either, old, have, want, pick, of, cheap, expensive, best, same
after_pronoun_one: of, day, time, moment, sec, second, thing, more, another
