"""Clips and trials for the models that find a wake phrase."""
