"""What is known of whoever sits in a seat, beyond what the match tells."""

from dataclasses import dataclass

from qianfen_desktop.i18n import tr


@dataclass(frozen=True, slots=True)
class Heard:
    """A line of chat that is still on show."""

    number: int  # counts all the lines at this table
    text: str
    phrase: str = ""  # a quick phrase or a reaction; empty for what was typed


@dataclass(frozen=True, slots=True)
class Presence:
    portrait: str | None = None  # None for an AI
    status: str = ""  # why they are not playing their own cards
    heard: Heard | None = None
    level: str = ""  # of an AI, in words


def reactions() -> dict[str, str]:
    """The files in assets/art/reactions. Sent as quick phrases, so an earlier app shows the words."""
    return {
        "thumbs_up": tr("Thumbs up!"),
        "laugh": tr("Ha ha!"),
        "tears": tr("Oh no!"),
        "flower": tr("A flower for you."),
        "tea": tr("Have some tea."),
    }
