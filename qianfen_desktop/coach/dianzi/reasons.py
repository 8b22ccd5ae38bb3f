"""The Dianzi AI's reasons in words."""

from enum import StrEnum

from qianfen_desktop.ai.dianzi.reasons import Reason
from qianfen_desktop.i18n import tr


def reason_text(reason: StrEnum) -> str:
    return {
        Reason.STRONG_HAND: tr("Your hand is strong enough to take the bank."),
        Reason.WEAK_HAND: tr("Your hand is too weak to play alone against three."),
        Reason.COMPLETE_DIANZI: tr("Ask for the cards that complete a dianzi."),
        Reason.GIVE_LOOSE: tr("Give back the cards that fit your hand least."),
        Reason.LEAD_LOW: tr("Lead low, and keep your high cards to win the lead back."),
        Reason.CHEAPEST: tr("This is the cheapest way to beat the table."),
        Reason.CANNOT_BEAT: tr("Nothing in your hand beats the table."),
    }[Reason(reason)]
