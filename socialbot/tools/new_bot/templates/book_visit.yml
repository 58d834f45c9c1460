closed: Sorry, we're closed on Mondays.
booked: That's booked. See you on {{ weekday }}!
