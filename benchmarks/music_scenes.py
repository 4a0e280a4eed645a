"""Living-room scenes in which the machine itself plays, through a stereo pair of overdriven loudspeakers."""

from dataclasses import dataclass

import numpy as np
import soxr
from living_room_scenes import Scene, Scenes
from scipy.signal import butter, sosfilt

from wakeful.models.arrays import Floats
from wakeful.models.frontend.features import SAMPLE_RATE_HZ
from wakeful.train.data.sound.mixing import peak_energy
from wakeful.train.data.sound.rooms import heard_through

DISTORTIONS = ("soft", "hard", "excursion")
PROGRAMMES = ("song", "television")
_OVERSAMPLED_HZ = 48_000  # a real loudspeaker's harmonics do not alias
_SIDE_DB = -10
_PIECE_SAMPLES = 64
_CALL_S = 4  # when the wake phrase begins in a living-room scene


def _stereo_excerpt(programme: Floats, length: int, rng: np.random.Generator) -> Floats:
    """The recordings are mono, so a second, fainter excerpt serves as the difference between left and right."""
    mid, side = (programme[at : at + length] for at in rng.integers(len(programme) - length, size=2))
    side = side * (10 ** (_SIDE_DB / 20) * mid.std() / side.std())
    both = np.stack([mid + side, mid - side])
    return (both * (rng.uniform(0.3, 0.95) / np.abs(both).max())).astype(np.float32)


def _from_elsewhere(response: Floats, rng: np.random.Generator) -> Floats:
    """A response from another place in the same room. It has the same decay, with other reflections."""
    pieces = response.reshape(-1, _PIECE_SAMPLES)
    return (pieces * rng.choice([-1, 1], (len(pieces), 1))).ravel().astype(np.float32)


@dataclass(frozen=True)
class Loudspeakers:
    distortion: str  # one of DISTORTIONS, or "none"
    peak: float  # the programme's highest sample, to which the overdrive is scaled
    responses: tuple[Floats, Floats]
    delay_s: float  # from the monitor to the microphone
    drift: float  # how much faster the microphone's clock runs

    def _sound(self, played: Floats) -> Floats:
        drive = soxr.resample(played.T / np.float32(self.peak), SAMPLE_RATE_HZ, _OVERSAMPLED_HZ).T
        if self.distortion == "soft":  # an amplifier that saturates, more on one side
            drive = np.tanh(3 * drive + 0.6 * drive**2) / 3
        elif self.distortion == "hard":  # an amplifier that clips
            drive = drive.clip(-0.35, 0.35)
        elif self.distortion == "excursion":  # the bass moves the coil out of the magnet, which modulates all else
            position = sosfilt(butter(2, 200, fs=_OVERSAMPLED_HZ, output="sos"), drive)
            drive = drive / (1 + 0.3 * position + 2 * position**2)
        sound = soxr.resample(drive.T.astype(np.float32), _OVERSAMPLED_HZ, SAMPLE_RATE_HZ * (1 + self.drift)).T
        return sosfilt(butter(2, 100, "highpass", fs=SAMPLE_RATE_HZ, output="sos"), sound).astype(np.float32)

    def echo(self, played: Floats) -> Floats:
        echo = sum(map(heard_through, self.responses, self._sound(played)))
        return np.pad(echo, (round(self.delay_s * SAMPLE_RATE_HZ), SAMPLE_RATE_HZ))[: played.shape[1]]


class MusicScene:
    """A scene under the machine's music.

    `played` is what the monitor gives, `heard` what the microphone does, and `alone` that without the echo.
    """

    def __init__(self, spoken: Scene, played: Floats, loudspeakers: Loudspeakers, louder_db: float) -> None:
        lead = played.shape[1] - len(spoken.samples)
        self.name, self.meant, self.played, self.loudspeakers = spoken.name, spoken.meant, played, loudspeakers
        self.words = slice(lead + _CALL_S * SAMPLE_RATE_HZ, lead + spoken.request.stop)
        hiss = spoken.samples[: (_CALL_S - 1) * SAMPLE_RATE_HZ]
        self.alone = np.concatenate([np.resize(hiss, lead), spoken.samples]) / 4  # which leaves room for the echo
        echo = loudspeakers.echo(played)
        as_loud = np.sqrt(peak_energy(self.alone[self.words]) / peak_energy(echo[self.words]))
        self._gain = np.float32(as_loud * 10 ** (louder_db / 20))
        self.heard = self.alone + self._gain * echo

    def lower(self, at: int, by_db: float) -> None:
        """The player's volume falls from this sample on."""
        self.played[:, at:] *= np.float32(10 ** (-by_db / 20))
        self.heard = self.alone + self._gain * self.loudspeakers.echo(self.played)


class MusicScenes(Scenes):
    def with_music(self, room: str, programme: str, index: int, lead_s: float, louder_db: float) -> MusicScene:
        """The programme starts `lead_s` before the wake phrase, at least 4 s. The talker's `room` is near or far."""
        spoken, rng = self.scene(room, index), np.random.default_rng([self._part, index, 2])
        length = len(spoken.samples) + round((lead_s - _CALL_S) * SAMPLE_RATE_HZ)
        played = _stereo_excerpt(self._background(programme, index), length, rng)
        response = self._room(index).background
        response = np.pad(response, (0, -len(response) % _PIECE_SAMPLES))
        loudspeakers = Loudspeakers(
            DISTORTIONS[index % len(DISTORTIONS)],
            float(np.abs(played).max()),
            (response, _from_elsewhere(response, rng)),
            delay_s=rng.uniform(0.03, 0.3),
            drift=rng.uniform(-1e-4, 1e-4),
        )
        return MusicScene(spoken, played, loudspeakers, louder_db)
