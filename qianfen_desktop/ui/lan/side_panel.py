"""The strip beside the lobby and the table: who is there, "play for me", the turn clock and chat."""

from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLayout, QProgressBar, QWidget

from qianfen_desktop.coach.seats import seat_name
from qianfen_desktop.i18n import tr
from qianfen_desktop.net.messages import Autoplay, Person
from qianfen_desktop.net.remote_seat import RemoteSeat
from qianfen_desktop.rules.game import SEATS, seat_after
from qianfen_desktop.ui import theme
from qianfen_desktop.ui.lan.chat import ChatBox
from qianfen_desktop.ui.lan.elided import Elided
from qianfen_desktop.ui.lan.party import Party
from qianfen_desktop.ui.lan.people import ai_text, remove_button, watchers
from qianfen_desktop.ui.screen import Screen
from qianfen_desktop.ui.widgets import Button, Part, column, frame, label, row

_HURRY = 5  # seconds


class SidePanel(QFrame):
    def __init__(self, party: Party, page: QWidget, seat: RemoteSeat | None = None) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self._people, self._chat = _People(party, seat), ChatBox(party)
        clock = (
            [_Clock(seat, party.room.terms.turn_seconds)] if seat and party.room.terms.turn_seconds else []
        )
        layout = column(self._people, *clock, self._chat, spacing=6, margin=8)
        layout.setStretchFactor(self._chat, 1)
        self.setLayout(layout)
        self._chat.done.connect(page.setFocus)
        party.guest.changed.connect(self._people.rebuild)

    def retranslate(self) -> None:
        self._people.rebuild()
        self._chat.rebuild()

    def take_key(self, event: QKeyEvent) -> bool:
        if event.key() == Qt.Key.Key_M:
            self._chat.start_typing()
        elif event.key() == Qt.Key.Key_O and self._people.autoplay is not None:
            self._people.autoplay.click()
        else:
            return False
        return True


class _People(Screen):
    def __init__(self, party: Party, seat: RemoteSeat | None) -> None:
        super().__init__()
        self._party, self._seat = party, seat
        self.autoplay: Button | None = None

    def build(self) -> QLayout:
        party, room = self._party, self._party.room
        update = self._seat.latest if self._seat else None
        self.autoplay = None
        if update is None:
            return column(watchers(party))
        parts: list[Part] = []
        if not update.watching:
            on = room.me.autoplay
            text, toggle = (
                tr("Take over") if on else tr("Play for me"),
                partial(party.guest.send, Autoplay(not on)),
            )
            self.autoplay = Button(text, toggle, "go" if on else "choice", "autoplay")
            self.autoplay.setEnabled(room.playing)
            self.autoplay.setToolTip(tr("Key: {key}", key="O"))
            parts += [self.autoplay, 4]
        for seat in (seat_after(update.view.seat, places) for places in SEATS):
            person = room.person_at(seat)
            name = person.name if person else seat_name(update.names, seat, None)
            state, role = _state(person) if person else (ai_text(room.levels[seat]), "quiet")
            texts = column(Elided(name, "said"), *([Elided(state, role)] if state else []), spacing=0)
            parts.append(row(texts, *(remove_button(party, person) if person else ()), spacing=0))
        return column(*parts, watchers(party), frame("divider"), spacing=3)


def _state(person: Person) -> tuple[str, str]:
    if person.stood_in:
        return tr("Away · AI stands in"), "warning"
    if person.away:
        return tr("Connection lost"), "warning"
    return (tr("AI plays for them"), "warning") if person.autoplay else ("", "")


class _Clock(QWidget):
    """The time left of this seat's turn. It keeps its place, so that nothing moves when it starts."""

    def __init__(self, seat: RemoteSeat, seconds: int) -> None:
        super().__init__()
        self._seat = seat
        self._text, self._bar = (
            label("", "heading", centred=True),
            QProgressBar(maximum=seconds * 1000, textVisible=False),
        )
        self._text.setObjectName("clock")
        self.setLayout(column(self._text, self._bar, spacing=2))
        self._timer = QTimer(self, interval=250)
        self._timer.timeout.connect(self._show)
        seat.updated.connect(self._show)
        self._show()

    def _show(self) -> None:
        left = 0 if self._seat.clock is None else self._seat.clock.remainingTime()
        seconds = -(-left // 1000)
        self._text.setText(tr("{n} s left", n=seconds) if left else "")
        self._text.setStyleSheet(f"color: {theme.ALERT}" if seconds <= _HURRY else "")
        self._bar.setValue(min(left, self._bar.maximum()))
        if left:
            self._timer.start()
        else:
            self._timer.stop()
