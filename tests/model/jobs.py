"""Stand-ins for a search, which the search process imports from here."""

import multiprocessing
import os
from random import Random
from threading import Event

import psutil

from qianfen_desktop.ai.games import player_for
from qianfen_desktop.coach.review import Appraisal, Contrast
from tests.rules.random_matches import random_play


def workers():
    return [psutil.Process(each.pid) for each in multiprocessing.active_children()]


def never_end(*_):
    Event().wait()


def crash(*_):
    os._exit(3)


def fail(*_):
    raise ValueError("no deal fits")


def chatter():
    return "x" * 1_000_000


def easy_advice(game, view, seed):
    return player_for(game, "easy")(view, Random(seed))


def another_move(game, view, taken):
    """A legal one with other ranks, whatever any AI prefers."""
    rng, ranks = Random(0), sorted(card.rank for card in taken.cards)
    moves = (random_play(game).random_action(view, rng) for _ in range(40))
    legal = (each for each in moves if each and each.do != "leave" and view.check(each) is None)
    return next((each for each in legal if sorted(card.rank for card in each.cards) != ranks), None)


def blunder(game, view, taken):
    """Every move that has an alternative costs as much as the hand has cards."""
    other = taken.do in ("bury", "play") and another_move(game, view, taken)
    return Contrast(other, taken, len(view.hand)) if other else None


def fine_play(game, view, taken):
    other = another_move(game, view, taken)
    return other and Contrast(taken, other, 30)


def find_fault(game, view, taken, effort):
    return Appraisal(float(len(view.hand)), blunder(game, view, taken))


def fault_giving(game, view, taken, effort):
    other = taken.do == "give" and another_move(game, view, taken)
    return Appraisal(1.0, Contrast(other, taken, 2.0) if other else None)


def find_no_fault(*_):
    return Appraisal(1.0)


def fail_late(game, view, taken, effort):
    return find_no_fault() if len(view.hand) > 8 else fail()


def yes(*_):
    return True


def nothing(*_):
    return None
