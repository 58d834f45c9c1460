# Questions about food. The dish or ingredient that the user names is replaced with "pizza".
suggest: [what should i cook tonight, what should i make for dinner, what can i make with pizza, give me a recipe,
  any ideas for dinner, i don't know what to cook, suggest something to cook, what should i eat, recommend a dish,
  what's a good vegetarian recipe, do you know any easy recipes, i have pizza what can i make, help me decide what to make for lunch,
  what should i have for dinner, can you suggest a meal, what's for dinner,
  what could i do with leftover pizza, how can i use up some pizza]
origin: [where does pizza come from, where is pizza from, where was pizza invented, what country is pizza from,
  where did pizza originate, what's the origin of pizza]
ingredients: [what's in pizza, what is pizza made of, what goes into a pizza, what are the ingredients in pizza,
  what do i need for pizza, what is pizza made from]
method: [how do i make pizza, how do you cook pizza, give me a recipe for pizza, how is pizza made, do you have a pizza recipe,
  teach me to make pizza, how do i make that, what's the recipe]
dishes: [what are some types of italian food, what dishes is mexican cooking known for, name some thai dishes,
  what do people eat in japan, what is typical indian food, what's a famous french dish, what greek food should i try,
  what kinds of chinese food are there]
other: [i love pizza, do you like pizza, have you ever had pizza, what's your favourite food, what is pizza, is pizza healthy,
  how many calories are in pizza, where can i get some pizza, find me an italian restaurant, where should we eat tonight,
  i made pizza for dinner, can you cook, what did you have for dinner, let's talk about food, tell me about pizza,
  what should i do, what should i watch tonight, i like italian food, who invented pizza, what about you, do you like italian food,
  i want chinese food, recommend a restaurant, order me a pizza, what do pandas eat, i know how to make pizza, i'm cooking dinner tonight,
  what's a good dessert, what should i have for breakfast, what's a good snack]
