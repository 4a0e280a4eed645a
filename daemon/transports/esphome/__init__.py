"""ESPHome's native API, through which Home Assistant uses Wakeful as a voice satellite.

Up to eight clients may be connected, and the latest that asks for the spoken requests gets them. A client must show the
key within ten seconds, and one that has not yet done so gives way to a newcomer. A client that sends over 50 messages a
second is slowed. One that is silent for 150 seconds, or that leaves 1 MB unread, is dropped.
"""
