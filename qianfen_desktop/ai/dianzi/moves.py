"""Every move, numbered, and tables of what each is. Asking and giving take a move for each card."""

import numpy as np

from qianfen_desktop.ai.dianzi.tallies import FACE, FACES, RANKS, by_rank, fives, tally_of_cards
from qianfen_desktop.ai.network import Array
from qianfen_desktop.rules.dianzi.combinations import SHORTEST_BOMB, STRENGTHS, Combination, Kind
from qianfen_desktop.rules.dianzi.holdings import COPIES, DECK
from qianfen_desktop.rules.dianzi.moves import legal_plays

PASS, ASK, GIVE = 0, 1, 1 + RANKS  # the ask and the gift of a rank are so many places after those of the 3
_FIRST_PLAY = GIVE + RANKS
_PLAYS = {
    tally_of_cards(play.cards): play for play in legal_plays(DECK, None, True) if play.kind is not Kind.DIANZI
}
_NUMBERS = {cards: move for move, cards in enumerate(sorted(_PLAYS), _FIRST_PLAY)}
DIANZI = -(-(_FIRST_PLAY + len(_PLAYS)) // 64) * 64  # a word of their own, with a move for each face
_MOVES = DIANZI + 64
# Kinds that are played alike. 0 is no play.
SINGLE, PAIR, TRIPLE, QUAD, FULL_HOUSE, PAIR_RUN, OTHER_RUN, BOMB, WHOLE = range(1, 10)
_FAMILIES = {
    Kind.SINGLE: SINGLE,
    Kind.PAIR: PAIR,
    Kind.TRIPLE: TRIPLE,
    Kind.QUAD: QUAD,
    Kind.FULL_HOUSE: FULL_HOUSE,
    Kind.PAIR_RUN: PAIR_RUN,
    Kind.BOMB: BOMB,
    Kind.DIANZI: WHOLE,
}


def move_for(play: Combination | None) -> int:
    if play is None:
        return PASS
    return DIANZI + FACE[play.cards[0]] if play.kind is Kind.DIANZI else _NUMBERS[tally_of_cards(play.cards)]


def _described() -> Array:
    facts = np.zeros((5, _MOVES), int)
    for play in (*_PLAYS.values(), *(Combination(Kind.DIANZI, (card,) * COPIES) for card in FACES)):
        kind, rank = list(Kind).index(play.kind), play.strength - STRENGTHS[0]
        facts[:, move_for(play)] = (
            kind,
            _FAMILIES.get(play.kind, OTHER_RUN),
            rank,
            play.size,
            tally_of_cards(play.cards),
        )
    facts[2, ASK:_FIRST_PLAY] = np.tile(range(RANKS), 2)
    return facts


_KIND, FAMILY, RANK, SIZE, CARDS = _described()
_ALL = np.arange(_MOVES)
MARK = 1 << 4 * RANK
DEPTH = CARDS >> 4 * RANK & 15  # of the rank that is compared
FIVES = fives(CARDS)
IS_ASK, IS_GIVE = (_ALL >= ASK) & (_ALL < GIVE), (_ALL >= GIVE) & (_ALL < _FIRST_PLAY)
# A move takes either a dianzi, or some of the loose cards: those that are in no dianzi.
WHOLE_FACE = (FAMILY == WHOLE) << (_ALL & 63)
LOOSE = np.where(IS_GIVE, MARK, CARDS * (FAMILY != WHOLE))


def noted(ranks: Array, move: Array) -> Array:
    """`ranks` has four bits for each family. Those of this move's become 1 + its rank."""
    slot = 4 * FAMILY[move]
    return ranks & ~(15 << slot) | RANK[move] + 1 << slot


def _words(flags: Array) -> Array:
    return np.packbits(flags, axis=-1, bitorder="little").view("<i8")


def _fitting() -> Array:
    held, used = np.arange(16, dtype=np.uint8)[:, None, None], by_rank(LOOSE)
    # A bomb is played whole. Only its spare cards go in other plays, unless they are aces or 2s.
    spared = (held < SHORTEST_BOMB) | (used == 0) | (held >= used + SHORTEST_BOMB) | IS_GIVE
    sensible = np.where(
        FAMILY == BOMB, (used == 0) | (used == held), spared | ((RANK >= RANKS - 2) & (FAMILY <= TRIPLE))
    )
    return _words((used <= held) & sensible).transpose(1, 0, 2).copy()


def _answers(dianzi_suits: bool) -> Array:
    special = FAMILY >= BOMB
    power = (_KIND * 16 + SIZE * special) * 64 + RANK * 4 + (_ALL & 3) * (FAMILY == WHOLE) * dianzi_suits
    alike = np.equal.outer(_KIND, _KIND) & np.equal.outer(SIZE, SIZE)
    answers = (alike | special) & (power > power[:, None])
    answers[:, PASS], answers[PASS] = True, FAMILY > 0
    return _words(answers)


# Sets of moves, as rows of words.
FITTING = _fitting()  # by a rank, and how many loose cards of it are held
ANSWERS = np.stack([_answers(False), _answers(True)])  # by `dianzi_suits`, and the move to beat or PASS
_RUNS_TO_TWO = (RANK == RANKS - 1) & np.isin(FAMILY, (PAIR_RUN, OTHER_RUN))
ALLOWED = _words(~_RUNS_TO_TWO | np.array([[False], [True]]))  # by `two_in_runs`
ASKS, GIFTS = _words(IS_ASK), _words(IS_GIVE)
