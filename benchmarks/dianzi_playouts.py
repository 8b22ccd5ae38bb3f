"""How fast and how strong the Dianzi expert is. All times are CPU time on one core.

python -m benchmarks.dianzi_playouts speed
python -m benchmarks.dianzi_playouts guessing --deals 100
python -m benchmarks.dianzi_playouts strength --deals 100 [--effort 1] [--against greedy] [--alone]
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from statistics import fmean, quantiles
from time import process_time

from tqdm import trange

from benchmarks.dianzi_strength import greedy
from qianfen_desktop import kernels
from qianfen_desktop.ai import player_for
from qianfen_desktop.ai.advice import Advice, Player
from qianfen_desktop.ai.arena import mean_and_margin
from qianfen_desktop.ai.dianzi import PLAYERS
from qianfen_desktop.ai.dianzi.expert.encoding import hand_of
from qianfen_desktop.ai.dianzi.expert.kernel_cards import Hand, count_of
from qianfen_desktop.ai.dianzi.expert.search import Search, Walk
from qianfen_desktop.ai.dianzi.measure import with_sides
from qianfen_desktop.ai.dianzi.normal import normal
from qianfen_desktop.ai.selfplay import next_position, play_round
from qianfen_desktop.rules.cards import Cards
from qianfen_desktop.rules.dianzi.scoring import Finished
from qianfen_desktop.rules.dianzi.view import DianziView, Phase
from qianfen_desktop.rules.game import SEATS
from qianfen_desktop.rules.position import Position


def rounds(deals: int, seed: int) -> Iterator[tuple[Position, int]]:
    """Each after four normal players have bid, with its banker."""
    for number in trange(deals, disable=None, leave=False):
        position, (banker,) = with_sides({}, Random(f"expert {seed} {number}"))
        yield position, banker


def turns(position: Position) -> Iterator[tuple[DianziView, tuple[Cards, ...]]]:
    """Each turn of the play among normal players, and the true hands."""
    rng = Random(0)
    while (match := position.match).in_round:
        view = match.view(match.turn or 0)
        if isinstance(view, DianziView) and view.phase is Phase.PLAYING:
            yield view, match.hands
        position = next_position(position, [normal] * 4, rng)


def speed(deals: int, seed: int) -> None:
    games = [[view for view, _ in turns(position)] for position, _ in rounds(deals, seed)]
    first, spread = [views[0] for views in games], [view for views in games for view in views[5::12]]
    print(f"playouts a second, {'compiled' if kernels.is_compiled('dianzi') else 'interpreted'}")
    print(f"  from the first lead                {_rate(first, Walk(0, 1000, 0), own_move=True):8,.0f}")
    print(f"  from all through the round         {_rate(spread, Walk(0, 100, 0), own_move=True):8,.0f}")
    print(f"  the same, with weighted sampling   {_rate(spread, Walk(), own_move=False):8,.0f}")


def _rate(views: Sequence[DianziView], walk: Walk, own_move: bool) -> float:
    playouts, seconds = 0, 0.0
    for view in views:
        search, usual = Search(view, Random(0), 1.0), normal(view, Random(0)).action
        search.walk = walk if kernels.is_compiled("dianzi") else walk._replace(deals=min(walk.deals, 16))
        actions = [usual] if own_move else search.candidates(usual)
        if own_move or len(actions) > 1:
            start = process_time()
            search.batch(actions)
            seconds += process_time() - start
            playouts += search.walk.deals * len(actions)
    return playouts / seconds


def guessing(deals: int, seed: int) -> None:
    """How many of the hidden cards a sample puts in the wrong hand, by rank, as the walk goes on."""
    wrong: Counter[int] = Counter()
    hidden, rng = 0, Random(seed)
    for position, _ in rounds(deals, seed):
        for view, hands in list(turns(position))[5::12]:
            search, walked = Search(view, rng, 1.0), 0
            search.evidence.deal(search.sampler, rng)
            hidden += len(view.unseen)
            for steps in (0, 100, 300, 1000):
                search.sampler.walk(steps - walked)
                wrong[steps] += sum(map(_misplaced, search.sampler.hands, map(hand_of, hands)))
                walked = steps
    for steps, count in wrong.items():
        print(f"{steps:5} steps: {count / hidden:.1%} misplaced")


def _misplaced(guess: Hand, truth: Hand) -> int:
    guessed, held = (hand.loose() + 3 * hand.dianzi() for hand in (guess, truth))
    return sum(max(0, count_of(guessed, rank) - count_of(held, rank)) for rank in range(13))


def strength(deals: int, seed: int, effort: float, against: str, alone: bool) -> None:
    """The expert takes normal's place as banker, then as the defenders, or `alone` as one of them."""
    rival, choose = {**PLAYERS, "greedy": greedy}[against], player_for("dianzi", "expert", effort)
    seconds: list[float] = []

    def expert(view: DianziView, rng: Random) -> Advice | None:
        start = process_time()
        advice = choose(view, rng)
        seconds.append(process_time() - start)
        return advice

    def gain(position: Position, seats: Sequence[int], side: Sequence[int]) -> int:
        """How much more each defender pays the banker with the expert in `seats` than with normal there."""
        usual = [normal if seat in side else rival for seat in SEATS]
        changed = [expert if seat in seats else usual[seat] for seat in SEATS]
        return _stakes(position, changed) - _stakes(position, usual)

    as_banker, defending = [], []
    for number, (position, banker) in enumerate(rounds(deals, seed)):
        defenders = [seat for seat in SEATS if seat != banker]
        defending.append(-gain(position, [defenders[number % 3]] if alone else defenders, defenders))
        if not alone:
            as_banker.append(gain(position, [banker], [banker]))
    print(f"gain over normal against {against}, in stakes a round for each defender, with 95% intervals")
    averaged = [fmean(both) for both in zip(as_banker, defending, strict=False)]
    for label, gains in (("as banker", as_banker), ("defending", defending), ("averaged", averaged)):
        if gains:
            print("  {:<10} {:+.2f} ± {:.2f}".format(label, *mean_and_margin(gains)))
    searched = [each for each in seconds if each > 0.02 * effort]
    print(f"seconds a move: mean {fmean(seconds):.2f}, 95th percentile {quantiles(seconds, n=20)[-1]:.2f}")
    print(
        f"  of the {len(searched) / len(seconds):.0%} that took thought: mean {fmean(searched):.2f}", end=""
    )
    print(f", 95th percentile {quantiles(searched, n=20)[-1]:.2f}, most {max(searched):.2f}")


def _stakes(position: Position, players: Sequence[Player]) -> int:
    result = play_round(position, players, Random(0)).match.results[-1]
    assert isinstance(result, Finished)
    return result.stakes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("part", choices=("speed", "guessing", "strength"))
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--against", choices=(*PLAYERS, "greedy"), default="normal")
    parser.add_argument("--alone", action="store_true", help="as one defender, with normal partners")
    given = parser.parse_args()
    if given.part == "strength":
        strength(given.deals, given.seed, given.effort, given.against, given.alone)
    else:
        {"speed": speed, "guessing": guessing}[given.part](given.deals, given.seed)


if __name__ == "__main__":
    main()
