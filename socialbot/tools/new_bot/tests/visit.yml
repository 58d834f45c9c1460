# The clock in a test stands at noon on Tuesday 9 March 2027.

a visit is corrected and then booked:
  - user: book a visit for two people on saturday
    bot: Guided or self-guided?
  - user: guided
    buttons: [Yes, No]
  - user: no, make it three people
    slots: {day: 2027-03-13, guests: 3, tour: guided}
  - user: yes
    bot: See you on Saturday!
    event: visit_booked

mondays are refused:
  - user: i'd like to book a visit
  - user: monday
    bot: [closed on Mondays, Which day]

a question is answered from the documents:
  - user: how much does a ticket cost?
    bot: 8 pounds
    source: Visiting the garden
