import pytest
from PySide6.QtCore import Qt

from qianfen_desktop.coach.hints import Ranking, nth_hint
from qianfen_desktop.present.dianzi.hand import ARRANGED, AUTO_PASS, COUNTER
from qianfen_desktop.rules.cards import card_of
from qianfen_desktop.rules.dianzi.view import Phase, Transfer
from qianfen_desktop.rules.game import Action
from qianfen_desktop.storage.settings import load_settings
from qianfen_desktop.ui.table.card_grid import CardGridView
from qianfen_desktop.ui.table.counter import CardCounter
from qianfen_desktop.ui.table.dianzi.pieces import Tab
from tests.rules.dianzi.builders import action, after, cards, dealt, holding

OTHERS = "| 3344 JJ | 5566 QQ | 77 KK AA"


def ranks(person):
    return "".join(sorted(card.name[:-1] for card in person.selected))


def tabs(person):
    return [each.label.text for each in person.picture.overlays if isinstance(each, Tab)]


def answering(hand, lead):
    """Seat 3 has played `lead`, and it is seat 0's turn."""
    return after(holding(f"3C {hand} | 4C 4C | 5C 5C | 2C {lead} 3H"), f"3C, -, -, 2C, -, -, -, {lead}")


def test_a_bid_says_what_is_at_stake(person):
    person.sit_at("dianzi", dealt(stake=10))
    assert "ask for 3 cards, then win 30 or 60, or lose 30 or 60" in person.status
    person.sit_at("dianzi", after(dealt(first=3, stake=10), "claim"))
    assert "ask for 2 cards, then win 60 or 120, or lose 120 or 240" in person.status
    person.press("bid:rob")
    assert person.update.view.robbed


def test_the_asking_grid_shows_what_a_card_completes_and_refuses_what_cannot_be_asked(person):
    person.sit_at("dianzi", holding("7S 7S 9999 4H 4H 4H | 7S 9S | 9S 3C | 5C", Phase.ASKING))
    assert "completes a dianzi" in person.button("ask:7S").accessibleName()
    assert "completes a bomb" in person.button("ask:9S").accessibleName()
    for name in ("4H", "7S", "9S", "9S", "3C"):
        person.press(f"ask:{name}")
    person.press("ask")
    assert person.update.view.asked == cards("7S 9S 9S")


def test_cards_are_asked_for_from_the_keyboard(person):
    person.sit_at("dianzi", holding("7S | AS | 3C | 5C", Phase.ASKING))
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Right, Qt.Key.Key_Space, Qt.Key.Key_Return):
        person.key(key)
    assert person.update.view.asked == cards("AS")


def test_cards_go_back_to_the_givers_in_the_order_picked(person):
    match = holding("3C KD 8H | 7S 4C | 9S 5C | 6C", Phase.ASKING, give_back=True)
    person.sit_at("dianzi", after(match, "ask 7S 9S"), pace=0)
    person.pick("KD 3C")
    person.press("give")
    view = person.wait_for(lambda update: update.view.phase is Phase.PLAYING).view
    assert view.given_back == (Transfer(1, *cards("KD")), Transfer(2, *cards("3C")))


def test_bombs_and_dianzi_are_marked_and_a_tab_picks_its_column(person):
    person.sit_at("dianzi", holding("7S 7S 7S 999999 444" + OTHERS))
    assert tabs(person) == ["dianzi", "6-bomb", "×3"]
    person.click_at(person.picture.handles[1].area.center())
    assert person.status == "Bomb 999999"


def test_a_sweep_across_ranks_picks_their_run(person):
    person.sit_at("dianzi", holding("666 77 8888 K" + OTHERS))
    person.sweep("8S", "6H")
    assert ranks(person) == "667788"


def test_a_sweep_picks_the_kind_of_run_that_beats_the_table(person):
    person.sit_at("dianzi", answering("888 999 TTT", "445566"))
    person.sweep("10H", "8H")
    assert person.status == "Pair run 8 8 9 9 10 10, beats the table"


@pytest.mark.parametrize(
    ("picked", "said"),
    [
        ("8889993344", "Butterfly 888999 3344, beats the table"),
        ("888K", "A triple can carry a lower pair, but not a single card."),
        ("KK", "Pair KK: A butterfly is beaten only by"),
    ],
)
def test_the_selection_is_named_or_refused_in_place(person, picked, said):
    person.sit_at("dianzi", answering("3D 3S 3D 44 888 999 KK", "6667774455"))
    person.pick(cards(picked.replace("33", " 3D 3S ")))
    assert person.status.startswith(said)


def test_breaking_up_a_dianzi_is_warned_of_even_on_a_double_click(person):
    person.sit_at("dianzi", holding("7S 7S 7S 4C" + OTHERS))
    person.double_click("7S")
    assert "breaks up your dianzi ♠7♠7♠7" in person.status
    assert person.update.view.turn == 0


def test_hint_steps_through_the_plays_and_goes_round(person):
    person.sit_at("dianzi", answering("99 KK 55555 4D", "88"))
    seen = []
    for _ in range(5):
        person.press("hint")
        person.wait_for_hint()
        seen.append(ranks(person))
    assert set(seen) >= {"99", "KK", "55555"}
    assert seen[0] in seen[3:]


@pytest.mark.parametrize("order", [["", "99", "KK", "55555"], ["KK", "99", "55555"]])
def test_the_ais_move_is_hinted_first_and_then_the_rest_cheapest_first(person, order):
    person.sit_at("dianzi", answering("99 KK 55555 4D", "88"))
    best = tuple(card for card in person.update.view.hand if card.name[0] in order[0])
    advice = Ranking((Action(0, "play" if best else "pass", best),))
    hints = [nth_hint("dianzi", person.update.view, advice, at, str) for at in range(len(order))]
    assert ["".join(card.name[0] for card in hint.action.cards) for hint in hints] == order


def test_it_says_when_nothing_beats_the_table_and_can_pass_by_itself(person):
    match = after(holding("3C 44 | 4C 4C | 5C 5C | 2C 88 3H"), "3C, -, -, 2C, -, -, -")
    person.sit_at("dianzi", match)
    person.shell.preferences.switch(AUTO_PASS, True)
    person.other_acts(action(match, "88"))
    assert person.status == "You have nothing that beats this."
    assert person.dimmed == set(cards("44"))
    person.wait_for(lambda update: update.view.turn == 1)


def test_the_hand_can_be_arranged_into_combinations(person):
    person.sit_at("dianzi", holding("334455 JJJQQQ 9" + OTHERS))
    person.press(ARRANGED)
    assert sorted(tabs(person)) == ["pair run", "single", "triple run"]


def test_a_group_is_picked_by_its_tab_and_is_there_after_a_restart(person):
    match = holding("334455 9 K" + OTHERS)
    person.sit_at("dianzi", match)
    person.pick(cards("334455"))
    person.press("group")
    person.shell.go_home()
    person.shell.preferences.settings = load_settings()[0]
    person.sit_at("dianzi", match)
    person.click_at(person.picture.handles[0].area.center())
    person.key(Qt.Key.Key_Period)
    assert ranks(person) == "334455" and [len(group.faces) for group in person.screen.hand] == [1, 1, 6]


def test_the_counter_counts_what_is_neither_played_nor_held(person):
    person.sit_at("dianzi", after(holding("JJJ 9" + OTHERS), "JJ"))
    person.press(COUNTER)
    counter = next(each for each in person.picture.pieces if isinstance(each, CardCounter))
    counts = {each.rank: each.count for each in counter.tracker.ranks}
    assert (counts["J"], counts["9"], counts["2"]) == (9, 11, 12)


def test_a_bomb_gets_a_flourish(person):
    person.sit_at("dianzi", holding("99999 4" + OTHERS))
    person.pick(cards("99999"))
    person.press("play")
    assert person.picture.flourish.piece.flourish.emblem == "bomb"


def test_the_settlement_shows_its_arithmetic(person):
    match = holding("5D KD | 3C 2C | 4C 10C | 6C 7C", robbed=True, stake=10)
    person.sit_at("dianzi", after(match, "5D, 2C, -, -, -, 3C, -, -, KD"))
    text = person.reads()
    assert "You lose as banker: half cut" in text
    assert "10 won + 10 in hands = 20" in text
    assert "1 (half cut) × 4 (robbed) × 10 (stake)" in text
    assert "−120, total −120" in text


def test_leaving_has_its_fine_ready(person):
    person.sit_at("dianzi", holding("4" + OTHERS, robbed=True, stake=2))
    assert "fined 80" in person.board.interaction.presenter.leaving(person.board.moment).text


def test_twelve_of_a_rank_are_picked_as_one_bomb(person):
    twelve = " ".join(str(card_of(9, suit)) for suit in "SHDC" for _ in range(3))
    person.sit_at("dianzi", holding(twelve + " 4" + OTHERS))
    person.drag(person.picture.slots[0].area.center(), person.picture.slots[11].area.center())
    assert person.status.startswith("Bomb 999999999999")


def test_the_asking_grid_leaves_the_hand_in_sight(person):
    person.sit_at("dianzi", holding("999999 4H | 7S | 3C | 5C", Phase.ASKING))
    table = person.board.view
    grid = table.findChild(CardGridView).geometry()
    assert person.shell.sheets == []
    assert not any(
        grid.intersects(table.mapFromScene(slot.area).boundingRect()) for slot in person.picture.slots
    )


def test_enter_takes_the_bid_that_a_hint_advises(person):
    person.sit_at("dianzi", dealt())
    person.board.controller.hinter.advised.emit(Ranking((Action(0, "claim"),)))
    person.key(Qt.Key.Key_Return)
    assert person.update.view.bidding.claimer == 0


def test_a_dianzi_that_wins_by_its_suit_says_so(person):
    match = holding("3 4 7S 7S 7S | 4 | 7C 7C 7C 3 | 7H 7H 7H 9", dianzi_suits=True)
    person.sit_at("dianzi", after(match, "3, -, 7C 7C 7C, 7H 7H 7H"))
    assert "Dianzi of a higher suit · Ahead" in [
        zone.caption.text for zone in person.screen.zones if zone.caption
    ]
    person.pick("7S 7S 7S")
    assert person.status == "Dianzi ♠7♠7♠7, beats the table by its suit"
