"""Measuring models. Nothing here needs torch."""
