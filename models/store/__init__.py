"""Fetching, converting and opening models.

The original files are deleted after the conversion. Files that are already in the shared cache of Hugging Face's tools,
`~/.cache/huggingface`, are used from there and left alone.

A conversion suits the processor. A few matrix products of the translators meet very large activations, so they take a
scale for each block of inputs, with onnxruntime's `MatMulNBits`. That operator is fast only with AVX2 or Arm's
dot-product instructions. On a processor with neither, such as a Raspberry Pi 4's, those products use the plain int8
operator with a scale for each row, as Whisper's always do. A cache that moves between the two kinds of processor is
converted again.

Whisper's large tensors lie in files of their own, which are mapped and not copied. A conversion from an earlier release
lacks such `.data` files. It still works, but it peaks about 50 MB higher and encodes up to half more slowly. To have
it made again, delete its folder in `~/.cache/wakeful/models` and run `wakeful models --download`.
"""
