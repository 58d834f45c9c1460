ask_favourite:
  - What's one dish that you could happily eat every week?
  - If you could have any dish for dinner tonight, what would it be?
my_favourite: I'd pick dumplings. I can't eat, but nearly every country invented its own.
recalled: I remember that you're fond of {{ dish }}.
admire:
  - Ah, {{ dish }}! I gather that the great appeal is {{ highlight }}.
  - The best thing about {{ dish }}, I'm told, is {{ highlight }}.
  - "{{ dish | cap }}! What wins me over is {{ highlight }}."
  - "{% if highlight is undefined %}Ah, {{ dish }}!{% else %}People love {{ dish }} for {{ highlight }}.{% endif %}"
roots:
  - We have {{ origin }} to thank for that.
  - That one goes back to {{ origin }}.
cuisine: "{{ cuisine }} food is a fine choice, with {{ dishes[:3] | listed }} to pick from."
plain:
  - Ah, {{ dish }}! I expect that no two cooks do that quite the same way.
  - I only know {{ dish }} from recipes, so you have the advantage of me.
disliked:
  - No {{ dish }} for you, then. Taste is partly in the genes, so it's nobody's fault.
  - Then {{ dish }} can stay off the menu.
  - Fair enough, that leaves more {{ dish }} for everyone else.
ask_about:
  - I don't know much about {{ dish }}. What goes into it?
  - You're ahead of me with {{ dish }}. How is it made?
my_taste: I can't taste a thing, so I go by other people's descriptions.
described:
  - "{% if part is defined %}So {{ part }} is at the heart of it. {% endif %}Now I can picture {{ dish }} much better."
ask_fridge:
  - Let me try to plan your next meal. What's one ingredient in your kitchen right now?
my_fridge: I have no kitchen, but I'd always keep eggs, since they're never far from being dinner.
stumped: I have no recipe that stars {{ ingredient }}, so here's a standby.
bare: Then here's one that's worth a trip to the shop.
no_recipe: I don't have a recipe for exactly that.
diet: Then let's keep it {{ diet }}.
idea_with:
  - With {{ used | listed }}, I'd make {{ dish }}.
  - "{{ used | listed | cap }} could be the start of {{ dish }}."
idea:
  - I'd go for {{ dish }}.
  - You could make {{ dish }}.
other_idea:
  - Then there's always {{ dish }}.
  - My next idea is {{ dish }}.
ask_method:
  - Would you like to hear how?
  - Shall I tell you how it's done?
  - Do you want the quick method?
ask_method_again: Would you like to hear how to make {{ dish }}?
my_way: Here's how I'd make {{ dish }}.
give_up: I'll hang up my apron, then. Toast has never let anyone down.
allergy: Do check every ingredient against your allergy, since I can't.
another_allergy: That's one more thing to watch for, and I'll keep it in mind.
dishes: For {{ cuisine }} food, I'd start with {{ dishes | listed }}.
origin: You can trace {{ dish }} back to {{ origin }}.
ingredients: For {{ dish }}, it's usually {{ parts | listed }}.
method: I don't have a full recipe for {{ dish }}, but you'd start with {{ parts | listed }}.
