"""Describing pictures: an image encoder, and a language model as its decoder."""
