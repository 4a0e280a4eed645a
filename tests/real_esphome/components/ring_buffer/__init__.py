"""Stands in for the component of this name, which builds only for an ESP32."""
