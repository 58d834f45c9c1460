# `it` is a sport, a team or an athlete, and its table's columns are there too.
ask_sport:
  - Is there a sport that you play or follow?
  - Which sport do you enjoy most, to play or to watch?
ask_which: Oh, good. Which sport is it?
mine_sport: My favourite is curling. It's chess on ice, with frantic sweeping.
view:
  - What I like about {{ it }} is {{ highlight }}.
  - Ah, {{ it }}! I love {{ highlight }}.
sport_new: I don't know much about {{ it }}, so you're the expert here.
sport_disliked:
  - Fair enough, {{ it }} doesn't grab everyone.
  - Then I'll keep {{ it }} on the bench.
ask_role: With {{ it }}, do you take part yourself, or mostly watch?
mine_role: I can't play or watch, so I follow sport entirely through the match reports.

ask_team:
  - Is there {{ it | a }} team that you support?
  - Which {{ it }} team do you root for?
ask_which_team: Oh, good. Which team?
ask_other_team: Ah, so who is your team?
mine_team: I have no home town, so I lean towards whichever team is losing.
no_team: Then you get to enjoy every good game, and never have your weekend ruined.
team_known:
  - Ah, {{ it }}!
  - Oh, {{ it }}!
team_of_place: Cheering for {{ place }}! A team that carries a place's name carries its hopes too.
team_unknown: I don't know {{ it }}, so you're the expert here.
team_disliked: Every fan needs a team to boo, and yours is {{ it }}.
team_lost: Oh no. I don't get the scores, but a loss for {{ it }} must sting their fans.
ask_fan: Are you a fan of {{ it }}?
is_fan: Then I'll think of you whenever {{ it }} come up.
ask_rival: Is a win over {{ rival }} the sweetest of the season?
mine_rival: I stay neutral, but I do enjoy a good rivalry from a safe distance.
ask_form: I remember that you support {{ team }}. How have they been doing?

athlete_known: I know a little about {{ it }}.
athlete_unknown: I don't know {{ it }}, so you're ahead of me there.
athlete_disliked: Fair enough. A star like {{ it }} always divides the crowd.
sport_again: So {{ it }} is your sport.
team_of_other: Then I expect you hear plenty about {{ it }}, win or lose.
