# Words that a visitor and a document use for the same thing. In both, each also counts as the first
# in its line. One with a capital counts only in a document, and as written.
- toilet, restroom, bathroom, washroom, lavatory, loo, wc
- address, location, where are you located, where are you based, where are you, find you, Street, Road, Avenue, Lane, Square
- price, cost, fee, admission
- cafe, restaurant, canteen, something to eat, anything to eat, get food, buy food, get a coffee, sell coffee, get lunch
- lift, elevator
- parking, car park, leave the car, leave my car
- phone, telephone, call you, ring you
- warranty, guarantee
- card, mastercard, amex, contactless
- wheelchair, disabled, step free, mobility scooter
- delivery, shipping, postage
- refund, returns, money back
- wifi, wi fi, internet
- closed, shut
- highlights, exhibits, attractions, to see
