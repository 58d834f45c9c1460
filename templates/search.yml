# A search overrides any of these with the same key in templates/<its name>.yml. It may also add
# ask_<column>, tell_<column> and value_<column>.
ask: ["Which {{ label }} would you like?", "Any preference for the {{ label }}?"]
why: It helps me narrow things down.
why_optional: You can also say "I don't mind".
described: >-
  {% if row %}{{ (kinds ~ " " ~ noun | default("one")) | trim | a if kinds or noun is defined else "one" }}
  {{ features | join(", ") }}{% if has %}{{ "," if features }} with {{ has | listed }}{% endif %}{% else %}about which I know little{% endif %}
wanted: >-
  {{ (kinds ~ " " ~ noun) | trim | a if noun is defined else "anything " ~ kinds }} {{ features | join(", ") }}{% if has %}{{ "," if features }} with {{ has | listed }}{% endif %}
# The `features` above: feature_<measure>. Any other column is something that the row `has`.
feature_price: 'priced {{ "at " if not value[:1].isalpha() }}{{ value }}'
feature_year: from {{ value | replace("under", "before") | replace("over", "after") }}
feature_place: in {{ "the " if value | lower in ["north", "south", "east", "west", "centre"] }}{{ value }}
has: >-
  {% if value | lower in ["yes", "true"] %}{{ label }}
  {%- elif value | lower in ["no", "false"] %}no {{ label }}
  {%- elif is_number and not label.endswith("s") %}{{ label | a }} of {{ value }}
  {%- else %}{{ value }} {{ label }}{% endif %}
limits: >-
  {% if amounts | length > 1 %}between {{ amounts | listed }}
  {%- elif tests[0] == "<" %}under {{ amounts[0] }}
  {%- elif tests[0] == ">" %}over {{ amounts[0] }}
  {%- elif tests[0] == "<=" %}up to {{ amounts[0] }}
  {%- elif tests[0] == ">=" %}{{ amounts[0] }} or more
  {%- else %}{{ amounts[0] }}{% endif %}
ask_amount: ["What {{ label }} did you have in mind?", "Any limit on the {{ label }}?"]
hint_amount: They go from {{ low }} to {{ high }}.
utmost: ["That would be {{ name }}, {{ what }}.", "That's {{ name }}, {{ what }}."]
nearest: "The nearest is {{ name }}, {{ what }}."
namesakes: "I have {% if count > 3 %}{{ count }}, such as {% endif %}{{ names | listed }}."
count: ["I found {{ count }}.", "There are {{ count }} that fit.", "I have {{ count }} matches."]
best: ["I'd try {{ name }}, {{ what }}.", "One is {{ name }}, {{ what }}."]
only: ["There's just one: {{ name }}, {{ what }}.", "The only match is {{ name }}, {{ what }}."]
another: ["There's {{ name }}, {{ what }}.", "You could try {{ name }}, {{ what }}."]
about: "That's {{ name }}, {{ what }}."
also: ["There's also {{ names | listed }}.", "Or there's {{ names | listed('or') }}."]
more: ["I also have {{ names | listed }}.", "Others are {{ names | listed }}."]
all: "{% if count > 3 %}Those were all. The first were{% else %}They are{% endif %} {{ names | listed }}."
which: [Which one shall I tell you about?, Which would you like to hear about?]
offer: [Would you like the details?, Shall I give you its details?, Want the details?]
pick: ["Shall we go with {{ name }}?", "Would {{ name }} suit you?"]
tell: "{% if name is defined %}For {{ name }}, the{% else %}The{% endif %} {{ label }} is {{ value }}."
unknown: I don't have the {{ labels | listed('or') }}{% if name is defined %} for {{ name }}{% endif %}.
none: ["Sorry, I can't find {{ wanted }}.", "I don't have {{ wanted }}, I'm afraid."]
no_more: "{% if count == 1 %}That's the only one that fits.{% else %}That's all of them.{% endif %}"
instead: ["How about {{ options | listed('or') }}?", "Would {{ options | listed('or') }} do instead?"]
relax:
  - Shall I try a different {{ labels | listed }}?
  - Shall I look again, whatever the {{ labels | listed }}?
lowest: That's already the lowest {{ label }} {{ "of those that fit" if narrowed else "I have" }}.
highest: That's already the highest {{ label }} {{ "of those that fit" if narrowed else "I have" }}.
anything_else: [Anything else you'd like to know?, What else can I tell you?, Is there anything more?]
go_on: [What would you like?, "Tell me what you have in mind."]
samples: These are made-up samples, by the way.
accepted: [Good choice., I hope you like it.]
welcome: [You're welcome., My pleasure.]
left: [All right., No problem.]
