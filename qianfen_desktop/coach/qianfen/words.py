"""Qianfen's name, house rules and refusals in words."""

from enum import StrEnum

from qianfen_desktop.coach.qianfen.reasons import reason_text
from qianfen_desktop.coach.words import card_names, suit_name
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.rules.options import OptionValue
from qianfen_desktop.rules.qianfen.view import QianfenWhy
from qianfen_desktop.rules.refusal import Refusal


class QianfenWords:
    def title(self) -> str:
        return tr("Qianfen")

    def summary(self) -> str:
        return tr("From Zhenxiong. Two against two: call trump, win tricks, and reach 1000 first.")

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

    def ladder_name(self, level: int) -> str:
        raise KeyError(level)  # Qianfen has no levels

    def refusal(self, refusal: Refusal) -> str:
        count = refusal.count
        match QianfenWhy(refusal.reason):
            case QianfenWhy.TOO_LATE_TO_CALL:
                return tr("Trump can be called only once, during the draw.")
            case QianfenWhy.CALL_NEEDS_A_TWO:
                return tr("Trump is called by showing one 2.")
            case QianfenWhy.NOT_DRAWN_YET:
                return tr("{cards} is not among the cards drawn so far.", cards=card_names(refusal.cards))
            case QianfenWhy.BAD_DRAWN:
                return tr("A call must say how many cards had been drawn, from 1 to 48.")
            case QianfenWhy.NO_REDEAL_NOW:
                return tr("A redeal is asked for after trump is set and before the burial.")
            case QianfenWhy.TOO_FEW_POINTS:
                return tr("A redeal needs more than 60 points, and this hand has {n}.", n=count)
            case QianfenWhy.NOT_BURYING:
                return tr("Only the dealer buries, once, before the first trick.")
            case QianfenWhy.BURY_SIX:
                return tr("Bury exactly six cards, not {n}.", n=count)
            case QianfenWhy.BURIES_POINTS:
                return tr(
                    "House rule: point cards may not be buried ({cards}).", cards=card_names(refusal.cards)
                )
            case QianfenWhy.NOT_PLAYING:
                return tr("Play starts once the dealer has buried six cards.")
            case QianfenWhy.MIXED_LEAD:
                return tr("A throw is all trumps, or all of one side suit.")
            case QianfenWhy.WRONG_COUNT:
                return trn("One card was led, so play one.", "{n} cards were led, so play {n}.", count)
            case QianfenWhy.MUST_FOLLOW_TRUMP:
                return trn(
                    "Trump was led: you must play a trump.", "Trump was led: you must play {n} trumps.", count
                )
            case QianfenWhy.MUST_FOLLOW_SUIT:
                assert refusal.suit is not None
                return trn(
                    "You still hold {suit}, so you must follow suit.",
                    "You still hold {suit}, so you must play {n} of them.",
                    count,
                    suit=suit_name(refusal.suit),
                )

    def advice(self, reason: StrEnum) -> str:
        return reason_text(reason)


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
