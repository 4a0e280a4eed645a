"""The clock, private files, worker threads and fault reports, which every layer of the daemon uses."""
