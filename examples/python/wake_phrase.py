"""Prints a line each time that somebody says one of the phrases."""

import wakeful

stream = wakeful.WakeDetector(["jarvis", "okay Barnaby"]).stream()
for wake in stream.feed_all(wakeful.microphone()):
    print("Heard", wake.phrase, flush=True)
