"""From what the recognizers hear to the readings of a request: the texts that may have been said, and how likely."""
