"""Where Qianfen's things lie, and how its cards look and sort."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF

from qianfen_desktop.i18n import tr
from qianfen_desktop.rules.cards import Card, Cards, Suit
from qianfen_desktop.rules.qianfen.ranking import Role, is_trump, role_of, strength
from qianfen_desktop.rules.qianfen.view import QianfenView
from qianfen_desktop.ui.table.presenter import Moment
from qianfen_desktop.ui.table.stage import Place, Stage

Now = Moment[QianfenView]

TABLE_CARD, BACK_CARD = 76, 40  # widths
SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
# The side suits under each trump, with red and black in turn.
_SIDE_ORDER = {
    None: SUIT_ORDER,
    Suit.SPADES: (Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS),
    Suit.CLUBS: (Suit.HEARTS, Suit.SPADES, Suit.DIAMONDS),
    Suit.HEARTS: (Suit.SPADES, Suit.DIAMONDS, Suit.CLUBS),
    Suit.DIAMONDS: (Suit.SPADES, Suit.HEARTS, Suit.CLUBS),
}


def in_order(cards: Iterable[Card], trump: Suit | None) -> Cards:
    """Trumps in their true order, then each side suit from the top."""

    def place(card: Card) -> tuple[int, int, int]:
        side = -1 if card.suit is None or is_trump(card, trump) else _SIDE_ORDER[trump].index(card.suit)
        return side, -strength(card, trump), -card

    return tuple(sorted(cards, key=place))


def tag_of(card: Card, trump: Suit | None) -> str:
    match role_of(card, trump):
        case Role.SIDE:
            return ""
        case Role.TRUMP_THREE:
            return tr("top 3", context="tag")
        case Role.ADVISER:
            return tr("adviser", context="tag")
        case Role.TRUMP_TWO:
            return tr("main 2", context="tag")
        case Role.BIG_JOKER:
            return tr("big", context="tag")
        case Role.LITTLE_JOKER:
            return tr("little", context="tag")
    return tr("trump", context="tag")


def buttons_y(stage: Stage) -> float:
    return stage.height - 200 - stage.spare * 0.1


def message_y(stage: Stage) -> float:
    return buttons_y(stage) - 38


def centre(stage: Stage) -> QPointF:
    return QPointF(stage.middle, 200 + stage.spare * 0.45)


def play_spot(stage: Stage, place: Place) -> QPointF:
    """The middle of a one-card play."""
    apart = 74 + min(stage.spare * 0.3, 26)
    offsets = {Place.BOTTOM: (0, apart), Place.RIGHT: (150, 0), Place.TOP: (0, -apart), Place.LEFT: (-150, 0)}
    return centre(stage) + QPointF(*offsets[place])


def hand_spot(stage: Stage, place: Place) -> QPointF:
    """The middle of a seat's cards."""
    if place is Place.BOTTOM:
        return QPointF(stage.middle, stage.height - 80)
    return stage.plate(place).center() + (QPointF(178, 2) if place is Place.TOP else QPointF(0, 66))
