"""A player's level, from their lifetime score (D20)."""

LEVELS = range(1, 22)


def level_start(level: int) -> int:
    """The score at which a level begins. Level 1 also covers every score below its 0."""
    return 40 * ((1 << (level - 1)) - 1)


def level_of(score: int) -> int:
    return max((level for level in LEVELS if level_start(level) <= score), default=LEVELS[0])


def next_level_start(score: int) -> int | None:
    """None at the top level."""
    following = level_of(score) + 1
    return level_start(following) if following in LEVELS else None
