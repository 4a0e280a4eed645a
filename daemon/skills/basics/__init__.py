"""Requests about the conversation itself: "stop", "never mind" and "say that again"."""
