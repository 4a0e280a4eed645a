"""The sentences that may be said, as a network of phonemes, and the search through it."""
