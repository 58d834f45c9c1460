# A search overrides any of these with the same key in templates/<its name>.yml. It may also add
# ask_<column>, tell_<column> and value_<column>.
ask: ["Which {{ label }} would you like?", "Any preference for the {{ label }}?"]
why: It helps me narrow things down.
why_optional: You can also say "I don't mind".
described: "{% if pairs %}with {{ pairs | listed }}{% else %}about which I know little{% endif %}"
wanted: "{% if pairs %}anything with {{ pairs | listed }}{% else %}anything{% endif %}"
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
lowest: That's already the lowest {{ label }} I have.
highest: That's already the highest {{ label }} I have.
anything_else: [Anything else you'd like to know?, What else can I tell you?, Is there anything more?]
go_on: [What would you like?, "Tell me what you have in mind."]
samples: These are made-up samples, by the way.
accepted: [Good choice., I hope you like it.]
welcome: [You're welcome., My pleasure.]
left: [All right., No problem.]
