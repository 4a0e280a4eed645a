"""The ways in which audio reaches a session and replies leave it."""
