"""Commands that understand, translate or describe something."""
