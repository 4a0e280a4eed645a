"""One room's pipeline, from samples to events. It has no device, thread or socket."""
