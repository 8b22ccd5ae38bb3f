"""What the page says that depends on no table: its own labels, and how each card looks and is named."""

from dataclasses import dataclass

from qianfen_desktop.coach.words import card_name, spoken_card, suit_name
from qianfen_desktop.i18n import language, tr
from qianfen_desktop.net.guest.chat import phrases
from qianfen_desktop.net.protocol import limits
from qianfen_desktop.net.protocol.messages import Farewell
from qianfen_desktop.net.trouble import reason_text
from qianfen_desktop.present import drawings
from qianfen_desktop.present.looks import back_names, cloth_names
from qianfen_desktop.present.portraits import PORTRAITS, portrait_name
from qianfen_desktop.present.presence import reactions
from qianfen_desktop.present.sounds import Sound
from qianfen_desktop.rules.cards import ALL_CARDS, RANK_NAMES, SUITS, Card, Suit


@dataclass(frozen=True, slots=True)
class Look:
    colour: str
    pip: str  # paths of drawings, empty for none
    figure: str


@dataclass(frozen=True, slots=True)
class CardWords:
    index: str
    spoken: str
    looks: tuple[Look, ...]  # in a deck of two colours, then of four


@dataclass(frozen=True, slots=True)
class ClothWords:
    text: str
    light: str
    dark: str


@dataclass(frozen=True, slots=True)
class Words:
    language: str
    labels: dict[str, str]
    phrases: dict[str, str]
    cards: dict[str, CardWords]
    suits: dict[str, CardWords]
    cloths: dict[str, ClothWords]
    backs: dict[str, str]
    portraits: dict[str, str]
    reactions: dict[str, str]
    sounds: tuple[Sound, ...] = tuple(Sound)
    longest_name: int = limits.NAME
    longest_chat: int = limits.CHAT


def page_words() -> Words:
    suits = {suit.value: CardWords("", suit_name(suit), _looks(suit, "", "")) for suit in SUITS}
    cards = {card.name: _card(card) for card in ALL_CARDS}
    cloths = {name: ClothWords(text, *drawings.CLOTHS[name]) for name, text in cloth_names().items()}
    portraits = {name: portrait_name(name) for name in PORTRAITS}
    return Words(language(), labels(), phrases(), cards, suits, cloths, back_names(), portraits, reactions())


def labels() -> dict[str, str]:
    return {
        "name": tr("Your name"),
        "name_hint": tr("What the others call you"),
        "pin": tr("PIN"),
        "join": tr("Join"),
        "return": tr("Return"),
        "watch": tr("Watch"),
        "had_seat": tr("Did you have a seat already?"),
        "rename": tr("Rename"),
        "ok": tr("OK"),
        "cancel": tr("Cancel"),
        "close": tr("Close"),
        "leave": tr("Leave"),
        "leave_question": tr("Leave the match?"),
        "leave_for_good": tr("Leave for good"),
        "step_out": tr("Step out"),
        "people": tr("Seats and people"),
        "evening": tr("The evening's score"),
        "save_picture": tr("Save as a picture"),
        "hold_picture": tr("Press and hold the picture to save or send it."),
        "menu": tr("Menu"),
        "chat": tr("Chat"),
        "chat_hint": tr("Say something"),
        "send": tr("Send"),
        "coach": tr("Coach"),
        "counter": tr("Counter"),
        "last_trick": tr("Last trick"),
        "scores": tr("Score sheet"),
        "last_round": tr("Last round"),
        "no_scores": tr("No round has ended yet."),
        "house_rules": tr("House rules"),
        "explain_rules": tr("What these mean"),
        "sound": tr("Sound"),
        "speech": tr("The table speaks"),
        "looks": tr("Portrait and table"),
        "portrait": tr("Portrait"),
        "cloth": tr("Cloth"),
        "back": tr("Card back"),
        "large": tr("Big print"),
        "four_colours": tr("Four colours"),
        "other_language": "English" if language() == "zh" else "中文",
        "your_turn": tr("Your turn!"),
        "ahead": tr("Ahead"),
        "unplayable": tr("cannot be played"),
        "seconds": tr("{n} s", n="{n}"),
        "reconnecting": tr("Reconnecting… Check that the Wi-Fi is on, and the host's app open."),
        "closed": reason_text(Farewell.CLOSED),
        "replaced": reason_text(Farewell.REPLACED),
        "play_here": tr("Play here"),
    }


def suit_path(suit: Suit, colour: str) -> str:
    return f"art/suit-{suit.value}-{colour[1:]}.svg"


def figure_path(figure: str, colour: str) -> str:
    return f"art/{figure}-{colour[1:]}.svg"


def _card(card: Card) -> CardWords:
    joker = card_name(card) if language() == "zh" else "JOKER"
    looks = _looks(card.suit, drawings.FIGURES.get(card.rank, ""), drawings.card_colour(card, False))
    return CardWords(RANK_NAMES.get(card.rank, joker), spoken_card(card), looks)


def _looks(suit: Suit | None, figure: str, joker_colour: str) -> tuple[Look, ...]:
    colours = (drawings.suit_colour(suit, four) if suit else joker_colour for four in (False, True))
    return tuple(
        Look(colour, suit_path(suit, colour) if suit else "", figure and figure_path(figure, colour))
        for colour in colours
    )
