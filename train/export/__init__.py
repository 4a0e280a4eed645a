"""From torch modules to int8 ONNX graphs."""
