"""Where a learner has got to."""

from enum import IntEnum


class Stage(IntEnum):
    """What the lesson is about to teach. The values are in buttons already sent."""

    DRAW = 0
    DISCARD = 1
    TAKE = 2
    LAY = 3
    HIT = 4
    SKIP = 5
    DRAW_AGAIN = 6
    GO_OUT = 7
    SCORE = 8
