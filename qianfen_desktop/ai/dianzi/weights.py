"""The normal player's weights, as banker and as defender.

`python -m benchmarks.dianzi_tuning` rewrites the numbers in place. The unit is about one awkward play.
"""

from qianfen_desktop.ai.dianzi.planner import Weights

PLAY = {
    # What a play in the hand costs to shed (planner.py). A height runs from −1 for 3s to 1 for 2s.
    "single": (1.31, 1.31),
    "single_height": (-0.61, -0.82),
    "pair": (0.70, 0.89),
    "pair_height": (-0.28, -0.67),
    "triple": (0.62, 0.86),
    "triple_height": (-0.77, -0.64),
    "quad": (0.57, 0.42),
    "quad_height": (-0.55, -0.40),
    "full_house": (0.57, 0.72),
    "full_house_height": (-0.81, -0.73),
    "run": (0.27, 0.46),  # butterflies too
    "run_height": (-0.23, -0.21),
    "each_ace": (-0.08, -0.05),
    "each_two": (-0.42, -0.48),
    "bomb": (-1.42, -1.62),
    "bomb_height": (-0.09, -0.45),
    "bomb_length": (-0.30, -0.30),  # for each card over five
    "dianzi": (-2.40, -2.48),
    "dianzi_height": (-0.56, -0.40),
    # Any play (tactics.py). A play "stands" by the chance that no rival has a higher one of its kind.
    "shape": (1.00, 1.00),  # how much cheaper the ordinary cards become
    "spend": (1.00, 1.00),  # the cost of a bomb or dianzi that is used or broken
    "closing": (2.08, 1.92),  # it stands, and leaves one ordinary play at most
    # Leading
    "lead_special": (-0.89, -1.12),  # a bomb or dianzi
    "lead_low": (0.61, 0.43),
    "lead_long": (0.71, 0.70),
    "lead_stands": (-0.07, 0.27),
    "lead_stands_late": (0.42, 0.57),  # the same, as a rival nears the end
    "lead_points_safe": (0.09, 0.77),  # for 20 points in it, if it stands
    "lead_points_loose": (-0.47, 0.06),  # and if not
    "lead_and_retake": (0.45, 0.17),  # a higher play of the kind is held, and would stand
    "lets_rival_out": (-2.23, -2.24),  # a rival holds just so many cards
    "lets_partner_out": (0.00, 1.55),  # a partner does, and the play is low
    # An ordinary play on a rival's
    "beat": (0.76, 0.97),
    "beat_stands": (0.29, 0.97),
    "beat_long": (0.19, 0.73),
    "beat_runner": (1.20, 0.70),  # that rival is near the end
    "beat_for_lead": (0.23, 0.15),  # it stands, with bombs enough for the rest of the hand
    "beat_points": (0.40, 0.95),  # for 20 points in the trick, if it stands
    "beat_points_safe": (0.07, 0.39),
    "beat_points_loose": (-0.12, 0.11),
    "beat_last": (0.42, 0.37),  # nobody else can answer
    "block": (-0.07, 0.38),  # the same, if it stands
    "shuts_rival_in": (1.61, 1.62),  # it stands, where a rival holds just so many cards
    # A bomb or dianzi on a rival's play
    "bomb_now": (0.24, 1.06),
    "bomb_points": (-0.27, 0.55),
    "bomb_points_decide": (0.58, 0.26),  # someone is out, so points settle the round
    "bomb_runner": (1.80, 1.93),
    "bomb_late": (1.30, 0.65),  # any rival is near the end
    "bomb_spare": (1.15, -0.13),  # bombs and dianzi, less the leads that the hand needs
    "bomb_home": (1.48, 1.14),  # there are enough of them
    "bomb_finish": (0.88, 0.77),  # few cards are left after it
    "bomb_high_play": (0.28, 0.55),  # nothing ordinary is likely to beat the table
    "bomb_on_bomb": (0.18, 0.75),
    "bomb_on_dianzi": (0.13, 0.99),
    "bomb_last": (0.83, 0.83),
    # A defender's play on a partner's
    "over_partner": (0.00, 0.27),
    "partner_runs": (0.00, -1.05),  # the partner is near the end
    "run_myself": (0.00, 0.72),  # this seat is
    "shield": (0.00, 1.34),  # the banker has yet to answer, and will find it harder
    "shield_points": (0.00, 0.27),
    "reopen": (0.00, -0.41),  # the banker had passed, and gets another chance
    "reopen_points": (0.00, -0.64),
    "feed": (0.00, -0.07),  # for 20 points added once the banker has passed
    "bomb_partner": (0.00, -1.96),
    "bomb_partner_home": (0.00, 1.17),
}

# The log-odds that a banker wins, from the hand after asking (bank.py).
ODDS = {
    "base": (-2.39,),
    "ordinary_cost": (-0.46,),
    "bombs": (0.48,),
    "bomb_extra_cards": (0.07,),
    "dianzi_count": (0.88,),
    "dianzi_heights": (0.17,),
}

BANKER: Weights = {name: values[0] for name, values in PLAY.items()}
DEFENDER: Weights = {name: values[1] for name, values in PLAY.items()}
BIDDING: Weights = {name: values[0] for name, values in ODDS.items()}
