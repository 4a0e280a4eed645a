"""Commands that hear recordings or a microphone, or that speak."""
