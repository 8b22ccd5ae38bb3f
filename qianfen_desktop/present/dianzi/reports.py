"""What Dianzi's settlement, score sheet and last trick say."""

from collections.abc import Sequence

from qianfen_desktop.coach.words import signed
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.present.dianzi.hand import Now, play_title
from qianfen_desktop.present.lineup import Lineup, Player
from qianfen_desktop.present.ranking import Finisher, feats, ranked
from qianfen_desktop.present.reports import RULE, CardLine, ScoreSheet, Sum, Summary
from qianfen_desktop.rules.cards import Cards, points_in
from qianfen_desktop.rules.dianzi import scoring
from qianfen_desktop.rules.dianzi.combinations import in_order


def place_name(place: int) -> str:
    return (tr("First out"), tr("Second out"), tr("Third out"), tr("Last", context="place"))[place - 1]


def role_name(seat: int, banker: int | None) -> str:
    return tr("Banker") if seat == banker else tr("Defender")


def summary(now: Now) -> Summary:
    result, lineup = now.view.results[-1], Lineup(now)
    ranking = ranked(_finisher(now, lineup, each) for each in lineup.players) if now.view.over else ()
    if isinstance(result, scoring.Redealt):
        text = tr(
            "This deal does not count as a round. Next to open: {name}.", name=now.name(result.next_opener)
        )
        return Summary(tr("All four passed"), [], [Sum(text)], tr("Deal again"), _verdict(ranking), ranking)
    if isinstance(result, scoring.Abandoned):
        title = tr("{name} left the round", name=now.name(result.leaver))
        sums = [Sum(tr("Fine for leaving, which nobody receives"), signed(-result.fine))]
    else:
        title, sums = _headline(now, result), _arithmetic(result)
    sums.append(RULE)
    for seat, player in lineup.rounds[len(now.view.results) - 1].items():
        scored, total = signed(result.scored[seat]), signed(score_of(now, lineup, player))
        figure = tr("{scored}, total {total}", scored=scored, total=total)
        sums.append(Sum(player.name, figure, "heading" if player.own else ""))
    by_place = dict.fromkeys((*now.view.out, *lineup.seated))
    lines = [_hand_left(now, seat, result.banker, result.hands[seat]) for seat in by_place]
    return Summary(title, lines, sums, tr("Next round"), _verdict(ranking), ranking)


def score_sheet(now: Now) -> ScoreSheet:
    """A column for each player, so that nobody is shown with rounds that others played."""
    lineup, rows = Lineup(now), []
    for number, (index, players) in enumerate(lineup.rounds.items(), 1):
        result = now.view.results[index]
        assert not isinstance(result, scoring.Redealt)
        scored = {player: signed(result.scored[seat]) for seat, player in players.items()}
        cells = (scored.get(each, "") for each in lineup.players)
        rows.append((str(number), players[result.banker].name, _outcome(result), *cells))
    headings = (tr("Round"), tr("Banker"), tr("Banker's result"), *(each.name for each in lineup.players))
    totals = (signed(score_of(now, lineup, each)) for each in lineup.players)
    return ScoreSheet(headings, rows, (tr("Total"), "", "", *totals))


def score_of(now: Now, lineup: Lineup, player: Player) -> int:
    if now.update.played_by:
        return sum(now.view.results[index].scored[seat] for index, seat in player.seats.items())
    # A record may start from other scores than 0.
    return next(now.view.scores[seat] for seat, each in lineup.seated.items() if each is player)


def last_trick(now: Now) -> list[CardLine]:
    trick = now.view.tricks[-1]
    lines = []
    for play in trick.plays:
        words = [play_title(play.combination)]
        if play is trick.plays[-1]:
            words.append(tr("Wins {n} points", n=trick.points) if trick.points else tr("Wins"))
        lines.append(CardLine(now.name(play.seat), play.cards, " · ".join(words)))
    return lines


def _cut(result: scoring.Finished) -> str:
    return tr("full cut") if result.full else tr("half cut")


def _outcome(result: scoring.Finished | scoring.Abandoned) -> str:
    if isinstance(result, scoring.Abandoned):
        return tr("abandoned")
    words = [place_name(result.place), _cut(result), *[tr("robbed")] * result.robbed]
    return " · ".join(words)


def _headline(now: Now, result: scoring.Finished) -> str:
    cut = _cut(result)
    if now.is_viewer(result.banker):
        return (
            tr("You win as banker: {cut}!", cut=cut)
            if result.stakes > 0
            else tr("You lose as banker: {cut}", cut=cut)
        )
    return (
        tr("The banker wins: {cut}", cut=cut)
        if result.stakes > 0
        else tr("The defenders win: {cut}!", cut=cut)
    )


def _arithmetic(result: scoring.Finished) -> list[Sum]:
    points = str(result.points)
    if result.hand_points:
        points = tr(
            "{won} won + {left} in hands = {n}",
            won=result.trick_points,
            left=result.hand_points,
            n=result.points,
        )
    if result.place == scoring.FIRST:
        why = tr("First out wins a full cut, whatever the points.")
    elif result.place == scoring.LAST:
        why = tr("Finishing last loses a full cut, whatever the points.")
    elif result.points >= scoring.WINNING_POINTS:
        why = tr("Second or third with 155 or more wins a half cut.")
    else:
        why = tr("Second or third with under 155 loses a half cut.")
    plain = scoring.stakes_won(result.place, result.points, robbed=False)
    factors = [f"{abs(plain)} ({_cut(result)})"]
    factors += [f"{result.stakes // plain} ({tr('robbed')})"] * result.robbed
    factors += [f"{result.stake} ({tr('stake')})"]
    payer = tr("Each defender pays the banker") if result.stakes > 0 else tr("The banker pays each defender")
    return [
        Sum(tr("Banker's points"), points),
        Sum(why, role="quiet"),
        Sum(payer, str(abs(result.stakes) * result.stake)),
        Sum(" × ".join(factors) + ("" if result.robbed else f" · {tr('not robbed')}"), role="quiet"),
    ]


def _hand_left(now: Now, seat: int, banker: int, hand: Cards) -> CardLine:
    out = now.view.out
    if not hand:
        return CardLine(now.name(seat), (), role_name(seat, banker), instead=place_name(out.index(seat) + 1))
    note = role_name(seat, banker) if seat == banker else tr("{n} points left", n=points_in(hand))
    return CardLine(now.name(seat), in_order(hand)[::-1], note)


def _finisher(now: Now, lineup: Lineup, player: Player) -> Finisher:
    played = ((now.view.results[index], seat) for index, seat in player.seats.items())
    finished = [(each, seat) for each, seat in played if isinstance(each, scoring.Finished)]
    won = [(each, seat) for each, seat in finished if each.scored[seat] > 0]
    banked, first = (
        sum(each.banker == seat for each, seat in won),
        sum(each.out[0] == seat for each, seat in finished),
    )
    own, whole = len(player.seats), len(lineup.rounds)
    note = feats(
        (whole - own, tr("Played {n} of {whole} rounds", n=own, whole=whole)),
        (len(won), trn("{n} round won", "{n} rounds won", len(won))),
        (banked, tr("{n} as banker", n=banked)),
        (first, tr("first out in {n}", n=first)),
    )
    score = score_of(now, lineup, player)
    return Finisher(player.name, (player.portrait,), score, signed(score), note, player.own)


def _verdict(ranking: Sequence[Finisher]) -> Sum | None:
    if not ranking:
        return None
    best = [ranking[at] for at in scoring.winners([each.score for each in ranking])]
    if len(best) == 1 and best[0].own:
        return Sum(tr("You win the match!"))
    names = tr(", ", context="list").join(each.name for each in best)
    if len(best) > 1:
        return Sum(tr("The match is shared: {names}", names=names))
    return Sum(tr("The match goes to {names}", names=names))
