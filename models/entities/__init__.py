"""The second stage of understanding: every span that can be a number, a time or the like, with its value."""
