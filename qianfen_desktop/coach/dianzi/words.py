"""Dianzi's name and house rules in words.

The home page loads this, so what needs the rules or the AI is imported when it is used.
"""

from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.rules.cards import parse_cards
from qianfen_desktop.rules.options import OptionValue
from qianfen_desktop.rules.refusal import Refusal


class DianziWords:
    emblem = parse_cards("5D 10C QH QH QH")

    def title(self) -> str:
        return tr("Deqing Dianzi")

    def summary(self) -> str:
        return tr("From Deqing. One banker against three: climb, bomb, and be the first to go out.")

    def opposite(self) -> str:
        return tr("Opposite you")

    def gain_unit(self) -> str:
        return tr("stakes", context="unit")

    def option_name(self, option: str) -> str:
        return {
            "stake": tr("Stake"),
            "rounds": tr("Rounds in a match"),
            "two_in_runs": tr("2s in runs"),
            "give_back": tr("Giving cards back"),
            "dianzi_suits": tr("Dianzi of one rank"),
            "lead_after_out": tr("Lead after going out"),
        }[option]

    def option_value(self, option: str, value: OptionValue) -> str:
        return str(value) if option in ("stake", "rounds") else _choices()[option, value][0]

    def option_help(self, option: str, value: OptionValue) -> str:
        if option == "stake":
            return tr("Each stake won or lost scores {n}. It is only a score, never money.", n=value)
        if option == "rounds":
            return trn(
                "The highest score after one round wins.",
                "The highest total after {n} rounds wins.",
                int(value),
            )
        return _choices()[option, value][1]

    def score_level_name(self, level: int) -> str:
        from qianfen_desktop.coach.dianzi.names import level_name

        return level_name(level)

    def refusal(self, refusal: Refusal) -> str:
        from qianfen_desktop.coach.dianzi.refusals import refusal_text

        return refusal_text(refusal)


def _choices() -> dict[tuple[str, OptionValue], tuple[str, str]]:
    return {
        ("two_in_runs", False): (tr("Up to A"), tr("Runs stop at the ace, and a 2 is in none.")),
        ("two_in_runs", True): (tr("Up to 2"), tr("A run may go on from A to 2, but never round to 3.")),
        ("give_back", False): (tr("Keep them"), tr("The banker asks for cards and gives nothing back.")),
        ("give_back", True): (
            tr("One for one"),
            tr("The banker hands each giver one card, face down, for each card received."),
        ),
        ("dianzi_suits", False): (tr("Equal"), tr("Suits do not count: only a higher rank beats a dianzi.")),
        ("dianzi_suits", True): (
            tr("By suit"),
            tr("Of two dianzi of one rank the higher suit wins: ♠ over ♥ over ♣ over ♦."),
        ),
        ("lead_after_out", "next"): (
            tr("Next seat"),
            tr("When a player goes out unbeaten, the next seat with cards leads."),
        ),
        ("lead_after_out", "partner"): (
            tr("Next defender"),
            tr("When a defender goes out unbeaten, the next defender with cards leads."),
        ),
    }
