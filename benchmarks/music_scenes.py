"""What a microphone hears while a stereo pair of overdriven loudspeakers plays in a room."""

from dataclasses import dataclass

import numpy as np
import soxr
from scipy.signal import butter, fftconvolve, sosfilt

from wakeful.models.arrays import Floats

RATE_HZ = 16_000
_OVERSAMPLED_HZ = 48_000  # a real loudspeaker's harmonics do not alias
_LOUDNESS_SAMPLES = 2048
_HISS_DB = -40
DISTORTIONS = ("soft", "hard", "excursion")


def loudness(samples: Floats) -> float:
    """The level of the loudest 2,048 samples."""
    frames = samples[: len(samples) // _LOUDNESS_SAMPLES * _LOUDNESS_SAMPLES].reshape(-1, _LOUDNESS_SAMPLES)
    return float(np.sqrt(np.square(frames).mean(axis=1).max()))


def stereo_excerpt(programme: Floats, length: int, rng: np.random.Generator) -> Floats:
    """The recordings are mono, so a second excerpt, 10 dB lower, is the difference between left and right."""
    mid, side = (programme[at : at + length] for at in rng.integers(len(programme) - length, size=2))
    side = side * (0.316 * mid.std() / side.std())
    both = np.stack([mid + side, mid - side])
    return (both * (rng.uniform(0.3, 0.95) / np.abs(both).max())).astype(np.float32)


def synthetic_response(rng: np.random.Generator, reverberation_s: float, direct_db: float) -> Floats:
    """A direct sound and a tail of decaying noise. `direct_db` is the ratio of their energies."""
    times_s = np.arange(int(1.2 * reverberation_s * RATE_HZ)) / RATE_HZ
    response = rng.normal(size=len(times_s)) * 10 ** (-3 * times_s / reverberation_s) * (times_s > 0.003)
    response[0] = np.linalg.norm(response) * 10 ** (direct_db / 20)
    return (response / np.linalg.norm(response)).astype(np.float32)


def elsewhere(response: Floats, rng: np.random.Generator) -> Floats:
    """The response from another place in the same room: the same decay, with other reflections."""
    pieces = np.pad(response, (0, -len(response) % 64)).reshape(-1, 64)
    return (pieces * rng.choice([-1, 1], (len(pieces), 1))).ravel().astype(np.float32)


@dataclass(frozen=True)
class Loudspeakers:
    distortion: str  # "none", or one of DISTORTIONS
    responses: tuple[Floats, Floats]
    delay_s: float  # from the monitor to the microphone
    drift: float  # how much faster the microphone's clock runs

    def distorted(self, played: Floats, peak: float) -> Floats:
        """`peak` is the programme's highest sample, to which the overdrive is scaled."""
        drive = soxr.resample(played.T / np.float32(peak), RATE_HZ, _OVERSAMPLED_HZ).T
        if self.distortion == "soft":  # an amplifier that saturates, more on one side
            drive = np.tanh(3 * drive + 0.6 * drive**2) / 3
        elif self.distortion == "hard":  # an amplifier that clips
            drive = drive.clip(-0.35, 0.35)
        elif self.distortion == "excursion":  # the bass moves the coil out of the magnet, which modulates all else
            position = sosfilt(butter(2, 200, fs=_OVERSAMPLED_HZ, output="sos"), drive)
            drive = drive / (1 + 0.3 * position + 2 * position**2)
        return soxr.resample(drive.T.astype(np.float32), _OVERSAMPLED_HZ, RATE_HZ * (1 + self.drift)).T

    def echo(self, played: Floats, peak: float) -> Floats:
        sound = sosfilt(butter(2, 100, "highpass", fs=RATE_HZ, output="sos"), self.distorted(played, peak))
        echo = sum(fftconvolve(one, response)[: len(one)] for one, response in zip(sound, self.responses, strict=True))
        return np.pad(echo, (round(self.delay_s * RATE_HZ), RATE_HZ))[: played.shape[1]].astype(np.float32)


class Scene:
    """A person speaks from `starts_s` on, under an echo that is `louder_db` louder, and over a faint hiss."""

    def __init__(
        self, speech: Floats, starts_s: float, played: Floats, loudspeakers: Loudspeakers, louder_db: float
    ) -> None:
        self.played, self.loudspeakers = played, loudspeakers
        self._peak, start = float(np.abs(played).max()), round(starts_s * RATE_HZ)
        self.spoken = slice(start, start + len(speech))
        level = 0.03
        self.alone = np.random.default_rng(0).normal(0, level * 10 ** (_HISS_DB / 20), played.shape[1])
        self.alone[self.spoken] += speech * (level / loudness(speech))
        self.alone = self.alone.astype(np.float32)
        echo = loudspeakers.echo(played, self._peak)
        self._gain = np.float32(level * 10 ** (louder_db / 20) / loudness(echo[self.spoken]))
        self.heard = self.alone + self._gain * echo

    def lower(self, at: int, by_db: float) -> None:
        """The player's volume falls from this sample on. The arrays are changed in place."""
        self.played[:, at:] *= np.float32(10 ** (-by_db / 20))
        self.heard[:] = self.alone + self._gain * self.loudspeakers.echo(self.played, self._peak)
