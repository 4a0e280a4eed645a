"""Commands that prepare and check this machine."""
