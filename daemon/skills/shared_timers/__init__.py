"""Rings the timers that Home Assistant keeps for this room's satellite."""

CONFIG_KEY = "satellite"
