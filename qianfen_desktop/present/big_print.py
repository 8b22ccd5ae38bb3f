"""Big print (长辈模式): what is put away, so that the rest has room to be half as large again."""

from dataclasses import replace

from qianfen_desktop.present.screen import Note, Place, Screen, Tone, Zone, ZoneKind

_PUT_AWAY = (ZoneKind.HAND, ZoneKind.BEATEN, ZoneKind.REMINDER)


def in_big_print(screen: Screen) -> Screen:
    """The card grid says which cards are held, and so may take the hand's room."""
    zones = (_named(zone, screen) for zone in screen.zones if _is_needed(zone))
    return replace(
        screen,
        header=replace(screen.header, facts=()),
        tally=replace(screen.tally, cards=()),
        zones=tuple(zones),
        hand=() if screen.grid else screen.hand,
        note=_clear(screen.note),
        large=True,
    )


def _is_needed(zone: Zone) -> bool:
    return zone.kind not in _PUT_AWAY and (zone.kind, zone.place) != (ZoneKind.SAID, Place.BOTTOM)


def _named(zone: Zone, screen: Screen) -> Zone:
    """Where only the best play is shown, it fills the middle, and must say whose it is."""
    caption = _clear(zone.caption)
    if caption and screen.stacked and zone.kind is ZoneKind.PLAY:
        name = next(plate.name for plate in screen.plates if plate.place is zone.place)
        caption = replace(caption, text=f"{name} · {caption.text}")
    return replace(zone, caption=caption)


def _clear(note: Note | None) -> Note | None:
    return replace(note, tone=Tone.PLAIN) if note and note.tone is Tone.QUIET else note
