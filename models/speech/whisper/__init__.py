"""The speech engine that is made of Whisper and a CTC head."""
