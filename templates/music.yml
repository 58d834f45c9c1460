# See also works.yml.
ask_artist:
  - Who's your favourite singer or band?
  - Which singer or band have you been playing most lately?
ask_besides: I remember that you like {{ artist }}. Who else have you been listening to?
ask_who: Oh, good. Who is it?
mine_artist: My favourite band is Daft Punk, because they're people pretending to be robots.
ask_tried:
  - Do you listen to {{ it }}?
  - Do you like {{ it }}?
song_ask_tried: Do you know the song {{ it }} well?
mine_tried: I can't listen, so I only know {{ it }} from what people say.
describe:
  - Then that's music still to discover. Think of {{ it }} as {{ description }}.
ask_tip:
  - Do you know the music?
  - Have you heard much of that music?
mixed: So you can take or leave {{ it }}.
disliked:
  - Fair enough, not everyone gets on with {{ it }}.
  - Then I won't put {{ it }} on your playlist.
song_view:
  - Ah, {{ it }}! I love {{ highlight }}.
  - What I like about {{ it }} is {{ highlight }}.

ask_song:
  - Which song by {{ it }} do you like best?
  - What's your favourite song by {{ it }}?
ask_piece: Which piece by {{ it }} do you like best?
mine_song: >-
  {% if hit is defined %}I can't listen, but the one I know best from reading is {{ hit }}.
  {% else %}I can't listen, so I don't have a favourite by {{ it }}.{% endif %}
no_song: >-
  It's hard to pick just one by {{ it }}.{% if hit is defined %} I'd go for {{ hit }}.{% endif %}
other_song:
  - I'll take that as the place to start with {{ it }}.
  - Then that's the one I'll think of when someone mentions {{ it }}.

ask_live: Have you ever seen {{ it }} live?
mine_live: I've never been to a concert, which is one of the drawbacks of having no ears.
was_live: You've seen {{ it }} in person! I do envy you that.
not_live: Then I hope you get to hear {{ it }} with a whole crowd one day.
