"""Qianfen at the table."""

from qianfen_desktop.ui.qianfen.presenter import QianfenPresenter

PRESENTER = QianfenPresenter()
