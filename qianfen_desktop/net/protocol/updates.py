"""A seat's updates on the wire. Past results cross each connection once, so a long match stays small."""

from collections import Counter
from typing import Any

from msgspec import Raw, json

from qianfen_desktop.net.protocol import limits, messages
from qianfen_desktop.net.protocol.codec import codecs_for
from qianfen_desktop.net.protocol.messages import JunkError, Reader, decode, plain
from qianfen_desktop.present.update import Sitter, Update
from qianfen_desktop.rules.game import SEATS, RoundEnded, RoundResult, View
from qianfen_desktop.rules.games import game_named


class UpdateWriter:
    """One for each connection."""

    def __init__(self) -> None:
        self._match, self._results_sent = "", 0

    def write(self, match: str, update: Update, clock: int | None = None) -> messages.Update:
        codecs, view = codecs_for(update.game), update.view
        known = self._results_sent if match == self._match else 0
        self._match, self._results_sent = match, len(view.results)
        # That a round ended is told by its result.
        events = (event for event in update.events if not isinstance(event, RoundEnded))
        first, second, third, fourth = update.names
        return messages.Update(
            match=match,
            game=update.game,
            number=update.number,
            names=(first, second, third, fourth),
            scores=view.scores,
            view=_raw(codecs.view.write(view)),
            results_from=known,
            results=tuple(_raw(codecs.result.write(result)) for result in view.results[known:]),
            events=tuple(_raw(codecs.event.write(event)) for event in events),
            awaited=update.awaited,
            watching=update.watching,
            clock=clock,
            shoulder=update.shoulder,
            played_by=tuple(map(_sitters, update.played_by[known:])),
        )


class UpdateReader:
    """One for each match."""

    def __init__(self, game: str) -> None:
        self._game, self._codecs = game_named(game), codecs_for(game)
        self._view = json.Decoder(self._codecs.view.schema)
        self._result = json.Decoder(self._codecs.result.schema)
        self._event: Reader[Any] = Reader(self._codecs.event.schema)
        self._results: tuple[RoundResult, ...] = ()
        self._played_by: tuple[tuple[Sitter, ...], ...] = ()

    def read(
        self, message: messages.Update, *, hints: bool, counter: bool = True, fresh: bool = False
    ) -> Update:
        """`fresh` is for the first update of a connection. Raises JunkError."""
        codecs, known = self._codecs, message.results_from
        if len(message.view) > limits.VIEW or known not in (0, len(self._results)):
            raise JunkError("the update is too large or out of step")
        added = tuple(codecs.result.read(decode(self._result, each)) for each in message.results)
        results = self._results[:known] + added
        view = codecs.view.read(decode(self._view, message.view), scores=message.scores, results=results)
        shoulder = message.watching and message.shoulder
        public = message.watching and not shoulder
        if not self._is_sound(view, public):
            raise JunkError("the view makes no sense")
        self._results = results
        self._played_by = self._played_by[:known] + tuple(
            tuple(Sitter(plain(each.name, len(each.name)), each.portrait) for each in sitters)
            for sitters in message.played_by
        )
        events = [codecs.event.read(event) for event in map(self._event.read, message.events) if event]
        if added and view.round_over and not fresh:
            events.append(RoundEnded(added[-1]))
        names = tuple(plain(name, len(name)) for name in message.names)
        return Update(
            game=self._game.name,
            number=message.number,
            view=view,
            events=tuple(events),
            names=names,
            awaited=message.awaited,
            may_hint=hints and not public,
            watching=message.watching,
            neutral=public,
            shoulder=shoulder,
            may_count=counter,
            # An earlier host does not tell.
            played_by=self._played_by if len(self._played_by) == len(results) else (),
        )

    def _is_sound(self, view: View, public: bool) -> bool:
        """What shared code relies on. A screen tries the rest before it shows it: see `Guest.vet`."""
        deck = self._game.deck
        return (
            view.seat in SEATS
            and view.turn in (None, *SEATS)
            and len(view.scores) == len({self._game.side_of(seat) for seat in SEATS})
            and len(view.counts) == len(SEATS)
            and sum(view.counts) <= len(deck)
            and len(view.hand) == (0 if public else view.counts[view.seat])
            and Counter(view.hand) <= Counter(deck)
            and bool(view.results or not view.round_over)
            and (view.round_over or not view.over)
        )


def _sitters(sitters: tuple[Sitter, ...]) -> Any:
    return tuple(messages.Sitter(*each) for each in sitters)


def _raw(value: object) -> Raw:
    return Raw(json.encode(value))
