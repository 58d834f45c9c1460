# Questions about the calendar. The holiday that a turn names is replaced with "easter".
when: [when is easter, when's easter, what day is easter, what date is easter this year, how many days until easter,
  how long till easter, when does easter start, when is easter next year, when is easter in 2030, what day of the week is easter,
  is easter soon, how far away is easter, is it easter today, how many sleeps to easter, when is it, when is that, when is independence day,
  when is australia day, do you know when easter is]
was: [when was easter, what day was easter, how long ago was easter, when was easter last year, has easter already been]
today: [is today a holiday, is it a holiday today, what holiday is it today, is tomorrow a holiday, is monday a public holiday,
  is there anything special about today, is it a bank holiday, was yesterday a holiday, are we celebrating anything today,
  what holiday is on december 26]
next: [what's the next holiday, when is the next public holiday, what holiday is coming up, any holidays soon,
  when is the next bank holiday, which holiday comes next, how long until the next holiday, what are the upcoming holidays]
birthday: [when is my birthday, how long until my birthday, how many days till my birthday, what day is my birthday on]
last: [what was the last holiday, which holiday did we just have, what holiday has just been]
other: [what is easter, why do we celebrate easter, do you celebrate easter, what's your favourite holiday, do you like easter,
  what day is it, what's the date today, what time is it, how was your day, how was your easter, when did easter originate,
  where does easter come from, what should i do for easter, where should i go on holiday, tell me about easter, let's talk about holidays,
  what are you doing for easter, when is your birthday, what do people eat at easter, what about you,
  when was the easter movie released, where is easter island, how long is a day on mars, when was d day, what should i get my mom for easter]
