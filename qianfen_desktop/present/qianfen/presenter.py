"""Puts Qianfen's screen together."""

from collections.abc import Sequence

from qianfen_desktop.coach.games import words_for
from qianfen_desktop.coach.words import suit_name
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.present.face import Held
from qianfen_desktop.present.moment import held_cards
from qianfen_desktop.present.presenter import (
    Presenter,
    counter_switch,
    helper_choices,
    main_choice,
    plate,
    play_choice,
    wants_counter,
)
from qianfen_desktop.present.qianfen import reports, review
from qianfen_desktop.present.qianfen.centre import centre_zones
from qianfen_desktop.present.qianfen.cues import cue_for
from qianfen_desktop.present.qianfen.hand import SUIT_ORDER, Now, other_hand, own_hand
from qianfen_desktop.present.qianfen.notes import note_for, revoke_warning
from qianfen_desktop.present.qianfen.suits import suit_tools
from qianfen_desktop.present.qianfen.tracker import tracker
from qianfen_desktop.present.screen import Choice, Cue, Header, Meter, Place, Plate, Screen, Tally
from qianfen_desktop.rules.cards import Card, Cards, Suit, card_of, points_in, without
from qianfen_desktop.rules.game import PLAY, SEATS, Action, Event
from qianfen_desktop.rules.qianfen.endgame import sure_leads
from qianfen_desktop.rules.qianfen.scoring import TAKEOVER_POINTS, captured
from qianfen_desktop.rules.qianfen.tricks import team_of
from qianfen_desktop.rules.qianfen.view import Phase, QianfenView

FORCED = "qianfen.forced"  # stored in the settings: do not rename
COUNTER = "qianfen.counter"  # its switch in the settings


class QianfenPresenter(Presenter[QianfenView]):
    reports = reports
    review = review

    def screen(self, now: Now) -> Screen:
        view = now.view
        return Screen(
            _header(now),
            _tally(view),
            tuple(_plate(now, seat) for seat in SEATS),
            (*(other_hand(now, seat) for seat in SEATS if seat != view.seat), *centre_zones(now)),
            own_hand(now),
            note_for(now),
            tuple(_choices(now)),
            dealing=view.phase in (Phase.DRAWING, Phase.BURYING),
            secret_turn=view.phase is Phase.OFFER and now.my_turn,
            automatic=_forced_play(view) if now.my_turn and now.switch(FORCED) else None,
            tracker=tracker(now) if wants_counter(now, COUNTER) else None,
        )

    def cue(self, now: Now, event: Event) -> Cue | None:
        return cue_for(now, event)

    def keys(self) -> list[tuple[str, str]]:
        return [("1 2 3 4", tr("Call ♠ ♥ ♣ ♦")), ("R", tr("Ask for a redeal"))]

    def select(self, now: Now, touched: Sequence[Held]) -> tuple[Held, ...]:
        # When one card is owed, picking another changes the choice.
        follow = now.view.follow
        if len(touched) == 1 and follow and follow.size == 1 and touched[0] not in now.selected:
            return tuple(touched)
        return super().select(now, touched)

    def guess(self, now: Now) -> tuple[Held, ...]:
        """The cards that must go to a throw whatever else does."""
        follow = now.view.follow
        due = without(follow.forced or follow.owed, now.cards) if follow else ()
        return tuple(held_cards(due)) if follow and len(now.cards) + len(due) <= follow.size else ()

    def arrangement_name(self, view: QianfenView) -> str:
        return "qianfen"

    def tools(self, now: Now) -> Sequence[Choice]:
        return suit_tools(now)

    def sure_leads(self, view: QianfenView) -> Sequence[Cards]:
        return sure_leads(view) if len(view.hand) > 1 else ()

    def switches(self) -> Sequence[tuple[str, str]]:
        return [(FORCED, tr("Qianfen: play a forced card for me"))]

    def quick_play(self, now: Now, card: Card) -> Action | None:
        # A revoke waits for the button, so that its warning is seen.
        return None if revoke_warning(now.view, (card,)) else super().quick_play(now, card)


def _forced_play(view: QianfenView) -> Action | None:
    """Where revokes are allowed, hiding a card is a choice too."""
    follow = view.follow
    if len(view.hand) == (follow.size if follow else 1):
        return Action(view.seat, PLAY, view.hand)
    forced = follow.forced if follow and not view.rules.may_revoke else ()
    return Action(view.seat, PLAY, forced) if forced else None


def _header(now: Now) -> Header:
    view = now.view
    meters = tuple(
        Meter(
            f"{reports.team_name(now, team)} {view.scores[team]}",
            view.scores[team],
            view.rules.target,
            at == 0,
        )
        for at, team in enumerate(reports.teams(now))
    )
    level = not view.over and max(view.scores) >= view.rules.target
    goal = tr("level: play on") if level else tr("to {target}", target=view.rules.target)
    return Header(
        words_for("qianfen").title(),
        tr("Round {n}", n=view.round_number),
        meters=meters,
        facts=(goal,),
        switches=tuple(counter_switch(now, COUNTER)),
        has_last_trick=bool(view.tricks),
    )


def _tally(view: QianfenView) -> Tally:
    won = view.captured
    if view.phase is Phase.TRICK_END and view.dealer is not None and view.trump is not None:
        # A finished trick may wait long to be gathered, and the words beside it already count it.
        won += captured([view.trick], view.dealer, view.trump)
    points = points_in(won)
    return Tally(
        tr("Attackers  {n} / {line}", n=points, line=TAKEOVER_POINTS),
        points,
        TAKEOVER_POINTS,
        heading=tr("Trump"),
        suit=view.trump,
        detail=suit_name(view.trump) if view.trump else tr("not set yet"),
        cards=won,
    )


def _plate(now: Now, seat: int) -> Plate:
    view, place = now.view, now.place(seat)
    role, count = "", trn("{n} card", "{n} cards", view.counts[seat])
    if now.update.neutral:
        role = reports.team_name(now, team_of(seat))
    elif place is not Place.BOTTOM:
        role = {
            Place.RIGHT: tr("Rival", context="next seat"),
            Place.TOP: tr("Partner"),
            Place.LEFT: tr("Rival", context="seat before"),
        }[place]
    elif view.dealer is not None:
        role, count = reports.role_name(seat, view.dealer), ""
    badge = tr("Dealer", context="badge") if seat == view.dealer else ""
    return plate(now, seat, role, count, team_of(seat) == team_of(view.seat), badge)


def _choices(now: Now) -> list[Choice]:
    view = now.view
    match view.phase:
        case Phase.DRAWING if view.call is None:
            return [_call(view, suit, str(key)) for key, suit in enumerate(SUIT_ORDER, 1)]
        case Phase.OFFER if now.my_turn:
            return [
                Choice("redeal", tr("Ask for a redeal"), Action(view.seat, "redeal"), keys=("R",)),
                Choice("keep", tr("Keep this hand"), Action(view.seat, "keep"), primary=True),
            ]
        case Phase.BURYING if now.my_turn:
            return [main_choice(now, "bury", tr("Bury six cards"), now.cards), *helper_choices(now)]
        case Phase.PLAYING | Phase.FAILED_THROW | Phase.TRICK_END:
            return [*helper_choices(now), play_choice(now)]
    return []


def _call(view: QianfenView, suit: Suit, key: str) -> Choice:
    two = card_of(2, suit)
    call = Action(view.seat, "call", (two,), view.drawn)
    return Choice(f"call:{suit}", "2", call, two in view.callable_twos, keys=(key,), suit=suit)
