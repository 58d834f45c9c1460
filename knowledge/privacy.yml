# What is masked in a user's turn before anything else reads it. Card numbers are found by their
# checksum. A bot's own privacy.yml adds to these lists.

# What follows one of these, as in "my password is ..." or "pin: ...", is a secret.
passwords: [password, pass word, passwd, pwd, passphrase, pass phrase, passcode, pass code]
# These count only when digits follow, since they have other senses too.
codes: [pin, pin number, pin code, cvv, cvc, security code, card, card number]
# "My password is not working" gives nothing away.
complaints: [
  not, no, wrong, incorrect, invalid, expired, expiring, too, still, being, locked, lost, forgotten,
  weak, broken, rejected, required, needed, about, going, very, so, always, never, something, safe,
]
# After the bot has asked with one of these, as in "What's your password?", the answer is a secret.
requests: [what's your, what is your, enter your, type your, tell me your, give me your, say your]
