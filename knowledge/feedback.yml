# How the bot takes feedback. docs/learning.md explains it.

# An objection to a reply by one of these modules, or to a taught reply, prompts the question.
corrected: [neural, everyday]
# It is not asked while one of these is among the last few speakers.
grave: [empathy, safety]
# Turns in which one of these or a task spoke are never examples.
private: [empathy, safety, system, feedback, manners, memory, rasa, reception]

# Regular expressions, without regard to case. <name> stands for the pattern of that name.
patterns:
  filler: >-
    (?:well|oh|um+|uh+|hm+|maybe|perhaps|probably|just|simply|please|ok|okay|so|i think|i guess|i mean|idk|i don'?t know|at least)
  adverb: >-
    (?:just|simply|maybe|probably|really|at least|rather|instead|also)
  # Words that can only look back on a reply, and so teach even when the bot has not asked.
  hindsight: >-
    (?:(?:you|u)(?: <adverb>)? (?:(?:could|should|might|ought to)(?: <adverb>)?(?: have| of|'ve|ve|a)|were (?:supposed|meant) to)|i (?:wanted|expected|was expecting|was hoping for) you to|i (?:was hoping|hoped|wish|thought) you(?: would| had|'d))
  advice: >-
    (?:(?:you|u) (?:could|should|can|might)|i(?: would|'d)(?: have|'ve)?|^(?:<filler>[, ]+)*(?:try|next time,?))
  order: >-
    ^(?:<filler>[, ]+)*
  say: >-
    (?:(?:said|say|saying|replied|reply|answered|answer|responded|respond)(?: to me)?(?: with)?|told me|tell me(?= that | you)|mentioned|admitted)
  ask: >-
    (?:asked|ask|asking)(?: me)?
  and_ask: ',? (?:and|then|and then) <ask> '
  # These give the reply itself, after them or before them.
  offer: >-
    (?:<order>(?:something (?:more )?like|(?:how about|what about|try|like)(?= ?["':])|(?=something about ))|(?:a (?:better|good)|the (?:right|correct)) (?:answer|reply|response) (?:would be|would have been|is|was))
  verdict: ',? (?:would|might) (?:have been|be) (?:\w+ )?(?:better|nicer?|good|fine)\W*$'
  hedge: >-
    ^(?:(?:something (?:more )?like|like(?= ["'])|maybe(?= \w))[,:]? )+
  trailer: >-
    (?:,? (?:instead(?: of .*)?|rather than .*|or something(?: like that)?|or whatever|i guess|for example|next time|lol)\W*)+$
  # What describes a reply without giving one.
  vague: >-
    ^(?:(?:something|anything|nothing|more|less|better|differently|properly|what you|whether|if you|about|my question|the question|the truth|a question|a joke|a story|another|questions)\b|(?:that|it|this|so|me)(?: (?:\w+ly|better|again|earlier|before|sooner|first))?\W*$)
  # Reported speech, whose pronouns change places: "that you like pizza", "sorry about my dog".
  reported: >-
    ^(?:that (?!(?:is|was|isn't|sounds?|sounded|seems|looks|must|would|will|makes|sucks|can|could|does|doesn't|really|too|explains|takes)\b)|(?=(?:(?:yes|no),? )?(?:you|your|you're|youre)\b(?!'| (?:welcome|are welcome|must|should|too|sound|seem|deserve|poor|can do|bet|lucky)\b))|(?=(?:sorry|congratulations|congrats|good luck|well done|hello|hi|happy)\b.* (?:my|me)\b))
  wh: >-
    (?:what|who|where|when|why|how|which|whose)
  aux: >-
    (?:am|is|are|was|were|do|does|did|can|could|will|would|should|have|has|don't|didn't|isn't|aren't)
  # A sentence that asks, though it was typed with no mark.
  asks: >-
    (?:(?:^|, )(?:<aux> (?:you|i|it|he|she|they|that|there|your)\b|<wh>(?! an? )(?: \w+){0,3} <aux> \w|<wh>$|what happened)|\b(?:<wh>'s|whats|(?:what|how) about|(?:do|did) you|<wh> (?:are|were) you)\b)[^,]*$
  subject: >-
    (?:you|it|he|she|they|(?:your|his|her|their|its|the)(?: [\w']+){1,3}?)
  # These go ahead of the subject in a question.
  inverting: >-
    (?:is|are|was|were|can|could|will|would|should|ha(?:ve|s)(?= <participle>))
  # A verb that takes no "do" in a question, so that the question is put as "Can you tell me ...".
  not_present: >-
    (?:\w{2,}[^e]ed|went|did|had|got|ate|saw|made|took|came|felt|thought|bought|met|left|won|lost|ran|slept|found|said|told|gave|chose|wrote|drove|flew|spent|meant|grew|began|became|knew|heard|paid|sang|swam|taught|caught|built|kept|broke|fell|wore|drank|ever|never|really|usually|still|\w+n't)\b
  participle: >-
    (?:been|ever|got|had|done|read|heard|met|\w{2,}ed|seen|eaten|taken)\b
  # What no reply may hold: a masked secret, an address or a long number.
  personal: '\[masked\]|\S@\w|https?:|www\.|\w\.(?:com|org|net|io)\b|(?:\d[ ().-]{0,2}){7}'
  # A name after one of these only addresses the user, so it can be left out.
  greeting: >-
    (?:hi|hello|hey|thanks|you|morning|evening|sorry|done|luck|congratulations|birthday|bye)
  # In a bare answer, these show who is being spoken of.
  of_speaker: >-
    \b(?:i|im|my|we|our)\b
  to_listener: >-
    \b(?:you|your|too|as well|sorry|glad|hope|bet|that|neither)\b
  referring: >-
    \b(?:he|she|they|his|her|its|their)\b
  # A suggested reply that shows there was sad news.
  sympathy: >-
    \b(?:sorry,? (?:to hear|about|for your|that you|your)|condolences)\b|^(?:i'm|i am)(?: so)? sorry\W*$
  # A turn with one of these means little without the bot's line before it.
  leaning: >-
    \b(?:it|that|this|they|them|he|she|him|her|there|one|too|either|neither|about you)\b

swaps:
  {i am: you are, i was: you were, i wasn't: you weren't, am i: are you, was i: were you, i: you, me: you, my: your,
   mine: yours, myself: yourself, i'm: you're, im: you're, i've: you've, i'd: you'd, i'll: you'll, our: your,
   you are: I am, you were: I was, you weren't: I wasn't, you aren't: I'm not, you: I, u: I, your: my, ur: my,
   yours: mine, yourself: myself, you're: I'm, youre: I'm, you've: I've, you'd: I'd, you'll: I'll}
# "You" becomes "I" at the start of a clause or after one of these, and "me" elsewhere.
before_subject: [and, but, so, because, that, if, when, what, how, why, where, think, hope, wish, know, guess, yes, no,
  sorry, glad, since, though, thing, things, do, did, can]
# What was asked for as a deed, in words.
deeds:
  congratulated? me: Congratulations!
  apologi[sz]ed?: I'm sorry.
  thank(ed)? me: Thank you.
  greet(ed)? me: Hello!
  wish(ed)? me (good )?luck: Good luck!
  agreed?( with me)?$: I agree.
about: What can you tell me about {}?
indirectly: Can you tell me {}?
someone: someone
