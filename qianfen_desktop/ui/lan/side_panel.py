"""The strip beside the lobby and the table: who is there, "play for me", the turn clock and chat."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QFrame, QLayout, QProgressBar, QWidget

from qianfen_desktop.i18n import tr
from qianfen_desktop.net.guest import evening_screen, room_screen
from qianfen_desktop.net.guest.seat import RemoteSeat
from qianfen_desktop.net.protocol.messages import Room
from qianfen_desktop.ui.lan.chat import ChatBox
from qianfen_desktop.ui.lan.evening import standings_parts
from qianfen_desktop.ui.lan.people import offer_button, pause_button, watchers
from qianfen_desktop.ui.lan.reach import invite_button
from qianfen_desktop.ui.lan.running import evening_button, manage_button, people_button
from qianfen_desktop.ui.lan.session import LanSession
from qianfen_desktop.ui.shell import theme
from qianfen_desktop.ui.widgets import STRETCH, Button, Part, column, frame, label, row
from qianfen_desktop.ui.widgets.component import Component
from qianfen_desktop.ui.widgets.elided import Elided

_HURRY = 5  # seconds


class SidePanel(QFrame):
    def __init__(self, session: LanSession, page: QWidget, seat: RemoteSeat | None = None) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self._session = session
        self._people, self._chat = _People(session, seat), ChatBox(session)
        layout = column(self._people, *_clock(session, seat), self._chat, STRETCH, spacing=6, margin=8)
        layout.setStretchFactor(self._chat, 1000)
        self.setLayout(layout)
        self._chat.done.connect(page.setFocus)
        session.guest.changed.connect(self._follow)

    def retranslate(self) -> None:
        self._follow()
        self._chat.rebuild()

    def start_typing(self) -> None:
        self._chat.start_typing()

    def _follow(self) -> None:
        """Nobody types at the shared table."""
        self._people.rebuild()
        self._chat.setVisible(not self._session.room.me.screen)


class Strip(QFrame):
    """What is left of the side panel, in one line under the table, while the coach needs its room."""

    def __init__(self, session: LanSession, seat: RemoteSeat, open_chat: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "side")
        self._news = _News(session, seat, open_chat)
        layout = row(self._news, *_clock(session, seat), margin=4)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        session.guest.changed.connect(self._news.rebuild)
        session.chat.heard.connect(self._news.rebuild)

    def retranslate(self) -> None:
        self._news.rebuild()


def toggle_autoplay(session: LanSession) -> None:
    session.guest.send(room_screen.autoplay_offer(session.room).sends)


def _autoplay_button(session: LanSession, seat: RemoteSeat) -> list[Button]:
    if seat.latest is None or seat.latest.watching:
        return []
    offer = room_screen.autoplay_offer(session.room)
    button = offer_button(session, offer, "go" if offer.checked else "choice")
    button.setToolTip(tr("Key: {key}", key="O"))
    return [button]


def _table_buttons(session: LanSession, in_match: bool) -> list[Button]:
    host = session.host
    buttons = [people_button(session), evening_button(session)] if session.room.turns else []
    if host is not None and in_match:
        buttons += [
            invite_button(session.shell, host),
            pause_button(session, host),
            manage_button(session, host),
        ]
    return buttons


def _prompt_buttons(session: LanSession) -> list[Button]:
    prompt = evening_screen.watcher_prompt(session.room) if session.room.playing else None
    return (
        [offer_button(session, each, "go" if each.name == "sit_now" else "choice") for each in prompt.offers]
        if prompt
        else []
    )


def _remarks(room: Room) -> list[str]:
    """A pause, and where a spectator stands. What else the table waits for is on the summary."""
    prompt = evening_screen.watcher_prompt(room)
    return [*[room_screen.paused_text()] * room.paused, *([prompt.text] if prompt else [])]


def _clock(session: LanSession, seat: RemoteSeat | None) -> list[QWidget]:
    return [_Clock(session, seat)] if seat and seat.latest and not seat.latest.watching else []


class _People(Component):
    def __init__(self, session: LanSession, seat: RemoteSeat | None) -> None:
        super().__init__()
        self._session, self._seat = session, seat

    def build(self) -> QLayout:
        session, room = self._session, self._session.room
        buttons = _table_buttons(session, self._seat is not None)
        rows = [row(*buttons[at : at + 2], spacing=4) for at in range(0, len(buttons), 2)]
        if self._seat is None or self._seat.latest is None:
            return column(*rows, watchers(session), *standings_parts(room), spacing=6)
        own = *_autoplay_button(session, self._seat), *_prompt_buttons(session)
        parts: list[Part] = [column(*own, *rows, spacing=4), 4]
        parts += [Elided(each, "warning") for each in room_screen.absences(room)]
        parts += [
            watchers(session),
            *(label(each, "quiet", wrap=True) for each in evening_screen.shoulders(room)),
        ]
        parts += [label(each, "ready", wrap=True) for each in _remarks(room)]
        parts += [] if room.playing else standings_parts(room)
        return column(*parts, 3, frame("divider"), spacing=1)


class _News(Component):
    def __init__(self, session: LanSession, seat: RemoteSeat, open_chat: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._seat, self._open_chat = session, seat, open_chat

    def build(self) -> QLayout:
        session, room = self._session, self._session.room
        away = room_screen.absences(room)
        news = [*evening_screen.shoulders(room), *away, *_remarks(room)]
        news += [f"{line.name} · {line.text}" for line in list(session.chat.lines)[-1:]]
        text = Elided("    ".join(news), "warning" if away else "said")
        chat = Button(tr("Chat"), self._open_chat, "choice", "open_chat")
        line = row(
            *_autoplay_button(session, self._seat),
            *_prompt_buttons(session),
            *_table_buttons(session, True),
            chat,
            text,
            spacing=6,
        )
        line.setStretchFactor(text, 1)
        return line


class _Clock(QWidget):
    """The time left of this seat's turn. With a turn clock it keeps its place, so that nothing moves."""

    def __init__(self, session: LanSession, seat: RemoteSeat) -> None:
        super().__init__()
        self._session, self._seat = session, seat
        self._text, self._bar = (
            label("", "heading", centred=True),
            QProgressBar(textVisible=False),
        )
        self._text.setObjectName("clock")
        self._bar.setAccessibleName(tr("Turn clock"))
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
        # Without a turn clock, only an offer of a redeal is timed.
        whole = self._session.room.terms.turn_seconds * 1000
        self._bar.setMaximum(whole or max(left, self._bar.maximum() * bool(left), 1))
        if self.parent() is not None or not whole:
            self.setVisible(bool(whole or left) and self.parent() is not None)
        self._bar.setValue(min(left, self._bar.maximum()))
        if left:
            self._timer.start()
        else:
            self._timer.stop()
