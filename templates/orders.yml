ask_order:
  - Which order do you mean, {{ options[-6:] | listed("or") }}?
  - Is it {{ options[-6:] | listed("or") }}?
status: >-
  Order {{ order }}{% if item %}, the {{ item }},{% endif %}
  {% if status %}is marked as {{ status | lower }}{% else %}has no status yet{% endif %}
  {%- if expected %} and is expected {{ expected }}{% endif %}.
sample: These are sample orders, by the way.
none: I can't find any orders of yours. Shall I pass this on to a person?
not_yours: I can't find order {{ number }} among yours.
offer: [Would you like me to pass this on to a person?, Shall I ask a person to look into it?]
no_need: Okay, I'll leave it there.
confirm_person: Shall I pass this conversation on to a person?
passed_on: I've passed this on to a person, who will take it from here.
nobody: I'm sorry, there's nobody here that I can pass this to.
