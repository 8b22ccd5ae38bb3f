"""The normal player's weights, in card points unless they are shares. They were fitted in self-play."""

from dataclasses import dataclass

LIKELY = 0.5

# Burying: what it is worth to keep a card, and to leave a side suit in a good shape.
KEPT_TRUMP = 22.0
KEPT_TRUMP_PLACE = 2.0  # for each lower trump in the hand
KEPT_WINNER = 23.0
KEPT_RANK = 0.3
VOID = 11.5
NO_LOSERS = 9.5
BURIED_POINT = 1.0
KITTY_RISK = 1.45  # of a buried point that the last trick can win
KITTY_RISK_PER_TRUMP = 0.06

# Playing, for either team.
CASH_WINNER = 9.0  # leading a side winner before it can be ruffed
THROWN_CARD = 11.0
FORTY_LINE = 15.0
LATE_SHUTOUT = 12.0  # added to `shutout` little by little as the round goes on


@dataclass(frozen=True, slots=True)
class Weights:
    # The worth of a card that is kept.
    trump: float
    trump_height: float  # for ranking high among the unseen cards of its class
    trump_mastery: float  # for being sure to win a trick
    side_height: float
    side_mastery: float
    fading: float  # the share of all that which is gone by the end of the round
    trump_points: float  # for each point on the card
    side_points: float  # below zero: the other team is the likelier to get them
    side_master_points: float
    void: float  # having no card of a side suit, and a trump to ruff it

    # What later seats do, as multiples of what their cards allow.
    partner_helps: float
    fights_for_nothing: float  # an opponent beats a trick without points
    partner_feeds: float
    opponent_feeds: float
    forced_points: float

    # Leading.
    trump_edge: float  # leading a trump, for each that the team holds more than the other
    side_length: float  # leading a side suit, for each card held in it

    # Stakes beyond the points in the trick.
    shutout: float
    last_trick: float  # keeping the best trump, for each point that the kitty would bring


_DEALERS = Weights(
    trump=6.3,
    trump_height=2.1,
    trump_mastery=12.0,
    side_height=3.6,
    side_mastery=2.9,
    fading=0.62,
    trump_points=0.38,
    side_points=-0.23,
    side_master_points=0.28,
    void=6.8,
    partner_helps=0.64,
    fights_for_nothing=0.66,
    partner_feeds=0.45,
    opponent_feeds=1.4,
    forced_points=2.7,
    trump_edge=4.2,
    side_length=0.4,
    shutout=7.5,
    last_trick=0.34,
)
_ATTACKERS = Weights(
    trump=4.8,
    trump_height=6.4,
    trump_mastery=14.8,
    side_height=1.0,
    side_mastery=3.8,
    fading=0.87,
    trump_points=0.02,
    side_points=-0.46,
    side_master_points=1.28,
    void=7.0,
    partner_helps=0.88,
    fights_for_nothing=0.63,
    partner_feeds=0.87,
    opponent_feeds=0.4,
    forced_points=2.0,
    trump_edge=1.6,
    side_length=-1.8,
    shutout=6.8,
    last_trick=0.59,
)


def weights_for(attacking: bool) -> Weights:
    return _ATTACKERS if attacking else _DEALERS
