"""Big print is measured in Chromium, on a 360 × 640 phone held either way."""

import pytest

from qianfen_desktop.present.gestures import Pick
from qianfen_desktop.present.moment import held_cards
from tests.net.web.scenes import forty_two_cards, open_page, show, trick
from tools import phones

pytestmark = pytest.mark.skipif(phones.CHROMIUM is None, reason="there is no Chromium")

SIZES = """(parts) => parts.map(([selector, property]) => Math.min(...Array.from(
    document.querySelectorAll(selector), (part) => parseFloat(getComputedStyle(part)[property]))))"""
PARTS = {
    "rank": (".held .rank", "fontSize"),
    "played rank": (".is-play .rank", "fontSize"),
    "played suit": (".is-play .pip", "width"),
    "names": (".at-1 .name", "fontSize"),
    "points": (".tally p", "fontSize"),
    "button's word": ("[name=play]", "fontSize"),
    "button": ("[name=play]", "height"),
}
WHOLE_CARD = {"played card": (".is-play .card", "width")}
TRUMP = {"trump": (".tally .suit i", "width")}
COLLISIONS = """(pairs) => pairs.filter(([some, others]) => Array.from(document.querySelectorAll(some)).some(
    (one) => Array.from(document.querySelectorAll(others)).some((other) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        return one !== other && Math.min(across, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)) > 2;
    })))"""
APART = [
    (".plate", ".plate, .zone .card, .note span, .tally, .buttons .button"),
    (".zone .caption", ".zone .rank, .zone .pip, .zone .joker, .zone .caption"),
    (".spot-0 .card", ".spot-2 .rank, .spot-2 .pip, .spot-2 .joker"),
    (".held .tag", ".held .pip, .held .tag"),
    (".chatter div", ".bar .link, .tally, .zone .rank"),
    (".buttons .button", ".held, .bar .link"),
]


@pytest.fixture(scope="module")
def browser():
    with phones.chromium() as browser:
        yield browser


@pytest.mark.parametrize(("language", "width", "height"), [("zh", 360, 640), ("en", 640, 360)])
def test_what_matters_is_half_as_large_again_and_nothing_covers_it(browser, language, width, height):
    page = open_page(browser, language, width, height)
    page.evaluate("document.body.style.visibility = 'hidden'")  # laying out is quick, and painting is not
    for game, match, parts in [
        ("qianfen", trick("KD|2H|10D|AD", leader=0), PARTS | WHOLE_CARD | TRUMP),
        ("qianfen", trick("AD KD|LJ 4S|10D 5D|3D 4D"), PARTS),
        ("qianfen", trick("AD KD QD JD 10D|LJ 4S 5S 6S 7S|9D 5D 6D 7D 8D"), PARTS),
        ("dianzi", forty_two_cards("KS", seat=1), PARTS | WHOLE_CARD),
        ("dianzi", forty_two_cards("888 44", seed=1), PARTS | WHOLE_CARD),
        ("dianzi", forty_two_cards("777 888 999 TTT JJJ", seed=2, seat=2), PARTS),
    ]:
        sizes, picks = [], [Pick(tuple(held_cards(match.view(0).hand)[:1]))]
        for large in (False, True):
            show(page, game, match, language, large, picks, troubled=True)
            sizes.append(page.evaluate(SIZES, list(parts.values())))
        ratios = {name: round(large / usual, 2) for name, usual, large in zip(parts, *sizes, strict=True)}
        assert min(ratios.values()) >= 1.5, ratios
        assert page.evaluate(COLLISIONS, APART) == []
    show(page, game, forty_two_cards("888 44"), language, True, coach=True)
    assert page.evaluate(SIZES, [PARTS["played rank"]])[0] >= 20
    assert page.evaluate(COLLISIONS, APART) == []
