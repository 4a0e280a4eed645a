"""From text to intent."""
