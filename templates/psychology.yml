first:
  - Try this thought experiment.
  - Here's a puzzle with no wrong answer.
another:
  - Here's another thought experiment.
  - I have a new dilemma for you.
  - Try this one.
my_doubt:
  - I waver on that version too, which is just what it was built for.
  - That's the version where my own answer starts to wobble.
torn:
  - Being torn is respectable, since philosophers haven't settled it either.
  - It's meant to be hard, so sitting on the fence is allowed.
  - Doubt is a fine place to stop. Socrates rarely got any further.
  - That one does pull in both directions.
reasoned:
  - You're looking for a way round the dilemma, which is what philosophers do too.
  - So it isn't a plain yes or no for you, and that may be the wisest reading.
summary: >-
  {% if held == of %}That's three tests, and you've held firm every time.
  {% elif held == 0 %}In all three tests, you've let the details change your mind.
  {% else %}In three tests you've held firm {{ "once" if held == 1 else "twice" }}, so you have principles but you listen.
  {% endif %}
