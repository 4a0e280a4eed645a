"""Rooms, noise and music, and the mixing of speech into them."""
