a walk is found:
  - user: find me a hard walk in the hills
    bot: Beacon Ridge
    slots: {difficulty: hard, scenery: hills}
  - user: what's the length?
    bot: 11 miles
