"""Reads the household's calendars, from ICS files and addresses and from CalDAV servers. It changes none."""
