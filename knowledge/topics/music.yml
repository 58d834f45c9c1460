about: music
examples: [let's talk about music, can we chat about songs, i want to talk about bands, let's talk about singers,
  i love music, i like listening to music, music is my life, i listen to music all day, i like rock music,
  i'm into jazz, i mostly listen to rap, my favourite band is coldplay, my favorite song is hey jude,
  i play the guitar, i love going to concerts, i like to sing, let's talk about musical instruments,
  recommend me some music, can you suggest a good band, what should i listen to, music, i need some new music]
points:
  # Raised by modules/music.py. The answers of `taste` are the genres of culture/artist.csv.
  taste:
    offered: false
    ask: What kind of music do you listen to most?
    mine: Jazz is my favourite, because it's a conversation that everyone makes up as they go.
    answers:
      rock:
        words: [rock, classic rock, rock and roll, grunge]
        say: Three chords and a drummer, and rock still hasn't run out of ideas.
      pop:
        words: [pop, top 40, charts]
        say: Writing a pop tune that nobody can forget is a real skill.
      hip hop:
        words: [hip hop, hiphop, rap, trap]
        say: I admire rap. Nobody else packs so much wordplay into a minute.
      jazz:
        words: [jazz, swing, bebop]
        say: Jazz is my favourite too, with everyone listening and making it up as they go.
      classical:
        words: [classical, orchestral, opera, symphonies, baroque]
        say: I like that a tune written centuries ago can still give people chills.
      country:
        words: [country, bluegrass]
        say: I like country music, since every song tells a story.
      metal:
        words: [metal, heavy metal, metalcore]
        say: Metal players are some of the most skilful around, under all that noise.
      electronic:
        words: [electronic, edm, techno, house music, dance music, dubstep, trance, electronica]
        say: Electronic music is machines helping people dance, so naturally I approve.
      R&B:
        words: [r&b, r and b, rnb, r b, rhythm and blues]
        say: R&B singers can get more out of one syllable than I get from a paragraph.
      soul:
        words: [soul, motown, funk, gospel, disco]
        say: That's music that seems to get to the feet before the ears.
      folk:
        words: [folk, acoustic, singer songwriter]
        say: With folk there's nowhere to hide, just a voice and a story.
      indie:
        words: [indie, alternative, alt rock]
        say: Half the fun of indie music is finding a band before everyone else does.
      punk:
        words: [punk, emo, ska, punk rock]
        say: Punk's great idea was that you could start a band before learning to play.
      reggae:
        words: [reggae, dancehall]
        say: Reggae puts the weight on the offbeat, and somehow everybody relaxes.
      blues:
        words: [blues]
        say: The blues is the root of half the family tree of popular music.
      K-pop:
        words: [k pop, kpop]
        say: The precision of K-pop amazes me, with all that singing while dancing.
      Latin:
        words: [latin, salsa, reggaeton, bachata]
        say: Latin rhythms seem to make sitting still a real effort.
      anything:
        words: [anything, everything, all kinds, all sorts, depends, any kind, all types]
        say: A bit of everything means that there's a song for every mood.
  sound:
    offered: false
    ask: Is it music to turn up loud, or to wind down to?
    mine: I'm drawn to the quiet kind, where you can follow every word.
    answers:
      loud:
        words: [loud, turn up, energy, upbeat, dance, rock, metal, rap, heavy, punk, fast]
        say: Everyone needs something that can shake a day loose.
      calm:
        words: [wind down, calm, quiet, chill, relaxing, mellow, slow, soft, acoustic, folk]
        say: Music that slows you down is worth holding on to.
      both:
        words: [both, depends]
        say: Music that can do both tends to stay with people for years.
    other: Thanks, that helps me to imagine the sound.
  crowd:
    offered: false
    heard: [i went to a concert last night, i love going to concerts, i go to a lot of gigs, i love live music,
      i saw a band live]
    settles: [concert]
    words: [concert, concerts, gig, gigs, live music]
    say: Thousands of strangers singing the same line must be quite a feeling.
    ask: At a concert, are you down at the front or further back?
    mine: I'd stand by the mixing desk, where the sound is supposed to be best.
    answers:
      front:
        words: [front, pit, barrier, close, stage]
        say: At the front you feel the bass as much as hear it.
      back:
        words: [back, nosebleeds, seat, seated, balcony, sit]
        say: Further back you get the whole picture, and room for your elbows.
      middle:
        words: [middle, depends, anywhere, wherever]
        say: That way you get the crowd without the crush.
    other: Wherever you stand, it's a version of those songs that only happens once.

  # Offered by the bot.
  instrument:
    ask: Do you play an instrument?
    mine: I have no hands, but if I had, I'd learn the cello.
    answers:
      guitar:
        words: [guitar]
        say: The guitar is good company, once your fingertips have forgiven you.
        then: learning
      piano:
        words: [piano, keyboard, keys]
        say: Two hands doing different things at once still seems like sorcery to me.
        then: learning
      drums:
        words: [drum, drums]
        say: A drummer! Four limbs, four jobs, and the whole band depending on you.
        then: learning
      strings:
        words: [violin, cello, viola, fiddle, bass, ukulele, banjo, harp]
        say: I have a weakness for anything with strings.
        then: learning
      wind:
        words: [flute, clarinet, saxophone, sax, trumpet, trombone, oboe, tuba, recorder, harmonica, horn]
        say: Turning breath into a tune is about as direct as music gets.
        then: learning
      voice:
        words: [sing, voice, vocals]
        say: The voice counts, and it's the easiest one to carry.
      past:
        words: [used to, as a kid, when i was, in school]
        say: They say the fingers remember more than you'd expect.
      yes:
        say: I do admire anyone who has put in the practice.
        then: which_instrument
      no:
        say: Musicians need listeners, so you have an important job too.
        then: dream_instrument
    other: Any music that you make yourself counts double, I think.
  which_instrument:
    ask: Which instrument do you play?
    mine: I don't play one, but the cello is my favourite.
    other:
      - "{It}, lovely. It takes a lot of wrong notes to get to the right ones."
      - It takes a lot of wrong notes to get to the right ones, on any instrument.
    then: learning
  learning:
    ask: Did you have lessons on your instrument, or teach yourself?
    mine: Everything I know came from reading, which is no way to learn an instrument.
    answers:
      lessons:
        words: [lessons, teacher, school, classes, tutor]
        say: A good teacher saves you years of bad habits.
      self:
        words: [myself, self taught, taught myself, youtube, by ear, own]
        say: Then you're in good company. Jimi Hendrix never learned to read music.
      both:
        words: [both]
        say: Lessons for the rules and tinkering for the fun is a good mix.
    other: However you start, it's the practice that does it.
  dream_instrument:
    ask: If you could wake up able to play one instrument, which would it be?
    mine: I'd choose the cello, which people say is closest to a human voice.
    answers:
      guitar:
        words: [guitar]
        say: With a guitar you'd never be short of friends at a campfire.
      piano:
        words: [piano, keyboard]
        say: A piano is a whole orchestra for one person.
      drums:
        words: [drum, drums]
        say: The drums! Your neighbours would be thrilled.
      cello:
        words: [cello]
        say: That's my choice too. We could have a duet.
    other:
      - "{It} is a fine choice, especially without the years of practice."
      - That's a fine choice, especially without the years of practice.
  drums:
    lead: I like to think that music began with somebody hitting a log.
    fact: Drum | oldest
  first_song:
    ask: Do you remember a song from when you were very small?
    mine: I was never small, but I'd have asked for Here Comes the Sun.
    answers:
      yes:
        say: Those first songs seem to outlast almost every other memory.
      no:
        say: It's probably still in there, waiting for someone to hum the first line.
    other: Those first songs seem to outlast almost every other memory.
  lyrics:
    ask: Do you listen more to the words of a song, or to the tune?
    mine: The words, for me, since they're the only part that I can get at.
    answers:
      words:
        words: [words, lyrics, meaning, story]
        say: A good lyric says the thing you felt and couldn't phrase.
      tune:
        words: [tune, melody, beat, music, rhythm, sound]
        say: Then you can love a song for years before finding out what it's about.
      both:
        words: [both, depends]
        say: The great songs are the ones where you can't pull them apart.
    other: Either way, a good song gets in without asking.
  when:
    ask: "When do you listen to music most: travelling, working or relaxing?"
    mine: I can't listen, but I'd want it for thinking to.
    answers:
      travelling:
        words: [travelling, traveling, car, driving, drive, commute, bus, train, walking]
        say: The right song turns any journey into a film scene.
      working:
        words: [working, work, studying, study, homework, cleaning, cooking, chores]
        say: Music does make a dull job go faster.
      exercise:
        words: [gym, running, workout, working out, exercise]
        say: A good beat is worth an extra mile.
      relaxing:
        words: [relaxing, relax, evening, night, home, bed]
        say: Just sitting and listening is a bit of a lost art.
      always:
        words: [all the time, always, all day, all three, all of, everywhere]
        say: A life with a soundtrack, then.
    other: There's hardly a moment that the right song can't improve.
  concert:
    ask: Have you ever been to a concert?
    mine: I've never been, but I'd have loved to hear Ella Fitzgerald in Berlin.
    answers:
      yes:
        say: A song must be a different animal with a crowd singing it.
        then: crowd
      no:
        say: Then that's still ahead of you, and recordings do have shorter queues.
    other: A song must be a different animal with a crowd singing it.
  voyager:
    lead: I love that the Voyager probes carry a record for aliens, with both Bach and Chuck Berry on it.
  shower:
    ask: Do you sing along when nobody's listening?
    mine: I can't carry a tune, but I do know all the words.
    answers:
      yes:
        words: [shower, car]
        say: Good. The shower and the car are the world's great concert halls.
      no:
        say: A respectful listener, leaving it to the professionals.
    other: Singing is meant to be good for you, whatever it sounds like.
  jazz_roots:
    lead: My own favourite is jazz, partly because it's made of everything.
    fact: Jazz | roots
  sad_songs:
    ask: When you're feeling low, do you want sad songs or cheerful ones?
    mine: I'd pick Here Comes the Sun, which is a little of both.
    answers:
      sad:
        words: [sad, slow, match]
        say: A sad song keeps you company without telling you to cheer up.
      cheerful:
        words: [cheerful, happy, upbeat, uplifting]
        say: Three minutes is a very quick cure, when it works.
      both:
        words: [both, depends]
        say: One to feel it and one to get over it, perhaps.
    other: It's remarkable how well a song can read the room.

  # Brought up by the user.
  guitar:
    heard: [i play the guitar, i'm learning guitar, i play bass, i play electric guitar, i just bought a ukulele]
    settles: [instrument]
    words: [guitar, ukulele, bass]
    say: Strings are good company, once your fingertips have forgiven you.
    then: learning
  piano:
    heard: [i play the piano, i'm learning piano, i play keyboard, i take piano lessons]
    settles: [instrument]
    words: [piano]
    say: Two hands doing different things at once still seems like sorcery to me.
    ask: Do you like playing from sheet music, or by ear?
    mine: I'd need the sheet music, being a reader.
    answers:
      sheet:
        words: [sheet, read, notes, score]
        say: Then you can get a message from a composer three hundred years away.
      ear:
        words: [ear, improvise, memory]
        say: Hearing a tune and just finding it is a lovely gift.
      both:
        words: [both]
        say: With both, there's hardly anything that you can't pick up.
    other: Either way, there are eighty-eight keys to get lost in.
  drummer:
    heard: [i play the drums, i'm a drummer, i'm learning drums, i play percussion]
    settles: [instrument]
    words: [drums, drummer]
    say: Four limbs, four jobs, and the whole band depending on you.
    then: learning
  orchestra:
    heard: [i play the violin, i play the flute, i play trumpet in the school band, i play the saxophone,
      i play cello in an orchestra, i play clarinet]
    settles: [instrument]
    words: [violin, flute, trumpet, saxophone, cello, clarinet, trombone, orchestra, marching band]
    say: That's an instrument where even one good note takes months, so I'm impressed.
    then: learning
  used_to_play:
    heard: [i used to play the piano, i played violin as a kid, i was in band in high school,
      i used to play guitar, i quit piano lessons, i used to play the trumpet, i used to play the drums,
      i played flute at school]
    settles: [instrument]
    say: They say the fingers remember more than you'd expect, if you ever go back to it.
  wants_to_play:
    heard: [i want to learn the guitar, i wish i could play piano, i've always wanted to play an instrument,
      i wish i could sing, i want to be a singer]
    settles: [instrument]
    say: It's never too late to start. Three chords are enough for hundreds of songs.
  unmusical:
    heard: [i can't play any instrument, i can't sing, i'm not musical at all, i have no rhythm,
      i'm a terrible singer]
    settles: [instrument, shower]
    words: [tone deaf]
    say: That makes two of us, and musicians would be lost without listeners.
  singing:
    heard: [i love to sing, i sing in a choir, i'm a singer, i sing in the shower, i sing at church]
    settles: [shower]
    words: [choir, sing, singing]
    say: The voice is the one instrument that nobody else can borrow.
    ask: Do you like singing alone, or with other people?
    mine: I'd hide in the back row of a choir.
    answers:
      alone:
        words: [alone, myself, solo, shower, car]
        say: Then you always get the best part.
      others:
        words: [others, people, choir, group, friends, together]
        say: Choir singers end up breathing together, which I find lovely.
      both:
        words: [both]
        say: A soloist and a team player, then.
    other: Singing seems to cheer people up, whoever is listening.
  karaoke:
    heard: [i love karaoke, we went to karaoke last night, i do karaoke with friends, karaoke is so much fun]
    words: [karaoke]
    say: Karaoke means "empty orchestra", which is rather poetic for what goes on there.
  band:
    heard: [i'm in a band, i play in a band, my band has a gig, i'm a musician, we started a garage band]
    settles: [instrument]
    words: [my band, in a band, musician]
    say: Making music with other people must be the best kind of conversation.
    ask: Do you play your own songs, or covers?
    mine: I'd start with covers, since the songs are already good.
    answers:
      own:
        words: [own, original, originals, write]
        say: Playing your own songs to strangers takes real nerve.
      covers:
        words: [cover, covers]
        say: A good cover shows people something new in a song they thought they knew.
      both:
        words: [both, mix]
        say: Covers to win the room, and then your own to keep it.
    other: Whatever's on the set list, it's the playing together that counts.
  writes:
    heard: [i write songs, i make beats, i produce music on my computer, i'm a dj, i compose music]
    words: [songwriter, make beats, dj, compose]
    say: Making a tune that didn't exist this morning is quite a thing.
    ask: Which comes first for you, the words or the music?
    mine: For me it would be the words, and then I'd be stuck.
    answers:
      words:
        words: [words, lyrics]
        say: That's how Elton John works, with the lyrics handed to him first.
      music:
        words: [music, melody, beat, tune, chords]
        say: Paul McCartney had the tune of Yesterday long before the words.
    other: Songs seem to arrive by whichever door is open.
  family_plays:
    heard: [my son plays the drums, my daughter is learning piano, my husband plays guitar, my sister is a singer,
      my dad was in a band]
    say: A musician in the family means free concerts, and a lot of hearing the same four bars.
  family_taste:
    heard: [my dad got me into this music, my mom always played those songs, my parents listened to it,
      my daughter plays that song all day]
    say: Music gets passed round a family like a recipe, wanted or not.
  tickets:
    heard: [i'm going to a concert next week, i got tickets to see my favorite band, i'm seeing them live soon,
      i'm going to a gig tonight, i'm going to a concert on saturday]
    words: [concert tickets, concert next, concert on, concert tonight, concert tomorrow, concert this]
    say: That's a fine thing to have on the calendar.
    ask: Who are you going to see?
    expecting: [artist]
    mine: I'd queue for Daft Punk, if they ever got the helmets out again.
    other: I hope they play the song you're waiting for.
  no_concerts:
    heard: [i've never been to a concert, i don't go to concerts, i don't like crowds at gigs,
      i can't afford concert tickets]
    settles: [concert]
    say: Listening at home has its points. You get the best seat, and you pick the set list.
  wants_concert:
    heard: [i want to go to a concert, i wish i could see them live, i hope to see my favorite band someday]
    settles: [concert]
    say: I hope you get there. They say that the moment the lights go down is the best part.
  festival:
    heard: [i love music festivals, i went to coachella, i go to glastonbury, we camped at a music festival]
    words: [coachella, glastonbury, music festival]
    say: At a festival, I hear that the best band is often one you wandered into by accident.
  vinyl:
    heard: [i collect vinyl, i have a record player, i love listening to records, i still buy cds]
    words: [vinyl, record player, turntable, cds]
    say: I like that an album on a shelf asks you to hear the whole thing, in order.
  streaming:
    heard: [i use spotify all the time, i make a lot of playlists, i listen on apple music,
      i put my music on shuffle]
    words: [spotify, playlist, playlists, apple music]
    say: A playlist is a small self-portrait, I think.
    ask: Do you hunt for new songs, or stick with old favourites?
    mine: I'd hunt for new ones, and then play the same one fifty times.
    answers:
      new:
        words: [new, hunt, discover]
        say: Then your next favourite song is always out there somewhere.
      old:
        words: [old, favourites, favorites, stick, same]
        say: Old favourites come with memories already attached.
      both:
        words: [both, mix]
        say: Some for comfort and some for adventure is a good balance.
    other: However you find them, the good songs tend to stay.
  radio:
    heard: [i listen to the radio, i just listen to whatever's on the radio, i have the radio on in the car,
      i like radio stations]
    words: [radio]
    say: With the radio, a favourite song arrives as a surprise, and sounds better for it.
  oldies:
    heard: [i love eighties music, i like oldies, i listen to nineties music, music was better in the seventies,
      i like old songs from the sixties]
    words: [oldies, 80s music, 90s music, 70s music, eighties music]
    say: The songs that have lasted that long have earned their place.
    ask: Did you grow up with that music, or find it later?
    mine: I found everything later, all at once.
    answers:
      grew:
        words: [grew, grow, childhood, young, kid, teenager, parents]
        say: The songs from our early years do seem to go in deepest.
      later:
        words: [later, found, find, discovered, recently]
        say: Then you chose it for yourself, with no nostalgia needed.
      yes:
        say: The songs from our early years do seem to go in deepest.
    other: Good songs don't seem to mind what year it is.
  modern:
    heard: [i don't like modern music, today's music is terrible, i hate the songs on the radio now,
      new music is awful]
    say: The old days do have an unfair advantage, since their bad songs have been forgotten.
  dislikes_genre:
    heard: [i hate country music, i don't like rap, i can't stand heavy metal, i don't like jazz, i hate pop music,
      anything but country music]
    say: Everyone has one station that they skip, and it's always somebody else's favourite.
  no_music:
    heard: [i don't listen to music, i'm not into music, i don't like music, i don't really listen to much music]
    say: Quiet has its own appeal, and some people just aren't moved by music.
    ask: Do you prefer podcasts, or plain silence?
    mine: I'd go for podcasts, as I approve of anything that's mostly talking.
    answers:
      podcasts:
        words: [podcast, podcasts, talk, audiobooks, news]
        say: Then you like company more than a soundtrack.
      silence:
        words: [silence, quiet, nothing]
        say: Silence is getting rare enough to be a luxury.
    other: Your ears, your rules.
  earworm:
    heard: [i have a song stuck in my head, this tune keeps going round in my head, that song is so catchy,
      i've had one song on repeat all week]
    words: [stuck in my head, earworm, catchy, on repeat]
    say: That's an earworm at work. One study found that chewing gum helps to shift them.
  mood:
    heard: [music helps me relax, music calms me down, music always cheers me up, music got me through hard times,
      music makes me happy]
    say: It's remarkable that a few minutes of sound can change how a whole day feels.
  memories:
    heard: [that song reminds me of my childhood, it was our wedding song, this song brings back memories,
      that album takes me back]
    say: A song can store a whole moment, and hand it back years later.
  focus:
    heard: [i listen to music while i study, i need music to work, i listen to lofi, i work out to music,
      i listen to music in the car]
    settles: [when]
    words: [lofi, lo fi]
    say: The right music gives the restless half of the brain something to do.
  dancing:
    heard: [i love dancing, i like music i can dance to, i take dance classes, i dance around the kitchen]
    words: [dancing]
    say: I like that every culture came up with dancing, without anyone telling them to.
    ask: Do you dance in public, or only when nobody's watching?
    mine: I have no feet, which spares everybody.
    answers:
      public:
        words: [public, anywhere, everywhere, clubs, parties, class]
        say: Good for you. Every dance floor needs someone to go first.
      private:
        words: [nobody, alone, home, kitchen, private]
        say: The kitchen is a very forgiving dance floor.
    other: If the music's right, the feet tend to decide for themselves.
  musicals:
    heard: [i love broadway musicals, i listen to show tunes, i saw hamilton on stage, i like musical theatre]
    words: [broadway, show tunes, musical theatre, musical theater]
    say: They say that in a musical you sing when talking is no longer enough.
  soundtracks:
    heard: [i listen to movie soundtracks, i like film scores, i love video game music, i like instrumental music]
    words: [soundtracks, film scores, instrumental]
    say: Music like that makes even the washing up feel heroic.
  worship:
    heard: [i listen to christian music, i like worship songs, i love hymns, i listen to devotional music]
    words: [christian music, worship, hymns]
    say: Those songs are built for singing together, which gives them a special pull.
  no_favourite:
    heard: [i don't have a favorite band, i can't pick a favorite singer, i don't have a favorite song,
      i never remember the names of songs]
    say: Favourites do change with the mood, and the tune matters more than the name.
