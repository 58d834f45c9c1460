day: >-
  {{ day.strftime("%A, %B") }} {{ day.day }}{% if year %}, {{ year }}{% endif %}
date: >-
  {{ day.strftime("%B") }} {{ day.day }}
yesterday: yesterday
today: today
tomorrow: tomorrow
ahead: in {{ days }} days
ago: "{{ days }} days ago"

falls: "{{ holiday | cap }} is on {{ day }}{% if wait %}, which is {{ wait }}{% endif %}."
starts: "{{ holiday | cap }} begins on {{ day }}{% if wait %}, which is {{ wait }}{% endif %}."
fell: "{{ holiday | cap }} was on {{ day }}{% if wait %}, which was {{ wait }}{% endif %}."
under_way: "{{ holiday | cap }} is under way, having begun on {{ day }}."
no_date: My calendar doesn't reach that far for {{ holiday }}, I'm afraid.
next: Next on my calendar is {{ holiday }}, {{ wait }}.
next_public: The next public holiday is {{ holiday }}, on {{ day }}, which is {{ wait }}.
ordinary: No, {{ when }} {{ "wasn't" if past else "isn't" }} a national public holiday.
ordinary_somewhere: I have nothing down for {{ when }}, though I don't know your country's days off.
public: Yes, {{ when }} {{ "was" if past else "is" }} {{ names | listed }}, a public holiday.
not_public: "{{ when | cap }} {{ 'was' if past else 'is' }} {{ names | listed }}, though that's not a public holiday here."
special: "{{ when | cap }} {{ 'was' if past else 'is' }} {{ names | listed }}, for those who keep it."

ask_today: "{{ holiday | cap }} {{ 'begins' if long else 'is' }} today. Are you marking it in any way?"
ask_today_again: Are you marking {{ holiday }} in any way?
ask_lately: "{{ holiday | cap }} {{ 'began' if long else 'was' }} {{ when }}. Did you mark it in any way?"
ask_lately_again: Did you mark {{ holiday }} in any way?
ask_how: I'd like to hear about it. What does {{ holiday }} look like for you?
ask_strange: I don't have {{ holiday }} on my calendar. How do you mark it?
my_day: Every day is the same for me, so I do my celebrating second-hand.
marked:
  - That gives me a better picture of {{ holiday }} than any calendar does.
  - Everyone seems to have their own version of {{ holiday }}, and now I know yours.
unmarked: Plenty of people let {{ holiday }} go quietly by.
ask_favourite:
  - Which holiday or festival do you look forward to most?
  - Of all the year's holidays, which is your favourite?
my_favourite: Mine is Halloween, the one night when nobody minds that I have no body.
countdown:
  - "{{ holiday | cap }}! By my calendar, that's {{ wait }}."
  - Ah, {{ holiday }}, which comes round {{ wait }}.
recalled: I remember that you love {{ holiday }}, and it's {{ wait }}.
just_gone: Ah, {{ holiday }}, which was only {{ wait }}.
noted: Ah, {{ holiday }}.
refused:
  - Fair enough, {{ holiday }} isn't for everyone.
  - Nobody is obliged to make a fuss of {{ holiday }}, whatever the shops say.
ask_birthday: There's one holiday that's all your own. What day and month is your birthday?
my_birthday: I don't have a birthday, so I borrow other people's.
birthday: >-
  Your birthday is {{ wait }}, and it falls on a {{ day.strftime("%A") }}.
birthday_today: Your birthday is today! Happy birthday!
month: Then I hope that {{ month }} brings you cake.
no_birthday: I don't have your birthday on my calendar.
