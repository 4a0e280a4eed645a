"""How loud the assistant's voice is, or the music while it plays."""
