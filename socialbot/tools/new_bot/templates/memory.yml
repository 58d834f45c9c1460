# How the bot words what turn.user.remember("garden", ...) kept, when the user asks.
garden: You grow {{ details.crop }}.
