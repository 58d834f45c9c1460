# turn.line("garden.ask_crop") reads the key ask_crop of this file.
# A list holds variants, which take turns. Quote a line that starts with {{ or holds a colon.
ask_crop: I'm fond of gardens. Do you grow anything to eat?
ask_which: Lovely. What do you grow?
ask_year: Ooh, {{ crop }}! Was it a good year?
no_crop: Flowers count too, and so does a well-kept weed.
good_year:
  - Well done! Nothing beats home-grown {{ crop }}.
  # This one is passed over until the bot knows the user's name.
  - Well done, {{ user }}! Nothing beats home-grown {{ crop }}.
bad_year: Better luck with the {{ crop }} next season.
