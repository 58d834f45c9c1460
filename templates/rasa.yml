# What the bot adds to a Rasa project's own responses. Repair uses the lines of form.yml.
no_check: Sorry, I can't reach the service that I need just now. Nothing is lost, so please try again.
slow_check: Sorry, the service that I need is too slow just now. Nothing is lost, so please try again.
not_run: >-
  Sorry, I can't reach the service that does this, so it hasn't been done. I've kept your answers.
  Shall I try again?
still_running: >-
  The service is slow, and is still working on that. I've kept your answers. Shall I check on it
  again?
unsure: >-
  Sorry, I sent that off but got no proper answer, so it may or may not have gone through. I've
  kept your answers. Shall I send it again?
paused: This conversation is paused, so I can't answer just now.
silent: Okay.
value: "{{ label }} {{ value }}"
on: "{{ label }} yes"
off: "{{ label }} no"
