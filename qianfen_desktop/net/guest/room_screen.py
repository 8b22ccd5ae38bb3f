"""What someone is told of the room and may do there, as plain data for the window and for phones."""

from dataclasses import dataclass

from qianfen_desktop.ai import DEFAULT_LEVEL, LEVELS
from qianfen_desktop.coach.games import words_for
from qianfen_desktop.coach.seats import level_name, seat_name
from qianfen_desktop.i18n import tr
from qianfen_desktop.net.protocol.messages import Autoplay, Message, Person, Ready, Room, Sit, Terms
from qianfen_desktop.present.portraits import seat_portraits
from qianfen_desktop.present.screen import Note, Tone
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.game import SEATS, seat_after
from qianfen_desktop.rules.games import game_named


@dataclass(frozen=True, slots=True)
class Offer:
    """A button that sends the host a message."""

    name: str
    text: str
    sends: Message
    enabled: bool = True
    checked: bool = False


@dataclass(frozen=True, slots=True)
class SeatLine:
    name: str
    state: Note
    person: Person | None
    taken: str  # "me", "yes" or "no"
    offers: tuple[Offer, ...] = ()
    portrait: str = ""  # in the lobby, unless the seat is open


@dataclass(frozen=True, slots=True)
class Term:
    name: str
    value: str
    unusual: bool
    help: str = ""


def lobby_title(terms: Terms) -> str:
    return tr("{game} · LAN party", game=words_for(terms.game).title())


def lobby_seat(room: Room, seat: int) -> SeatLine:
    person, level = room.person_at(seat), room.levels[seat]
    name = person.name if person else ai_text(level) if level else tr("Open seat")
    taken = "me" if person == room.me else "yes" if person or level else "no"
    chosen = [each.portrait if each else None for each in map(room.person_at, SEATS)]
    portrait = "" if taken == "no" else seat_portraits(chosen)[seat]
    return SeatLine(name, _lobby_state(room, seat), person, taken, _seat_offers(room, seat), portrait)


def called_off(room: Room, match: str) -> bool:
    """This match has gone from the table without a result."""
    return room.turns is not None and not room.playing and room.match != match


def match_seats(room: Room, update: Update) -> list[SeatLine]:
    """The viewer's first."""
    lines = []
    for seat in (seat_after(update.view.seat, places) for places in SEATS):
        if person := room.person_at(seat):
            name, state = person.name, Note(absence(person, room.me), Tone.WARNING)
        else:
            name = seat_name(update.names, seat, None)
            state = Note(ai_text(room.levels[seat] or DEFAULT_LEVEL), Tone.QUIET)
        lines.append(SeatLine(name, state, person, "me" if person == room.me else "yes"))
    return lines


def watchers(room: Room) -> list[Person]:
    return [person for person in room.people if person.seat is None and not (person.away or person.screen)]


def ready_offers(room: Room) -> tuple[Offer, Offer]:
    me = room.me
    return (
        Offer("not_ready", tr("Not ready", context="button"), Ready(False), me.ready),
        Offer("ready", tr("Ready", context="button"), Ready(True), not me.ready and me.seat is not None),
    )


def autoplay_offer(room: Room) -> Offer:
    on = room.me.autoplay
    # Each has its own name, so that a second tap does not undo the first.
    name, text = ("take_over", tr("Take over")) if on else ("autoplay", tr("Play for me"))
    return Offer(name, text, Autoplay(not on), room.playing, on)


def house_rules(terms: Terms) -> list[Term]:
    words, found = words_for(terms.game), []
    for option in game_named(terms.game).options:
        name, value = option.name, terms.options.get(option.name, option.default)
        shown = str(value) if isinstance(option.allowed, range) else words.option_value(name, value)
        found.append(
            Term(words.option_name(name), shown, value != option.usual, words.option_help(name, value))
        )
    return found


def table_options(terms: Terms) -> list[Term]:
    allowed = {True: tr("Allowed"), False: tr("Not allowed", context="hints")}
    return [
        Term(tr("Turn clock"), clock_text(terms.turn_seconds), bool(terms.turn_seconds)),
        Term(tr("Hints and coach"), allowed[terms.hints], not terms.hints),
        Term(tr("Counter"), allowed[terms.counter], not terms.counter),
    ]


def leaving_text(fine: str) -> str:
    """The fine stands with leaving for good, since stepping out is free."""
    step_out = tr("Step out: the AI stands in, and the seat is yours when you return.")
    for_good = tr("Leave for good: the seat goes to someone else, or to the AI.")
    return f"{step_out}\n\n{for_good}\n{fine}".rstrip()


def paused_text() -> str:
    return tr("The host has paused the game.")


def why_waiting(room: Room, update: Update) -> Note | None:
    if room.paused:
        return Note(paused_text(), Tone.WARNING)
    person = None if update.view.turn is None else room.person_at(update.view.turn)
    if person is None or not person.away or person.stood_in:
        return None
    text = tr("{name} lost the connection. The AI will stand in unless they are back soon.", name=person.name)
    return Note(text, Tone.WARNING)


def clock_text(seconds: int) -> str:
    return tr("{n} s", n=seconds) if seconds else tr("Off")


def ai_text(level: str) -> str:
    """A host of a later version may have levels that this one lacks."""
    return tr("AI · {level}", level=level_name(level)) if level in LEVELS else tr("AI")


def absences(room: Room) -> list[str]:
    seated = ((each.name, absence(each, room.me)) for each in room.people if each.seat is not None)
    return [f"{name} · {why}" for name, why in seated if why]


def absence(person: Person, me: Person) -> str:
    """Why this person is not playing their own cards, or nothing."""
    if person.stepped_out:
        return tr("Stepped out")
    if person.stood_in:
        return tr("Away · AI stands in")
    if person.away:
        return tr("Connection lost")
    if person.autoplay:
        return tr("AI plays for you") if person == me else tr("AI plays for them")
    return ""


def _lobby_state(room: Room, seat: int) -> Note:
    side_of, me, person = game_named(room.terms.game).side_of, room.me, room.person_at(seat)
    words, tone = [], Tone.QUIET
    if person == me:
        words.append(tr("You"))
    elif me.seat is not None and side_of(seat) == side_of(me.seat):
        words.append(tr("Partner"))
    if person is None:
        pass
    elif person.away:
        words, tone = (
            [*words, tr("Stepped out") if person.stepped_out else tr("Connection lost")],
            Tone.WARNING,
        )
    elif person.wants is not None and person.wants == me.seat:
        words, tone = [tr("Asks to swap with you")], Tone.WARNING
    elif person.hosting or person.ready:
        words, tone = [*words, tr("Host") if person.hosting else tr("Ready")], Tone.GOOD
    else:
        words.append(tr("Not ready"))
    return Note(" · ".join(words), tone)


def _seat_offers(room: Room, seat: int) -> tuple[Offer, ...]:
    me, person = room.me, room.person_at(seat)
    if person == me:
        return (Offer("stand_up", tr("Watch"), Sit(None)),)
    if person is None and (room.levels[seat] is None or (me.seat is None and room.turns is not None)):
        return (Offer(f"sit:{seat}", tr("Sit here"), Sit(seat)),)
    if me.seat is None:
        return ()
    asked = me.wants == seat
    lit = asked or (person is not None and person.wants == me.seat)
    return (Offer(f"swap:{seat}", tr("Asked…") if asked else tr("Swap"), Sit(seat), checked=lit),)
