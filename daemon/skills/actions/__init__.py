"""The user's own `actions` and `fallback` from the config."""
