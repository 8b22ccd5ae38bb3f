"""What someone is told of the evening and may do in it, as plain data for the window and for phones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from qianfen_desktop.coach.games import words_for
from qianfen_desktop.games import GAME_NAMES
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.net.guest.room_screen import (
    Offer,
    SeatLine,
    Term,
    lobby_seat,
    match_seats,
    paused_text,
    ready_offers,
    table_options,
    watchers,
)
from qianfen_desktop.net.protocol.messages import (
    Changes,
    GiveSeat,
    Look,
    Person,
    Queue,
    Room,
    Show,
    Sit,
    Standing,
)
from qianfen_desktop.present.portraits import portrait_or_default
from qianfen_desktop.present.ranking import Finisher, ranked
from qianfen_desktop.present.screen import Note, Tone
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.game import SEATS, seat_after


@dataclass(frozen=True, slots=True)
class Prompt:
    text: str
    offers: tuple[Offer, ...]


@dataclass(frozen=True, slots=True)
class Onward:
    """What comes after a round or a match."""

    news: Sequence[str]  # another game, or other players
    waiting: str
    rematch: str  # its button


def people_lines(room: Room, update: Update | None) -> list[tuple[int | None, SeatLine]]:
    """Each seat with its number, then each spectator. `update` is that of the match on show, if any."""
    lines: list[tuple[int | None, SeatLine]]
    if update is None or not room.playing:
        lines = [(seat, lobby_seat(room, seat)) for seat in SEATS]
    else:
        seats = [seat_after(update.view.seat, places) for places in SEATS]
        shown = zip(seats, match_seats(room, update), strict=True)
        lines = [(seat, _seat_line(room, seat, line)) for seat, line in shown]
    for person in watchers(room):
        taken, state = "me" if person == room.me else "yes", Note(_watcher_state(room, person), Tone.QUIET)
        lines.append((None, SeatLine(person.name, state, person, taken, _watcher_offers(room, person))))
    return lines


def watcher_prompt(room: Room) -> Prompt | None:
    """Where a spectator stands, and the ways to a seat."""
    me, free = room.me, _free_seats(room)
    if me.seat is not None or me.screen or room.turns is None:
        return None
    place = room.queue.index(me.id) + 1 if me.id in room.queue else 0
    now = [Offer("sit_now", tr("Sit down now"), Sit(seat)) for seat in free if me.seen in (None, seat)][:1]
    if not (place or me.wants is not None):
        text = tr("Play from the next round") if free and room.playing else tr("Queue for a seat")
        return Prompt(tr("You are watching."), (*now, Offer("queue", text, Queue(True))))
    soon = room.playing and (me.wants is not None or place <= len(free))
    text = tr("You sit down at the next deal.") if soon else tr("You are number {n} in the queue.", n=place)
    return Prompt(text, (*now, Offer("unqueue", tr("Just watch"), Queue(False))))


def request(room: Room) -> Prompt | None:
    """What a spectator asks of this player."""
    seat = room.me.seat
    asker = next((each for each in room.people if seat is not None and each.asks_to_see == seat), None)
    if asker is None or not room.playing:
        return None
    show = Offer(f"show:{asker.id}", tr("Show it"), Show(asker.id, True))
    refuse = Offer(f"deny:{asker.id}", tr("Refuse"), Show(asker.id, False))
    return Prompt(tr("{name} asks to see your hand.", name=asker.name), (show, refuse))


def waiting_text(room: Room) -> str:
    """What the table waits for that no turn shows: the end of a pause, a summary, or the next match."""
    if room.paused:
        return paused_text()
    if room.playing:
        slow = _names(each for each in room.people if each.awaited)
        return slow and tr("Waiting for {names} to go on.", names=slow)
    if slow := _names(room.unready):
        return tr("Not ready yet: {names}", names=slow)
    return tr("Everyone is ready.") if room.me.hosting else tr("Waiting for the host to start.")


def onward(room: Room, update: Update) -> Onward:
    """For the summary that this update shows."""
    game, switched = words_for(room.terms.game).title(), room.terms.game != update.game
    news = [tr("The next match is {game}.", game=game)] * switched
    news += _changes(room, update.names)
    again = tr("Start {game}", game=game) if room.me.hosting else tr("Play {game}", game=game)
    return Onward(news, waiting_text(room), again if switched else tr("Rematch"))


def _changes(room: Room, players: Sequence[str]) -> list[str]:
    """Who is about to sit down, and who to get up."""
    seated = room.next_players if room.playing else [each.id for each in room.people if each.seat is not None]
    people = [each for each in room.people if not each.screen]
    if seated is None:
        return []
    coming = _names(each for each in people if each.id in seated and each.name not in players)
    going = _names(each for each in people if each.id not in seated and each.name in players)
    parts = (
        coming and tr("Sitting down next: {names}", names=coming),
        going and tr("Making way: {names}", names=going),
    )
    return list(filter(None, parts))


def lobby_advice(room: Room) -> str:
    if room.me.hosting:
        is_open = any(room.person_at(seat) is None and room.levels[seat] is None for seat in SEATS)
        return (
            tr("When you start, the AI takes any open seat.")
            if is_open and not room.unready
            else waiting_text(room)
        )
    if room.me.seat is not None and not room.me.ready:
        return tr("Choose your seat, then press Ready.")
    prompt = watcher_prompt(room)
    return " ".join([*([prompt.text] if prompt else []), waiting_text(room)])


def lobby_offers(room: Room) -> tuple[Offer, ...]:
    prompt = watcher_prompt(room)
    return prompt.offers if prompt else ready_offers(room)


def shoulders(room: Room) -> list[str]:
    """What has come of the viewer's own asking, then who sees whose hand."""
    me, lines = room.me, []
    if me.asks_to_see is not None and room.playing and (player := room.person_at(me.asks_to_see)):
        lines.append(tr("Waiting for {name} to answer", name=player.name))
    lines += [
        tr("{name} would rather not show the hand", name=each.name)
        for each in room.people
        if each.id == me.refused_by
    ]
    for each in room.people:
        if each.looks_at is not None and (player := room.person_at(each.looks_at)):
            lines.append(tr("{name} sees {player}'s hand", name=each.name, player=player.name))
    return lines


def change_names() -> dict[str, str]:
    return {
        Changes.BY_HAND: tr("By hand"),
        Changes.ROTATION: tr("In rotation"),
        Changes.LOSERS: tr("Losers step out"),
    }


def moment_names() -> dict[bool, str]:
    """By `Turns.each_round`."""
    return {False: tr("After each match"), True: tr("After each round")}


def evening_terms(room: Room) -> list[Term]:
    """All but the house rules."""
    terms, turns = table_options(room.terms), room.turns
    if turns is None or turns.changes == Changes.BY_HAND or turns.changes not in change_names():
        return terms
    return [*terms, Term(moment_names()[turns.each_round], change_names()[turns.changes], True)]


def ranking(room: Room, marks_own: bool = True) -> Sequence[Finisher]:
    return ranked(_finisher(each, marks_own and each.id == room.you) for each in room.standings)


def _finisher(standing: Standing, own: bool) -> Finisher:
    score, games = sum(standing.scores.values()), [each for each in GAME_NAMES if each in standing.scores]
    parts = [f"{words_for(game).title()} {_figure(standing.scores[game])}" for game in games]
    note = " · ".join([trn("{n} round", "{n} rounds", standing.rounds), *parts])
    return Finisher(
        standing.name, (portrait_or_default(standing.portrait),), score, _figure(score), note, own
    )


def _figure(score: int) -> str:
    return str(score).replace("-", "−")


def _names(people: Iterable[Person]) -> str:
    return " · ".join(each.name for each in people)


def _free_seats(room: Room) -> list[int]:
    """Of a match, for this viewer."""
    others = (each for each in room.people if each != room.me)
    taken = {each.wants if each.seat is None else each.seat for each in others}
    return [seat for seat in SEATS if seat not in taken and room.playing]


def _seat_line(room: Room, seat: int, line: SeatLine) -> SeatLine:
    refused = line.person is not None and line.person.id == room.me.refused_by
    state = Note(tr("Would rather not show the hand"), Tone.WARNING) if refused else line.state
    return replace(line, state=state, offers=_seat_offers(room, seat))


def _seat_offers(room: Room, seat: int) -> tuple[Offer, ...]:
    me, player = room.me, room.person_at(seat)
    if me.seat is not None or me.screen or room.turns is None:
        return ()
    may_see = me.seen in (None, seat)
    if seat in _free_seats(room):
        text = tr("Sit here") if may_see else tr("Sit here next round")
        return (Offer(f"take:{seat}", text, Sit(seat), checked=me.wants == seat),)
    if seat == me.looks_at:
        return (Offer("look_away", tr("Stop looking"), Look(None)),)
    if seat == me.asks_to_see:
        return (Offer("unask", tr("Asked…"), Look(None), checked=True),)
    if player is None or player.away or not player.evening:
        return ()
    return (Offer(f"look:{seat}", tr("Ask to see the hand"), Look(seat), may_see),)


def _watcher_offers(room: Room, person: Person) -> tuple[Offer, ...]:
    me = room.me
    if person == me:
        prompt = watcher_prompt(room)
        return prompt.offers[-1:] if prompt else ()
    if me.seat is None or room.turns is None:
        return ()
    give = Offer(
        f"give:{person.id}", tr("Give my seat"), GiveSeat(person.id), checked=person.wants == me.seat
    )
    hide = Offer(f"hide:{person.id}", tr("Hide my hand"), Show(person.id, False))
    return (hide, give) if person.looks_at == me.seat else (give,)


def _watcher_state(room: Room, person: Person) -> str:
    words = []
    if person.wants is not None:
        words.append(tr("Sits down next round"))
    elif person.id in room.queue:
        words.append(tr("Queue: {n}", n=room.queue.index(person.id) + 1))
    if person.looks_at is not None and (player := room.person_at(person.looks_at)):
        words.append(tr("Sees {name}'s hand", name=player.name))
    return " · ".join(words) or tr("Watching")
