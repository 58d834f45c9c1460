ask_been:
  - What's the best place that you've ever visited?
  - Of all the places you've been, which would you go back to first?
my_been: I've never been anywhere, but Iceland is top of my list.
ask_home:
  - Which city or country do you call home?
  - What part of the world do you live in?
my_home: I live on a computer, so I get all my scenery second-hand.
ask_wish:
  - If someone handed you a free ticket to anywhere, where would you go?
my_wish: I'd go to Iceland, to see volcanoes under glaciers.
recalled: I remember how much you liked {{ place }}.
vague_been: "{{ place | cap }}! A good trip doesn't need to be a pin on my map."
vague_home: I can't find that on my map, but home needn't be famous.
vague_wish: "{{ place | cap }}! I'd better leave the route to you."

# A place that the atlas knows, by what the user said of it.
home:
  - "{{ place | cap }}! So you live somewhere known for {{ highlight }}."
  - Ah, {{ place }}. I know it for {{ highlight }}, though you'll know it far better.
origin:
  - "{{ place | cap }}! So you come from a place known for {{ highlight }}."
been:
  - "{{ place | cap }}! I know it mostly for {{ highlight }}."
  - I envy you {{ place }}. It's famous for {{ highlight }}.
wish:
  - I can see why, when {{ place }} is famous for {{ highlight }}.
  - "{{ place | cap }} is a fine thing to aim for, if only for {{ highlight }}."
going:
  - A trip to {{ place }}! It's famous for {{ highlight }}.
unvisited:
  - I haven't been to {{ place }} either, though I hear it's worth it for {{ highlight }}.
named:
  - "{{ place | cap }} always makes me think of {{ highlight }}."
  - Ah, {{ place }}, famous for {{ highlight }}.
noted: Ah, {{ place }}.
disliked:
  - So {{ place }} isn't for you. No place suits everyone, whatever the brochures say.
  - Then we'll cross {{ place }} off the list.
about_home: What do you like best about living in {{ place }}?
about_origin: What do you like best about {{ place }}?
about_been:
  - What do you remember best about {{ place }}?
  - What was the best part of {{ place }} for you?
about_wish:
  - What draws you to {{ place }}?
  - What would you do first in {{ place }}?
  - What's the appeal of {{ place }} for you?
about_going: What are you most looking forward to in {{ place }}?
drawn_home: That's a side of {{ place }} that I'd never get from a map.
drawn_origin: That's a side of {{ place }} that I'd never get from a map.
drawn_been:
  - That tells me more about {{ place }} than a guidebook would.
  - It's funny which parts of {{ place }} come home with you.
drawn_wish:
  - That's as good a reason for {{ place }} as any in the guidebooks.
  - Then I hope that you get to {{ place }} before long.
drawn_going: I hope that {{ place }} gives you just that.

# A place that it doesn't.
read_of:
  - I've read a little about {{ place }}.
  - "{{ place }} I know only from reading."
ask_where:
  - "{{ place }} isn't on my map yet. What's the nearest big city?"
  - You've got me with {{ place }}. Which country or big city is it near?
my_map: My map has only a few hundred places on it, so I'm always glad of directions.
placed:
  - "Now I can place {{ place }}. I know {{ other }}{% if highlight is defined %} for {{ highlight }}{% endif %}."
unplaced: Then {{ place }} is beyond the edge of my map, which makes me more curious about it.
off_the_map: I'm afraid that isn't all on my map, so I can't measure it.
no_home: Tell me which big city you live in or near, and I can work that out.

is_in: "{{ place | cap }} is in {{ outer | join(', in ') }}."
is_beside: "{{ place | cap }} is in {{ outer }}, roughly {{ way }} of {{ other }}."
next_door: "{{ place | cap }} is right on the doorstep of {{ other }}."
distance: >-
  {{ place | cap }} is about {{ far }} {{ way }} of {{ other }}{% if hours %}, or some {{ hours }} hours in the air{% else %}, as the crow flies{% endif %}.
middle_distance: >-
  Very roughly, {{ place }} is {{ far }} {{ way }} of {{ other }}{% if hours > 4 %}, or {{ hours }} hours in the air{% endif %}.
miles: "{{ amount }} miles"
kilometres: "{{ amount }} kilometres"
known: "{{ place | cap }} is known for {{ highlight }}."
within:
  - While in {{ place }}, you could see {{ other }}, famous for {{ highlight }}.
  - I'd make time for {{ other }}, which is known for {{ highlight }}.
nearby: >-
  You could add on {{ other }}, {% if far is defined %}about {{ far }} away and {% endif %}known for {{ highlight }}.
outing: >-
  You could try {{ other }}, {% if far is defined %}about {{ far }} away and {% endif %}known for {{ highlight }}.
idea:
  - I'd send you to {{ place }}, in {{ outer }}. It's famous for {{ highlight }}.
  - You could try {{ place }}, in {{ outer }}, which is known for {{ highlight }}.
point_0: north
point_1: northeast
point_2: east
point_3: southeast
point_4: south
point_5: southwest
point_6: west
point_7: northwest
capital: The capital of {{ place }} is {{ capital }}.
