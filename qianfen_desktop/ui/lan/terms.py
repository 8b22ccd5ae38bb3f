"""The lobby's sheet of paper: how to join, and the rules that the host has set."""

from PySide6.QtWidgets import QLayout, QWidget

from qianfen_desktop.i18n import tr
from qianfen_desktop.net.guest import evening_screen, room_screen
from qianfen_desktop.net.host.host import Host
from qianfen_desktop.ui.lan.options import HouseRulesSheet, OptionsSheet, chosen_pin, chosen_terms
from qianfen_desktop.ui.lan.reach import invitation, reach_buttons
from qianfen_desktop.ui.lan.session import LanSession
from qianfen_desktop.ui.shell.sheet import Message, Sheet
from qianfen_desktop.ui.widgets import STRETCH, Button, Part, column, frame, label, row
from qianfen_desktop.ui.widgets.elided import Elided


def terms_paper(session: LanSession) -> QWidget:
    parts = _guest_parts(session) if session.host is None else _host_parts(session, session.host)
    paper = frame("paper", column(*parts, spacing=5, margin=8))
    paper.setObjectName("terms")
    return paper


def _guest_parts(session: LanSession) -> list[Part]:
    rules, options = room_screen.house_rules(session.room.terms), evening_screen.evening_terms(session.room)
    about = "\n\n".join(f"{each.name} · {each.value}\n{each.help}" for each in rules)

    def explain() -> None:
        session.shell.open_sheet(Message(tr("House rules"), about))

    facts = column(*map(_fact, rules), 3, frame("rule"), 3, *map(_fact, options), spacing=3)
    return [facts, Button(tr("What these mean"), explain, "choice", "explain_rules")]


def _host_parts(session: LanSession, host: Host) -> list[Part]:
    """The code needs the room, so only terms that are unusual are named."""
    shell, terms = session.shell, session.room.terms
    all_terms = *room_screen.house_rules(terms), *evening_screen.evening_terms(session.room)
    unusual = " · ".join(f"{each.name} {each.value}" for each in all_terms if each.unusual)
    line = Elided(unusual or tr("The usual rules"), "unusual" if unusual else "quiet")
    line.setToolTip(unusual)

    def edit_rules() -> None:
        _edit(session, host, HouseRulesSheet(shell.preferences, terms.game))

    def edit_options() -> None:
        _edit(session, host, OptionsSheet(shell.preferences))

    rules = Button(tr("House rules"), edit_rules, "choice", "house_rules")
    options = Button(tr("Table options"), edit_options, "choice", "table_options")
    return [
        column(*invitation(host, "code"), spacing=1),
        row(*reach_buttons(shell, host), spacing=4),
        frame("rule"),
        line,
        row(rules, options, spacing=4),
    ]


def _fact(term: room_screen.Term) -> QLayout:
    value = label(term.value, "unusual" if term.unusual else "usual")
    return row(label(term.name, "quiet"), STRETCH, value, spacing=6)


def _edit(session: LanSession, host: Host, sheet: Sheet) -> None:
    """What the sheet changes in the settings goes to the table when it closes."""

    def apply() -> None:
        settings = session.shell.preferences.settings
        host.lobby.pin = chosen_pin(settings, host.lobby.pin)
        host.set_terms(chosen_terms(settings, host.lobby.terms.game))
        session.guest.changed.emit()
        session.explain_withheld()

    sheet.closed.connect(apply)
    session.shell.open_sheet(sheet)
