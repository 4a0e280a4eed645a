"""A coin, dice and a random number."""
