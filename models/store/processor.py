"""Which int8 operators this processor runs fast."""

from functools import cache
from pathlib import Path

# onnxruntime has 8-bit MatMulNBits kernels only for Arm's dot product and for x86's AVX2.
_BLOCKWISE_FEATURES = {"asimddp", "avx2"}


@cache
def features() -> frozenset[str]:
    """The extensions of the instruction set, as the kernel names them."""
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    return frozenset(name for line in lines if line.startswith(("flags", "Features")) for name in line.split()[2:])


def has_blockwise_int8() -> bool:
    """Whether MatMulNBits is fast here.

    Where it is not, as on a Raspberry Pi 4, it turns all its weights into floats at every call.
    """
    return not _BLOCKWISE_FEATURES.isdisjoint(features())
