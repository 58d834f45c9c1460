# Rasa's default pipeline and policies. socialbot brings its own NLU.
recipe: default.v1
assistant_id: bike_hire
language: en
pipeline:
policies:
