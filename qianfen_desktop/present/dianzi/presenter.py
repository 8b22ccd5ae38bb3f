"""Puts Dianzi's screen together."""

from collections.abc import Sequence
from dataclasses import replace

from qianfen_desktop.coach.dianzi.names import bid_text
from qianfen_desktop.coach.games import words_for
from qianfen_desktop.coach.words import signed
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.present.dianzi import groups, reports, review
from qianfen_desktop.present.dianzi.asking import asking_choices, asking_grid, toggled
from qianfen_desktop.present.dianzi.centre import centre_zones
from qianfen_desktop.present.dianzi.cues import alarm, cue_for
from qianfen_desktop.present.dianzi.hand import (
    ARRANGED,
    AUTO_PASS,
    COUNTER,
    Now,
    broken_up,
    open_hand,
    own_hand,
)
from qianfen_desktop.present.dianzi.notes import cannot_beat, note_for
from qianfen_desktop.present.dianzi.picking import meant_by_sweep, rest_of_answer
from qianfen_desktop.present.dianzi.tracker import tracker
from qianfen_desktop.present.face import Held
from qianfen_desktop.present.lineup import Lineup
from qianfen_desktop.present.presenter import (
    Leaving,
    Presenter,
    counter_switch,
    helper_choices,
    main_choice,
    plate,
    play_choice,
    wants_counter,
)
from qianfen_desktop.present.screen import Choice, Cue, Header, Note, Plate, Screen, Tally
from qianfen_desktop.rules.cards import Card, Cards
from qianfen_desktop.rules.dianzi.bidding import Word, action_for
from qianfen_desktop.rules.dianzi.endgame import sure_leads
from qianfen_desktop.rules.dianzi.scoring import WINNING_POINTS
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import LEAVE, SEATS, Action, Event


class DianziPresenter(Presenter[DianziView]):
    reports = reports
    review = review

    def screen(self, now: Now) -> Screen:
        view, open_hands = now.view, now.update.open_hands or ()
        hands = (open_hand(now, seat, hand) for seat, hand in enumerate(open_hands) if seat != view.seat)
        grid = asking_grid(now) if now.my_turn and view.phase is Phase.ASKING else None
        passes = now.my_turn and now.switch(AUTO_PASS) and cannot_beat(view)
        lineup = Lineup(now)
        return Screen(
            _header(now),
            _tally(view),
            tuple(_plate(now, seat, lineup) for seat in SEATS),
            () if grid else (*hands, *centre_zones(now)),
            own_hand(now),
            note_for(now),
            tuple(_choices(now)),
            stacked=True,
            dealing=view.phase is Phase.BIDDING,
            tracker=tracker(view) if wants_counter(now, COUNTER) and not grid else None,
            grid=grid,
            automatic=Action(view.seat, "pass") if passes else None,
        )

    def cue(self, now: Now, event: Event) -> Cue | None:
        return cue_for(now, event)

    def keys(self) -> list[tuple[str, str]]:
        return [
            (tr("Shift+Space"), tr("Select a whole column")),
            ("P", tr("Pass", context="play")),
            ("B", tr("Claim or rob the bank")),
            ("G U X", tr("Group, ungroup, or undo that")),
        ]

    def select(self, now: Now, touched: Sequence[Held]) -> tuple[Held, ...]:
        return super().select(now, meant_by_sweep(now, touched))

    def guess(self, now: Now) -> tuple[Held, ...]:
        return rest_of_answer(now)

    def arrangement_name(self, view: DianziView) -> str:
        return groups.deal_name(view)

    def without_selected(self, now: Now) -> str:
        return groups.without_selected(now)

    def tools(self, now: Now) -> Sequence[Choice]:
        return groups.group_tools(now)

    def sure_leads(self, view: DianziView) -> Sequence[Cards]:
        leads = sure_leads(view)
        return leads if len(leads) > 1 else ()

    def want(self, now: Now, card: Card) -> Cards | Note:
        return toggled(now, card)

    def quick_play(self, now: Now, card: Card) -> Action | None:
        # Breaking up a bomb or dianzi waits for the button, so that the warning is seen.
        return None if broken_up(now, (card,)) else super().quick_play(now, card)

    def leaving(self, now: Now) -> Leaving | None:
        if (fine := now.view.fine) is None or now.update.watching:
            return None
        text = tr("Leaving now ends the round, and you are fined {n}.", n=fine)
        return Leaving(Action(now.view.seat, LEAVE), text)

    def switches(self) -> Sequence[tuple[str, str]]:
        return [(AUTO_PASS, tr("Dianzi: pass for me when I cannot beat"))]


def _header(now: Now) -> Header:
    view = now.view
    return Header(
        words_for("dianzi").title(),
        tr("Round {n} / {rounds}", n=view.round_number, rounds=view.rules.rounds),
        switches=(*counter_switch(now, COUNTER), (ARRANGED, tr("Arrange"))),
        has_last_trick=bool(view.tricks),
    )


def _tally(view: DianziView) -> Tally:
    points = 0 if view.banker is None else view.taken[view.banker]
    return Tally(
        tr("Banker  {n} / {line}", n=points, line=WINNING_POINTS),
        points,
        WINNING_POINTS,
        heading=tr("Stake {n}", n=view.rules.stake),
        detail=tr("robbed") if view.robbed else tr("not robbed"),
        note=tr("In this trick: {n}", n=view.trick.points),
    )


def _plate(now: Now, seat: int, lineup: Lineup) -> Plate:
    view, banker = now.view, now.view.banker
    if seat in view.out:  # the plate has no room for the role as well
        role, count = "", reports.place_name(view.out.index(seat) + 1)
    else:
        role = "" if banker is None else reports.role_name(seat, banker)
        count = trn("{n} card", "{n} cards", view.counts[seat])
    ours = seat == view.seat or banker not in (None, seat, view.seat)
    badge = tr("Banker", context="badge") if seat == banker else ""
    return replace(
        plate(now, seat, role, count, ours, badge),
        figure=signed(reports.score_of(now, lineup, lineup.seated[seat])),
        alarm="" if view.round_over else alarm(view.counts[seat]),
    )


def _choices(now: Now) -> list[Choice]:
    view, helpers = now.view, helper_choices(now)
    pass_ = Action(view.seat, "pass")
    match view.phase:
        case Phase.BIDDING if now.my_turn:
            offer = view.bidding.offer
            bid = Action(view.seat, action_for(offer))
            return [
                Choice("no_bid", bid_text(Word.PASS, offer), pass_, keys=("P",)),
                Choice(f"bid:{offer}", bid_text(offer, offer), bid, keys=("B",)),
                *helpers,
            ]
        case Phase.ASKING if now.my_turn:
            return asking_choices(now)
        case Phase.GIVING if now.my_turn:
            return [main_choice(now, "give", tr("Give back"), now.cards_as_picked), *helpers]
        case Phase.PLAYING | Phase.TRICK_END if view.hand:
            may_pass, must_pass = view.check(pass_) is None, now.my_turn and cannot_beat(view)
            text = tr("Pass", context="play")
            return [Choice("pass", text, pass_, may_pass, must_pass, ("P",)), *helpers, play_choice(now)]
    return []
