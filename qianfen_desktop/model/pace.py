"""Every pause at the table, in milliseconds at normal pace. A pace multiplies them; 0 removes them."""

from random import Random

from qianfen_desktop.rules.game import Beat

PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.55}
BIG_PRINT_PACE = 1.5  # on top of the chosen one

_BEATS = {
    Beat.CUT: 3000,
    Beat.DRAW: 170,
    Beat.QUICK_DRAW: 70,
    Beat.LAST_CALL: 2800,
    Beat.GLANCE: 800,
    Beat.PASSING: 1200,
    Beat.SHOW: 2400,
    Beat.OFFER: 2400,  # longer than an AI thinks
    Beat.TRICK: 1500,
}
_OFFER_AMONG_PEOPLE = 6000
_SUMMARY = 10_000
_THINKING = (550, 900)
# Shorter than the last call, so that an AI can still call with the last card drawn.
_NOTICING = (1400, 2300)
_TO_READ = (Beat.CUT, Beat.LAST_CALL, Beat.SHOW, Beat.OFFER)


def beat_length(beat: Beat, pace: float) -> int:
    return round(_BEATS[beat] * (_unhurried(pace) if beat in _TO_READ else pace))


def offer_time(pace: float) -> int:
    """Beat.OFFER, where it is all the time that a person gets."""
    return round(_OFFER_AMONG_PEOPLE * _unhurried(pace))


def summary_time(pace: float) -> int:
    """How long a round's summary stays for those who do not end it themselves."""
    return round(_SUMMARY * _unhurried(pace))


def thinking_time(pace: float, rng: Random) -> int:
    return round(rng.uniform(*_THINKING) * pace)


def noticing_time(pace: float, rng: Random) -> int:
    """How long an AI takes to join a race."""
    return round(rng.uniform(*_NOTICING) * _unhurried(pace))


def _unhurried(pace: float) -> float:
    """People read and react no faster at a fast table."""
    return max(pace, 1.0) if pace else 0.0
