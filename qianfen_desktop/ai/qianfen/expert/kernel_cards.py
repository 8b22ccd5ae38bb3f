"""Sets of cards as bit masks, in which a stronger card has a higher bit.

Each side suit has 12 bits, 3 to A. The trumps follow: an unused bit, 4 to A, the three off 2s, the trump 2,
♥A, the jokers and the trump 3. So the point cards stand alike in all four classes.
"""

from typing import Final

from mypy_extensions import i64

WIDTH: Final = 12
TRUMP: Final = 3  # the number of its class
TRUMP_SHIFT: Final = 36
SIDE: Final = 0xFFF
ALL_TRUMPS: Final = 0xFFFFF
TRUMPS: Final = ALL_TRUMPS << TRUMP_SHIFT
OFF_TWO_BIT: Final = 48
TRUMP_TWO_BIT: Final = 51
TRUMP_THREE_BIT: Final = 55
OFF_TWOS: Final = 7 << OFF_TWO_BIT
_CLASS_BOTTOMS: Final = 0x001001001001
POINT_CARDS: Final = _CLASS_BOTTOMS * 0b10010000100


def count(cards: i64) -> i64:
    """For the cards of one class, shifted down to bit 0."""
    pairs = (cards & 0x55555) + (cards >> 1 & 0x55555)
    nibbles = (pairs & 0x33333) + (pairs >> 2 & 0x33333)
    return ((nibbles + (nibbles >> 4)) & 0x0F0F0F) * 0x010101 >> 16 & 31


def count_all(cards: i64) -> i64:
    return count(cards) + count(cards >> 20) + count(cards >> 40)


def fives(cards: i64) -> i64:
    """Their points, divided by five."""
    by_class = (cards >> 2 & _CLASS_BOTTOMS) + 2 * (
        (cards >> 7 & _CLASS_BOTTOMS) + (cards >> 10 & _CLASS_BOTTOMS)
    )
    by_class += by_class >> 24
    return (by_class + (by_class >> 12)) & SIDE


def class_number(card: i64) -> i64:
    if card >> 24:
        return TRUMP if card >> TRUMP_SHIFT else 2
    return 1 if card >> WIDTH else 0


def class_cards(number: i64) -> i64:
    if number == TRUMP:
        return TRUMPS
    return SIDE << WIDTH * number


def above(card: i64) -> i64:
    """Every stronger card, of whatever class."""
    if card & OFF_TWOS:
        return -(1 << TRUMP_TWO_BIT)
    return -(card << 1)


def highest(cards: i64) -> i64:
    while cards & (cards - 1):
        cards &= cards - 1
    return cards


def lowest_few(cards: i64, wanted: i64) -> i64:
    rest = cards
    for _each in range(wanted):
        rest &= rest - 1
    return cards ^ rest


def at_most(number: i64, limit: i64) -> i64:
    return number if number < limit else limit


class Dice:
    """Park and Miller's generator. Its products fit in 64 bits, so compiling does not change them."""

    MODULUS: Final = 2**31 - 1

    def __init__(self, seed: int) -> None:
        self._state: i64 = 1 + seed % (Dice.MODULUS - 1)

    def below(self, limit: i64) -> i64:
        self._state = self._state * 48271 % Dice.MODULUS
        return self._state * limit >> 31

    def fraction(self) -> float:
        return float(self.below(1 << 30)) / (1 << 30)
