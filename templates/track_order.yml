started: [Let me check., Let's have a look.]
noted: [Here's what I have., I've found it.]
