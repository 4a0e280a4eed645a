"""Prints each utterance of a mono 16-bit WAV file, at whatever rate it has: python captions.py talk.wav"""

import sys
import wave

import wakeful

with wave.open(sys.argv[1]) as file:
    stream = wakeful.Transcriber(language="en").stream(rate=file.getframerate())
    for event in stream.feed_all(iter(lambda: file.readframes(4800), b"")):
        if isinstance(event, wakeful.Transcript):
            print(event.text)
