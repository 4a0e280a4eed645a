"""The web page for the family's phones. Nothing here is imported unless the config has `page`."""
