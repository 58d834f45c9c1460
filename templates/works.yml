# Shared by the topics of modules/works. `it` is the work's name, and its table's columns are there too.
# A topic overrides a line with the same key, or with `<label>_<key>` for one kind of thing.
view:
  - What I like about {{ it }} is {{ highlight }}.
  - Ah, {{ it }}! I love {{ highlight }}.
  - With {{ it }}, what gets me is {{ highlight }}.
again: So {{ it }} it is.
heard_of:
  - I know {{ it }} by reputation, but not well.
  - I've come across {{ it }}, though I only know a little.
unknown:
  - I don't know {{ it }}, so you're the expert here.
  - "{{ it | cap }} is a new one to me."
describe:
  - No spoilers, then. I'll only say that {{ it }} is {{ description }}.
  - Then I won't give much away. {{ it | cap }} is {{ description }}.
both_new: Then {{ it }} is new to both of us.
loved:
  - So you really enjoyed {{ it }}.
  - That's high praise for {{ it }}.
mixed:
  - A middling verdict for {{ it }}, then.
  - Not a disaster, then, but {{ it }} didn't quite win you over.
disliked:
  - Fair enough, so {{ it }} isn't for you.
  - So {{ it }} left you cold. It would be dull if we all agreed.
need_taste: Gladly, once I know your taste.
tip:
  - My pick for you is {{ it }}, {{ description }}.
  - You might enjoy {{ it }}, {{ description }}.
  - I'd point you to {{ it }}, {{ description }}.
any_tip:
  - Here's a wild card. Try {{ it }}, {{ description }}.
  - For something different, there's {{ it }}, {{ description }}.
tip_known:
  - You're ahead of me on {{ it }}, then.
  - I might have guessed that you'd know {{ it }}.
tip_missed:
  - Ah, so I missed with {{ it }}. I'll aim better next time.
  - Then I'll cross {{ it }} off your list.
tip_new:
  - Then {{ it }} is one for your list. I love {{ highlight }}.
  - You have {{ it }} to look forward to, then. I like {{ highlight }}.
tip_taken:
  - Good! Do tell me what you make of {{ it }}.
  - I hope that {{ it }} lives up to my recommendation.
