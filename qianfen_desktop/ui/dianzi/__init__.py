"""Deqing Dianzi at the table."""

from qianfen_desktop.ui.dianzi.presenter import DianziPresenter

PRESENTER = DianziPresenter()
