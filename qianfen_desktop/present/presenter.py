"""What shared code asks of a game's folder here, and the parts that every game words alike."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol

from qianfen_desktop.coach.commentary import Namer
from qianfen_desktop.i18n import tr
from qianfen_desktop.present.face import Held
from qianfen_desktop.present.moment import Moment, V
from qianfen_desktop.present.presence import Heard, reactions
from qianfen_desktop.present.reports import CardLine, Recap, ScoreSheet, Summary
from qianfen_desktop.present.screen import Bubble, Choice, Command, Cue, Note, Plate, Rearrange, Screen
from qianfen_desktop.present.speech import said_by
from qianfen_desktop.rules.cards import Card, Cards
from qianfen_desktop.rules.game import PLAY, Action, Event

_LONGEST_BUBBLE = 36  # characters; the chat has the rest


@dataclass(frozen=True, slots=True)
class Leaving:
    """What it costs to walk away from the table now."""

    action: Action
    text: str


class Reports(Protocol[V]):
    def summary(self, now: Moment[V], /) -> Summary:
        """Of the round that has just ended."""

    def score_sheet(self, now: Moment[V], /) -> ScoreSheet: ...

    def last_trick(self, now: Moment[V], /) -> Sequence[CardLine]: ...


class Review(Protocol):
    def recap(self, view: Any) -> Recap: ...

    def move(self, view: Any, action: Action) -> Cards | str:
        """Its cards in order, or words for an action that has none."""

    def sequel(self, view: Any, last: Any, name: Namer) -> str:
        """How the trick of `view` ended, as the round's `last` view tells. Empty before the play."""

    def measure_text(self) -> str:
        """What the chart shows."""


class Presenter(Generic[V]):
    """Each game has one. It keeps no state."""

    reports: Reports[V]
    review: Review

    def screen(self, now: Moment[V]) -> Screen:
        raise NotImplementedError

    def cue(self, now: Moment[V], event: Event) -> Cue | None:
        raise NotImplementedError

    def keys(self) -> list[tuple[str, str]]:
        """This game's own shortcuts, each with what it does."""
        raise NotImplementedError

    def select(self, now: Moment[V], touched: Sequence[Held]) -> tuple[Held, ...]:
        """The selection after a gesture that touched these cards. `now` has the one from before it."""
        added = sorted(set(touched).difference(now.selected))
        return (*now.selected, *added) if added else tuple(c for c in now.selected if c not in touched)

    def guess(self, now: Moment[V]) -> tuple[Held, ...]:
        """The cards that probably go with the selection. None may be added to a legal play."""
        return ()

    def arrangement_name(self, view: V) -> str:
        """Under which the hand's arrangement is kept: the game's name, and the deal's if it is for one."""
        raise NotImplementedError

    def without_selected(self, now: Moment[V]) -> str:
        """The arrangement once the selected cards have gone."""
        return now.arrangement

    def tools(self, now: Moment[V]) -> Sequence[Choice]:
        """For arranging the hand."""
        return ()

    def sure_leads(self, view: V) -> Sequence[Cards]:
        """What a claim of the rest would play, if the rest is surely this seat's."""
        return ()

    def want(self, now: Moment[V], card: Card) -> Cards | Note:
        """What is chosen in the card grid after a click on this card, or why it changes nothing."""
        return ()

    def quick_play(self, now: Moment[V], card: Card) -> Action | None:
        """What a double click on this card does."""
        action = Action(now.view.seat, PLAY, (card,))
        return None if now.view.check(action) else action

    def leaving(self, now: Moment[V]) -> Leaving | None:
        return None

    def switches(self) -> Sequence[tuple[str, str]]:
        """Names and labels of this game's on-off settings that are not in the top bar."""
        return ()


def plate(now: Moment[Any], seat: int, role: str, count: str, ours: bool, badge: str) -> Plate:
    name, portrait = now.name(seat), now.portrait(seat)
    shown = Plate(now.place(seat), name, portrait, role, count, ours, now.view.turn == seat, badge)
    if not now.presences:
        return shown
    presence = now.presences[seat]
    bubble = _bubble(now, seat, presence.heard) if presence.heard else None
    return replace(shown, status=presence.status, bubble=bubble, level=presence.level)


def _bubble(now: Moment[Any], seat: int, heard: Heard) -> Bubble:
    """What was typed is not spoken: a synthesiser may take it for markup, and the room need not hear it."""
    if heard.phrase in reactions():
        return Bubble(heard.number, heard.text, heard.phrase)
    text = heard.text if len(heard.text) <= _LONGEST_BUBBLE else heard.text[: _LONGEST_BUBBLE - 1] + "…"
    return Bubble(heard.number, text, speech=said_by(now, seat, text, matters=True) if heard.phrase else None)


def counter_switch(now: Moment[Any], name: str) -> list[tuple[str, str]]:
    """For the header, where the table allows it. Big print has no room for it."""
    return [(name, tr("Counter"))] * (now.update.may_count and not now.settings.large)


def wants_counter(now: Moment[Any], name: str) -> bool:
    return bool(counter_switch(now, name)) and now.switch(name) and not now.update.open_hands


def main_choice(now: Moment[Any], do: str, text: str, cards: Cards) -> Choice:
    """The button for the selected cards, lit when the rules allow them."""
    action = Action(now.view.seat, do, cards)
    return Choice(do, text, action, now.view.check(action) is None, primary=True)


def play_choice(now: Moment[Any]) -> Choice:
    return main_choice(now, PLAY, tr("Play", context="cards"), now.cards)


def move_tools(texts: tuple[str, str], left: Rearrange | None, right: Rearrange | None) -> list[Choice]:
    """None is a way in which nothing can move."""
    ways = zip(("move_left", "move_right"), texts, (left, right), ("Comma", "Period"), strict=True)
    return [Choice(name, text, does, keys=(key,)) for name, text, does, key in ways if does]


def helper_choices(now: Moment[Any]) -> list[Choice]:
    """Hint and Take back, where the table allows them."""
    hint = Choice("hint", tr("Hint"), Command.HINT, now.my_turn, keys=("H",))
    take_back = Choice("take_back", tr("Take back"), Command.TAKE_BACK, keys=("Backspace", "Z"))
    return [hint] * now.update.may_hint + [take_back] * now.update.may_take_back
