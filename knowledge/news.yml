examples: [what's in the news, tell me the news, read me the headlines, any news today, let's talk about the news,
  let's talk about current events, what's happening in the world, give me the latest headlines, is there any news about the election]
# A turn with one of these may be asking for the news.
signs: [news, headline, headlines, happening, latest, events]
# In "news about X" the subject follows one of these. In "X news" it comes first.
before_subject: [about, "on", regarding, from, with, in, for]
not_subjects: [the, a, an, any, some, me, us, my, your, you, i, is, are, there, what, what's, whats, tell, read, give, get, got, have, hear,
  today, today's, todays, tonight, now, right, this, morning, evening, week, please, top, main, current, recent, new, big, breaking, more,
  other, world, talk, chat, discuss, let's, lets, to, of, do, know, heard, check, play, want, like, going, daily, day, good, anything, it, show]
# After a story with one of these words the bot stays sober, and opens nothing cheerful.
grim: [abuse, accident, arrested, assault, attack, attacked, blast, blaze, bomb, bombing, cancer, casualties, collapse, conflict, crash,
  crashes, crisis, dead, deadly, death, die, died, dies, disaster, disease, drought, drown, drowned, dying, earthquake, epidemic,
  evacuated, explosion, famine, fatal, fire, flood, flooding, funeral, genocide, gunman, hostage, hurricane, hurt, injured, invasion,
  kidnapped, kill, killed, killing, landslide, layoff, massacre, missile, missing, mourn, murder, outbreak, quake, rape, refugee, riot,
  shooting, shot, stabbed, stabbing, starving, storm, suicide, terror, terrorist, toll, tornado, tragedy, trapped, tsunami, victim,
  violence, war, wildfire, wounded]
