headlines: [what's in the news, tell me the news, read me the headlines, any news today, let's talk about the news, news, news please,
  let's talk about current events, what's happening in the world, give me the latest headlines, news about space, any news on the election,
  what's the latest news from france, sports news, is there any science news, what's the latest on the strike, tell me some news about whales,
  i want to hear the news, do you have any news, what are today's top stories, any news about football, what's the news about apple]
next: [next, next one, another one, next headline, skip this one, what else, any other stories, give me another, something else in the news, more headlines]
more: [tell me more, go on, more about that, what happened, give me the details, read it, more please, what does it say]
other: [i have good news, i got some bad news today, that's good news, that's terrible news, i watch the news every day, i hate the news,
  i don't want to talk about the news, that's news to me, the news is depressing, what's happening, what's happening with you, guess what i have news,
  i saw it on the news, who wrote that, where did you get that, "yes", "no", that's interesting, i got the latest phone, what is fake news,
  do you watch the news, what's the latest you can book, nothing is happening, let's talk about something else, what's the weather]
