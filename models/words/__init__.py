"""Word vectors: their files, an intent embedding made of them, tone and bias."""
