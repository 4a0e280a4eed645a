"""A whole request, which may hold several commands, an aside, a correction or a withdrawal."""
