"""Claiming the bank, robbing it and taking it back (D9 to D11)."""

from dataclasses import dataclass
from enum import StrEnum, auto

from qianfen_desktop.rules.game import SEATS, seat_after


class Word(StrEnum):
    PASS = auto()
    CLAIM = auto()
    ROB = auto()
    TAKE_BACK = auto()


@dataclass(frozen=True, slots=True)
class Bid:
    seat: int
    word: Word


@dataclass(frozen=True, slots=True)
class Bidding:
    opener: int
    bids: tuple[Bid, ...] = ()

    @property
    def claimer(self) -> int | None:
        return self._who_said(Word.CLAIM)

    @property
    def robber(self) -> int | None:
        return self._who_said(Word.ROB)

    @property
    def robbed(self) -> bool:
        return self.robber is not None

    @property
    def turn(self) -> int | None:
        """None once the bidding is over."""
        if self.robbed:
            return self.claimer if self.bids[-1].word is Word.ROB else None
        return seat_after(self.opener, len(self.bids)) if len(self.bids) < len(SEATS) else None

    @property
    def offer(self) -> Word:
        """What the seat in turn may say instead of passing."""
        if self.claimer is None:
            return Word.CLAIM
        return Word.TAKE_BACK if self.robbed else Word.ROB

    @property
    def answers(self) -> list[tuple[Bid, Word]]:
        """Each bid, with the offer that it answered."""
        return [(bid, Bidding(self.opener, self.bids[:at]).offer) for at, bid in enumerate(self.bids)]

    @property
    def banker(self) -> int | None:
        """None until the bidding is over, and if all passed."""
        if self.turn is not None:
            return None
        return next((bid.seat for bid in reversed(self.bids) if bid.word is not Word.PASS), None)

    def _who_said(self, word: Word) -> int | None:
        return next((bid.seat for bid in self.bids if bid.word is word), None)


def action_for(word: Word) -> str:
    """The `Action.do` that says this word: a record spells taking back as a rob."""
    return "rob" if word is Word.TAKE_BACK else word.value


def ask_limit(robbed: bool) -> int:
    """How many cards the banker may name (D12)."""
    return 2 if robbed else 3
