"""The aligner, which compares a request with the user's sentences by the senses of its words."""
