# Each test is a new user's conversation. `bot` is words that the reply must hold.
# To write one by talking, type /save in `socialbot chat`.

a gardener is asked about their crop:
  - user: let's talk about gardening
    bot: Do you grow anything to eat?
    module: garden
  - user: mostly tomatoes
    bot: Ooh, tomatoes! Was it a good year?
  - user: yes
    bot: Nothing beats home-grown tomatoes.

the topic waits through a question:
  - user: i like to grow things
    module: garden
  - user: what's your name?
    bot: [Fern, Do you grow anything to eat?]
  - user: no
    bot: Flowers count too
