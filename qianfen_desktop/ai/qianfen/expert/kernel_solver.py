"""The last tricks solved exactly, with all hands in sight."""

from typing import Final

from mypy_extensions import i64

from qianfen_desktop.ai.qianfen.expert.kernel_cards import class_cards, count_all
from qianfen_desktop.ai.qianfen.expert.kernel_table import Table


class Solver:
    def __init__(self) -> None:
        self._tables: Final = [Table(0, 0, 0, False) for _ in range(24)]

    def taken(self, table: Table, depth: i64, low: i64, high: i64) -> i64:
        if not table.left:
            return table.taken
        hand = table.places[table.turn]
        attacking = (table.turn ^ table.dealer) & 1 == 1
        after = self._tables[depth]
        suited = hand & class_cards(table.led)
        cards = hand
        while cards:
            legal = False
            if table.played:
                legal = count_all(cards) == table.size and (
                    cards & suited == cards or cards & suited == suited
                )
            else:
                for number in range(i64(4)):
                    if cards & class_cards(number) == cards:
                        legal = True
            if legal:
                after.become(table)
                after.play(cards)
                value = self.taken(after, depth + 1, low, high)
                if attacking and value > low:
                    low = value
                if not attacking and value < high:
                    high = value
                if low >= high:
                    break
            cards = (cards - 1) & hand
        if attacking:
            return low
        return high
