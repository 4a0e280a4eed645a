"""Speaks a message in other rooms. It never listens there."""

CONFIG_KEY = "rooms"
