"""How loudly the assistant speaks."""
