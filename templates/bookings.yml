ask_restaurant: [Which restaurant would you like?, Where would you like to eat?]
ask_when: [When would you like to come?, What day and time?]
ask_guests: [For how many people?, How many of you will there be?]
ask_name: [What name shall I put it under?, What name is the booking under?]
why_name: It's so the restaurant knows whose table it is.
why_guests: It's so they can set a table of the right size.
why_when: It's so I can check that they have room.
serving: For {{ food | title }} food, there's {{ names | listed }}.
offer: [Shall I book you a table there?, Would you like me to book a table?]
table: a table for {{ guests }} at {{ restaurant }} {{ "" if when.startswith("to") else "on " }}{{ when }}
confirm:
  - That's {{ table }}, under {{ name }}. {{ sample }} Shall I book it?
  - So, {{ table }}, in the name of {{ name }}. {{ sample }} Is that right?
booked: You're booked, with {{ table }}. Your reference is {{ reference }}.
sample: The restaurant is a made-up sample, so no real table will be held.
full: "{{ restaurant }} has no room for {{ guests }} then{% if times %}, but it does at {{ times | listed('or') }}{% endif %}."
none: I don't have any bookings for you.
yours: You have {{ tables | listed }}.
ask_which: You have {{ options | listed }}. Which one do you mean?
confirm_change: That would make it {{ table }}, under {{ name }}. Shall I change it?
changed: Done. You now have {{ table }}.
confirm_cancel: You have {{ table }}. Shall I cancel it?
cancelled: That's cancelled.
unchanged: Okay, your booking stays as it is.
