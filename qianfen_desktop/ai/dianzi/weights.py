"""The normal player's weights, as banker and as defender.

`python -m benchmarks.dianzi_tuning` rewrites the numbers in place. The unit is about one awkward play.
"""

from qianfen_desktop.ai.dianzi.planner import Weights

PLAY = {
    # What a play in the hand costs to shed (planner.py). A height runs from −1 for 3s to 1 for 2s.
    "single": (1.00, 1.00),
    "single_height": (-0.60, -0.60),
    "pair": (0.90, 0.90),
    "pair_height": (-0.60, -0.60),
    "triple": (0.80, 0.80),
    "triple_height": (-0.60, -0.60),
    "quad": (0.60, 0.60),
    "quad_height": (-0.60, -0.60),
    "full_house": (0.70, 0.70),
    "full_house_height": (-0.60, -0.60),
    "run": (0.40, 0.40),  # butterflies too
    "run_height": (-0.30, -0.30),
    "each_ace": (-0.10, -0.10),
    "each_two": (-0.40, -0.40),
    "bomb": (-1.50, -1.50),
    "bomb_height": (-0.20, -0.20),
    "bomb_length": (-0.30, -0.30),  # for each card over five
    "dianzi": (-2.40, -2.40),
    "dianzi_height": (-0.40, -0.40),
    # Any play (tactics.py). A play "stands" by the chance that no rival has a higher one of its kind.
    "shape": (1.00, 1.00),  # how much cheaper the ordinary cards become
    "spend": (1.00, 1.00),  # the cost of a bomb or dianzi that is used or broken
    "closing": (2.00, 2.00),  # it stands, and leaves one ordinary play at most
    # Leading
    "lead_special": (-1.00, -1.00),  # a bomb or dianzi
    "lead_low": (0.30, 0.30),
    "lead_long": (0.20, 0.20),
    "lead_stands": (0.00, 0.00),
    "lead_stands_late": (0.50, 0.50),  # the same, as a rival nears the end
    "lead_points_safe": (0.10, 0.10),  # for 20 points in it, if it stands
    "lead_points_loose": (-0.20, -0.10),  # and if not
    "lead_and_retake": (0.40, 0.30),  # a higher play of the kind is held, and would stand
    "lets_rival_out": (-2.00, -2.00),  # a rival holds just so many cards
    "lets_partner_out": (0.00, 1.50),  # a partner does, and the play is low
    # An ordinary play on a rival's
    "beat": (0.20, 0.20),
    "beat_stands": (0.50, 0.50),
    "beat_long": (0.10, 0.10),
    "beat_runner": (0.80, 0.80),  # that rival is near the end
    "beat_for_lead": (0.20, 0.20),  # it stands, with bombs enough for the rest of the hand
    "beat_points": (0.40, 0.40),  # for 20 points in the trick, if it stands
    "beat_points_safe": (0.20, 0.20),
    "beat_points_loose": (-0.20, -0.10),
    "beat_last": (0.10, 0.30),  # nobody else can answer
    "block": (0.00, 0.30),  # the same, if it stands
    "shuts_rival_in": (1.50, 1.50),  # it stands, where a rival holds just so many cards
    # A bomb or dianzi on a rival's play
    "bomb_now": (0.50, 0.30),
    "bomb_points": (0.50, 0.50),
    "bomb_points_decide": (0.30, 0.30),  # someone is out, so points settle the round
    "bomb_runner": (1.50, 1.50),
    "bomb_late": (0.50, 0.50),  # any rival is near the end
    "bomb_spare": (0.60, 0.30),  # bombs and dianzi, less the leads that the hand needs
    "bomb_home": (1.00, 1.00),  # there are enough of them
    "bomb_finish": (0.50, 0.50),  # few cards are left after it
    "bomb_high_play": (0.30, 0.30),  # nothing ordinary is likely to beat the table
    "bomb_on_bomb": (0.30, 0.50),
    "bomb_on_dianzi": (0.30, 0.80),
    "bomb_last": (0.10, 0.30),
    # A defender's play on a partner's
    "over_partner": (0.00, -0.10),
    "partner_runs": (0.00, -1.00),  # the partner is near the end
    "run_myself": (0.00, 1.00),  # this seat is
    "shield": (0.00, 0.70),  # the banker has yet to answer, and will find it harder
    "shield_points": (0.00, 0.40),
    "reopen": (0.00, -0.50),  # the banker had passed, and gets another chance
    "reopen_points": (0.00, -0.30),
    "feed": (0.00, 0.30),  # for 20 points added once the banker has passed
    "bomb_partner": (0.00, -1.50),
    "bomb_partner_home": (0.00, 1.00),
}

# The log-odds that a banker wins, from the hand after asking (bank.py).
ODDS = {
    "base": (0.00,),
    "ordinary_cost": (-0.50,),
    "bombs": (0.80,),
    "bomb_length": (0.20,),
    "dianzi_count": (1.00,),
    "dianzi_heights": (0.30,),
}

BANKER: Weights = {name: values[0] for name, values in PLAY.items()}
DEFENDER: Weights = {name: values[1] for name, values in PLAY.items()}
BIDDING: Weights = {name: values[0] for name, values in ODDS.items()}
