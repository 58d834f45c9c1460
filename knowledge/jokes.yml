# How the user's own jokes and guesses are recognised. These are regular expressions, without regard to case.
# The user says that a joke is coming.
announcing: >-
  \b(?:here'?s (?:mine|one(?: of mine| for you)?|another(?: one)?|a (?:\w+ )?(?:joke|riddle))|my turn|(?:i'?ve got|i got|i have|i know) (?:one|a (?:\w+ )?(?:joke|riddle))(?: for you| too)?|riddle me this)(?=$|[.,:!]| (?:what|why|how|where|who))
# A question that is a joke even when nothing has led up to it.
setups: >-
  \b(?:why did the \w+ cross|what do you get (?:when|if) you cross|what did (?:the|one) \w+ say to the|what do you call an? (?:\w+ ){1,2}(?:with no|without)|how many \w+ does it take to (?:change|screw))\b
# A question that is a joke if jokes are being told, or if the user answers it at once.
likely_setups: \b(?:what do you call|why (?:did|was|couldn'?t|can'?t|don'?t) (?:the|an?) \w+|what(?:'?s| is) an? \w+'?s favou?rite)\b
# What follows such a question must look like this to be a punchline.
punchline: ^(?:because|cos|to|an?)\b|^(?!i\b).*!$
giving_up: \b(?:give up|tell me|the answer|no idea|no clue|don'?t know|dunno|idk|what is it|pass)\b|^what\W*$
hint: \b(?:hint|(?<!no )clue)\b
