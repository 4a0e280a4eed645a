"""Says a phrase in another language."""
