"""The games that can be trained."""

from collections.abc import Callable

import numpy as np

from qianfen_desktop.games import PerGame
from tools.training.dianzi import Dianzi
from tools.training.hall import Game
from tools.training.qianfen import Qianfen

GAMES = PerGame[Callable[[np.random.Generator], Game]](qianfen=Qianfen, dianzi=Dianzi)
