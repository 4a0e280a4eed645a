"""How fast the voice speaks."""
