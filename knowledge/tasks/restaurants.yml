# The words of the restaurant search. Values in the table are recognised without being listed here.
nouns: >-
  restaurant, restaurants, eatery, eateries, to eat, eat out, eating out, to dine, dining, food, cuisine,
  for dinner, for lunch, gastropub, steakhouse, pizzeria, bistro, venue, meal, that serves, hungry, i eat, we eat, a bite
words: >-
  meal, dinner, lunch, dish, dishes, menu, joint, establishment, fare, starving, grab, end, section, region,
  located, situated, friend, friends, wife, husband, family, date, evening, town's, serving, called, name, names,
  venues, fits, matches, criteria, bit, fast, healthy, fresh, simple, favourite, favorite, top, rated,
  romantic, quiet, cosy, cozy, lively, friendly, open, big, small, busy, famous, warm, hot, spicy

columns:
  food:
    label: cuisine
    words: food, foods, cuisine, cuisines, serve, serves
    follows: food, foods, cuisine, restaurant, restaurants
    values:
      afghan: afghani
      african: ""
      argentinian: argentine
      armenian: ""
      asian oriental: asian, oriental
      australasian: ""
      australian: aussie
      austrian: ""
      bangladeshi: bengali
      barbecue: bbq
      basque: ""
      belgian: ""
      bistro: ""
      brazilian: ""
      british: fish and chips, roast dinner
      burmese: ""
      cajun: creole
      cambodian: ""
      cantonese: ""
      caribbean: ""
      catalan: ""
      chinese: dim sum
      colombian: ""
      cuban: ""
      czech: ""
      danish: ""
      dutch: ""
      eastern european: east european
      egyptian: ""
      english: ""
      eritrean: ""
      ethiopian: ""
      european: ""
      filipino: ""
      french: ""
      fusion: ""
      gastropub: gastro pub, pub food, pub grub, pub
      georgian: ""
      german: ""
      greek: ""
      halal: ""
      hawaiian: ""
      hungarian: ""
      indian: curry
      indonesian: ""
      international: ""
      irish: ""
      italian: pizza, pasta, pizzeria
      jamaican: ""
      japanese: sushi, ramen
      korean: ""
      kosher: ""
      latin american: south american
      lebanese: ""
      malaysian: ""
      mediterranean: ""
      mexican: tacos, burritos, tex mex
      middle eastern: ""
      modern american: ""
      modern european: ""
      mongolian: ""
      moroccan: ""
      nepalese: nepali
      new zealand: ""
      nigerian: ""
      north african: ""
      north american: american, burger, burgers
      north indian: ""
      northern european: ""
      norwegian: ""
      pakistani: ""
      pan asian: ""
      persian: iranian
      peruvian: ""
      polish: ""
      polynesian: ""
      portuguese: ""
      romanian: ""
      russian: ""
      scandinavian: nordic
      scottish: ""
      seafood: sea food, fish, shellfish
      sichuan: szechuan
      singaporean: ""
      south african: ""
      south indian: ""
      spanish: tapas
      sri lankan: ""
      steakhouse: steak, steak house
      swedish: ""
      swiss: ""
      syrian: ""
      taiwanese: ""
      thai: ""
      tibetan: ""
      tunisian: ""
      turkish: kebab
      tuscan: ""
      ukrainian: ""
      vegan: plant based
      vegetarian: veggie
      venetian: ""
      vietnamese: pho
      welsh: ""
      west african: ""
  area:
    label: area
    values: {north: "", south: "", east: "", west: "", centre: center}
  pricerange:
    label: price range
    asks: how expensive, how cheap, how pricey, how dear
    values: {cheap: "", moderate: medium, expensive: ""}
    order: cheap, moderate, expensive
    lower: >-
      cheaper, less expensive, less pricey, more affordable, lower price, that's too expensive,
      it's too expensive, that is too expensive, too pricey, not so expensive, not as expensive
    higher: more expensive, pricier, fancier, posher, more upscale, more upmarket, nicer, classier
  phone:
    label: phone number
    words: phone number, phone numbers, telephone, telephone number, number, numbers, call them, ring them
  address:
    words: addresses, where is it, where's it, where is that, where are they, directions, street, get there
  postcode:
    words: postcodes, post code, postal code, zip code, zip, zipcode
