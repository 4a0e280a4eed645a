"""Prints each command that is said, with no wake phrase: python commands.py ../cottage.yaml"""

import sys

import wakeful

stream = wakeful.CommandRecognizer(sys.argv[1:]).stream()
for command in stream.feed_all(wakeful.microphone()):
    if command.intent:
        print(command.intent, command.slots, flush=True)
