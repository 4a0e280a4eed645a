"""Reads English temporal expressions: lengths of time, times of day, dates and recurrences. `when.py` joins them."""
