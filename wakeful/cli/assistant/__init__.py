"""Commands that start the assistant, talk to it, or show what it has stored."""
