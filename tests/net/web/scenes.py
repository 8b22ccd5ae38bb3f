"""Set positions on the phone page, with no host: the page's files and its state come straight from here."""

import json
from dataclasses import replace
from random import Random
from urllib.parse import urlsplit

from qianfen_desktop.i18n import speaking, tr
from qianfen_desktop.net.guest.evening_screen import Onward
from qianfen_desktop.net.web import site, state
from qianfen_desktop.net.web.http import Request
from qianfen_desktop.present.interaction import Interaction
from qianfen_desktop.present.presence import Heard, Presence
from qianfen_desktop.present.update import Update
from qianfen_desktop.rules.dianzi.holdings import DECK
from qianfen_desktop.storage.settings import Settings
from tests.rules.dianzi.builders import after, holding
from tests.rules.qianfen.builders import act, playing
from tools import phones

NAMES = {"en": ("Ann", "Uncle Wang", "Mei", "Grandma"), "zh": ("小明", "王叔叔", "阿梅", "外婆")}
_SHOW = """async ([state, switches]) => {
    const [{ app }, { memory }] = [await import("./app.js"), await import("./memory.js")];
    while (!app.words) await new Promise((done) => setTimeout(done, 5));
    memory.switches = switches;
    Object.assign(app.connection, { state, status: "open", request: null, poll() {} });
    window.dispatchEvent(new Event("resize"));
    document.querySelectorAll(".leaving").forEach((zone) => zone.remove());
}"""


def trick(plays, leader=1):
    """A Qianfen trick so far. Each seat's play is given, from the leader on."""
    hands = ["3S BJ 2C 9S KH 9H 4H QC 5C", "3C 4C", "8C 7C", "3H 6C"]
    for at, cards in enumerate(plays.split("|")):
        hands[(leader + at) % 4] += f" {cards}"
    match = playing("|".join(hands), dealer=leader)
    for cards in plays.split("|"):
        match = act(match, match.turn, "play", cards)
    return match


def forty_two_cards(play, seed=0, seat=3):
    """A Dianzi hand that is to answer this seat's play, which the seats after it have passed."""
    hands = [" ".join(map(str, Random(seed).sample(DECK, 42))), "4C 4C 6C", "5C 5C 66 77 99", "6D 7D 88 99"]
    hands[seat] += f" {play}"
    match = holding("|".join(hands))
    return after(replace(match, round=replace(match.round, turn=seat)), play + ", -" * (3 - seat))


def open_page(browser, language, width, height):
    def serve(route):
        if route.request.method == "GET":
            response = site.file_response(Request("GET", urlsplit(route.request.url).path, {}, b"", "", None))
            route.fulfill(status=response.status, body=response.body, headers=dict(response.headers))

    page = phones.open_phone(browser, "about:blank", language, width, height, density=1)
    page.emulate_media(reduced_motion="reduce")
    page.route("**/*", serve)
    page.goto(f"http://{phones.NAME}/")
    return page


def show(page, game, match, language, large, gestures=(), troubled=False, coach=False):
    """At a `troubled` table one seat has dropped out, and another reacts."""
    player = Interaction(game, Settings(large=large), language)
    if troubled:
        away, reacts = (
            lambda: Presence("", tr("Offline · {n} s", n=25)),
            Presence("", heard=Heard(1, "", "tea")),
        )
        player.presences = lambda _: (Presence(""), reacts, Presence(""), away())
    player.receive(Update(game, 0, match.view(0), names=NAMES[language], may_hint=True))
    for gesture in gestures:
        player.handle(gesture)
    with speaking(language):
        scores = player.presenter.reports.score_sheet(player.moment)
    room = state.RoomPart("", "", False, (), "", (), "", (), 0, 0, (), (), None, None, ())
    screen, over, onward = player.screen(), match.view(0).over, Onward((), "", "")
    part = state.MatchPart(game, screen, 0, over, None, None, (), "coach", (), (), scores, onward, "", {})
    shown = json.loads(state.encode_state(state.PhoneState(0, 0, room=room, match=part)))
    page.evaluate(_SHOW, [shown, {"large": large, "coach": coach}])
