"""Learn from use: examples found in the transcripts, their review, and training on them."""
