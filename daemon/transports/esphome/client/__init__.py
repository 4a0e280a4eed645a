"""A hub's side of the ESPHome protocol: it is the client of each room's voice device."""
