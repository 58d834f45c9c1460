no_feed: I have no news feed set up, so I can't tell you what's happening today.
unreachable: I can't get the news just now. It may be worth asking again in a minute.
offer: I have the latest headlines, too. Would you like to hear one?
mine: I only pass the news on, and try to keep my own views out of it.
headline:
  - "From {{ outlet }}: {{ title }}"
  - "{{ outlet }} has this: {{ title }}"
  - "This is from {{ outlet }}: {{ title }}"
ask_more:
  - Would you like more on that?
  - Shall I read a little more of it?
  - Do you want the details?
ask_grim:
  - I can read more, if you want. Shall I?
  - Do you want to hear the rest?
ask_next:
  - Would you like another headline?
  - Shall I go on to the next story?
  - Do you want to hear another?
no_more: The headline is all that I have of that one.
sober:
  - Some news is hard to hear.
  - It's a lot to take in.
neutral:
  - I only have the outline, so there may be more to it.
  - I'm only the messenger on that one.
  - The full article would tell you more than I can.
nothing_on: I see nothing {{ "more " if more }}about {{ subject }} in my feeds.
offer_top: Would you like the top story instead?
all_read: That's all the news that I have for now.
enough: We'll leave the news there.
