given:
  settings: {generator: auto}  # tests have no generator unless they ask for one

the store answers:
  - user: when was the harbour light built?
    bot: "1871"
    source: Harbour Light

the annotator finds a code:
  - user: any news of px-1234
    bot: PX-1234 is on its way.

the generator speaks:
  - user: lately i have been getting into calligraphy
    bot: How did you get started with calligraphy?
    module: neural
