# A task overrides any of these with the same key in templates/<its name>.yml.
started: [Sure., Certainly., Of course.]
noted: [Got it., Okay., Thanks., Right.]
changed:
  - Okay, {{ values | listed }} instead.
  - Got it, {{ values | listed }} then.
  - No problem, {{ values | listed }} it is.
refused:
  - Okay, not {{ values | listed("or") }}.
  - Right, I'll rule out {{ values | listed }}.
taken: ["{{ value }} it is.", "{{ value }}, got it."]
which_value: Do you mean {{ values | listed("or") }}?
will_change: [Okay., No problem.]
unclear:
  - Let me make sure of that, as I can only put down one answer.
  - Sorry, I need a single answer for that.
kept: I've kept {{ value }}.
picked: Then I'll put {{ value }}.
needed:
  - I do need this one, I'm afraid. You can say "cancel" if you'd rather stop.
  - I can't go on without it, sorry.
why:
  - I need it to {{ purpose }}.
  - I can't finish this without it.
why_optional: It's optional, so you can say "skip".
options:
  - You can choose {{ options | listed("or") }}.
  - There's {{ options | listed }}.
no_options: I have none to choose from, I'm afraid.
examples:
  - There are {{ count }}, such as {{ options | listed }}.
  - For example, {{ options | listed("or") }}.
missed:
  - Sorry, I didn't get that.
  - I'm not following, sorry.
  - That one escaped me.
aside: [I see., Fair enough., I hear you.]
extra: I can't pass on requests or check on that, I'm afraid.
unanswered: I can't answer your question, I'm afraid.
back:
  - Now, you wanted to {{ purpose }}.
  - Back to where we were.
  - Anyway, let's finish this.
so_far: So far I have {{ values | listed }}.
nothing_yet: I have nothing down yet.
restarted: ["Okay, from the top.", "Sure, let's start again."]
undone: Okay, I've taken that back.
cancelled:
  - Okay, I've dropped that.
  - No problem, we'll leave it there.
not_wanted: [No problem., All right.]
stuck:
  - We seem to be stuck. Do you want to keep trying?
  - I'm sorry this is such hard work. Shall we keep trying?
still_wanted:
  - Do you still want to {{ purpose }}?
  - Shall we carry on with what we started?
gave_up: Let's leave that for now. Just ask if you'd like to try again.
which_task: Do you mean "{{ first }}" or "{{ second }}"?
ask_day: [Which day?, What day would you like?]
ask_time: [What time?, What time would suit you?]
which_one: [Which would you like?, Which shall it be?]
ask_other: What would you like for the {{ label }}?
ask_change: [What would you like to change?, What should I change?]
confirm:
  - So that's {{ values | listed }}. Shall I go ahead?
  - I have {{ values | listed }}. Is that right?
confirm_plain: Shall I go ahead?
yes_or_no: I need a clear yes or no for this.
submitted: That's done.
failed: Sorry, that didn't go through. I've kept your answers. Shall I try again?
failed_again: It failed again, I'm afraid. I still have your answers. Shall I have another go?
uncertain: >-
  I sent that off but haven't heard back, so it may or may not have gone through. I've kept your
  answers. Shall I send the same request again?

hint_text: A few words of your own will do.
hint_name: A first name is enough.
hint_yes_no: A yes or a no will do.
hint_number:
  - I need a number{% if low is defined and high is defined %} from {{ low }} to {{ high }}{% endif %}.
hint_day: You could say "tomorrow", "Friday" or "the 3rd of May".
hint_time: You could say "7 pm" or "half past twelve".
hint_hours: Any time from {{ opens }} to {{ closes }} will do.
hint_moment: You could say "tomorrow at {{ example }}".
hint_phone: I need the whole number, in digits.
hint_email: I need an address such as name@example.org.
hint_shape: That doesn't look like what I need.
hint_change: You can change {{ labels | listed("or") }}, or say "cancel".
too_low: It has to be at least {{ low }}, I'm afraid.
too_high: The most I can do is {{ high }}, I'm afraid.
not_whole: It has to be a whole number.
past: That's already in the past.
outside_hours: It has to be between {{ opens }} and {{ closes }}, I'm afraid.
too_long: That's too long for me. Please keep it under {{ limit }} characters.
unspeakable: I can't put that down, sorry.
one_of_children: child
one_of_people: person
today: today
tomorrow: tomorrow
no_preference: any {{ label }}
