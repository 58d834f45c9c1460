ask_food: [What kind of food would you like?, Which cuisine do you fancy?]
ask_area: [Which part of town?, Where in town would suit you?]
ask_pricerange: ["Cheap, moderate or expensive?", "What about price: cheap, moderate or expensive?"]
described: >-
  {% set price = "moderately priced" if row.get("pricerange", "") | lower == "moderate" else row.pricerange | default("") | lower %}
  {{ (price ~ " " ~ (row.food | default("") | title) ~ " restaurant") | trim | a }}
  {%- if row.area is defined %} in {{ ("the " ~ row.area | lower) if row.area | lower in
  ["north", "south", "east", "west", "centre", "center"] else row.area | title }}{% endif %}
wanted: >-
  any {{ "moderately priced" if row.get("pricerange", "") | lower == "moderate" else row.pricerange | default("") | lower }}
  {{ row.food | default("") | title }} restaurants
  {%- if row.area is defined %} in {{ ("the " ~ row.area) if row.area in
  ["north", "south", "east", "west", "centre", "center"] else row.area | title }}{% endif %}
about: "{{ name }} is {{ what }}."
value_food: "{{ value | title }}"
tell_food: "{{ name | default('It') }} serves {{ value | title }} food. That's all I know of its menu."
tell_pricerange: "{{ name | default('It') }} is {{ 'moderately priced' if value | lower == 'moderate' else value | lower }}."
tell_address: "{{ name | default('It') }} is at {{ value }}."
offer:
  - Would you like its address and phone number?
  - Shall I give you the details?
  - Want the address and number?
samples: My restaurants are made-up samples, by the way.
