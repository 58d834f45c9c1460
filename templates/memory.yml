# Facts, said back to the user.
name: Your name is {{ user }}.
your_job: You're {{ it }}.
your_workplace: You work {{ it }}.
your_former_job: You {{ "spent years" if it.split()[0].endswith("ing") else "used to work" }} {{ it }}.
your_home: You live in {{ it }}.
your_origin: You're from {{ it }}.
your_age: You're {{ it }}.
your_kin: >-
  You have {% if count > 1 %}{{ {2: "two", 3: "three", 4: "four"}.get(count, count) }} {{ plural }}{% else %}{{ kind | a }}{% endif %}{% if names %}{{ ", including" if names | length < count else " called" }} {{ names | listed }}{% endif %}.
your_favourite: Your favourite {{ kind }} is {{ it }}.
your_likes: You like {{ things | listed }}.
your_dislikes: You don't like {{ things | listed("or") }}.
your_plan: >-
  {% if plan.startswith(("your ", "the ")) %}You have {{ plan }}{% else %}You're planning on {{ plan }}{% endif %}
  {{ when or ("coming up" if plan.startswith(("your ", "the ")) else "soon") }}.
your_past_plan: You told me about {{ plan }}.
today: today
tomorrow: tomorrow
on_day: on {{ day }}
last_time: Last time we talked about {{ subjects | listed }}.
this_time: So far we've talked about {{ subjects | listed }}.
first_time: This is our first conversation, as far as I know.
just_chat: We've talked before, but I didn't note any one subject.
nothing: I don't know anything about you yet.
not_told:
  - I don't have that noted. If you told me, I missed it, sorry.
  - I don't know, sorry. If you told me, I didn't keep it.
not_the_other:
  - I don't have a note of the other thing, sorry.
quote:
  - You told me, "{{ said }}".
  - You said, "{{ said }}".
no_favourite: I don't have a favourite noted.
no_name: I didn't catch a name, though.
was_called: Your {{ kind }} was called {{ name }}.

corrected:
  - Got it, thanks for putting me right.
  - Ah, I'll change my notes.
  - Right, I stand corrected.
forgotten:
  - All right, I've taken that out of my notes.
  - Done, that's off my list.
nothing_to_forget: I had no note of that, and I won't make one.

# Reactions to a new fact, when no topic takes it up.
heard_job:
  - So you're {{ it }}. What does a typical day look like for you?
  - Ah, you're {{ it }}. What's the best part of that?
heard_workplace:
  - So you work {{ it }}. What's that like, day to day?
  - I've never had a workplace. How do you find working {{ it }}?
heard_former_job:
  - So you {{ "spent years" if it.split()[0].endswith("ing") else "used to work" }} {{ it }}. What do you miss about it, if anything?
  - You must have some stories from those days. What was it like?
heard_home:
  - I only know {{ it }} from reading. What do you like about living there?
  - Ah, {{ it }}. Where would you take a visitor first?
heard_origin:
  - Ah, {{ it }}. What was it like to grow up there?
  - I only know {{ it }} from reading. What should I know about it?
heard_age: So you're {{ it }}! I'll remember that.
heard_family:
  - Thanks for introducing {{ names | listed }}. What {{ "are they" if names | length > 1 else "is " ~ names[0] }} like?
  - "{{ names | listed }}, I'll remember that. Do you see much of each other?"
heard_partner:
  - "{{ names | listed }}, I'll remember that. How did you two meet?"
heard_child:
  - "{{ names | listed }}, I'll remember that. How old {{ 'are they' if names | length > 1 else 'is ' ~ names[0] }}?"
  - Thanks for introducing {{ names | listed }}. What {{ "are they" if names | length > 1 else "is " ~ names[0] }} into at the moment?
heard_pets:
  - "{{ names | listed }}, I'll remember that. How did you choose the name{{ 's' if names | length > 1 }}?"
  - I like knowing about {{ names | listed }}. How long have you had them?
heard_unnamed:
  - Oh, you have {{ kind | a }}. What's their name?
  - I didn't know that you had {{ kind | a }}. What are they called?
heard_several_unnamed:
  - That must keep life lively. What are their names?
  - Never a dull moment, I imagine. What are they called?
heard_favourites:
  - "{{ it | cap }}, I'll remember that. What makes it your favourite?"
  - So it's {{ it }} for you. What do you like about it?
heard_plans:
  - I'll remember to ask you about {{ kind }}. How are you feeling about it?
  - I hope that {{ kind }} goes well. Are you all set?

# For a user who has come back.
ask_outcome:
  - How did {{ plan }} go?
  - I've been meaning to ask. How did {{ plan }} go?
went_well:
  - I'm so glad it went well. What was the best part?
  - That's good to hear! What will you remember most?
went_badly:
  - Oh, I'm sorry it didn't go better. What happened?
  - That's a shame. What went wrong?
went_by: Well, it's behind you now.
went_unknown: Fair enough. Tell me whenever there's news.
ask_feelings: I remember about {{ plan }} {{ when }}. How are you feeling about it?
ask_pet:
  - How {{ "are" if names | length > 1 else "is" }} {{ names | listed }} doing?
pet_is_well: I'm glad to hear it. Say hello from me.
ask_like: I remember that you like {{ thing }}. Have you had any time for that lately?
since: Has it been on your mind since?
since_movies: Have you watched anything good since?
since_books: Have you read anything good since?
since_music: Have you been listening to anything new since?
since_animals: Have you met any interesting animals since?
since_sports: Have you caught any good games since?
since_games: Have you played anything good since?
since_food: Have you eaten anything memorable since?
since_travel: Have you made any travel plans since?
tell_me:
  - Ooh, tell me about it. What was it?
nothing_new: There's always time.

# What other modules remember, by the key given to `turn.user.remember`.
other: >-
  Under "{{ about }}" I noted
  {% for name, value in details.items() %}{{ name }}: {{ value }}{{ "." if loop.last else ", " }}{% endfor %}
lost_pets: >-
  {% for kind, called in details.items() %}You lost your {{ kind }}{% if called %}, {{ called }}{% endif %}. {% endfor %}
film: You loved {{ details.name }}.
restaurants: You were looking for a restaurant.
diet: You keep to a {{ details.name }} diet.
birthday: Your birthday is on {{ details.day }}.
hard_time: You told me about a hard time{% if details.who %} to do with {{ details.who }}{% endif %}.
story: We made up a story about {{ details.hero }}.
enjoyed: You enjoyed {{ details.values() | list | listed }}.
reading: You were reading {{ details.title }}.
quiz: Your best quiz score is {{ details.best }}.
