"""Wakeful as a client of Home Assistant: its names are heard, and it carries out the commands."""
