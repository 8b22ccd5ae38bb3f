from collections import Counter
from random import Random

from qianfen_desktop.rules.cards import BIG_JOKER
from qianfen_desktop.rules.dianzi import GAME, events
from qianfen_desktop.rules.dianzi.combinations import Flaw, Verdict
from qianfen_desktop.rules.dianzi.view import DianziWhy, Phase, Transfer
from qianfen_desktop.rules.game import Action, Beat, RoundEnded
from qianfen_desktop.rules.refusal import Why
from tests.rules.dianzi.builders import action, after, cards, dealt, holding, refused

ASKING = "3S 3S 9D | 3H 7S | 3S 7S | 7S 8S"


def test_d1_three_decks_without_jokers_are_dealt_from_the_opener():
    match = dealt(first=2)
    assert [len(hand) for hand in match.hands] == [39] * 4
    assert set(Counter(GAME.deck).values()) == {3}
    assert [hand[0] for hand in match.hands] == [GAME.deck[at] for at in (2, 3, 0, 1)]


def test_d8_the_first_opener_is_random():
    assert {GAME.new_match({}).shuffle(Random(seed)).first for seed in range(30)} == {0, 1, 2, 3}


def test_d9_seats_claim_or_pass_from_the_opener_on():
    match = dealt(first=3)
    assert refused(match, "claim", seat=0) is Why.NOT_YOUR_TURN
    assert refused(match, "rob") is DianziWhy.NOTHING_TO_ROB
    view = after(match, "-, -, -, claim").view(0)
    assert (view.phase, view.banker, view.robbed) == (Phase.ASKING, 2, False)


def test_d9_four_passes_deal_again_from_the_next_seat_and_are_no_round():
    match = after(dealt(first=3, rounds=1), "-, -, -, -")
    assert (match.in_round, match.over, match.next_first) == (False, False, 0)
    assert match.deal(match.shuffle(Random(1))).match.view(0).round_number == 1


def test_d10_only_seats_that_have_not_spoken_may_rob():
    match = after(dealt(), "-, claim")
    assert refused(match, "claim") is DianziWhy.ALREADY_CLAIMED
    match = after(match, "-, -")
    assert (match.view(0).banker, refused(match, "rob", seat=0)) == (1, DianziWhy.BIDDING_OVER)


def test_d10_the_first_to_rob_ends_the_robbing():
    match = after(dealt(), "claim, rob")
    assert (match.turn, match.view(0).banker) == (0, None)
    assert refused(match, "rob", seat=2) is Why.NOT_YOUR_TURN


def test_d11_the_claimer_takes_the_bank_back_or_leaves_it():
    views = [after(dealt(), f"claim, -, rob, {word}").view(0) for word in ("rob", "-")]
    assert [(view.banker, view.robbed, view.phase) for view in views] == [
        (0, True, Phase.ASKING),
        (2, True, Phase.ASKING),
    ]


def test_d12_the_banker_names_three_cards_or_two_if_robbed():
    assert refused(holding(ASKING, Phase.ASKING), "ask 7S 7S 7S") is None
    assert refused(holding(ASKING, Phase.ASKING), "ask 7S 7S 7S 8S") is DianziWhy.ASKS_TOO_MANY
    assert refused(holding(ASKING, Phase.ASKING, robbed=True), "ask 7S 7S 7S") is DianziWhy.ASKS_TOO_MANY
    assert refused(holding(ASKING, Phase.ASKING), "ask 7S", seat=1) is DianziWhy.NOT_ASKING


def test_d12_no_card_is_named_more_often_than_the_defenders_hold_it():
    match = holding(ASKING, Phase.ASKING)
    assert refused(match, "ask 3S 3S") is DianziWhy.DEFENDERS_LACK
    assert match.view(0).check(Action(0, "ask", (BIG_JOKER,))).reason is DianziWhy.DEFENDERS_LACK


def test_d12_the_banker_must_ask_before_leading_but_may_ask_for_nothing():
    match = holding(ASKING, Phase.ASKING, give_back=True)
    assert refused(match, "9D") is refused(match, "-") is DianziWhy.NOT_PLAYING
    assert refused(after(match, "ask"), "9D") is None


def test_d13_each_card_comes_from_the_first_defender_who_holds_it():
    view = after(holding(ASKING, Phase.ASKING), "ask 3S 7S 7S").view(3)
    assert (view.asked, view.givers, view.counts) == (cards("3S 7S 7S"), (2, 1, 2), (6, 1, 0, 2))


def test_each_asked_card_travels_in_a_step_of_its_own():
    match = holding(ASKING, Phase.ASKING)
    asked = match.apply(action(match, "ask 8S 3H")).match
    first = asked.step()
    assert (asked.view(1).givers, first.events) == ((), (events.HandedOver(3, 0, *cards("8S")),))
    assert (first.match.turn, first.match.step().match.turn) == (None, 0)


def test_give_back_hands_each_giver_a_card_that_only_those_two_see():
    match = after(holding(ASKING, Phase.ASKING, give_back=True), "ask 8S 3H")
    assert refused(match, "9D") is DianziWhy.NOT_PLAYING
    assert refused(match, "give 9D") is DianziWhy.GIVE_AS_MANY
    assert refused(match, "give 9D 9D") is Why.NOT_HELD
    match, (three, nine) = after(match, "give 3H 9D"), cards("3H 9D")
    assert (match.hands[3], match.hands[1], match.turn) == (cards("7S 3H"), cards("7S 9D"), 0)
    assert [match.view(seat).given_back for seat in (0, 1, 2)] == [
        (Transfer(3, three), Transfer(1, nine)),
        (Transfer(3, None), Transfer(1, nine)),
        (Transfer(3, None), Transfer(1, None)),
    ]


def test_d13_nothing_is_given_back_without_the_house_rule():
    assert refused(after(holding(ASKING, Phase.ASKING), "ask 8S"), "give 9D") is DianziWhy.NOT_GIVING


def test_d14_the_leader_plays_and_the_others_beat_or_pass():
    match = holding("589 | 46 | 7 | 7")
    assert refused(match, "-") is DianziWhy.LEADER_MUST_PLAY
    assert refused(match, "play") is Why.NO_CARDS
    assert refused(match, "A") is Why.NOT_HELD
    assert refused(match, "58") is Flaw.UNRELATED
    assert refused(match, "6", seat=1) is Why.NOT_YOUR_TURN
    assert [refused(after(match, "5"), text) for text in "46-"] == [Verdict.NOT_HIGHER, None, None]


def test_d14_a_seat_that_passed_may_play_later_in_the_trick():
    view = after(holding("34 | 9A | 56 | 7"), "3, -, 5, -, -, 9").view(0)
    assert (view.trick.ahead.seat, view.turn, view.trick.points) == (1, 2, 5)
    assert view.trick.latest(1).cards == cards("9")


def test_d15_the_last_to_play_takes_the_points_and_leads():
    view = after(holding("45 | 3T | 3K | 7"), "5, T, K, -, -, -").view(0)
    assert (view.taken, view.turn, view.to_beat) == ((0, 0, 25, 0), 2, None)


def test_a_won_trick_stays_on_show_until_a_step_gathers_it():
    match = after(holding("45 | 3 | 3 | 3"), "5, -, -")
    shown = match.apply(action(match, "-")).match
    assert (shown.beat, shown.turn, shown.view(0).trick.points) == (Beat.TRICK, None, 5)
    assert shown.step().events == (events.TrickGathered(0, 5),)


def test_d15_everyone_may_answer_a_player_who_went_out_and_then_the_next_seat_leads():
    match = after(holding("34 | 6 | 6 | K"), "3, -, -, K, -, -")
    assert (match.turn, match.view(0).taken) == (2, (0, 0, 0, 0))
    match = after(match, "-")
    assert (match.turn, match.view(0).taken) == (0, (0, 0, 0, 10))


def test_d14_seats_that_are_out_are_skipped():
    match = after(holding("349 | 5 | 6 | 78"), "3, 5, 6, -, 9")
    assert (match.turn, after(match, "-").turn, after(match, "-").view(0).taken[0]) == (3, 0, 5)


def test_lead_after_out_partner_skips_the_banker():
    match = holding("34 | 6 | 6 | K", lead_after_out="partner")
    assert after(match, "3, -, -, K, -, -, -").turn == 1
    assert after(match, "3, 6, -, K, -, -").turn == 2
    assert after(match, "3, -, -, -").turn == 0


def test_d16_the_round_ends_when_the_banker_goes_out_after_the_play_is_shown():
    match = holding("K | A | A | A")
    shown = match.apply(action(match, "K")).match
    assert (shown.in_round, shown.beat, refused(shown, "A", seat=1)) == (True, Beat.TRICK, Why.ROUND_OVER)
    ended = shown.step()
    assert ended.events == (events.TrickGathered(0, 10), RoundEnded(ended.match.results[0]))


def test_d16_the_third_defender_out_ends_it_and_takes_the_open_trick():
    (result,) = after(holding("5K2 | 6 | 7 | T"), "5, 6, 7, T").results
    assert (result.place, result.taken, result.points) == (4, (0, 0, 0, 15), 0)


def test_d17_a_banker_who_goes_out_in_any_place_gains_the_points_in_hands():
    (result,) = after(holding("5A | 6 | KK | T3"), "5, 6, -, -, A").results
    assert (result.place, result.trick_points, result.hand_points, result.points) == (2, 5, 30, 35)
