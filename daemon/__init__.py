"""The pipeline, and the devices and actions at its edge."""
