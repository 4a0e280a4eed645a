"""Synthesized speech."""
