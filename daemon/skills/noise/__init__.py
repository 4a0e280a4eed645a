"""White noise, rain and other steady sounds to sleep to. They are computed, so they need no file or network."""
