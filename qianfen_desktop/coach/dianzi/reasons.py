"""The Dianzi AI's reasons in words."""

from enum import StrEnum

from qianfen_desktop.ai.dianzi.reasons import Reason
from qianfen_desktop.i18n import tr


def reason_text(reason: StrEnum) -> str:
    return {
        Reason.STRONG_HAND: tr("Your hand is strong enough to take the bank."),
        Reason.WEAK_HAND: tr("Your hand is too weak to play alone against three."),
        Reason.WORTH_ROBBING: tr("Your hand is strong enough for the raised stakes."),
        Reason.TOO_RISKY: tr("A robbed bank loses four times over. This hand is not worth it."),
        Reason.COMPLETE_DIANZI: tr("Ask for the cards that complete a dianzi."),
        Reason.COMPLETE_BOMB: tr("Ask for the cards that make a bomb, or a longer one."),
        Reason.FILL_GAPS: tr("No dianzi or bomb is in reach, so ask for useful cards."),
        Reason.GIVE_LOOSE: tr("Give back the cards that fit your hand least."),
        Reason.GO_OUT: tr("This plays your last cards."),
        Reason.CLOSE_OUT: tr("If this wins the trick, you are nearly out."),
        Reason.LEAD_LOW: tr("Lead low, and keep your high cards to win the lead back."),
        Reason.LEAD_LONG: tr("Shed many cards at once while you have the lead."),
        Reason.LEAD_AWKWARD: tr("Use the lead for cards that are hard to shed otherwise."),
        Reason.LEAD_AND_RETAKE: tr("You hold a higher play of this kind to win the lead back."),
        Reason.ONLY_BOMBS_LEFT: tr("Only bombs and dianzi are left, so play them out."),
        Reason.HARD_TO_BEAT: tr("This is hard to beat, so it may win you the lead."),
        Reason.DENY_EXIT: tr("An opponent is nearly out. Give them no easy way home."),
        Reason.HELP_PARTNER_OUT: tr("A partner holds just this many cards and may go out on it."),
        Reason.GUARD_POINTS: tr("Keep your point cards out of a trick that you may lose."),
        Reason.CHEAPEST: tr("This beats the table at little cost."),
        Reason.FITS_HAND: tr("A good chance to shed cards that you need to be rid of."),
        Reason.TAKE_POINTS: tr("There are points to win in this trick."),
        Reason.STOP_RUNNER: tr("Do not let the other side run out their cards."),
        Reason.BLOCK: tr("Play high, so that the other side cannot follow cheaply."),
        Reason.LAST_CHANCE: tr("Nobody else can answer: pass, and the trick is lost."),
        Reason.BOMB_FOR_LEAD: tr("Spend a bomb or dianzi now to win the lead."),
        Reason.BOMB_BACK: tr("Beat it, and their bomb or dianzi is wasted."),
        Reason.FEED_POINTS: tr("The banker has passed, so add points for your side."),
        Reason.RUN_FIRST: tr("Keep shedding: your side needs someone out before the banker."),
        Reason.CANNOT_BEAT: tr("Nothing in your hand beats the table."),
        Reason.KEEP_SHAPE: tr("Beating this would cost cards that you need later."),
        Reason.KEEP_BOMB: tr("Save your bombs and dianzi for a better moment."),
        Reason.PARTNER_AHEAD: tr("Your partner is ahead, so let the play stand."),
        Reason.NOT_WORTH_IT: tr("There is too little to gain from this trick."),
        Reason.TRIED_BIDDING: tr("Played out over many likely deals, bidding scored better than passing."),
        Reason.TRIED_DECLINING: tr("Played out over many likely deals, passing scored better than bidding."),
        Reason.TRIED_ASKING: tr("Played out over many likely deals, asking for these scored better."),
        Reason.TRIED_PLAYING: tr("With many likely deals played out, this play looks better."),
        Reason.TRIED_PASSING: tr("With many likely deals played out, holding back looks better."),
    }[Reason(reason)]
