"""What Qianfen's summary, score sheet and last trick say."""

from collections import Counter

from qianfen_desktop.coach.words import card_names, signed, suit_name
from qianfen_desktop.i18n import tr, trn
from qianfen_desktop.present.lineup import Lineup
from qianfen_desktop.present.qianfen.centre import play_caption
from qianfen_desktop.present.qianfen.hand import Now, in_order, tag_of
from qianfen_desktop.present.ranking import Finisher, feats, ranked
from qianfen_desktop.present.reports import RULE, CardLine, ScoreSheet, Sum, Summary
from qianfen_desktop.rules.cards import Cards, points_in
from qianfen_desktop.rules.game import SEATS, seat_after
from qianfen_desktop.rules.qianfen.scoring import TAKEOVER_POINTS, Finished, Redealt, dealer_score
from qianfen_desktop.rules.qianfen.tricks import team_of


def team_name(now: Now, team: int) -> str:
    if now.update.neutral:  # as their plates are coloured
        return tr("Blue") if team == team_of(now.view.seat) else tr("Orange")
    return tr("We") if team == team_of(now.view.seat) else tr("They")


def teams(now: Now) -> tuple[int, int]:
    """The viewer's team first."""
    return team_of(now.view.seat), 1 - team_of(now.view.seat)


def role_name(seat: int, dealer: int) -> str:
    if seat == dealer:
        return tr("Dealer")
    return tr("Dealer's team") if team_of(seat) == team_of(dealer) else tr("Attacker")


def summary(now: Now) -> Summary:
    view, result = now.view, now.view.results[-1]
    ranking = ranked(_finisher(now, team) for team in teams(now)) if view.over else ()
    if isinstance(result, Redealt):
        line = CardLine(now.name(result.seat), in_order(result.hand, view.trump))
        sums = [
            Sum(tr("Points in this hand"), str(points_in(result.hand))),
            Sum(
                tr("A hand with more than 60 points may have the round dealt again. Nobody scores."),
                role="quiet",
            ),
        ]
        return Summary(tr("Redeal"), [line], sums, tr("Deal again"), _verdict(now), ranking)
    sums = [*_points(now, result), RULE, Sum(_rule_applied(result), role="quiet"), *_totals(now, result)]
    if not view.over and max(view.scores) >= view.rules.target:
        text = tr("Both teams are level at {n}, so play goes on until one is ahead.", n=max(view.scores))
        sums.append(Sum(text))
    if not view.over:
        sums.append(Sum(tr("Next dealer: {name}", name=now.name(result.next_dealer)), role="quiet"))
    title, hands = _headline(now, result), _hands(now, result)
    return Summary(title, hands, sums, tr("Next round"), _verdict(now), ranking)


def score_sheet(now: Now) -> ScoreSheet:
    finished = [(at, result) for at, result in enumerate(now.view.results) if isinstance(result, Finished)]
    played = Lineup(now).rounds
    rows = [
        (
            str(number),
            played[at][result.dealer].name,
            suit_name(result.trump),
            str(result.points),
            *(signed(result.scored[team]) for team in teams(now)),
        )
        for number, (at, result) in enumerate(finished, 1)
    ]
    names = [team_name(now, team) for team in teams(now)]
    headings = (tr("Round"), tr("Dealer"), tr("Trump"), tr("Attackers' points"), *names)
    return ScoreSheet(
        headings, rows, (tr("Total"), "", "", "", *(str(now.view.scores[team]) for team in teams(now)))
    )


def last_trick(now: Now) -> list[CardLine]:
    view, trump, trick = now.view, now.view.trump, now.view.tricks[-1]
    assert trump is not None

    def line(seat: int, cards: Cards, *words: str) -> CardLine:
        cards, note = in_order(cards, trump), " · ".join(filter(None, words))
        return CardLine(now.name(seat), cards, note, tags=tuple(tag_of(card, trump) for card in cards))

    wins = tr("Wins {n} points", n=trick.points) if trick.points else tr("Wins")
    thrown = [line(trick.plays[0].seat, trick.failed_throw, tr("The throw fails"))] * bool(trick.failed_throw)
    return thrown + [
        line(play.seat, play.cards, play_caption(view, trick, play), wins * (play == trick.ahead(trump)))
        for play in trick.plays
    ]


def _headline(now: Now, result: Finished) -> str:
    if now.update.neutral:
        team = team_name(now, team_of(result.next_dealer))
        taken = result.points >= TAKEOVER_POINTS
        return tr("{team} takes the deal", team=team) if taken else tr("{team} keeps the deal", team=team)
    attacking = team_of(now.view.seat) != team_of(result.dealer)
    if result.points >= TAKEOVER_POINTS:
        return tr("We take the deal!") if attacking else tr("They take the deal")
    if result.points == 0:
        return tr("They shut us out") if attacking else tr("We shut them out!")
    return tr("They keep the deal") if attacking else tr("We keep the deal!")


def _verdict(now: Now) -> Sum | None:
    if not now.view.over:
        return None
    ours, theirs = (now.view.scores[team] for team in teams(now))
    if ours == theirs:  # which only a match that was ended early can be
        return Sum(tr("The match is drawn at {n}", n=ours))
    if now.update.neutral:
        team, high, low = team_name(now, teams(now)[theirs > ours]), max(ours, theirs), min(ours, theirs)
        return Sum(tr("{team} wins the match, {high} to {low}", team=team, high=high, low=low))
    if ours > theirs:
        return Sum(tr("We win the match, {ours} to {theirs}!", ours=ours, theirs=theirs))
    return Sum(tr("They win the match, {theirs} to {ours}", ours=ours, theirs=theirs))


def _finisher(now: Now, team: int) -> Finisher:
    """The match is the team's, whoever played for it."""
    view = now.view
    lineup = Lineup(now)
    sides = lineup.rounds.values() or [lineup.seated]
    rounds = Counter(each for side in sides for seat, each in side.items() if team_of(seat) == team)
    players = [each for each, _ in rounds.most_common()]
    finished = [each for each in view.results if isinstance(each, Finished)]
    dealt = [each.points for each in finished if team_of(each.dealer) == team]
    attacked = [each.points for each in finished if team_of(each.dealer) != team]
    taken = sum(points >= TAKEOVER_POINTS for points in attacked)
    kept, shut = sum(points < TAKEOVER_POINTS for points in dealt), dealt.count(0)
    note = feats(
        (taken, trn("{n} deal taken", "{n} deals taken", taken)),
        (kept, trn("{n} deal kept", "{n} deals kept", kept)),
        (shut, trn("{n} shut-out", "{n} shut-outs", shut)),
    )
    if len(players) > 2:
        shares = " · ".join(f"{each.name} {rounds[each]}" for each in players)
        note = tr("Rounds played: {shares}", shares=shares)
    names, score = " · ".join(each.name for each in players), view.scores[team]
    # Whoever has played for both teams counts with the one that they are on now.
    own = any(each.own for each in players) and (team == team_of(view.seat) or not now.is_viewer(view.seat))
    return Finisher(names, tuple(each.portrait for each in players[:2]), score, str(score), note, own)


def _hands(now: Now, result: Finished) -> list[CardLine]:
    lines = []
    for seat in (seat_after(now.view.seat, places) for places in SEATS):
        hidden = tuple(card for void in result.void_plays if void.seat == seat for card in void.kept_back)
        cards = in_order(result.hands[seat], result.trump)
        lines.append(CardLine(now.name(seat), cards, role_name(seat, result.dealer), hidden))
    points = tr("{n} points", n=points_in(result.buried))
    return [*lines, CardLine(tr("Buried"), in_order(result.buried, result.trump), points)]


def _points(now: Now, result: Finished) -> list[Sum]:
    steps = []
    for void in result.void_plays:
        if void.kept_back:
            name, cards = now.name(void.seat), card_names(in_order(void.kept_back, result.trump))
            steps.append(
                Sum(
                    tr("Revoke in trick {n}: {name} hid {cards}.", n=void.trick + 1, name=name, cards=cards),
                    role="bad",
                )
            )
    for forfeit in result.forfeits:
        if forfeit.to_team == team_of(result.dealer):
            steps.append(
                Sum(tr("Trick {n} goes to the dealer's team", n=forfeit.trick + 1), signed(-forfeit.points))
            )
        else:
            steps.append(
                Sum(tr("Trick {n} goes to the attackers", n=forfeit.trick + 1), signed(forfeit.points))
            )
    if result.kitty_points:
        buried, factor = points_in(result.buried), now.view.rules.kitty_factor
        steps.append(
            Sum(tr("Last trick: buried {n} × {factor}", n=buried, factor=factor), signed(result.kitty_points))
        )
    played = [Sum(tr("Won in tricks"), str(result.points_as_played))] if steps else []
    return [*played, *steps, Sum(tr("Attackers' points"), str(result.points), "heading")]


def _rule_applied(result: Finished) -> str:
    points = result.points
    if points >= TAKEOVER_POINTS:
        return tr("40 or more: the attackers score their {n}, and the dealer's team nothing.", n=points)
    if points == 0:
        return tr("No points at all: the dealer's team scores 200.")
    return tr(
        "Under 40: the attackers score their {n}, and the dealer's team 100 − {n} = {rest}.",
        n=points,
        rest=dealer_score(points),
    )


def _totals(now: Now, result: Finished) -> list[Sum]:
    sums = []
    for team in teams(now):
        total, won = now.view.scores[team], result.scored[team]
        sums.append(Sum(team_name(now, team), f"{total - won} + {won} = {total}", "heading"))
    return sums
