"""The page itself, by touch in Chromium, against a real `qianfen host`."""

from random import Random

import pytest

from tools import phones
from tools.phones import button, join, settle, tap

pytestmark = pytest.mark.skipif(phones.CHROMIUM is None, reason="there is no Chromium")
CARDS = ".held"


@pytest.fixture
def party(home):
    """Opens a table for one phone among three AI seats, and gives the phone."""
    hosts, complaints = [], []
    with phones.chromium() as browser:

        def open_table(game, language="en"):
            words = ["--port", "0", "--seats", "remote,easy,easy,easy", "--pace", "0"]
            hosts.append(phones.HostProcess(home, game, *words))
            page = phones.open_phone(browser, hosts[-1].url, language, density=1)
            page.emulate_media(reduced_motion="reduce")  # painting without a graphics card is slow
            page.on("pageerror", lambda error: complaints.append(error))
            page.on("console", lambda line: "Failed to load" in line.text or complaints.append(line.text))
            return page

        yield open_table
    for host in hosts:
        host.kill()
    assert complaints == []


def selected(page):
    return page.eval_on_selector_all(CARDS, "all => all.map(card => card.ariaPressed === 'true')")


def touch(session, kind, card=None):
    box = card and card.bounding_box()
    points = [{"x": box["x"] + box["width"] / 2, "y": box["y"] + 15}] if box else []
    session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize(("game", "language"), [("qianfen", "zh"), ("dianzi", "en")])
def test_a_round_is_played_by_touch(party, game, language):
    page, rng, turns = party(game, language), Random(0), 0
    join(page, "<i>Ann</i>")
    phones.wait_for_turn(page)
    for name in ("menu", f"{game}.counter", "close", "counter"):
        button(page, name).tap()
    assert page.locator(".for-counter .counted p").first.text_content()
    button(page, "close").tap()
    while True:
        while phones.wait_for_turn(page):
            phones.take_turn(page, rng)
            turns += 1
        if turns > 3:  # or the deal was thrown in
            break
        phones.move(page, button(page, "go_on"))
    assert page.locator(".plate.at-0 .name span").text_content() == "<i>Ann</i>"
    tap(page, button(page, "scores"))
    assert page.locator(".for-scores td").count() > 0


def test_sweeping_reloading_and_a_second_tab(party):
    page = party("qianfen")
    join(page, "Ann")
    page.wait_for_selector(".my-turn [name=hint]")
    cards, session = page.locator(CARDS), page.context.new_cdp_session(page)
    page.route("**/do", lambda route: route.abort())
    touch(session, "touchStart", cards.nth(1))
    assert selected(page)[:4] == [False, True, False, False]  # before the host has heard of it
    touch(session, "touchMove", cards.nth(3))
    touch(session, "touchEnd")
    page.unroute("**/do")
    settle(page)
    swept = selected(page)
    assert swept[:5] == [False, True, True, True, False]

    page.reload()
    page.wait_for_selector(".my-turn")
    assert selected(page) == swept
    second = page.context.new_page()
    second.goto(page.url)
    second.wait_for_selector(".my-turn")
    button(page, "play_here").tap()
    button(second, "play_here").wait_for()
    page.wait_for_selector(".veil", state="detached")


def test_tabs_opened_before_joining_are_one_person_whom_bad_input_does_not_stall(party):
    first = party("dianzi")
    button(first, "join").wait_for()
    second = first.context.new_page()
    second.goto(first.url)
    button(first, "play_here").wait_for()
    second.locator("input[name=name]").evaluate("field => { field.value = 'Ann' + '🀄'[0]; }")
    with second.expect_response("**/do") as refusal:
        button(second, "join").tap()
    assert refusal.value.status == 400
    refusal.value.finished()
    join(second, "Ann")


def test_any_hand_leaves_each_card_a_place_for_a_thumb(party):
    page, rng = party("dianzi"), Random(0)
    hands = [[12, 12, 12, 6], [12, *[3] * 10], [3] * 14, [12, *[2] * 12, 3, 3], [9, 8, 7, 6, 5, 4, 3]]
    for _ in range(200):
        cuts = sorted(rng.sample(range(1, 42), rng.randint(8, 16)))
        hands.append([end - start for start, end in zip([0, *cuts], [*cuts, 42], strict=True)])
    lay_out = """async ([hands, box]) => {
        const { layOutHand } = await import("./hand_layout.js");
        return hands.map((each) => layOutHand(each, box, true));
    }"""
    large = lay_out.replace("layOutHand", "layOutLargeHand")
    for box, least in (({"width": 22.2, "height": 18.5}, 30), ({"width": 39.7, "height": 9.2}, 27)):
        for layout in page.evaluate(large, [hands[:30], box]):
            assert layout["step"] * 16 >= least and layout["index"] * 16 >= 27
            assert min(spot["y"] for spot in layout["spots"]) > 0
    # The hand's box at 360 × 640 and at 640 × 360, in rem of 16 pixels.
    for box, least in (({"width": 22, "height": 15}, 28), ({"width": 39.5, "height": 7.75}, 26)):
        for layout in page.evaluate(lay_out, [hands, box]):
            assert layout["step"] * 16 >= least and layout["pitch"] * 16 >= 54
            assert all(0 <= spot["x"] <= box["width"] - layout["width"] + 0.01 for spot in layout["spots"])
            assert max(spot["y"] for spot in layout["spots"]) + layout["pitch"] <= box["height"] + 0.25
