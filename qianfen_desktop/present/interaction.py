"""One person at a seat: what they have selected, what their gestures mean, and the screen that results."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from qianfen_desktop.coach.games import refusal_text
from qianfen_desktop.coach.hints import Hint, Ranking, nth_hint
from qianfen_desktop.i18n import speaking, tr
from qianfen_desktop.present.arranger import Arranger
from qianfen_desktop.present.big_print import in_big_print
from qianfen_desktop.present.cues import cue_of_update
from qianfen_desktop.present.face import Face, Held
from qianfen_desktop.present.games import PRESENTERS
from qianfen_desktop.present.gestures import Clear, DoubleClick, Gesture, Pick, Press, Want
from qianfen_desktop.present.moment import Moment, held_cards
from qianfen_desktop.present.presence import Presence
from qianfen_desktop.present.screen import (
    Choice,
    Command,
    Cue,
    Group,
    Note,
    Place,
    Rearrange,
    Screen,
    Tone,
    Zone,
    ZoneKind,
)
from qianfen_desktop.present.selection import Selection
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.cards import Cards, without
from qianfen_desktop.rules.game import PLAY, Action
from qianfen_desktop.rules.refusal import Refusal, Why
from qianfen_desktop.storage.settings import Settings


class Interaction:
    def __init__(
        self, game: str, settings: Settings, language: str | None = None, kept: dict[str, str] | None = None
    ) -> None:
        """Without `language` it follows the user's own. `kept` is for the `Arranger`."""
        self.presenter, self.settings, self.language = PRESENTERS[game], settings, language
        self.update: Update | None = None
        self.thinking = False  # a hint is on its way, and still wanted
        self.why_waiting: Callable[[Update], Note | None] = lambda _: None  # for what the view does not tell
        self.presences: Callable[[Update], tuple[Presence, ...]] = lambda _: ()
        self.arranger = Arranger(self.presenter, dict(settings.arrangements) if kept is None else kept)
        self.has_tools = True
        self._selection = self._before_pick = Selection()
        self._sure: Sequence[Cards] = ()  # the leads that would take the rest
        self._claimed: Sequence[Cards] = ()  # those still to be played for the player
        self._played_on = False
        self._wanted: Cards = ()
        self._hint: Hint | None = None
        self._warning: Note | None = None
        self._hints_given = self._updates = 0
        self._cue = Cue()

    @property
    def moment(self) -> Moment[Any]:
        assert self.update is not None
        selected, arrangement = self._selection.held, self.arranger.arrangement
        with speaking(self.language):
            presences = self.presences(self.update)
        return Moment(self.update, self.settings, selected, self._wanted, self._hint, arrangement, presences)

    def screen(self) -> Screen:
        now = self.moment
        with speaking(self.language):
            screen = self.presenter.screen(now)
            cue = replace(self._cue, turn=False) if screen.secret_turn else self._cue
            screen = replace(screen, my_turn=now.my_turn, cue=cue, cue_number=self._updates)
            if now.update.watching:
                backs = (Face(None),) * (now.view.counts[now.view.seat] - len(now.view.hand))
                zones = (*screen.zones, Zone(ZoneKind.HAND, backs, Place.BOTTOM))
                screen = replace(screen, zones=zones, choices=(), grid=None, automatic=None, watching=True)
            if now.view.round_over:
                screen = replace(screen, summary=self.presenter.reports.summary(now))
            elif self.has_tools and not now.update.watching and not screen.grid:
                screen = replace(screen, tools=tuple(self._tools(now)))
            if self._claimed and now.my_turn:
                screen = replace(screen, automatic=Action(now.view.seat, PLAY, self._claimed[0]))
            elif not self._played_on:  # after a take-back, the move would only be made again
                screen = replace(screen, automatic=None)
            choices = (*_with_hint(screen.choices, self._hint), *_onward(now, screen))
            if now.update.paused:
                choices = tuple(replace(each, enabled=False) for each in choices)
                screen = replace(screen, my_turn=False, automatic=None)
            screen = replace(screen, note=self._note(now) or screen.note, choices=choices)
        # Four open hands fit only at the usual size.
        return in_big_print(screen) if self.settings.large and not now.update.open_hands else screen

    def receive(self, update: Update) -> None:
        before = self.update
        self.arranger.follow(self.moment if before else None, update.view)
        self.update = update
        self._follow_play(before, update)
        if before is not None and before.view != update.view:
            # The selection outlives others' plays and cards drawn, but not a card leaving the hand.
            if update.view.round_over or set(held_cards(before.view.hand)) - set(
                held_cards(update.view.hand)
            ):
                self._selection = self._before_pick = Selection()
            self._wanted, self._hints_given = (), 0
            self.drop_note()
        with speaking(self.language):
            self._cue = cue_of_update(self.moment, before)
        self._updates += 1

    def refuse(self, refusal: Refusal) -> None:
        with speaking(self.language):
            self._warning = Note(refusal_text(self.moment.update.game, refusal), Tone.WARNING)

    def advise(self, ranking: Ranking | None) -> None:
        """The answer to `Command.HINT`. Given the same again, it shows the next best move."""
        self.drop_note()
        if ranking is None:
            return
        now = self.moment
        with speaking(self.language):
            self._hint = nth_hint(now.update.game, now.view, ranking, self._hints_given, now.name)
        self._hints_given += 1
        self.point_out(self._hint.action.cards)

    def point_out(self, cards: Cards) -> None:
        """Chooses the cards of a move for the player, in the grid or in the hand."""
        screen = self.screen()
        if screen.grid:
            self._wanted = cards
        else:
            self._selection = Selection(_copies_of(cards, screen.hand))

    def drop_note(self) -> None:
        """A late hint must not replace what the player has chosen since, so that goes too."""
        self._hint, self._warning, self.thinking = None, None, False

    def handle(self, gesture: Gesture) -> Action | Command | None:
        """Gives what the table is now to be asked for. What is not on offer is ignored."""
        now = self.moment
        hand = [] if now.update.watching else held_cards(now.view.hand)
        match gesture:
            case Pick(touched, goes_on) if set(touched) <= set(hand):
                self._before_pick = self._before_pick if goes_on else self._selection
                selection = self._before_pick.after(touched, now, self.presenter)
                if selection != self._selection:
                    self._select(selection)
            case DoubleClick(held) if held in hand:
                # Among other selected cards, two quick clicks are a change of mind and not a play.
                if set(self._selection.chosen) - {held} or not self.settings.double_click_plays:
                    return self.handle(Pick((held,)))
                # A card that was selected before has just been put back, and stays there.
                if held not in self._before_pick.held:
                    self._select(Selection().after((held,), now, self.presenter))
                    return self.presenter.quick_play(self.moment, held[0])
            case Want(card) if (grid := self.screen().grid) and card in grid.cards:
                self.drop_note()
                with speaking(self.language):
                    outcome = self.presenter.want(now, card)
                if isinstance(outcome, Note):
                    self._warning = outcome
                else:
                    self._wanted = outcome
            case Clear():
                self._wanted = ()
                self._select(Selection())
            case Press(name):
                screen = self.screen()
                offered = (*screen.choices, *screen.tools)
                return self._press(next((c.does for c in offered if c.name == name and c.enabled), None))
        return None

    def _press(self, does: Action | Command | Rearrange | None) -> Action | Command | None:
        match does:
            case Rearrange(arrangement, selected):
                self.arranger.change(arrangement)
                self._select(Selection(selected))
                return None
            case Command.UNDO:
                self.arranger.undo()
                self._select(Selection())
                return None
            case Command.CLAIM_REST:
                self._claimed = self._sure
                self._select(Selection())
                return Action(self.moment.view.seat, PLAY, self._claimed[0])
            case Command.TAKE_BACK:
                self._claimed = ()
                self._select(Selection())
        self.thinking |= does is Command.HINT
        return does

    def _tools(self, now: Moment[Any]) -> list[Choice]:
        undo = Choice("undo", tr("Undo"), Command.UNDO, keys=("X",))
        rest = Choice("rest", tr("Claim the rest"), Command.CLAIM_REST, keys=("C",))
        may_claim = bool(self._sure) and not self._claimed
        return [*self.presenter.tools(now), *[undo] * self.arranger.may_undo, *[rest] * may_claim]

    def _follow_play(self, before: Update | None, update: Update) -> None:
        view = update.view
        stepped = before is not None and before.number == update.number and before.view != view
        self._played_on = bool(update.events) or stepped
        self._sure = () if update.watching else self.presenter.sure_leads(view)
        if self._claimed and without(self._claimed[0], view.hand):
            self._claimed = self._claimed[1:]
        # A card played by hand, or by a stand-in, ends the claim.
        if sorted(card for lead in self._claimed for card in lead) != sorted(view.hand):
            self._claimed = ()

    def _select(self, selection: Selection) -> None:
        self._selection = selection
        self.drop_note()

    def _note(self, now: Moment[Any]) -> Note | None:
        """What comes before the game's own message."""
        if now.update.paused:
            return self.why_waiting(now.update)
        if self.thinking:
            return Note(tr("Thinking…"))
        hint = self._hint and Note(self._hint.text, Tone.GOOD)
        return self._warning or hint or self._idle_note(now)

    def _idle_note(self, now: Moment[Any]) -> Note | None:
        if now.selected:
            return None
        if self._sure and self.has_tools and not self._claimed:
            return Note(tr("The rest is surely yours, and you can claim it."), Tone.GOOD)
        playing_out = Note(tr("Your cards are being played out…")) if self._claimed else None
        return self.why_waiting(now.update) or playing_out


def _copies_of(cards: Cards, hand: Sequence[Group]) -> tuple[Held, ...]:
    """A group that is just these cards, or else copies from outside the player's groups first."""

    def reluctance(group: Group) -> tuple[bool, bool]:
        is_other = sorted(card for card, _ in group.picks) != sorted(cards)
        return is_other, group.label is not None and group.label.own

    spare = [face.held for group in sorted(hand, key=reluctance) for face in group.faces]
    return tuple([held for held in spare if held[0] == card][copy] for card, copy in held_cards(cards))


def _with_hint(choices: Sequence[Choice], hint: Hint | None) -> Sequence[Choice]:
    """The button that takes the hint lights up, and no other."""
    if hint is None:
        return choices
    return [
        replace(
            each,
            primary=each.enabled
            and isinstance(each.does, Action)
            and each.does.do == hint.action.do
            and bool(each.does.cards) == bool(hint.action.cards),
        )
        for each in choices
    ]


def _onward(now: Moment[Any], screen: Screen) -> list[Choice]:
    """For a table that waits after a round or a trick."""
    view, awaited = now.view, now.update.awaited
    if screen.summary and not view.over:
        text = screen.summary.go_on if awaited else tr("Waiting for the others…")
        text = tr("Paused") if now.update.paused else text
        return [Choice("go_on", text, Command.GO_ON, awaited, primary=True)]
    if screen.summary or screen.watching or not awaited:
        return []
    refusal = view.check(Action(view.seat, PLAY))
    decided = not any(view.counts) or (refusal is not None and refusal.reason is Why.ROUND_OVER)
    text = tr("Go on", context="trick") if decided else tr("Next trick")
    return [Choice("next_trick", text, Command.GO_ON, primary=True)]
