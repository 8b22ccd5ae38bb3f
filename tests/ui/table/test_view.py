from PySide6.QtCore import QPointF, QRect
from PySide6.QtGui import QColor, QPixmap

from qianfen_desktop.ui.table.view import TableView


def test_a_moving_card_leaves_no_trail_when_a_button_repaints_meanwhile(qtbot):
    view, card = TableView("qianfen"), QPixmap(60, 60)
    qtbot.addWidget(view)
    view.resize(900, 600)
    card.fill("magenta")
    with qtbot.waitExposed(view):
        view.show()

    def is_covered(x):
        return view.screen().grabWindow(view.winId()).toImage().pixelColor(x, 30) == QColor("magenta")

    sprite = view.table_scene.addPixmap(card)
    qtbot.waitUntil(lambda: is_covered(30))
    sprite.setPos(QPointF(100, 0))
    view.viewport().repaint(QRect(110, 10, 10, 10))
    qtbot.waitUntil(lambda: is_covered(150))
    assert not is_covered(30)
