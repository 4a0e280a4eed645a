"""Routines: a phrase that runs several requests in order. "Good morning" and "good night" need no config."""
