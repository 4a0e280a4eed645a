"""The skills' requests. A frame is an intent with the phrases that say it, and it must cover every word."""
