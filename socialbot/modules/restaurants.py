"""Find a restaurant in `knowledge/restaurants.csv`."""

from socialbot import Search

restaurants = Search(
    "restaurants",
    "knowledge/restaurants.csv",
    slots=("food", "area", "pricerange"),
    details=("address", "postcode", "phone"),
    purpose="find a restaurant",
    examples=[
        "find a restaurant",
        "find me somewhere to eat",
        "help me find a place for dinner",
        "i'm looking for a cheap restaurant",
        "i want an italian restaurant in the centre",
        "is there a good thai place on the east side",
        "are there any expensive restaurants up north",
        "can you recommend a restaurant",
        "where can i get some sushi",
        "where should we eat tonight",
        "i'm hungry",
        "restaurants",
        "i'd like to eat out",
        "i fancy a curry tonight",
        "know any good places for lunch",
        "something moderately priced that serves greek food",
    ],
)
