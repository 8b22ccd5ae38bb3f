"""For the host: the code and address to give out, and what to do if nobody can join."""

from collections.abc import Sequence

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLayout

from qianfen_desktop.i18n import tr
from qianfen_desktop.net.host.host import Host
from qianfen_desktop.net.transport import firewall
from qianfen_desktop.ui.lan.sheets import PickSheet
from qianfen_desktop.ui.shell.sheet import Sheet
from qianfen_desktop.ui.shell.window import Window
from qianfen_desktop.ui.widgets import STRETCH, Button, Part, column, frame, label, row
from qianfen_desktop.ui.widgets.qr_code import QrCode


def invitation(host: Host, role: str) -> list[Part]:
    """The code to scan, and the address and PIN to type. `role` gives the code its size."""
    address, pin = host.listener.address, host.lobby.pin
    return [
        row(STRETCH, QrCode(address.url, role), STRETCH, spacing=0),
        label(str(address), "heading", centred=True),
        *([label(tr("PIN {pin}", pin=pin), "heading", centred=True)] if pin else []),
        label(
            tr("Scan to join, on the same Wi-Fi. In WeChat, choose 在浏览器打开 (Open in browser)."),
            "quiet",
            wrap=True,
            centred=True,
        ),
    ]


def reach_buttons(shell: Window, host: Host) -> list[Button]:
    listener = host.listener
    change = Button(tr("Change", context="address"), lambda: _choose(shell, host), "choice", "choose_address")
    text = tr("The firewall keeps guests out…") if listener.is_walled_off else tr("Nobody can join?")
    role = "danger" if listener.is_walled_off else "choice"
    reach = Button(text, lambda: shell.open_sheet(ReachSheet(host)), role, "reach")
    return [reach, change] if len(listener.addresses) > 1 else [reach]


def invite_button(shell: Window, host: Host, role: str = "choice") -> Button:
    return Button(tr("QR code"), lambda: shell.open_sheet(InviteSheet(shell, host)), role, "invite")


class InviteSheet(Sheet):
    def __init__(self, shell: Window, host: Host) -> None:
        super().__init__()
        self._shell, self._host = shell, host
        host.listener.changed.connect(self.rebuild)

    def title(self) -> str:
        return tr("Join this table")

    def content(self) -> QLayout:
        return column(*invitation(self._host, "large_code"), spacing=4)

    def buttons(self) -> Sequence[Button]:
        return [*reach_buttons(self._shell, self._host), *super().buttons()]


def _choose(shell: Window, host: Host) -> None:
    def choose(name: str) -> None:
        shell.preferences.change(shown_network=networks[name])
        host.listener.prefer(name)

    networks = {address.host: network for address, network in host.listener.addresses.items()}
    choices = {address: (address, network) for address, network in networks.items()}
    title = tr("Which network are your friends on?")
    shell.open_sheet(PickSheet(title, choices, host.listener.address.host, choose))


class ReachSheet(Sheet):
    def __init__(self, host: Host) -> None:
        super().__init__()
        self._listener = host.listener
        self._listener.changed.connect(self.rebuild)
        self._listener.check_firewall()

    def title(self) -> str:
        return tr("Nobody can join?")

    def content(self) -> QLayout:
        listener, state = self._listener, self._listener.firewall.state
        if listener.is_local:
            lines = [tr("Only this computer can reach the table. Check the Wi-Fi, and Network in LAN party.")]
        elif listener.was_reached:
            lines = [tr("Another device has reached this table, so the firewall lets guests in.")]
        else:
            lines = [tr("No other device has reached this table yet."), firewall.finding_text(state)]
            steps = firewall.steps(state, listener.address.port)
            lines += [f"{number}. {step}" for number, step in enumerate(steps, 1)]
        more = tr(
            "Everyone must be on the same Wi-Fi, with any VPN off. "
            "Guest, hotel and campus Wi-Fi often keep devices apart: use a phone's hotspot."
        )
        labels = [label(line, wrap=True) for line in lines]
        labels[0].setMinimumWidth(640)
        return column(*labels, frame("rule"), label(more, "quiet", wrap=True), spacing=6)

    def buttons(self) -> Sequence[Button]:
        path = firewall.program()
        copy = Button(
            tr("Copy the path"), lambda: QGuiApplication.clipboard().setText(path), name="copy_path"
        )
        steps = firewall.steps(self._listener.firewall.state, 0)
        needed = any(path in step for step in steps) and not (
            self._listener.was_reached or self._listener.is_local
        )
        return [*[copy] * needed, *super().buttons()]
