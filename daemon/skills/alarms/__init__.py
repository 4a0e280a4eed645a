"""Alarms, which may repeat."""
