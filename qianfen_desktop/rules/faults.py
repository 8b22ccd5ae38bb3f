"""What can be wrong with a record, as data that coach/ puts into words."""

from enum import StrEnum, auto

from qianfen_desktop.rules.options import OptionError
from qianfen_desktop.rules.refusal import Refusal


class Fault(StrEnum):
    # The file. detail: the system's own words, where it gave any
    NO_SUCH_FILE = auto()
    IS_A_FOLDER = auto()
    NOT_A_FOLDER = auto()
    NO_PERMISSION = auto()
    CANNOT_READ = auto()
    CANNOT_WRITE = auto()
    DISK_FULL = auto()

    # Its text
    TOO_LARGE = auto()
    TOO_DEEP = auto()
    EMPTY = auto()
    BINARY = auto()
    TRUNCATED = auto()
    BAD_JSON = auto()  # detail: the text at the fault
    EXTRA_TEXT = auto()

    # Its fields
    NOT_A_RECORD = auto()
    NEWER_FORMAT = auto()  # detail: that format
    UNKNOWN_GAME = auto()  # detail: its name
    MISSING_FIELD = auto()  # detail: its name
    BAD_FIELD = auto()  # detail: its name
    NOT_A_CARD = auto()  # detail: the text

    # Its play
    BAD_START = auto()
    AFTER_THE_MATCH = auto()
    AFTER_UNFINISHED_ROUND = auto()
    WRONG_FIRST = auto()  # detail: the seat that the rules name
    WRONG_DECK = auto()  # detail: how many cards a deck has
    NO_SUCH_SEAT = auto()  # detail: that seat


class RecordError(Exception):
    """`round` and `action` count from 0, and are None where the fault is not in one.

    With a refusal, `detail` is the action's `do`.
    """

    def __init__(
        self,
        cause: Fault | Refusal | OptionError,
        detail: str = "",
        *,
        game: str | None = None,
        round: int | None = None,
        action: int | None = None,
        seat: int | None = None,
    ) -> None:
        super().__init__(cause, detail)
        self.cause, self.detail, self.game = cause, detail, game
        self.round, self.action, self.seat = round, action, seat
