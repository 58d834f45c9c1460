# Settings. A variable such as SOCIALBOT_GENERATOR=off overrides the line of the same name.

# Where this bot keeps its users and their conversations.
home: .data

# `auto` words the small talk with a language model, which is a large download the first time.
generator: off

# `samples` switches off the built-in restaurant and order tasks. For a bot that keeps to your own
# modules and documents, write [samples, small_talk].
disabled_modules: [samples]
