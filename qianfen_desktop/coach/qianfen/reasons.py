"""The Qianfen AI's reasons in words."""

from enum import StrEnum

from qianfen_desktop.ai.qianfen.reasons import Reason
from qianfen_desktop.i18n import tr


def reason_text(reason: StrEnum) -> str:
    return {
        Reason.CALL_LONG_SUIT: tr("You are long in this suit, so make it trump."),
        Reason.CALL_TO_DEAL: tr("Whoever calls in the first round deals and takes the kitty."),
        Reason.CALL_BEFORE_OTHERS: tr("This suit will do: call before someone picks a worse one for you."),
        Reason.CALL_LAST_CHANCE: tr("The draw is over, and this suit beats leaving it to the kitty."),
        Reason.REDEAL_WEAK_HAND: tr("So many points are hard to protect: ask for a new deal."),
        Reason.KEEP_STRONG_HAND: tr("This hand is worth more than a new deal: play it."),
        Reason.BURY_POINTS: tr("Bury points that are hard to protect, out of the attackers' reach."),
        Reason.BURY_FOR_VOID: tr("Empty a side suit, so that you can ruff it."),
        Reason.BURY_WEAKEST: tr("Bury your weakest cards and keep the strong ones."),
        Reason.BURY_FEW_POINTS: tr("The last trick can win the kitty, so bury few points."),
        Reason.THROW_WINNERS: tr("No higher card can spoil this throw: play them together."),
        Reason.THROW_LIKELY: tr("Any higher card is probably out of the way: try a throw."),
        Reason.LEAD_WINNER: tr("This card should be the highest in its suit: play it while it wins."),
        Reason.DRAW_TRUMPS: tr("Lead a high trump to draw out the other team's trumps."),
        Reason.LEAD_FOR_RUFF: tr("Your partner is probably out of this suit and can ruff."),
        Reason.LEAD_TO_PARTNER: tr("Your partner has a good chance of winning this trick."),
        Reason.LEAD_LOW_TRUMP: tr("Lead a small trump to wear trumps down and keep your big ones."),
        Reason.LEAD_TO_VOID: tr("Lead your last card of this suit, so that you can ruff it later."),
        Reason.LEAD_LOW: tr("Lead the card that risks least, and keep your better ones."),
        Reason.FORCED: tr("You have no other choice."),
        Reason.FEED_PARTNER: tr("Your partner should win this trick: add points."),
        Reason.TRUST_PARTNER: tr("Your partner plays after you and may well win: add points."),
        Reason.LEAVE_TO_PARTNER: tr("Your partner is ahead, so save your strong cards."),
        Reason.COVER_PARTNER: tr("Your partner's card may be beaten: play a stronger one."),
        Reason.TAKE_POINTS: tr("There are points on the table: go for the trick."),
        Reason.BRING_POINTS_HOME: tr("Win with a point card, and its points are safe."),
        Reason.TAKE_LEAD: tr("Go for the trick, so that you lead next."),
        Reason.PLAY_HIGH: tr("Play high, so that the next player cannot win cheaply with points."),
        Reason.RUFF: tr("You are out of this suit: ruff it."),
        Reason.OVERRUFF: tr("Ruff higher and take the trick back."),
        Reason.SAVE_STRENGTH: tr("This trick is not worth a strong card: save it for later."),
        Reason.KEEP_POINTS: tr("The other team may take this trick: give them as little as you can."),
        Reason.SHED_POINTS: tr("These points are hard to save, and your other cards matter more."),
        Reason.MAKE_VOID: tr("Get rid of this suit, so that you can ruff it later."),
        Reason.PLAY_LOW: tr("Play what you need least."),
        Reason.PLAY_FOR_FORTY: tr("This trick matters for reaching 40 and taking over the deal."),
        Reason.HOLD_UNDER_FORTY: tr("This trick matters for keeping the attackers under 40."),
        Reason.BREAK_SHUTOUT: tr("Get some points now, or the dealer's team may score 200."),
        Reason.KEEP_SHUTOUT: tr("The attackers have no points yet: keep it so, and score 200."),
        Reason.SAVE_FOR_LAST_TRICK: tr("Keep your best trump for the last trick, which decides the kitty."),
        Reason.TRIED_CALL: tr("Tried on the likely deals, calling this suit now scores more."),
        Reason.TRIED_BURIAL: tr("Tried on the likely deals, this burial scores more."),
        Reason.TRIED_PLAY: tr("Tried on the likely deals, this play scores more."),
        Reason.TRIED_REACHES_FORTY: tr("Tried on the likely deals, this reaches 40 more often."),
        Reason.TRIED_HOLDS_UNDER_FORTY: tr(
            "On the likely deals, this holds the attackers under 40 more often."
        ),
        Reason.TRIED_BREAKS_SHUTOUT: tr(
            "On the likely deals, this saves you from scoring nothing more often."
        ),
        Reason.TRIED_KEEPS_SHUTOUT: tr(
            "On the likely deals, this shuts the attackers out for 200 more often."
        ),
        Reason.TRIED_NO_BETTER: tr("Tried on the likely deals, this does no better than the usual move."),
    }[Reason(reason)]
