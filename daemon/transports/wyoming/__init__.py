"""Wakeful as a server for Home Assistant: wake, speech, voice and intents over the Wyoming protocol.

An event loop moves messages, and the models run on threads. A connection reads nothing more while its audio is being
processed, so a fast client is held back by its own socket. The server counts the processor time that each client has
used, and serves next the one that has used least. Rooms share weights but are never batched together, because in an
int8 model one row of a batch changes another's result. A transcript is always that of the whole recording. It is begun
at each pause of 0.4 s, and used if no more speech follows.

The protocol passes only text from the speech service to the intent service. So the server keeps each transcript's
readings for 15 s, and finds them again by the text.

Audio may have 1 to 384 kHz, 1 to 4 bytes a sample and up to 64 channels, which are averaged. It may come in any chunks
and at any speed, with the same results. Audio that follows neither `detect` nor `transcribe` is answered by both
services. A client that passes a limit or sends garbage gets an `error` with the cause, and is disconnected. What is
said is never logged.
"""
