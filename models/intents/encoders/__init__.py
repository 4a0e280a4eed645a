"""The sentence encoders."""
