"""Training audio: read, synthesized and mixed."""
