"""Runs a program, an HTTP request or a Python function that the config names. Actions and hooks use it."""
