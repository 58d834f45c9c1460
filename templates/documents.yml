unsure: This may be what you're after.
