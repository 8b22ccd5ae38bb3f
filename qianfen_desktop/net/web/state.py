"""All that a phone shows, in its language. `python -m tools.make_web_types` declares it to the page."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from qianfen_desktop.coach.commentary import Topic
from qianfen_desktop.coach.games import commentator_for
from qianfen_desktop.i18n import tr
from qianfen_desktop.net.guest import evening_screen, room_screen
from qianfen_desktop.net.guest.chat import Chat
from qianfen_desktop.net.guest.evening_screen import Onward, Prompt
from qianfen_desktop.net.guest.room_screen import Offer, SeatLine, Term
from qianfen_desktop.net.guest.seat import RemoteSeat
from qianfen_desktop.net.protocol.messages import Room
from qianfen_desktop.net.trouble import withheld_text
from qianfen_desktop.present.commentary import COACH, Commentary, aside
from qianfen_desktop.present.interaction import Interaction
from qianfen_desktop.present.ranking import Finisher
from qianfen_desktop.present.reports import CardLine, ScoreSheet
from qianfen_desktop.present.screen import Note, Screen, as_json
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.game import SEATS

_REMARKS_SENT = 24
_CHAT_SENT = 30


@dataclass(frozen=True, slots=True)
class Entrance:
    title: str
    note: Note | None
    has_pin: bool
    has_seats: bool
    has_place: bool  # kept for this browser
    returns: Sequence[tuple[int, str]]  # members whose seat may be asked for
    asking: bool


@dataclass(frozen=True, slots=True)
class RoomPart:
    """Shown with the lobby and with the match."""

    table: str
    name: str
    watching: bool  # and not waiting for a seat
    seats: Sequence[SeatLine]
    watchers: str
    terms: Sequence[Term]
    notice: str
    chat: Sequence[tuple[str, str, bool]]  # who, what, and whether it was the viewer
    chat_count: int
    nudges: int
    people: Sequence[SeatLine]
    shoulders: Sequence[str]
    prompt: Prompt | None  # a spectator's ways to a seat
    request: Prompt | None
    evening: Sequence[Finisher]


@dataclass(frozen=True, slots=True)
class LobbyPart:
    title: str
    advice: str
    offers: Sequence[Offer]


@dataclass(frozen=True, slots=True)
class CoachLine:
    topic: str
    title: str
    text: str


@dataclass(frozen=True, slots=True)
class MatchPart:
    game: str
    screen: Screen
    number: int
    over: bool
    clock: int | None  # milliseconds left
    autoplay: Offer | None
    switches: Sequence[tuple[str, str]]  # those that are not in the header
    coach: str  # the name of its switch, or empty if it is not allowed
    remarks: Sequence[CoachLine]
    last_trick: Sequence[CardLine]
    scores: ScoreSheet
    onward: Onward
    leaving: str  # what it costs
    arrangements: dict[str, str]  # for the browser to remember


@dataclass(frozen=True, slots=True)
class PhoneState:
    version: int
    done: int  # the serial of the last step
    entrance: Entrance | None = None
    room: RoomPart | None = None
    lobby: LobbyPart | None = None
    match: MatchPart | None = None


def room_part(
    room: Room, seats: Sequence[SeatLine], chat: Chat, update: Update | None, nudges: int
) -> RoomPart:
    names = [each.name for each in room_screen.watchers(room)]
    return RoomPart(
        room.table,
        room.me.name,
        room.me.seat is None and room.you not in room.queue,
        seats,
        " · ".join([tr("Watching: {n}", n=len(names)), *names]) if names else "",
        [*room_screen.house_rules(room.terms), *evening_screen.evening_terms(room)],
        withheld_text(room),
        [(line.name, line.text, line.said.who == room.you) for line in chat.lines][-_CHAT_SENT:],
        chat.count,
        nudges,
        [line for _, line in evening_screen.people_lines(room, update)],
        evening_screen.shoulders(room),
        evening_screen.watcher_prompt(room),
        evening_screen.request(room),
        evening_screen.ranking(room),
    )


def lobby_seats(room: Room) -> list[SeatLine]:
    return [room_screen.lobby_seat(room, seat) for seat in SEATS]


def lobby_part(room: Room) -> LobbyPart:
    title, advice = room_screen.lobby_title(room.terms), evening_screen.lobby_advice(room)
    return LobbyPart(title, advice, evening_screen.lobby_offers(room))


def match_part(
    room: Room, seat: RemoteSeat, player: Interaction, screen: Screen, coach: Commentary
) -> MatchPart:
    now, presenter = player.moment, player.presenter
    plays = not (now.update.watching or now.view.over)
    fine = presenter.leaving(now)
    return MatchPart(
        now.update.game,
        screen,
        now.update.number,
        now.view.over,
        None if seat.clock is None else seat.clock.remainingTime(),
        room_screen.autoplay_offer(room) if plays else None,
        presenter.switches(),
        COACH if now.update.may_hint else "",
        _coach_lines(player, coach) if now.update.may_hint and now.switch(COACH) else (),
        presenter.reports.last_trick(now) if screen.header.has_last_trick else (),
        presenter.reports.score_sheet(now),
        evening_screen.onward(room, now.update),
        room_screen.leaving_text(fine.text if fine else "") if plays else "",
        player.arranger.kept,
    )


def encode_state(state: PhoneState) -> bytes:
    """Without what the buttons do, which only the host acts on."""
    data = as_json(state)
    if state.match:
        del data["match"]["screen"]["automatic"]
        for choice in (*data["match"]["screen"]["choices"], *data["match"]["screen"]["tools"]):
            del choice["does"]
    return msgspec.json.encode(data)


def _coach_lines(player: Interaction, coach: Commentary) -> list[CoachLine]:
    """There is no pointing at a card on a phone, so it tells of one that is selected alone."""
    now = player.moment
    remarks = [
        *coach.remarks(now)[-_REMARKS_SENT:],
        *aside(now),
    ]
    lines = [CoachLine(each.topic.name.lower(), each.title, each.text) for each in remarks]
    objects = remarks and remarks[-1].topic is Topic.OBJECTION
    if len(now.cards) == 1 and now.update.may_count and not objects:
        lines.append(
            CoachLine("selection", "", commentator_for(now.update.game).about_card(now.view, now.cards[0]))
        )
    return lines
