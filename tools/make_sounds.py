"""Synthesise assets/sounds: `python -m tools.make_sounds`. The same files come out every time."""

import math
import wave
from array import array
from random import Random

from qianfen_desktop.resources import ASSETS

RATE = 22050
Samples = list[float]
# A pentatonic scale, so that sounds which overlap never clash.
G4, A4, C5, D5, E5, G5, A5, C6 = 392.0, 440.0, 523.3, 587.3, 659.3, 784.0, 880.0, 1046.5


def times(seconds: float) -> Samples:
    return [at / RATE for at in range(int(seconds * RATE))]


def pluck(pitch: float, seconds: float = 0.4) -> Samples:
    """Like a zither string: the overtones die first."""
    return [
        min(t / 0.004, 1)
        * sum(
            math.sin(math.tau * pitch * n * t) * math.exp(-t * (4 + 2 * n) / seconds) / n**1.6
            for n in range(1, 5)
        )
        for t in times(seconds)
    ]


def rustle(seconds: float, brightness: float, attack: float) -> Samples:
    """Card on felt: noise through a low-pass filter."""
    rng, level, samples = Random(0), 0.0, []
    for t in times(seconds):
        level += (rng.uniform(-1, 1) - level) * brightness
        samples.append(level * min(t / attack, 1) * math.exp(-6 * t / seconds))
    return samples


def drum(pitch: float, seconds: float) -> Samples:
    """Its pitch falls as the skin relaxes."""
    return [
        min(t / 0.002, 1)
        * math.sin(math.tau * pitch * (t + 0.03 * (1 - math.exp(-t * 30))))
        * math.exp(-6 * t / seconds)
        for t in times(seconds)
    ]


def mix(*parts: tuple[float, Samples]) -> Samples:
    """Each part with the time at which it starts."""
    mixed = [0.0] * max(int(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for at, sample in enumerate(part, int(start * RATE)):
            mixed[at] += sample
    return mixed


def tune(gap: float, *pitches: float) -> Samples:
    return mix(*((at * gap, pluck(pitch, 0.7)) for at, pitch in enumerate(pitches)))


def write(name: str, peak: float, samples: Samples) -> None:
    gain, fade = peak * 32767 / max(map(abs, samples)), RATE // 100
    frames = array(
        "h", (round(sample * gain * min((len(samples) - at) / fade, 1)) for at, sample in enumerate(samples))
    )
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(frames.tobytes())


def main() -> None:
    write("deal", 0.22, rustle(0.07, 0.45, 0.012))
    write("play", 0.45, mix((0, rustle(0.09, 0.55, 0.002)), (0.004, [s * 0.5 for s in drum(170, 0.08)])))
    write("turn", 0.3, pluck(A5, 0.45))
    write("trick", 0.4, tune(0.08, E5, A5))
    write(
        "bomb",
        0.8,
        mix((0, drum(85, 0.7)), (0, [s * 2.5 for s in rustle(0.6, 0.12, 0.003)]), (0.11, drum(120, 0.4))),
    )
    write("win", 0.55, tune(0.11, C5, D5, E5, G5, C6))
    write("lose", 0.4, tune(0.19, D5, A4, G4))


if __name__ == "__main__":
    main()
