"""A stopwatch, which counts up and never rings."""
