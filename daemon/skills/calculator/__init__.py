"""Sums, conversions between units, and spelling."""
