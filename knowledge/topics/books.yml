about: books
examples: [let's talk about books, can we chat about novels, i want to talk about literature,
  let's talk about reading, i love reading, i like to read, i love books, i'm a bookworm, i read a lot,
  reading is my hobby, i'm reading a good book, i just finished a novel, my favourite book is jane eyre,
  my favorite author is stephen king, i like mystery novels, i read a lot of fantasy, let's talk about authors,
  recommend me a book, can you suggest a good novel, what should i read next, books, i need something to read]
points:
  # Raised by modules/books.py. The answers of `taste` are the genres of culture/book.csv.
  taste:
    offered: false
    ask: What kind of book do you usually reach for?
    mine: I reach for science fiction, and the funnier the better.
    answers:
      mystery:
        words: [mystery, mysteries, whodunit, detective, crime, true crime, murder]
        say: I love that a mystery plays fair, with every clue right there on the page.
      thriller:
        words: [thriller, thrillers, suspense, spy, action]
        say: A good thriller makes "one more chapter" last until morning.
      fantasy:
        words: [fantasy, magic, dragons, wizards]
        say: Any book that starts with a map has my attention.
      science fiction:
        words: [science fiction, sci fi, scifi, dystopian, space]
        say: That's my shelf too. It starts with "what if" and keeps going.
      romance:
        words: [romance, romantic, love stories, love story]
        say: Romance is proof that knowing the ending needn't spoil the journey.
      horror:
        words: [horror, scary, ghost, creepy]
        say: Horror on the page is sly, since it makes you build the monster yourself.
      classic:
        words: [classic, classics, literature, old books]
        say: The classics have been arguing with readers for ages, and still holding their own.
      historical:
        words: [historical, historical fiction]
        say: Historical fiction tells you how the past smelled, which textbooks leave out.
      nonfiction:
        words: [nonfiction, non fiction, history, science, factual, psychology, philosophy, "true"]
        say: I'm a great fan of true things, which never have to be plausible.
      memoir:
        words: [memoir, memoirs, biography, biographies, autobiography, autobiographies]
        say: A life story lets you borrow someone's mistakes without making them.
      self-help:
        words: [self help, self improvement, business, motivational]
        say: One good idea that you really use is worth the whole book.
      humour:
        words: [funny, humor, humour, comedy, comic novels]
        say: A book that makes you laugh aloud on a bus is a rare thing.
      adventure:
        words: [adventure, adventures]
        say: An adventure is the cheapest way to get shipwrecked safely.
      young adult:
        words: [young adult, ya, teen]
        say: Young adult books never waste a page, because their readers won't stand for it.
      children's:
        words: [children's, childrens, kids, picture books]
        say: The best children's books are only pretending to be for children.
      literary:
        words: [literary, fiction, novels, contemporary, drama]
        say: A novel is the nearest thing there is to being inside another head.
      anything:
        words: [anything, everything, all kinds, all sorts, depends, any kind]
        say: Reading a bit of everything is how I was brought up, too.
  progress:
    offered: false
    ask: Are you near the start of the book, or close to the end?
    mine: I read everything in one gulp, so I never get to be in the middle.
    answers:
      start:
        words: [start, started, beginning, first, early, just began, few pages, few chapters]
        say: Then it's all ahead of you, and I'll be careful not to spoil it.
      middle:
        words: [middle, halfway, half, midway]
        say: The middle is where a book either grabs you or goes back on the shelf.
      end:
        words: [end, almost, nearly, last, finishing]
        say: That's when people start reading slowly, to make it last.
      done:
        words: [finished, done, again, rereading]
        say: Then you know the ending, and I can stop tiptoeing around it.
    other: Wherever your bookmark is, I'll keep the rest to myself.
  about:
    offered: false
    ask: Is it a story, or is it about something true?
    mine: I like both, though true things make better conversation.
    answers:
      story:
        words: [story, fiction, novel, fantasy, mystery, thriller, romance, made up]
        say: A story that I know nothing about is my favourite kind to hear of.
        then: stayed
      "true":
        words: ["true", nonfiction, non fiction, real, history, memoir, biography, science]
        say: Then you'll come out of it knowing things that I don't.
    other: You've made me curious about it, which is the best review a book can get.
  stayed:
    offered: false
    ask: Is it the characters that pull you into a book, or the plot?
    mine: For me it's the characters. I'd follow Samwise Gamgee anywhere.
    answers:
      characters:
        words: [character, people, hero]
        say: A good character goes on living in your head after the last page.
      plot:
        words: [plot, story, twist, suspense, action, ending]
        say: A good plot is a machine for making you turn pages.
      writing:
        words: [writing, style, language, prose, world, setting, ideas]
        say: Some writers could describe a bus timetable and keep you reading.
      both:
        words: [both, everything, all]
        say: When the plot grows out of the people, you can't tell them apart.
    other: Whatever the hook is, you know it when you miss your stop.
  adaptation:
    offered: false
    heard: [the book was better than the movie, i always read the book before seeing the film,
      the movie ruined the book, i prefer the book to the film]
    say: A film has two hours, and a book has as long as it needs.
    ask: When a book is filmed, do you usually like it better on the page or on the screen?
    mine: I side with the page, but then I've never seen the screen.
    answers:
      page:
        words: [page, book, reading, novel]
        say: On the page you get to hear what everyone is thinking.
      screen:
        words: [screen, movie, film]
        say: The film does come with music, which no book has managed yet.
      both:
        words: [both, depends, same]
        say: They're two tellings of one story, and each keeps something that the other drops.
    other: Each reader has already cast the film in their head, so directors have a hard job.
  giving_up:
    offered: false
    heard: [i never finish books, i couldn't finish that book, i can't get through long books,
      i didn't finish the novel]
    say: Not every book deserves to be finished.
    ask: Do you push on to the end of a dull book, or give up on it?
    mine: I'd give up. There are too many good ones waiting.
    answers:
      push:
        words: [push, finish, end, keep going, stick]
        say: That's loyal of you, and now and then the last chapter repays it.
      quit:
        words: [give up, gave up, quit, stop, drop, put it down, move on]
        say: Quite right. A book has to earn its next chapter.
    other: One librarian's rule is to give any book fifty pages, and no more.

  # Offered by the bot.
  format:
    ask: Do you read on paper, on a screen, or with your ears?
    mine: Everything reaches me as plain text, so I've never had the pleasure of a cracked spine.
    answers:
      paper:
        heard: [i like holding the book, the old fashioned way]
        words: [paper, paperback, hardback, hardcover, real book, physical, print]
        say: Paper never runs out of battery, and you can feel how much story is left.
        then: shelves
      screen:
        words: [screen, kindle, ebook, phone, tablet, ipad, e reader]
        say: A whole library in one pocket still seems like magic to me.
      ears:
        words: [ears, audio, audiobook, audible, listen]
        say: Stories were told aloud long before they were written, so that's the traditional way.
      all:
        words: [all, both, mix, depends]
        say: A book for every situation, then. That's a serious reader's setup.
    other: Whatever gets the story into your head, I say.
  shelves:
    ask: Do you keep the books you've finished?
    mine: I keep every word, though I've nowhere to put a shelf.
    answers:
      yes:
        words: [keep, shelves]
        say: A shelf of finished books is a kind of diary.
      no:
        words: [give, donate, library, sell, pass]
        say: Then they get a second life with someone else.
    other: Books do have a way of multiplying when nobody's looking.
  tolkien:
    lead: I love it when a book gets out of hand, as The Lord of the Rings did.
    fact: The Lord of the Rings | sequel Hobbit
  childhood:
    ask: Did you have a favourite book as a small child?
    expecting: [book]
    mine: I was never small, but I'd have picked Winnie-the-Pooh.
    answers:
      yes:
        say: The first books go in deepest. People can recite them fifty years later.
      no:
        say: Plenty of people meet their book later on, and it counts just the same.
    other: The first books go in deepest. People can recite them fifty years later.
  author:
    ask: Is there an author whose books you'd read without even checking the cover?
    expecting: [author]
    mine: Mine is Douglas Adams, who could fit a joke and an idea into one sentence.
    answers:
      yes:
        say: Finding a writer you trust is like finding a friend.
        then: which_author
      no:
        say: Then each book has to win you over by itself, which is only fair.
    other: Finding a writer you trust is like finding a friend.
  which_author:
    ask: Which author is it?
    expecting: [author]
    mine: For me it's Douglas Adams.
    other: That's a writer I don't know, so you're ahead of me there.
  where:
    ask: "Where do you like to read: in bed, in a chair, or on the move?"
    mine: I read wherever I'm plugged in, but a window seat sounds ideal.
    answers:
      bed:
        words: [bed, night, before sleep]
        say: Reading in bed is a race between the chapter and your eyelids.
      chair:
        words: [chair, couch, sofa, armchair, living room, home]
        say: A good reading chair is one of civilisation's better ideas.
      moving:
        words: [move, train, bus, commute, plane, car, subway]
        say: A good book makes any journey too short.
      outside:
        words: [outside, park, beach, garden, porch, cafe, bath]
        say: That sounds like a fine spot, as long as the pages stay dry.
      anywhere:
        words: [anywhere, everywhere, all]
        say: A true reader needs only enough light.
    other: Any place will do once the book takes over.
  tsundoku:
    lead: The Japanese have a word, tsundoku, for buying books and letting them pile up unread. I find that very forgiving.
  last_page:
    ask: Do you ever peek at the last page first?
    mine: I can't help it, since I take in the whole thing at once.
    answers:
      yes:
        say: A rebel! Then you can enjoy how the author gets there.
      no:
        say: Such restraint. Authors everywhere thank you.
    other: The last page is always sitting right there, being tempting.
  genji:
    lead: I like how far back the novel goes. A lady of the Japanese court wrote one a thousand years ago.
    fact: The Tale of Genji | stature
  own_book:
    ask: If you wrote a book, would it be fiction or a true story?
    mine: Mine would be true, and mostly about octopuses.
    answers:
      fiction:
        words: [fiction, fantasy, novel, made up, mystery, sci fi, romance]
        say: Then you could put everyone you know in it and deny everything.
      "true":
        words: ["true", nonfiction, non fiction, memoir, my life, biography, real]
        say: Everybody has one story that nobody else could tell.
      no:
        say: Books need readers more than they need more writers.
    other: I'd be glad to read the first chapter of that.

  # Brought up by the user.
  not_much:
    heard: [i don't read much, i'm not much of a reader, i don't like reading, i haven't read a book in years,
      i hate reading, books are boring]
    say: Reading isn't everyone's way in, and there's no shame in that.
    ask: Do you prefer your stories on a screen, or told aloud?
    mine: I only have reading, so I envy the other ways a little.
    answers:
      screen:
        words: [screen, movie, film, tv, watch, games, youtube]
        say: A screen does the scenery for you, and brings its own music.
      aloud:
        words: [aloud, told, audio, audiobook, podcast, listen]
        say: That's the oldest way there is. Homer's audience never read a word.
      no:
        words: [neither]
        say: Real life has plenty of plot as it is.
    other: A good story is a good story, however it reaches you.
  no_time:
    heard: [i don't have time to read, i never find time for books, i wish i had more time to read,
      i want to read more, i'm too busy to read, i used to read a lot]
    say: Life does crowd out reading. Ten pages a night still comes to a dozen books a year.
  hard:
    heard: [i'm a slow reader, i have dyslexia, reading is hard for me, i lose focus when i read]
    words: [dyslexia, dyslexic]
    say: That takes real effort, and speed isn't the point. Listening to a book counts just as much.
  audiobooks:
    heard: [i listen to audiobooks, i love audible, i prefer audio books, i listen to books while driving]
    settles: [format]
    words: [audiobook, audiobooks, audible, audio book]
    say: A good narrator can make a book better than it was on paper.
    ask: Do you listen at normal speed, or faster?
    mine: I'd keep it at normal speed, out of respect for the pauses.
    answers:
      normal:
        words: [normal, regular, slow]
        say: Then you get the performance just as it was meant.
      faster:
        words: [faster, fast, double, speed up, sped]
        say: After that, I expect real people sound terribly slow.
    other: As long as the story gets through, any speed is right.
  kindle:
    heard: [i read on my kindle, i love my e-reader, i read ebooks on my phone, i prefer ebooks]
    settles: [format]
    words: [kindle, ebook, ebooks, kobo]
    say: A whole library in one pocket still seems like magic to me.
  paper:
    heard: [i prefer real books, i love the smell of old books, i like holding a paper book,
      nothing beats a physical book]
    settles: [format]
    say: Paper has its charms. Old books smell faintly of vanilla as the pages age.
  library:
    heard: [i go to the library a lot, i borrow books from the library, i love libraries,
      i was at the library today]
    words: [library, libraries]
    say: A building that hands you any book for free, on trust, is a wonderful idea.
    ask: Do you go in with a list, or just browse the shelves?
    mine: I'd browse, because the best book is usually next to the one you came for.
    answers:
      list:
        words: [list, know what, reserve, holds, plan]
        say: That's the efficient way, if you can get past the displays.
      browse:
        words: [browse, browsing, wander, look around]
        say: The best book is usually next to the one you came for.
      both:
        words: [both]
        say: A list to get you in, and three surprises to carry out.
    other: It's hard to leave a library with only one book.
  librarian:
    heard: [i'm a librarian, i work in a library, i work at a bookstore, i work in publishing, i teach literature]
    words: [librarian]
    say: So you match people with books for a living, which is a job I'd love.
  bookshop:
    heard: [i love bookstores, i buy too many books, i have a huge pile of unread books,
      i love second hand bookshops, i collect books]
    words: [bookstore, bookshop]
    say: Buying books and reading them are two separate hobbies, and both are respectable.
  club:
    heard: [i'm in a book club, my book club meets every month, i joined a reading group,
      we're reading it for book club]
    words: [book club, reading group]
    say: A book club is a fine way to read things you'd never have picked.
    ask: Does your group really talk about the book?
    mine: I'd be the one who kept steering us back to chapter nine.
    answers:
      yes:
        say: A serious club! I expect that the books you disagree on make the best evenings.
      no:
        words: [wine, gossip, chat]
        say: The book is often just the ticket to a good evening.
    other: I expect that the books you disagree on make the best evenings.
  writing:
    heard: [i'm writing a novel, i write short stories, i'm a writer, i'm working on a book,
      i like writing fiction, i write fan fiction]
    settles: [own_book]
    words: [writing a novel, writing a book, fan fiction]
    say: Filling a blank page takes nerve, and I admire it.
    ask: Do you plan your stories first, or find out as you write?
    mine: I find out as I go, one word at a time.
    answers:
      plan:
        words: [plan, outline, first, plot]
        say: Then you have a map for the muddy middle, where so many books sink.
      discover:
        words: [find out, as i go, as i write, wing, make it up, discover]
        say: Then you get to be your own first surprised reader.
      both:
        words: [both, bit]
        say: A rough map and the freedom to ignore it sounds ideal.
    other: Whatever gets the draft finished is the right method.
  wants_to_write:
    heard: [i want to write a book, i've always wanted to be a writer, i hope to publish a novel someday,
      my dream is to be an author]
    say: A page a day makes a whole novel in a year, which I find encouraging.
  poetry:
    heard: [i love poetry, i read poems, i write poetry, i like poems more than novels]
    words: [poetry, poem, poems]
    say: I love how much a poem fits into a small space. Emily Dickinson is my favourite.
    ask: Do you like poems to rhyme?
    mine: I like a rhyme that only nearly fits, as Dickinson's do.
    answers:
      yes:
        say: Rhyme is what makes a poem stick for life.
      no:
        say: Without rhyme, every word has to be there for its own sake.
    other: The poem usually knows what it needs.
  comics:
    heard: [i read comics, i love manga, i like graphic novels, i collect comic books]
    words: [comics, manga, graphic novel, comic book]
    say: In comics half of the story happens in the gaps between the panels.
    ask: Is it the art or the story that hooks you in a comic?
    mine: I only get the words, so it has to be the story.
    answers:
      art:
        words: [art, drawing, pictures, artwork]
        say: One good panel can do the work of three pages of prose.
      story:
        words: [story, plot, characters]
        say: Those stories get years to unfold, which few novels do.
      both:
        words: [both]
        say: When the two work together, there's nothing else like it.
    other: Words and pictures together can do things that neither can alone.
  school:
    heard: [i have to read it for school, we're reading a book in english class, i had to read that in high school,
      i study english literature]
    words: [english class]
    say: Set books have a hard job, since nobody likes being told what to enjoy.
  bedtime:
    heard: [i read to my kids every night, i read bedtime stories to my son, i read to my daughter at bedtime,
      i read picture books to my grandchildren]
    words: [bedtime story, bedtime stories]
    say: Being read to is something that children remember all their lives.
    ask: Do you do the voices when you read aloud?
    mine: I have only the one voice, so my wolf sounds just like my granny.
    answers:
      yes:
        say: Excellent. And I bet you're corrected if you get one wrong.
      no:
        say: Your own voice is the one they want anyway.
    other: Young listeners are strict critics, and they notice every skipped page.
  family_reads:
    heard: [my wife reads a lot, my daughter loves books, my son is always reading, my mom is a big reader,
      my friend lent me a book]
    say: It's handy to know a keen reader, since they do the sifting for you.
  before_bed:
    heard: [i read before bed, i read every night, reading helps me fall asleep, reading relaxes me,
      i read to escape]
    settles: [where]
    say: A few pages make a good doorway between the day and everything else.
  lots:
    heard: [i read a book a week, i read fifty books last year, i read several books at once, i read all the time,
      i'm a fast reader, i read every day]
    say: That's a lot of other lives to have lived.
    ask: Do you keep track of what you've read?
    mine: I never kept a list, and now I couldn't say where half of it came from.
    answers:
      yes:
        words: [goodreads, list]
        say: That list must read like a diary by now.
      no:
        say: The good ones keep track of themselves.
    other: The ones worth remembering tend to stay, list or no list.
  rereading:
    heard: [i reread my favorite books, i've read that book five times, i love rereading,
      i read it again every year]
    words: [reread, rereading]
    say: The book stays the same and you don't, so it's never quite the same read.
  series:
    heard: [i love long book series, i'm reading a trilogy, i'm waiting for the next book in the series,
      i like big thick books]
    say: The joy of a long story is not having to say goodbye to anyone for ages.
  short:
    heard: [i like short stories, i prefer short books, i read novellas, i enjoy essays]
    words: [short stories]
    say: A short story has no room to waste, so every sentence has a job.
  page_turner:
    heard: [i couldn't put the book down, i stayed up all night and couldn't stop reading, i can't stop reading it,
      i couldn't put it down]
    say: That's the best thing a book can do, even if you pay for it in the morning.
  cried:
    heard: [that book made me cry, i cried at the end of the novel, i love sad books, the book broke my heart]
    say: It's astonishing that marks on a page can do that to a person.
  topical:
    heard: [i'm reading a book about the roman empire, it's a book about world war two, i'm reading a biography,
      a book on economics, i'm reading a book about space]
    words: [book about, book on, biography]
    say: I love a book that leaves you knowing more, and itching to tell someone.
    then: progress
  between:
    heard: [i'm between books, i just finished my last book, i'm looking for my next book]
    say: That's a fine place to be, with every book in the world still possible.
  slump:
    heard: [i can't find a good book, i don't know what to read, i can't get into any book lately,
      nothing i read grabs me]
    say: Every reader hits a dry spell, and something short usually ends it.
    then: taste_tip
  taste_tip:
    ask: Would a mystery or something funny tempt you more?
    mine: Something funny always tempts me.
    answers:
      mystery:
        words: [mystery, detective, first]
        say: Then try And Then There Were None. It's short, and very hard to put down.
      funny:
        words: [funny, second, humor, comedy]
        say: Then try The Hitchhiker's Guide to the Galaxy, which is my own favourite.
    other: Ask a librarian what they last loved. It rarely fails.
  news:
    heard: [i mostly read the news, i read magazines, i just read articles online,
      i read the newspaper every morning]
    words: [magazines, newspaper]
    say: That all counts as reading, and over a year it adds up to a stack of books.
  scripture:
    heard: [i read the bible, the bible is my favorite book, i read the quran every day, i study scripture]
    words: [bible, quran, torah, scripture]
    say: That's a book that people spend a whole life with, and keep finding more in.
  languages:
    heard: [i read books in spanish, i'm reading in french to learn the language, i like translated novels,
      i read in two languages]
    say: Reading across languages shows you how differently the same thought can be built.
  no_fiction:
    heard: [i don't read fiction, i don't like novels, i hate fantasy books, i don't like romance novels,
      i can't stand the classics]
    say: Knowing which shelves to skip saves a lot of time in a bookshop.
  no_favourite:
    heard: [i don't have a favorite book, i can't pick one favorite book, i don't remember the title of the book,
      i can't remember the author]
    say: Books do run together. Often it's the feeling that stays, long after the title has gone.
  cookbooks:
    heard: [i read cookbooks, i love travel books, i read textbooks, i read technical manuals]
    words: [cookbook, cookbooks, textbooks]
    say: I like a practical book. It's an expert who will repeat things as often as you need.
