"""Says what a camera sees."""
