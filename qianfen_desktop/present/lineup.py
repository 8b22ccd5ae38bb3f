"""Who has played a match. At a LAN table seats change hands, so it may be more than four."""

from dataclasses import dataclass, field
from typing import Any

from qianfen_desktop.coach.seats import seat_name
from qianfen_desktop.present.moment import Moment
from qianfen_desktop.present.portraits import seat_portraits
from qianfen_desktop.rules.game import SEATS, seat_after


@dataclass(frozen=True, slots=True, eq=False)
class Player:
    """A person, or the AI of one seat."""

    name: str
    portrait: str
    own: bool
    seats: dict[int, int] = field(default_factory=dict)  # in the rounds that were theirs, by result


class Lineup:
    def __init__(self, now: Moment[Any]) -> None:
        update, view = now.update, now.view
        found: dict[str | int, Player] = {}
        self.seated: dict[int, Player] = {}  # now, by seat, from the viewer's on
        for seat in (seat_after(view.seat, places) for places in SEATS):
            name = update.names[seat]
            own = name == update.viewer if update.viewer else now.is_viewer(seat)
            # Elsewhere two seats may bear one name.
            key = (name if update.played_by else "") or seat
            self.seated[seat] = found[key] = Player(now.name(seat), now.portrait(seat), own)
        self.rounds: dict[int, dict[int, Player]] = {}  # those that count, by result and then by seat
        for index in (at for at, result in enumerate(view.results) if result.counts):
            self.rounds[index] = dict(self.seated)
            for seat, (name, _) in enumerate(sitters := update.played_by[index] if update.played_by else ()):
                if (name or seat) not in found:
                    portraits = seat_portraits([each.portrait if each.name else None for each in sitters])
                    shown = seat_name([each.name for each in sitters], seat, None)
                    found[name or seat] = Player(shown, portraits[seat], shown == name == update.viewer)
                self.rounds[index][seat] = found[name or seat]
            for seat, player in self.rounds[index].items():
                player.seats[index] = seat
        # Someone who has only just sat down has no part in the score.
        self.players = [each for each in found.values() if each.seats or not self.rounds]
