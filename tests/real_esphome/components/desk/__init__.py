"""The hardware of a voice device, which `check.py` works through standard input and output."""
