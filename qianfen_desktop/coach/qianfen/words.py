"""Qianfen's name, house rules and refusals in words.

The home page loads this, so what needs the rules or the AI is imported when it is used.
"""

from qianfen_desktop.i18n import tr
from qianfen_desktop.rules.cards import parse_cards
from qianfen_desktop.rules.options import OptionValue
from qianfen_desktop.rules.refusal import Refusal


class QianfenWords:
    emblem = parse_cards("3S BJ LJ AH KS")

    def title(self) -> str:
        return tr("Qianfen")

    def summary(self) -> str:
        return tr("From Zhenxiong. Two against two: call trump, win tricks, and reach 1000 first.")

    def opposite(self) -> str:
        return tr("Your partner")

    def gain_unit(self) -> str:
        return tr("score points")

    def option_name(self, option: str) -> str:
        return {
            "target": tr("Play to"),
            "kitty": tr("Buried points"),
            "throw_check": tr("Who spoils a throw"),
            "revokes": tr("Hiding a card"),
        }[option]

    def option_value(self, option: str, value: OptionValue) -> str:
        return str(value) if option == "target" else _choices()[value][0]

    def option_help(self, option: str, value: OptionValue) -> str:
        if option == "target":
            return tr("The first team to reach {target} after a round wins the match.", target=value)
        return _choices()[value][1]

    def score_level_name(self, level: int) -> str:
        raise KeyError(level)  # Qianfen has no levels

    def refusal(self, refusal: Refusal) -> str:
        from qianfen_desktop.coach.qianfen.refusals import refusal_text

        return refusal_text(refusal)


def _choices() -> dict[OptionValue, tuple[str, str]]:
    return {
        "safe": (tr("Safe"), tr("Points that the dealer buries go to nobody.")),
        "last_trick": (tr("Last trick takes"), tr("Attackers who win the last trick add the buried points.")),
        "last_trick_double": (
            tr("Last trick ×2"),
            tr("Attackers who win the last trick add twice the buried points."),
        ),
        "no_points": (tr("Not allowed"), tr("The dealer may not bury a 5, 10 or K.")),
        "everyone": (
            tr("Anyone"),
            tr("A higher card in any other hand spoils a throw, even your partner's."),
        ),
        "opponents": (tr("Opponents only"), tr("Your partner's cards cannot spoil your throw.")),
        "blocked": (tr("Blocked"), tr("The table makes you follow suit when you can.")),
        "penalised": (
            tr("Penalised"),
            tr("You may fail to follow suit, but those tricks go to the other team in the end."),
        ),
    }
