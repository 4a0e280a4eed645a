"""Writes the compiled protobuf schema of ONNX files (Apache-2.0), taken from the `onnx` package.

python scripts/make_onnx_schema.py
"""

from pathlib import Path

from onnx import ModelProto

SCHEMA = Path(__file__).parent.parent / "models/store/onnx-schema.binpb"

if __name__ == "__main__":
    SCHEMA.write_bytes(ModelProto.DESCRIPTOR.file.serialized_pb)
