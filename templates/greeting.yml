hello:
  - Hi! I'm {{ bot }}, a chatbot.
  - Hello! I'm {{ bot }}, a bot who likes a good chat.
  - Hi there! I'm a chatbot called {{ bot }}.
welcome_back:
  - Welcome back, {{ user }}!
  - Hello again, {{ user }}!
  - Hi, {{ user }}! It's good to hear from you again.
welcome_stranger:
  - Welcome back!
  - Hello again!
brief:
  - Hi!
  - Hello!
again:
  - Hello!
  - Hi again!
  - Hey, I'm here.
my_name: I'm {{ bot }}, a chatbot.
ask_name:
  - What's your name?
  - What should I call you?
met:
  - Nice to meet you, {{ user }}!
  - It's good to meet you, {{ user }}!
corrected:
  - Got it, I'll call you {{ user }}.
  - "{{ user }} it is. Thanks for putting me right."
same_name:
  - Yes, I remember, {{ user }}.
  - I hadn't forgotten, {{ user }}.
no_name:
  - That's fine, we can do without names.
  - No problem, you don't have to tell me.
your_name:
  - You're {{ user }}.
  - You told me that your name is {{ user }}.
name_unknown: You haven't told me yet.
ask_day:
  - How's your day going?
  - How are you doing today?
i_am_well:
  - I'm doing well, thanks for asking.
  - All good here, thank you.
  - I'm in fine working order, thanks.
day_good:
  - I'm glad to hear it.
  - That's good to hear.
day_okay:
  - An ordinary day is no bad thing.
  - Fair enough. Let's see if we can improve it.
day_tired:
  - That sounds wearing, so let's keep this light.
  - Then you've earned a break.
day_bored:
  - Let's see if I can help with that.
  - Then you've come to the right bot.
day_bad:
  - I'm sorry to hear that. What's been going on?
  - Oh, I'm sorry. What's been the matter?
