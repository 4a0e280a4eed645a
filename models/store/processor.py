"""Which int8 operators this processor runs fast."""

from functools import cache
from pathlib import Path

# onnxruntime has 8-bit MatMulNBits kernels only for Arm's dot product and for x86's AVX2.
_BLOCKWISE_FEATURES = {"asimddp", "avx2"}


@cache
def has_blockwise_int8() -> bool:
    """Whether MatMulNBits is fast here.

    Where it is not, as on a Raspberry Pi 4, it turns all its weights into floats at every call.
    """
    return not _BLOCKWISE_FEATURES.isdisjoint(Path("/proc/cpuinfo").read_text().split())
