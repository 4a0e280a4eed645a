"""Wakeful as a server for Home Assistant: wake, speech, voice and intents over the Wyoming protocol."""
