"""Spoken reminders, which may repeat."""
