"""The AI: a seat's view in, an action out. docs/ai.md describes it."""

import os

EXPERT = "expert"
LEVELS = ("easy", "normal", EXPERT)
DEFAULT_LEVEL = "normal"
# The AI seats at a person's table: one level for all, or a level each from the next seat on.
Company = str | tuple[str, str, str]
HINT_SEED = 0  # so that a position has one hint, which the review can find again
TABLE_EFFORT = 1.0  # of the expert at a live table, its hints and the review

# numpy reads this as it loads. The networks are too small to gain from threads, which would stall the window.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
