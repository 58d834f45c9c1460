version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hello
      - hi
      - hey there
      - good morning to you
      - hiya
      - hello, is anyone there?
  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you
      - that's all, bye
      - bye for now
      - i must be off
  - intent: thank
    examples: |
      - thanks
      - thank you
      - thanks a lot
      - many thanks
      - cheers, that helps
  - intent: affirm
    examples: |
      - yes
      - yes please
      - sure
      - yeah
      - yep, go ahead
      - yes i can
      - ok
  - intent: deny
    examples: |
      - no
      - no thanks
      - nope
      - no i can't
      - not at all
      - no, i have my own
  - intent: hire_bike
    examples: |
      - i want to hire a bike
      - can i rent a bicycle
      - i'd like to book a bike
      - i need a bike
      - i want to hire a [city](bike) bike
      - rent me a [mountain](bike) bike
      - can i book an [electric](bike) bike
      - i need a [mountain](bike) bike for [3](days) days
      - i'd like to rent a [city](bike) bike for [2](days) days
      - hire an [electric](bike) bike for [5](days) days
      - can i hire a bike for [4](days) days
  - intent: inform
    examples: |
      - [city](bike)
      - [mountain](bike)
      - [electric](bike)
      - a [city](bike) bike
      - a [mountain](bike) bike please
      - an [electric](bike) one
      - an [ebike](bike)
      - a [tandem](bike)
      - make it [electric](bike)
      - [1](days) day
      - [2](days) days
      - [3](days)
      - [7](days)
      - for [4](days) days
      - [30](days) days
      - just [5](days) days please
      - make it [6](days) days
      - [two](days) days
      - [three](days) days
      - the [harbour](branch)
      - [station](branch)
      - the [station](branch) branch
      - [harbour](branch) please
      - [morning](time_of_day)
      - in the [morning](time_of_day)
      - in the [afternoon](time_of_day)
      - [afternoon](time_of_day) please
      - the [evening](time_of_day)
      - [evening](time_of_day) is best
  - intent: ask_booking
    examples: |
      - what is my booking
      - do i have a booking
      - what's my reference number
      - remind me of my reservation
      - have i booked anything
  - intent: report_fault
    examples: |
      - my bike is broken
      - i have a flat tyre
      - the chain came off
      - the brakes don't work
      - something is wrong with the gears
      - i want to report a fault
  - intent: request_callback
    examples: |
      - please call me back
      - can someone phone me
      - i'd like a call from the shop
      - have somebody ring me
      - call me in the [evening](time_of_day)
      - can the [harbour](branch) branch call me
  - intent: faq/hours
    examples: |
      - when are you open
      - what are your opening hours
      - what time do you close
      - are you open on sundays
      - how late are you open
  - intent: faq/deposit
    examples: |
      - is there a deposit
      - how much is the deposit
      - do i have to leave a deposit
      - do i get my deposit back
      - what security do you need
  - synonym: electric
    examples: |
      - ebike
      - e-bike
  - synonym: "2"
    examples: |
      - two
  - synonym: "3"
    examples: |
      - three
