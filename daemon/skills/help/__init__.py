"""What the assistant can be asked."""
