"""Each folder here is one skill: its code, its sentences, its replies and its saved state."""
