"""Fetching, converting and opening models."""
