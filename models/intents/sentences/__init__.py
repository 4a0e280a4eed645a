"""Intents files: how they are read, and how a request matches a sentence word for word."""
