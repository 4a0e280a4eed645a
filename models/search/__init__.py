"""Searches over the scores that models give."""
