"""Scenes and trials for the models that recognize a request."""
