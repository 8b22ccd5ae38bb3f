"""The normal player's weights, as banker and as defender.

`python -m tools.dianzi_tuning` rewrites the numbers in place. The unit is about one awkward play.
"""

from qianfen_desktop.ai.dianzi.planner import Weights

PLAY = {
    # What a play in the hand costs to shed (planner.py). A height runs from −1 for 3s to 1 for 2s.
    "single": (2.04, 1.84),
    "single_height": (-0.79, -1.27),
    "pair": (0.86, 0.90),
    "pair_height": (-0.12, -0.70),
    "triple": (0.65, 0.57),
    "triple_height": (-0.84, -0.58),
    "quad": (0.85, 0.26),
    "quad_height": (-1.07, -0.63),
    "full_house": (0.51, 0.88),
    "full_house_height": (-0.55, -1.02),
    "run": (0.06, 0.24),  # butterflies too
    "run_height": (-0.46, -0.20),
    "each_ace": (-0.18, -0.05),
    "each_two": (-0.42, -0.45),
    "bomb": (-1.15, -1.83),
    "bomb_height": (-0.11, -0.14),
    "bomb_length": (-0.27, -0.04),  # for each card over five
    "dianzi": (-2.67, -2.44),
    "dianzi_height": (-0.34, -0.31),
    # Any play (tactics.py). A play "stands" by the chance that no rival can beat it in kind.
    "shape": (1.00, 1.00),  # how much cheaper the ordinary cards become
    "spend": (1.00, 1.00),  # the cost of a bomb or dianzi that is used or broken
    "closing": (2.24, 2.72),  # it stands, and leaves one ordinary play at most
    "supporting": (0.00, 0.50),  # offsets a costly answer to the banker, when a partner has fewer cards
    # Leading
    "lead_special": (-0.66, -0.97),  # a bomb or dianzi
    "lead_special_stands": (0.43, 0.35),
    "lead_low": (1.66, 0.68),
    "lead_long": (1.43, 1.59),
    "lead_stands": (0.28, 0.52),
    "lead_stands_late": (0.16, 1.34),  # the same, as a rival nears the end
    "lead_points_safe": (0.00, 1.14),  # for 20 points in it, if it stands
    "lead_points_loose": (-1.30, -0.38),  # and if not
    "lead_and_retake": (1.50, 0.91),  # a higher play of the kind is held, and would stand
    "lets_rival_out": (-2.78, -2.20),  # a rival holds just so many cards
    "lets_partner_out": (0.00, 1.75),  # a partner does, and the play is low
    # An ordinary play on a rival's
    "beat": (0.34, 1.25),
    "beat_stands": (0.95, 0.21),
    "beat_stands_late": (0.10, 0.05),
    "beat_long": (0.36, 1.40),
    "beat_runner": (2.49, 1.33),  # that rival is near the end
    "beat_for_lead": (0.38, 0.14),  # it stands, with bombs enough for the rest of the hand
    "beat_points": (0.20, 0.94),  # for 20 points in the trick, if it stands
    "beat_points_safe": (-0.05, -0.49),
    "beat_points_loose": (-0.21, -0.76),
    "beat_last": (0.70, 0.35),  # nobody else can answer
    "block": (0.36, 0.30),  # the same, if it stands
    "shuts_rival_in": (1.20, 1.78),  # it stands, where a rival holds just so many cards
    # A bomb or dianzi on a rival's play
    "bomb_now": (-0.05, 0.96),
    "bomb_stands": (0.25, 0.13),
    "bomb_points": (-0.41, 0.34),
    "bomb_points_safe": (0.39, -0.69),
    "bomb_points_decide": (0.49, 0.38),  # someone is out, so points settle the round
    "bomb_runner": (1.69, 1.56),
    "bomb_late": (1.68, 0.68),  # any rival is near the end
    "bomb_into_dianzi": (0.00, 0.01),  # the banker still holds dianzi made by asking
    "bomb_spare": (2.17, -0.47),  # bombs and dianzi, less the leads that the hand needs
    "bomb_plenty": (-0.04, 0.94),  # more of them are held
    "bomb_home": (2.18, 1.35),  # there are enough for all those leads
    "bomb_finish": (1.28, 1.31),  # few cards are left after it
    "bomb_high_play": (0.47, 0.75),  # nothing ordinary is likely to beat the table
    "bomb_on_bomb": (-0.22, 1.14),
    "bomb_on_dianzi": (0.44, 2.77),
    "bomb_last": (0.84, 1.25),
    # A defender's play on a partner's
    "over_partner": (0.00, 0.54),
    "partner_runs": (0.00, -1.23),  # the partner is near the end
    "partner_nearer": (0.00, -0.08),  # nearer than this seat
    "partner_stands": (0.00, -0.42),
    "run_myself": (0.00, 0.68),  # this seat is near the end
    "shield": (0.00, 1.76),  # the banker has yet to answer, and will find it harder
    "shield_late": (0.00, 0.93),
    "shield_points": (0.00, -0.14),
    "reopen": (0.00, 0.17),  # the banker had passed, and gets another chance
    "reopen_late": (0.00, -0.69),
    "reopen_points": (0.00, -0.92),
    "feed": (0.00, 0.68),  # for 20 points added once the banker has passed
    "bomb_partner": (0.00, -1.41),
    "bomb_partner_home": (0.00, 0.63),
}

# The log-odds that a banker wins, from the hand after asking (bank.py).
ODDS = {
    "base": (-2.47,),
    "ordinary_cost": (-0.34,),
    "bombs": (0.44,),
    "bomb_extra_cards": (0.17,),
    "dianzi_count": (0.96,),
    "dianzi_heights": (0.09,),
}

BANKER: Weights = {name: values[0] for name, values in PLAY.items()}
DEFENDER: Weights = {name: values[1] for name, values in PLAY.items()}
BIDDING: Weights = {name: values[0] for name, values in ODDS.items()}
