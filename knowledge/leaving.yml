# Goodbyes in the middle of a turn, and words that only sound like one. These are regular expressions,
# without regard to case. <bye> stands for `farewell`, and <bot> for the bot's name.
farewell: (?:good[ -]?(?:bye?|buy|night)|bye+|cheerio|ta[ -]ra|(?:see|catch|talk to|speak to) (?:you|ya|u) (?:later|soon|tomorrow))
# The user is leaving.
leaving:
  - (?:<bye>|night),? <bot>
  - >-
    (?:^|[.!?,;] |(?<!said )(?<!says )(?<!like )\b(?:so|ok|okay|anyway|right|alright) )<bye>(?: for now| now| then)?(?=[.!]|,? (?:and|i|i'?m|i'll|thanks|thank you|it was|it'?s been|nice|have a)\b)
  - >-
    (?:^|[.!?,;] |\b(?:so|but|ok|okay|anyway|well|right) )(?:i|i'?ve|i'?d) (?:really |had )?(?:must|should|have to|need to|got to|gotta|better)
    (?:really |probably )?(?:be off|be going|dash|head off|head out|get going|go now|sign off|log off|get back to work|call it a (?:day|night))(?=$|[.!,]| now| then)
  - that'?s (?:me done|all from me|it from me|it for me) for (?:today|tonight|now)
  - >-
    how (?:do|can) i (?:turn|switch|shut) (?:this|you)(?: thing)? (?:off|down)(?=$|[.!?])
# After a goodbye, these put it off.
delaying: \b(?:first|before i|before that|one more|one last|kidding|joking|in a (?:bit|minute|while)|he said|she said|they said)\b
# Here it is part of a title.
titles:
  - >-
    (?:(?:song|track|tune|album|film|movie|book|show|favou?rite)(?: \w+){0,3}(?: is| was|'s)|the (?:song|track|album|film|movie|book)|called|titled|listening to|i like|i love|play|sing) "?(?:hello,? )?(?:<bye> ?)+
  - >-
    (?:<bye> )+by (?!<bye>|the way|for now)\w+
