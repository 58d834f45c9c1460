a fault is reported:
  - user: hello
    bot: ["I'm Helpdesk", report a fault]
  - user: my printer has stopped working
    slots: {device: printer}
  - user: the paper keeps jamming
    bot: Is it urgent?
  - user: where is the service desk?
    bot: [second floor, Is it urgent?]
  - user: no
    slots: {problem: the paper keeps jamming, urgent: false}
  - user: yes
    bot: anything else
    event: ticket_opened
  - user: no thanks
    ended: true

small talk is turned down:
  - user: let's talk about films
    module: reception
    buttons: [report a fault]
