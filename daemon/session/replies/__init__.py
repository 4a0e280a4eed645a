"""Puts replies into the household's language."""
