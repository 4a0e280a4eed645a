"""This machine's microphone and loudspeaker.

The echo of Wakeful's own voice is removed in three steps. Four times a second, a correlation with what was played finds
the delay. A Kalman filter in each frequency band then subtracts the linear part of the echo, and follows the drift
between the two devices' clocks. WebRTC's canceller, AEC3, suppresses the rest. Used alone, AEC3 takes seconds to
settle, and until then it mutes whoever talks over the reply.

Music needs a longer memory of the room, because it never pauses and is often louder than the user. Its canceller takes
the sound server's monitor, a recording of all that the loudspeaker plays, as the reference. Once it works, it covers
the replies too.

- `other_programs.py`: Sleeps until the server reports a change. It then opens or closes the monitor (`monitor.py`), and
  lowers or restores volumes (`ducking.py`).
- `monitor_echo.py`: Keeps the microphone and the monitor aligned. When too much echo is left, it tries the delay that
  `echo_delay.py` proposes, and keeps whichever filter leaves less.
- `room_filter.py`: Predicts the echo with Kalman filters: the loudspeaker's distortion, 0.8 s of the room for two
  channels, the volume, and the drift between the clocks.
- `residual_echo.py`: Turns down, by at most 14 dB, the bands in which the remaining echo is the loudest thing.

The echo may lag the monitor by up to two seconds, and may ring for 0.8 s. Three seconds after the last program has
stopped, or when Wakeful is muted, the monitor is closed. If a film says the wake phrase, the phrase is found in the
monitor too, and does not wake the room.
"""
