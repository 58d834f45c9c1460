"""A program that holds a bot, gives it a form, and acts on what the form reports."""

from socialbot import Bot, Form, Say, Turn, done, slot


class SetHeating(Form):
    examples = ["set the heating", "change the thermostat", "set the heating to 19 degrees"]
    degrees: int = slot("To how many degrees?", ge=5, le=30)

    def submit(self, turn: Turn) -> Say:
        return done("It's set.").with_event("heating", degrees=self.degrees)


with Bot.load(using=[SetHeating], disabled_modules=["small_talk", "samples"]) as bot:
    chat = bot.chat()
    for line in ("set the heating to 21", "yes"):
        reply = chat.say(line)
        print(f"you> {line}\nbot> {reply.text}")
        for event in reply.events:
            print(f"event: {event.name} {event.data}")
