"""Spotting wake phrases."""
