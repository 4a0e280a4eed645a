"""Music and radio, through any MPRIS player and through MPD.

With MPD it takes the playlist, artist, album, song or genre with the nearest name, and replaces MPD's queue with at
most 2,000 songs. An album plays in order, so it turns MPD's random mode off. An artist or a genre is shuffled. If the
songs do not fit in the queue, or a station gives no sound within ten seconds, MPD gets its queue back and goes on where
it was.

Music that you paused by voice stays paused, even if a `done` hook would play it. A hook that is just `playerctl play`
or `mpc play` is skipped until you start the music again. Any other hook runs, and Wakeful then pauses what it started.
"""
