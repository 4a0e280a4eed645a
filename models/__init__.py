"""Models and searches. Weights are shared and never change; each stream keeps its own state."""

import os

# onnxruntime reads this as it is imported, whether by us or by Piper.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
