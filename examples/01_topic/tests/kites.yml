the topic outlives a restart:
  - user: can we talk about kites
    bot: Have you ever flown a kite?
  - user: yes, often
    bot: best wind
  - restart: true
    user: in scotland
    bot: Scotland is good for kites.
