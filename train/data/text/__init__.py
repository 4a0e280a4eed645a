"""Written requests, sentences and corpora."""
