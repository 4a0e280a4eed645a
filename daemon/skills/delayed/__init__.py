"""Keeps commands that are to be carried out after a delay, such as "turn off the fan in ten minutes"."""

CONFIG_KEY = "home_assistant"  # the sentences for a delay are Home Assistant's
