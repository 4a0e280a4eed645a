"""NVIDIA's Parakeet TDT: its conversion, its networks, and the searches through what they score."""
