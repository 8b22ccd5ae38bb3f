"""What a table tells a seat."""

from dataclasses import dataclass
from typing import NamedTuple

from qianfen_desktop.rules.cards import Cards
from qianfen_desktop.rules.game import Event, View


class Sitter(NamedTuple):
    name: str = ""  # empty for the AI
    portrait: str = ""


@dataclass(frozen=True, slots=True)
class Update:
    """All that a seat needs to show the table as it is now."""

    game: str
    number: int  # of the state. Steps leave it alone, so a call outlives the next card drawn
    view: View
    events: tuple[Event, ...] = ()  # empty when the position was not reached by playing on
    names: tuple[str, ...] = ("", "", "", "")  # "" stands for a default in the viewer's language
    awaited: bool = False  # the table waits for this seat's `go_on`
    may_take_back: bool = False
    may_hint: bool = False
    watching: bool = False  # this seat cannot act
    neutral: bool = False  # a spectator's, who is on neither side
    shoulder: bool = False  # a spectator's, who is shown this seat's hand
    paused: bool = False  # by a LAN table's host
    open_hands: tuple[Cards, ...] | None = None  # only in a replay
    may_count: bool = True  # the table allows the card counter
    # At a LAN table, where seats change hands: whose each of the view's results was, by seat.
    played_by: tuple[tuple[Sitter, ...], ...] = ()
    viewer: str = ""  # likewise, the name of the person who is told
