"""The lobby: who sits where, the rules, and getting ready."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from qianfen_desktop.ai import LEVELS
from qianfen_desktop.coach.seats import level_help
from qianfen_desktop.i18n import tr
from qianfen_desktop.net.guest import evening_screen, room_screen
from qianfen_desktop.net.host.host import Host
from qianfen_desktop.net.protocol import limits
from qianfen_desktop.net.protocol.messages import Rename, plain
from qianfen_desktop.rules.game import SEATS
from qianfen_desktop.ui.lan.people import TONES, offer_button, remove_button
from qianfen_desktop.ui.lan.running import manage_button
from qianfen_desktop.ui.lan.session import LanSession
from qianfen_desktop.ui.lan.sheets import PickSheet, PortraitSheet, TypeSheet, closing_question
from qianfen_desktop.ui.lan.side_panel import SidePanel
from qianfen_desktop.ui.lan.terms import terms_paper
from qianfen_desktop.ui.shell.buttons import settings_button
from qianfen_desktop.ui.shell.window import Page
from qianfen_desktop.ui.table.top_bar import bar
from qianfen_desktop.ui.widgets import STRETCH, Button, column, frame, label, row
from qianfen_desktop.ui.widgets.component import Component
from qianfen_desktop.ui.widgets.elided import Elided
from qianfen_desktop.ui.widgets.portraits import Portrait, paint_portrait
from qianfen_desktop.ui.widgets.swatches import Swatch


class LobbyPage(Page):
    def __init__(self, session: LanSession, left: Callable[[Page], None]) -> None:
        super().__init__(session.shell)
        self.session, self._left = session, left
        # Outside what is built again, so that a newcomer does not interrupt someone's typing.
        self._panel = SidePanel(session, self)
        self._main = _Main(session)
        self.column.setSpacing(0)
        self._lower = QWidget()
        sides = row(self._main, self._panel, spacing=0)
        sides.setStretch(0, 1)
        self._lower.setLayout(sides)
        session.guest.changed.connect(self._follow)

    def build(self) -> QLayout:
        self.game = self.session.room.terms.game
        title = room_screen.lobby_title(self.session.room.terms)
        return bar(
            Button("‹ " + tr("Leave"), self._quit, "link", "leave"),
            6,
            label(title, "heading"),
            STRETCH,
            *([manage_button(self.session, host)] if (host := self.session.host) else []),
            settings_button(self.shell),
        )

    def rebuild(self) -> None:
        super().rebuild()
        self.column.removeWidget(self._lower)
        self.column.addWidget(self._lower, 1)
        self._main.rebuild()
        self._panel.retranslate()

    def leave(self) -> None:
        self.session.guest.changed.disconnect(self._follow)
        self._left(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat():
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._main.press_primary()
        elif event.key() == Qt.Key.Key_M:
            self._panel.start_typing()
        else:
            super().keyPressEvent(event)

    def _follow(self) -> None:
        if self.game == self.session.room.terms.game:
            self._main.rebuild()
        else:
            self.rebuild()

    def _quit(self) -> None:
        if self.session.host is None or len(self.session.room.people) == 1:
            self.session.leave()
        else:
            self.shell.open_sheet(closing_question(self.session.room.playing, self.session.leave))


class _Main(Component):
    def __init__(self, session: LanSession) -> None:
        super().__init__()
        self._session = session
        self._primary: Button | None = None

    def press_primary(self) -> None:
        if self._primary is not None:
            self._primary.click()

    def build(self) -> QLayout:
        bottom, right, top, left = map(self._seat, SEATS)
        seats = column(
            row(STRETCH, top, STRETCH, spacing=0),
            row(STRETCH, left, 28, right, STRETCH, spacing=0),
            row(STRETCH, bottom, STRETCH, spacing=0),
            4,
            self._advice_line(),
            row(STRETCH, *self._buttons(), STRETCH),
            spacing=8,
        )
        middle = row(
            STRETCH,
            seats,
            16,
            column(STRETCH, terms_paper(self._session), STRETCH, spacing=0),
            STRETCH,
            spacing=0,
        )
        return column(STRETCH, middle, STRETCH, spacing=0, margin=8)

    def _seat(self, seat: int) -> QWidget:
        session = self._session
        line = room_screen.lobby_seat(session.room, seat)
        buttons = [offer_button(session, offer) for offer in line.offers if not session.room.me.screen]
        if line.taken == "me":
            buttons.insert(0, Button(tr("Rename"), self._rename, "choice", "rename"))
        if line.person is None and session.host is not None:
            choose = partial(self._choose_level, session.host, seat)
            buttons.append(Button(tr("AI…"), choose, "choice", f"ai:{seat}"))
        cross = remove_button(session, line.person) if line.person else ()
        state = Elided(line.state.text, TONES[line.state.tone])
        who = column(row(Elided(line.name, "heading"), *cross, spacing=0), state, spacing=1)
        card = frame(
            "seat",
            column(
                row(*self._portrait(line), who, spacing=6),
                STRETCH,
                row(*buttons, STRETCH, spacing=6),
                spacing=1,
                margin=8,
            ),
        )
        card.setProperty("taken", line.taken)
        return card

    def _portrait(self, line: room_screen.SeatLine) -> list[QWidget]:
        if line.taken != "me":
            return [Portrait(line.portrait, 2.7)] if line.portrait else []
        paint = partial(paint_portrait, portrait=line.portrait)
        button = Swatch(tr("Portrait"), self._choose_portrait, "portrait", paint, QSizeF(3, 3), 0.5)
        button.setCheckable(False)
        return [button]

    def _advice_line(self) -> QLayout:
        """Someone who has wandered off must not keep the others from playing."""
        host = self._session.host
        line = row(
            label(evening_screen.lobby_advice(self._session.room), "quiet", wrap=True, centred=True),
            spacing=4,
        )
        line.setStretch(0, 1)
        if host is not None and self._session.room.unready:
            line.addWidget(Button(tr("Start anyway"), host.start, "link", "start_anyway"))
        return line

    def _buttons(self) -> list[Button]:
        session = self._session
        if session.host is not None:
            self._primary = Button(tr("Start"), session.host.start, "primary", "start")
            self._primary.setEnabled(not session.room.unready)
            shared = session.room.me.screen
            text = tr("Play from this screen") if shared else tr("Use this screen as the table")
            other = Button(
                text, partial(session.host.set_shared, not shared), name="unshare" if shared else "share"
            )
            other.setToolTip(tr("For a TV or the middle of the room: it shows the table, and no hand."))
            return [other, self._primary]
        *others, last = evening_screen.lobby_offers(session.room)
        self._primary = offer_button(session, last, "" if last.name == "unqueue" else "primary")
        return [*(offer_button(session, each, "") for each in others), self._primary]

    def _choose_level(self, host: Host, seat: int) -> None:
        choices: dict[str | None, tuple[str, str]] = {None: (tr("Open seat"), tr("A friend can take it."))}
        choices |= {level: (room_screen.ai_text(level), level_help(level)) for level in LEVELS}
        sheet = PickSheet(
            tr("Who sits here?"), choices, host.lobby.levels[seat], partial(host.set_level, seat)
        )
        self._session.shell.open_sheet(sheet)

    def _choose_portrait(self) -> None:
        self._session.shell.open_sheet(PortraitSheet(self._session.shell.preferences))

    def _rename(self) -> None:
        shell, guest = self._session.shell, self._session.guest

        def rename(typed: str) -> None:
            if name := plain(typed, limits.NAME):
                shell.preferences.change(name=name)
                guest.send(Rename(name))

        name = shell.preferences.settings.name
        shell.open_sheet(
            TypeSheet(tr("Your name"), tr("What the others call you"), name, limits.NAME, rename)
        )
