"""How seats change hands: choosing one, coming late, the queue, taking turns, and looking on.

In a round nobody sees two hands. So whoever has seen another only `wants` the seat, until the next deal.
"""

from collections.abc import Sequence
from copy import copy
from random import Random

from qianfen_desktop.net.host.lobby import Lobby, Member
from qianfen_desktop.net.protocol.messages import Changes
from qianfen_desktop.rules.game import SEATS


def sit(lobby: Lobby, member: Member, seat: int | None) -> None:
    """In the lobby. Two guests swap once both wish it; an AI, or anyone the host asks, swaps at once."""
    if member.screen:
        return
    if seat is None:
        if lobby.has_room_to_watch and member.seat is not None:
            lobby.move(member, None)
    elif seat in (lobby.free_seats if member.seat is None else lobby.open_seats):
        lobby.move(member, seat)
    elif member.seat is not None and seat != member.seat:
        own, other = member.seat, lobby.member_at(seat)
        if other is None:
            lobby.levels[own], lobby.levels[seat] = lobby.levels[seat], None
        elif other.wants == own or member.hosting:
            lobby.move(other, own)
        else:
            member.wants = None if member.wants == seat else seat
            return
        lobby.move(member, seat)


def put(lobby: Lobby, member: Member, seat: int, playing: bool) -> None:
    """Give a seat to someone who has none. Whoever sat there watches."""
    if member.seat is not None or member.screen:
        return
    if playing and not member.may_see(seat):
        lobby.release_claims(seat)
        member.wants = seat
        return
    if other := lobby.member_at(seat):
        lobby.move(other, None)
    lobby.move(member, seat)
    member.seen = seat if playing else None


def replace(lobby: Lobby, member: Member, seat: int, playing: bool) -> None:
    """As `put`, on the host's word, and whoever sat there waits for another turn."""
    other = lobby.member_at(seat)
    put(lobby, member, seat, playing)
    if other is not None and other.seat is None:
        set_queued(lobby, other, True)


def take_free(lobby: Lobby, member: Member, seat: int) -> None:
    """In a match."""
    if seat in lobby.free_seats or (member.wants == seat and lobby.member_at(seat) is None):
        put(lobby, member, seat, playing=True)


def set_queued(lobby: Lobby, member: Member, queued: bool) -> None:
    if member.seat is not None or member.screen:
        return
    if not queued:
        member.wants, lobby.queue = None, [each for each in lobby.queue if each != member.id]
    elif member.id not in lobby.queue:
        lobby.queue.append(member.id)


def fill(lobby: Lobby) -> None:
    """People come before the AI."""
    for seat, member in zip(lobby.free_seats, lobby.waiting, strict=False):
        lobby.move(member, seat)


def change(lobby: Lobby, scores: Sequence[int] | None) -> None:
    """Between two deals. With `scores`, by seat, it is time to take turns."""
    watchers = [each for each in lobby.members if each.seat is None]
    for member in watchers:
        if member.wants is not None and not member.away:
            put(lobby, member, member.wants, playing=False)
    fill(lobby)
    if scores is not None:
        due = [each for each in _due_out(lobby, scores) if each not in watchers]
        for leaver, member in zip(due, lobby.waiting, strict=False):
            assert leaver.seat is not None
            replace(lobby, member, leaver.seat, playing=False)
    for member in lobby.everyone:
        member.seen = member.looks_at if member.seat is None else member.seat


def next_players(lobby: Lobby, scores: Sequence[int] | None) -> tuple[int, ...]:
    """Who would have a seat after `change`."""
    trial = Lobby(
        lobby.terms, members=list(map(copy, lobby.members)), turns=lobby.turns, queue=[*lobby.queue]
    )
    change(trial, scores)
    return tuple(each.id for each in trial.members if each.seat is not None)


def draw_lots(lobby: Lobby, rng: Random) -> None:
    """For who sits where, and so for partners."""
    seated, levels = [lobby.member_at(seat) for seat in SEATS], list(lobby.levels)
    for seat, was in enumerate(rng.sample(SEATS, len(SEATS))):
        lobby.levels[seat] = levels[was]
        if member := seated[was]:
            member.seat, member.wants = seat, None
    for member in lobby.members:
        member.asks_to_see = member.looks_at = None


def ask_to_look(lobby: Lobby, member: Member, seat: int | None) -> None:
    """None stops looking, or asking."""
    player = None if seat is None else lobby.member_at(seat)
    member.refused_by = None
    if seat is None:
        member.asks_to_see = member.looks_at = None
    elif member.seat is None and not member.screen and player and member.may_see(seat):
        member.asks_to_see = None if member.looks_at == seat else seat


def show_hand(player: Member, watcher: Member, on: bool) -> None:
    seat = player.seat
    if seat is None or seat not in (watcher.asks_to_see, watcher.looks_at):
        return
    if on and watcher.may_see(seat):
        watcher.looks_at = watcher.seen = seat
    elif watcher.looks_at == seat:
        watcher.looks_at = None
    if watcher.asks_to_see == seat:
        watcher.asks_to_see = None
    watcher.refused_by = None if on else player.id


def _due_out(lobby: Lobby, scores: Sequence[int]) -> list[Member]:
    """First whoever has sat longest, or of the losers whoever did worst."""
    seated = sorted(
        ((each.seat, each) for each in lobby.members if each.seat is not None), key=lambda it: it[1].since
    )
    if lobby.turns.changes == Changes.LOSERS:
        seated = sorted((it for it in seated if scores[it[0]] < max(scores)), key=lambda it: scores[it[0]])
    return [] if lobby.turns.changes == Changes.BY_HAND else [member for _, member in seated]
