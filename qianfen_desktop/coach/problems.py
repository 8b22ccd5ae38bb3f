"""A position to solve, as the mistake book and the puzzles store it."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Annotated, Any

import msgspec

from qianfen_desktop.coach.games import study_for
from qianfen_desktop.coach.texts import Text
from qianfen_desktop.rules.cards import parse_cards
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.position import Position
from qianfen_desktop.rules.reader import read_record
from qianfen_desktop.rules.record import record_json
from qianfen_desktop.rules.replay import position_at


class Move(msgspec.Struct, frozen=True, omit_defaults=True):
    """An `Action` of the seat that is to solve."""

    do: str
    cards: str = ""  # with spaces between them
    drawn: int | None = None

    @staticmethod
    def of(action: Action) -> "Move":
        return Move(action.do, " ".join(card.name for card in sorted(action.cards)), action.drawn)

    def by(self, seat: int) -> Action:
        return Action(seat, self.do, parse_cards(self.cards), self.drawn)


class Problem(msgspec.Struct, frozen=True, omit_defaults=True):
    record: dict[str, Any]  # one deal, up to the decision, in the record format
    steps: int  # as in `Position`
    seat: Annotated[int, msgspec.Meta(ge=0, le=3)]
    right: Annotated[tuple[Move, ...], msgspec.Meta(min_length=1)]  # about equal; the first is shown
    tempting: Move  # a worse one: in the mistake book, the one that was made
    theme: str
    gain: float  # of a right move over the tempting one, in units of the score
    difficulty: int = 0  # 1 to 3, or 0 if it has not been rated
    closed: bool = False  # no other move is right. Otherwise the expert weighs one that is not listed
    text: Text | None = None  # a written reason, in place of the coach's

    @staticmethod
    def at(
        position: Position,
        seat: int,
        right: Sequence[Action],
        tempting: Action,
        gain: float,
        difficulty: int = 0,
        closed: bool = False,
    ) -> "Problem":
        record, view = position.record, position.match.view(seat)
        study = study_for(record.game)
        start = study.start_of(view) if view.round_number > 1 else record.start
        alone = record_json(replace(record, start=start, rounds=record.rounds[-1:]))
        moves, theme = tuple(map(Move.of, right)), study.theme_of(view, right[0], tempting)
        return Problem(
            alone, position.steps, seat, moves, Move.of(tempting), theme, round(gain, 2), difficulty, closed
        )

    @property
    def game(self) -> str:
        return str(self.record.get("game"))

    @property
    def id(self) -> str:
        """The same for the same decision, whoever the players were called."""
        decision = self.record.get("rounds"), self.steps, self.seat
        return sha256(msgspec.json.encode(decision, order="sorted")).hexdigest()[:16]

    def position(self) -> Position:
        """Raises RecordError."""
        return position_at(read_record(msgspec.json.encode(self.record)), self.steps)
