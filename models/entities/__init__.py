"""The second stage of understanding: every span of a request that can be a number, a time or the like, with its value."""
