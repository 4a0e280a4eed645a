"""Hands commands about the home to Home Assistant."""

CONFIG_KEY = "home_assistant"
