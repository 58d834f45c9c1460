# How written text is said aloud. A bot's own knowledge/speech.yml needs only the keys that it
# changes: its entries are added to a mapping here, and any other value is replaced.

ones: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen,
  fourteen, fifteen, sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]
scales: [thousand, million, billion, trillion]
irregular_ordinals: {one: first, two: second, three: third, five: fifth, eight: eighth, nine: ninth,
  twelve: twelfth}
fractions: {1/2: a half, 1/3: a third, 2/3: two thirds, 1/4: a quarter, 3/4: three quarters,
  1/8: an eighth, ½: a half, ⅓: a third, ⅔: two thirds, ¼: a quarter, ¾: three quarters, ⅛: an eighth}
months: [January, February, March, April, May, June, July, August, September, October, November, December]
eras: {BC: B.C., BCE: B.C.E., AD: A.D., CE: C.E.}

# [one, several], and for a currency then its hundredths.
currencies:
  $: [dollar, dollars, cent, cents]
  US$: [U.S. dollar, U.S. dollars, cent, cents]
  A$: [Australian dollar, Australian dollars, cent, cents]
  C$: [Canadian dollar, Canadian dollars, cent, cents]
  £: [pound, pounds, penny, pence]
  €: [euro, euros, cent, cents]
  ¥: [yen, yen, sen, sen]
  ₹: [rupee, rupees, paisa, paise]
money_scales: {k: thousand, K: thousand, m: million, M: million, bn: billion, B: billion, tn: trillion}
units:
  "%": [percent, percent]
  °C: [degree Celsius, degrees Celsius]
  °F: [degree Fahrenheit, degrees Fahrenheit]
  °N: [degree north, degrees north]
  °S: [degree south, degrees south]
  °E: [degree east, degrees east]
  °W: [degree west, degrees west]
  °: [degree, degrees]
  km: [kilometre, kilometres]
  m: [metre, metres]
  cm: [centimetre, centimetres]
  mm: [millimetre, millimetres]
  μm: [micrometre, micrometres]
  nm: [nanometre, nanometres]
  mi: [mile, miles]
  yd: [yard, yards]
  ft: [foot, feet]
  AU: [astronomical unit, astronomical units]
  km²: [square kilometre, square kilometres]
  km2: [square kilometre, square kilometres]
  sq km: [square kilometre, square kilometres]
  m²: [square metre, square metres]
  m2: [square metre, square metres]
  cm²: [square centimetre, square centimetres]
  mi²: [square mile, square miles]
  mi2: [square mile, square miles]
  sq mi: [square mile, square miles]
  sq ft: [square foot, square feet]
  ha: [hectare, hectares]
  km³: [cubic kilometre, cubic kilometres]
  km3: [cubic kilometre, cubic kilometres]
  m3: [cubic metre, cubic metres]
  m³: [cubic metre, cubic metres]
  cm³: [cubic centimetre, cubic centimetres]
  ml: [millilitre, millilitres]
  mL: [millilitre, millilitres]
  tsp: [teaspoon, teaspoons]
  tbsp: [tablespoon, tablespoons]
  kg: [kilogram, kilograms]
  g: [gram, grams]
  mg: [milligram, milligrams]
  lb: [pound, pounds]
  lbs: [pound, pounds]
  oz: [ounce, ounces]
  km/h: [kilometre an hour, kilometres an hour]
  kph: [kilometre an hour, kilometres an hour]
  mph: [mile an hour, miles an hour]
  km/s: [kilometre a second, kilometres a second]
  m/s: [metre a second, metres a second]
  m/s²: [metre a second squared, metres a second squared]
  rpm: [revolution a minute, revolutions a minute]
  bpm: [beat a minute, beats a minute]
  hr: [hour, hours]
  hrs: [hour, hours]
  min: [minute, minutes]
  mins: [minute, minutes]
  sec: [second, seconds]
  ms: [millisecond, milliseconds]
  Hz: [hertz, hertz]
  kHz: [kilohertz, kilohertz]
  MHz: [megahertz, megahertz]
  GHz: [gigahertz, gigahertz]
  kW: [kilowatt, kilowatts]
  MW: [megawatt, megawatts]
  GW: [gigawatt, gigawatts]
  kWh: [kilowatt hour, kilowatt hours]
  kcal: [calorie, calories]
  dB: [decibel, decibels]
  KB: [kilobyte, kilobytes]
  MB: [megabyte, megabytes]
  GB: [gigabyte, gigabytes]
  TB: [terabyte, terabytes]

# Before one of these, 1850 is a count and not a year.
counted: [metres, meters, kilometres, kilometers, miles, feet, square, acres, tons, tonnes, pounds,
  kilograms, dollars, euros, calories, degrees, years, days, hours, minutes, times, people, men,
  soldiers, islands, species, languages, words, pages, points, goals, steps, characters]

# Titles stand before a name, so their full stop never ends a sentence.
titles: {Mr: Mister, Mrs: Missus, Ms: Miz, Dr: Doctor, Prof: Professor, St: Saint, Mt: Mount, Ft: Fort,
  Gen: General, Col: Colonel, Capt: Captain, Lt: Lieutenant, Sgt: Sergeant, Rev: Reverend,
  Gov: Governor, Sen: Senator}
# These follow a name: "Baker St.", but "St. Paul" and "Mount St. Helens".
streets: {St: Street, Dr: Drive, Rd: Road, Ave: Avenue, Blvd: Boulevard, Ln: Lane, Sq: Square}
before_saints: [Mount, Fort, Port, Lake, Bury, East, West, Sault]
before_numbers: {No.: number, no.: number, "#": number, c.: around, ca.: around, "~": about, b.: born,
  d.: died, Vol.: volume, vol.: volume, p.: page, pp.: pages, Op.: opus, Jan.: January, Feb.: February,
  Aug.: August, Sept.: September, Oct.: October, Nov.: November, Dec.: December}
# As with titles, more always follows these.
connectives: {e.g.: for example, i.e.: that is, vs.: versus, vs: versus, v.: versus, approx.: approximately,
  a.k.a.: also known as, cf.: compare, incl.: including, feat.: featuring, w/: with}
abbreviations:
  etc.: et cetera
  Jr.: Junior
  Sr.: Senior
  Inc.: Incorporated
  Ltd.: Limited
  Corp.: Corporation
  Co.: Company
  Bros.: Brothers
  Dept.: Department
  PhD: P.H.D.
  Ph.D.: P.H.D.
  WWI: World War One
  WWII: World War Two
  WW1: World War One
  WW2: World War Two
  and/or: and or
  WALL-E: Wally
  AC/DC: A.C. D.C.
  C++: C plus plus
  C#: C sharp
  9/11: nine eleven
  "007": double oh seven
symbols: {×: times, ÷: divided by, ±: plus or minus, ≈: about, ≤: at most, ≥: at least, →: to, "=": equals,
  ²: squared, ³: cubed, π: pi}

# After a ruler's name, VIII is "the eighth". After a series, even a lone I is "one".
rulers: [Albert, Alexander, Alfonso, Amenhotep, Benedict, Boniface, Carlos, Catherine, Charles, Christian,
  Clement, Cleopatra, Constantine, Cyrus, Darius, David, Edward, Elizabeth, Felipe, Ferdinand, Francis,
  Frederick, George, Gregory, Gustaf, Gustav, Harald, Henri, Henry, Innocent, Isabella, Ivan, James, John,
  Joseph, Julius, Justinian, Leo, Leopold, Louis, Ludwig, Margrethe, Mary, Maximilian, Mehmed, Moctezuma,
  Mohammed, Murad, Napoleon, Nebuchadnezzar, Nicholas, Otto, Paul, Pedro, Peter, Philip, Pius, Ptolemy,
  Ramesses, Ramses, Richard, Robert, Selim, Suleiman, Thutmose, Urban, Vlad, Wilhelm, William, Xerxes]
series: [War, Part, Chapter, Book, Volume, Act, Episode, Phase, Type, Class, Bowl, Fantasy, Auto,
  Civilization, Saturn, Rocky]

# A long number soon after one of these is read digit by digit.
dialling: [call, dial, ring, phone, telephone, text, helpline, hotline, lifeline]
labels: [reference, order, booking, confirmation, code, postcode, zip, ticket, tracking, pin, id, extension]
# After one of these, 19:30 is "seven thirty p.m.".
before_times: [at, until, till, from, to, by, for, is, "it's", around, before, after]
domains: [com, org, net, edu, gov, info, io, uk, ie, ca, au, nz]
address_marks: {.: dot, "@": at, /: slash, "-": dash, _: underscore, +: plus}

# A reply that opens with one of these may voice it with feeling (Alexa's "speechcons").
interjections: [wow, yay, hurray, aha, ha, ooh, ooh la la, bravo, bingo, well done, way to go, good luck,
  bon appetit, bon voyage, cheers, phew, oops, whoops, yum, eureka, no way, all righty, woo hoo, ta da]
