"""Music and radio, through any MPRIS player and through MPD."""
