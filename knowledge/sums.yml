# A sum starts its sentence or follows one of `asking`, and only `trailing` words may follow it.
asking: [what's, whats, what is, what are, how much is, how much are, how far is, how long is, calculate, work out,
  convert, tell me, what, what about, do, solve]
trailing: [please, is, again, equal, equals, "=", dollars, bucks, euros, exactly, roughly, anyway, then, for me]
rewordings: {half of: 50 percent of, a quarter of: 25 percent of, per cent: percent, half a: "0.5", half an: "0.5",
  a dozen: "12", "a hundred": "100", "a 100": "100", "a thousand": "1000", "a 1000": "1000",
  "a 1000000": "1000000", "a 1000000000": "1000000000", timesed by: times, lots of: times}
fillers: [uh, um, umm, er, erm]
# Other ways to put a sum, as regular expressions. {n} is a number, and ^ stands for a power.
phrasings:
  '(?:the )?square root of {n}': '\1 ^ 0.5'
  '{n} squared': '\1 ^ 2'
  '{n} cubed': '\1 ^ 3'
  '{n}(?: to the power(?: of)? |\^){n}': '\1 ^ \2'
  '\b(?:double|twice) {n}': '2 times \1'
  '\badd {n} (?:and|to) {n}': 'what is \1 plus \2'
  '\bmultiply {n} (?:and|by) {n}': 'what is \1 times \2'
  '\bdivide {n} by {n}': 'what is \1 divided by \2'
  '\b(?:subtract|take) {n} from {n}': 'what is \2 minus \1'

# The first wording of each is the one spoken.
operations:
  plus: [plus, "+"]
  minus: [minus, "-", take away]
  times: [times, x, "*", ×, multiplied by]
  over: [divided by, /, ÷]
  percent_of: [percent of, "% of", percent tip on, "% tip on"]
  percent_off: [percent off, "% off", percent off of, "% off of"]

conversions:
  - "how many {wanted} (?:is|are|in|is in|are in|are there in|make|to|would be) {given}"
  - "{given} (?:in|to|into) {wanted}"
  - "{given} is how many {wanted}"

# `size` is in a unit common to its kind, and `zero` is where that scale's zero lies. Volumes are American.
units:
  length:
    - {names: [millimetre, millimetres, millimeter, millimeters, mm], size: 0.001}
    - {names: [centimetre, centimetres, centimeter, centimeters, cm], size: 0.01}
    - {names: [metre, metres, meter, meters, m], size: 1}
    - {names: [kilometre, kilometres, kilometer, kilometers, km, k], size: 1000}
    - {names: [inch, inches], size: 0.0254}
    - {names: [foot, feet, ft], size: 0.3048}
    - {names: [yard, yards], size: 0.9144}
    - {names: [mile, miles], size: 1609.344}
    - {names: [marathon, marathons], size: 42195}
  mass:
    - {names: [gram, grams, g], size: 1}
    - {names: [kilogram, kilograms, kilo, kilos, kg], size: 1000}
    - {names: [ounce, ounces, oz], size: 28.349523125}
    - {names: [pound, pounds, lb, lbs], size: 453.59237}
    - {names: [stone, stone], size: 6350.29318}
    - {names: [US ton, US tons, ton, tons], size: 907184.74}
  volume:
    - {names: [millilitre, millilitres, milliliter, milliliters, ml], size: 1}
    - {names: [litre, litres, liter, liters], size: 1000}
    - {names: [teaspoon, teaspoons, tsp], size: 4.92892159375}
    - {names: [tablespoon, tablespoons, tbsp], size: 14.78676478125}
    - {names: [US fluid ounce, US fluid ounces, fluid ounce, fluid ounces, fl oz, ounce, ounces, oz], size: 29.5735295625}
    - {names: [US cup, US cups, cup, cups], size: 236.5882365}
    - {names: [US pint, US pints, pint, pints], size: 473.176473}
    - {names: [US quart, US quarts, quart, quarts], size: 946.352946}
    - {names: [US gallon, US gallons, gallon, gallons], size: 3785.411784}
  area:
    - {names: [square foot, square feet], size: 0.09290304}
    - {names: [square metre, square metres, square meter, square meters], size: 1}
    - {names: [acre, acres], size: 4046.8564224}
    - {names: [hectare, hectares], size: 10000}
    - {names: [square mile, square miles], size: 2589988.110336}
  time:
    - {names: [second, seconds], size: 1}
    - {names: [minute, minutes], size: 60}
    - {names: [hour, hours], size: 3600}
    - {names: [day, days], size: 86400}
    - {names: [week, weeks], size: 604800}
    - {names: [common year, common years, year, years], size: 31536000}
  speed:
    - {names: [mile an hour, miles an hour, miles per hour, mph], size: 1.609344}
    - {names: [kilometre an hour, kilometres an hour, kilometers per hour, kilometres per hour, km/h, kph], size: 1}
  temperature:
    - {names: [degree Celsius, degrees Celsius, degrees celsius, degrees c, celsius, centigrade, c], size: 9}
    - {names: [degree Fahrenheit, degrees Fahrenheit, degrees fahrenheit, degrees f, fahrenheit, f], size: 5, zero: 32}
