from dataclasses import replace
from itertools import chain
from random import Random
from statistics import mean

import pytest

from benchmarks.reasons import NAMES, Decision, decisions, verdicts
from qianfen_desktop import i18n
from qianfen_desktop.ai.advice import Estimate, Odds
from qianfen_desktop.ai.games import measure_for
from qianfen_desktop.coach.dianzi.counting import Shape
from qianfen_desktop.coach.hints import Ranking, account_of, nth_hint, rank_moves
from qianfen_desktop.coach.reasons import PHONE_WIDTH, why, width
from qianfen_desktop.rules.cards import parse_cards
from qianfen_desktop.rules.game import Action
from qianfen_desktop.rules.qianfen.view import Phase
from tests.rules.qianfen.builders import dealt, play, playing, until

name = NAMES.__getitem__
SAMPLES = [("qianfen", 24, 1.0), ("dianzi", 9, 0.4)]
HANDS = "8D 3C 4C | 10D 9D 5C | KD 6C 7C | 4D 8C 9C"


def move(view, cards, do="play"):
    return Action(view.seat, do, parse_cards(cards))


def checked(game, match, better, worse):
    assert all(true for *_, true in verdicts(game, Decision(match, better, worse)))
    return why(game, match.view(better.seat), better, worse, name).full


def reason(match, better, worse=None, do="play"):
    view = match.view(match.turn)
    return checked("qianfen", match, move(view, better, do), worse and move(view, worse, do))


def ranked(view, *found):
    estimates = tuple(Estimate(move(view, cards), mean, 1, 0.65, odds=odds) for cards, mean, odds in found)
    return Ranking(tuple(each.action for each in estimates), estimates)


@pytest.mark.parametrize(("game", "rounds", "share"), SAMPLES)
def test_every_sentence_is_true_of_the_real_hands(game, rounds, share):
    sample = chain(decisions(game, rounds, share), decisions(game, 2 * rounds, plays=False))
    said = [each for decision in sample for each in verdicts(game, decision)]
    assert [sentence for sentence, _, true in said if not true] == []
    assert len({wording for _, wording, _ in said}) > 40


@pytest.mark.parametrize("language", i18n.LANGUAGES)
@pytest.mark.parametrize(("game", "rounds", "share"), SAMPLES)
def test_a_hint_fits_a_phone(game, rounds, share, language):
    i18n.set_language(language)
    for match, better, worse in decisions(game, rounds // 3, share / 2):
        moves = tuple(filter(None, (better, worse)))
        estimates = tuple(
            Estimate(each, 9 - 9 * at, 0, 0, odds=Odds(0.7 - at / 2)) for at, each in enumerate(moves)
        )
        for number in range(len(moves)):
            hint = nth_hint(game, match.view(better.seat), Ranking(moves, estimates), number, name)
            assert width(hint.text) <= PHONE_WIDTH + 20, hint.text


def test_the_lower_of_two_cards_is_not_called_high():
    text = reason(play(playing(HANDS), "8D"), "9D", "10D")
    assert "♦10 would put 10 more points at risk." in text and "high one" not in text


def test_what_is_certain_is_said_to_be():
    last = play(playing("4D 3C | AD 4C | 5D 6C | 10D 9D"), "4D | AD | 5D")
    assert reason(last, "10D", "9D").startswith(
        "You play last, and your partner has won the trick. It brings 10"
    )
    thrown = play(playing("3S BJ 4C | 5S 4S 6S | 7S 8S 9S | JS QS 3C"), "3S BJ")
    assert reason(thrown, "4S 6S", "5S 4S").startswith("The other team takes this trick whatever you play.")


def test_a_known_void_is_named_where_only_a_ruff_wins():
    match = play(playing("AC 4C 3D | 5C KC 6C | 4D 5D 4S | 7C 8C 6D"), "AC | 5C | 4D | 7C | 4C")
    text = reason(match, "KC", "6C")
    assert f"{name(2)} has no clubs, and must spend a trump to take it." in text and "only by" not in text


def test_plays_of_equal_points_are_not_told_apart_by_points():
    match = play(playing("AD 3C 4C | 10D 9D 7D | KD 6C 7C | 4D 8C 9C"), "AD")
    assert "few points" in reason(match, "7D") and "few points" not in reason(match, "7D", "9D")


def test_burials_of_equal_points_are_not_told_apart_by_points():
    hand = "3S BJ 4S 6S 7S 8S 9S AH 5C 3C 4C 5D 3D 4D 6D 7D 3H 4H"
    for kitty in ("safe", "last_trick"):
        match = playing(f"{hand}|||", kitty=kitty)
        match = replace(match, round=replace(match.round, phase=Phase.BURYING))
        text = reason(match, "5C 3C 4C 3H 4H 3D", "5D 3C 4C 3H 4H 3D", "bury")
        assert "It empties your clubs," in text and "buries" not in text and "fewer points" not in text


def test_a_blunder_is_told_in_chances_and_plain_points():
    view = play(playing(HANDS), "8D").view(1)
    ranking = ranked(view, ("9D", 5, Odds(0.71, 0.5, 0.1)), ("10D", -30, Odds(0.3, 0.5, 0.4)))
    text = why("qianfen", view, *ranking.moves, name, ranking.estimates).full
    assert "This way your side takes the trick about 7 times in 10; with ♦10, about 3 times in 10." in text
    assert "Your team ends with no points about once in 10; with ♦10, about 4 times in 10." in text
    assert text.endswith("On average, ♦10 would cost you 35 score points.")
    assert "±" not in text and "reaches 40" not in text


def test_a_chance_that_favours_the_worse_move_is_left_out():
    view = play(playing(HANDS), "8D").view(1)
    ranking = ranked(view, ("9D", 5, Odds(0.3, 0.2)), ("10D", -5, Odds(0.7, 0.4)))
    assert why("qianfen", view, *ranking.moves, name, ranking.estimates).chances == ()


def test_ducking_an_empty_trick_is_for_the_points_to_come():
    match = play(playing("6S 3C | 7S 4C | QS 5C | BJ 4S"), "6S | 7S | QS")
    assert reason(match, "4S", "BJ") == (
        "The trick holds no points so far, so let it go. "
        "Keep big joker for a trick with points: 100 are still unseen."
    )


def test_a_trump_count_is_given_only_when_it_speaks_for_drawing():
    long, short = (playing(f"{hand} AD|||") for hand in ("4S 6S 7S 8S 9S", "4S 3C 4C 6C 7C"))
    assert "It draws trumps: you hold 5, against 14" in reason(long, "4S", "AD")
    assert "It draws" not in reason(short, "4S", "AD") and "♦A is safer from a ruff" in reason(
        short, "4S", "AD"
    )


def test_a_higher_card_is_told_from_a_lower_by_what_could_beat_that():
    match = play(playing("7S 3C | LJ 2H | 4S 5C | 6S 6C"), "7S")
    assert "After ♥2, the other team could win it with ♥A/♠2." in reason(match, "LJ", "2H")


def test_the_fact_that_tells_the_moves_apart_is_the_last_to_be_cut():
    view = play(playing("AD 3C 4C | 10D 9D 7D | KD 6C 7C | 4D 8C 9C"), "AD").view(1)
    explanation = why("qianfen", view, move(view, "9D"), move(view, "10D"), name)
    assert explanation.facts[0].startswith("Only a ruff by your partner")
    assert explanation.within(0) == "♦10 would put 10 more points at risk."


def test_when_no_fact_tells_the_moves_apart_it_says_so():
    match = play(playing("AD 3C 4C | 8D 7D 3H | KD 6C 7C | 4D 8C 9C"), "AD")
    assert reason(match, "8D", "7D").endswith("this is the expert's judgement.")
    view = match.view(1)
    hint = nth_hint("qianfen", view, ranked(view, ("8D", 5, Odds()), ("7D", 4.8, Odds())), 0, name)
    assert hint.detail.endswith("There is little to choose between this and ♦7.")


def test_a_revoke_is_named_as_one():
    match = play(playing("8D 3C | 10D 5C | KD 6C | 4D 8C", revokes="penalised"), "8D")
    assert reason(match, "10D", "5C") == "♣5 fails to follow suit, which is penalised."


def test_a_failed_throw_tells_what_is_out():
    match = play(playing("BJ LJ 3C | 10S 4S 4C | 5S 6C 7C | 3S 8C 9C"), "BJ LJ")
    assert reason(match, "10S", "4S").startswith(
        "North's throw failed, so someone holds ♠3, perhaps your partner"
    )


def test_a_redeal_and_keeping_the_hand_each_have_their_own_reasons():
    match = until(Phase.OFFER, dealt("KS KC KD KH 10S 10C 10D 3C 4C 6C 7C 8C|||", "2S", later=True))
    redeal, keep = Action(0, "redeal"), Action(0, "keep")
    assert checked("qianfen", match, redeal, keep).startswith(
        "You have few trumps to bring 70 points home: 2,"
    )
    text = checked("qianfen", match, keep, redeal)
    assert text.startswith("As dealer you can bury") and "trumps" not in text


@pytest.mark.parametrize(
    ("seat", "said"),
    [(1, "Your team needs only 40 points, and you hold 70."), (2, "Only 30 points lie outside")],
)
def test_keeping_a_hand_of_points_is_weighed_by_the_seats_side(seat, said):
    hands = "|" * seat + "KS KC KD KH 10S 10C 10D 3S 4S 6S 7S 8C" + "|" * (3 - seat)
    match = until(Phase.OFFER, dealt(hands, "2S", later=True))
    text = checked("qianfen", match, Action(seat, "keep"), Action(seat, "redeal"))
    assert text.startswith("You have 6 trumps to bring your points home") and said in text


@pytest.mark.parametrize(
    ("hand", "to_call", "to_wait"),
    [
        ("2D 4D 6D 7D 3C", "4 of your 5 cards are diamonds", "You can see 7 more cards first"),
        ("2D 4D 6D 7D 3C 4C 6C 7C 3S 4S 6S 7S", "4 of your 12 cards", "If nobody calls, the kitty"),
        ("2D BJ LJ AH 3C", "If you wait, someone else", "You hold no diamonds but the 2."),
        (
            "2D 4D 3C 4C 6C 7C 3S 4S",
            "If you wait, someone else",
            "Only 2 of your 8 cards are diamonds. You would",
        ),
    ],
)
def test_a_suits_length_is_given_only_for_the_move_that_it_speaks_for(hand, to_call, to_wait):
    view = replace(dealt("2D|||", "2S", later=True).view(0), hand=parse_cards(hand))
    call, wait = move(view, "2D", "call"), Action(0, "wait")
    assert why("qianfen", view, call, wait, name).full.startswith(to_call)
    assert why("qianfen", view, wait, call, name).full.startswith(to_wait)


def test_the_usual_dianzi_hand_is_as_the_reasons_for_a_bid_say():
    deals = (measure_for("dianzi").dealt({}, Random(seed)).match for seed in range(30))
    shapes = [Shape.of(hand, match.view(0).rules) for match in deals for hand in match.hands]
    assert round(3 * mean(len(each.specials) for each in shapes)) == 7
    assert 7 < mean(len(each.ordinary) for each in shapes) < 8


@pytest.mark.parametrize("language", i18n.LANGUAGES)
def test_bids_and_cards_given_back_are_told_apart_from_a_networks_bare_estimates(language):
    i18n.set_language(language)
    kinds = set()
    for match, better, worse in decisions("dianzi", 12, plays=False):
        if worse and better.do != "ask":
            view = match.view(better.seat)
            estimates = Estimate(better, 2 * view.rules.stake, 0.1, 0), Estimate(worse, 0, 0.1, 0.1)
            ours, theirs = (
                why("dianzi", view, *pair, name, estimates) for pair in ((better, worse), (worse, better))
            )
            assert ours.facts != theirs.facts and "2.0" in ours.gain and not ours.chances
            kinds.add(better.do)
    assert {"claim", "pass", "give"} <= kinds


def test_hint_again_gives_the_next_move_and_what_it_costs():
    view = play(playing("8D 3C 4C | 10D 9D 7D | KD 6C 7C | 4D 8C 9C"), "8D").view(1)
    ranking = ranked(view, ("9D", 5, Odds()), ("7D", 4.5, Odds()), ("10D", -7, Odds()))
    texts = [nth_hint("qianfen", view, ranking, number, name).text for number in range(4)]
    assert texts[1].startswith("2/3  ♦7: About as good as ♦9.")
    assert texts[2].startswith("3/3  ♦10: Worse by about 12 score points. Better is ♦9:")
    assert texts[3] == texts[0]
    assert account_of("qianfen", view, ranking, move(view, "7D"), name)[1].endswith("nothing clearly better.")
    assert account_of("qianfen", view, ranking, move(view, "10D"), name)[1].startswith("The AI prefers ♦9:")


@pytest.mark.parametrize("game", ["qianfen", "dianzi"])
def test_a_ranking_weighs_the_move_that_was_asked_about(game):
    match, taken, _ = next(each for each in decisions(game, 3) if each.worse and each.better.do == "play")
    ranking = rank_moves(game, match.view(taken.seat), [taken], effort=0.02)
    assert ranking.estimate(taken) and all(
        match.view(taken.seat).check(each) is None for each in ranking.moves
    )
