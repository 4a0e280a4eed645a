"""The front end, which runs on all audio: mel features, the phoneme GRU and voice activity."""
