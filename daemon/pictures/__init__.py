"""Pictures from files, videos and cameras.

A camera has 12 seconds to give its picture, and messages never show its URL. An `rtsps` stream passes through a
loopback port, where its certificate is checked, so the camera sees `rtsp://127.0.0.1` in its requests. In the daemon a
picture stays in the memory of a child process, which ends after two idle minutes.
"""
