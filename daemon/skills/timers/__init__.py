"""Timers, each with a length and perhaps a name."""
