"""What the lobby and the table both say and do about the people there."""

from functools import partial

from PySide6.QtWidgets import QLayout

from qianfen_desktop.ai import LEVELS
from qianfen_desktop.coach.seats import level_name
from qianfen_desktop.i18n import tr
from qianfen_desktop.net.messages import Person
from qianfen_desktop.ui.lan.elided import Elided
from qianfen_desktop.ui.lan.party import Party
from qianfen_desktop.ui.sheet import Confirm
from qianfen_desktop.ui.widgets import Button, Part, column, label, row


def ai_text(level: str | None) -> str:
    """A host of a later version may have levels that this one lacks."""
    return tr("AI · {level}", level=level_name(level)) if level and level in LEVELS else tr("AI")


def remove_button(party: Party, person: Person) -> list[Button]:
    """For the host, at anyone else."""
    if party.host is None or person.hosting:
        return []
    remove = partial(party.host.remove, person.id)
    question = tr("Remove {name}?", name=person.name)
    text = tr("The AI plays that seat for the rest of the match.")
    if not party.room.playing or person.seat is None:
        text = tr("They are sent away from this table.")
    button = Button(
        "×",
        lambda: party.shell.open_sheet(Confirm(question, text, tr("Remove"), remove)),
        "link",
        f"remove:{person.id}",
    )
    button.setAccessibleName(question)
    return [button]


def watchers(party: Party) -> QLayout:
    people = [person for person in party.room.people if person.seat is None and not person.away]
    parts: list[Part] = [label(tr("Watching"), "speaker")] if people else []
    parts += [
        row(Elided(person.name, "quiet"), *remove_button(party, person), spacing=0) for person in people
    ]
    return column(*parts, spacing=0)
