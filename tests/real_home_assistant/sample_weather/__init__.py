"""An integration for the Home Assistant of the checks, which cannot reach a weather service."""
