"""Which way a word such as "more" or "faster" moves a quantity."""

from collections.abc import Set

UP, DOWN = ("greater", "raising", "adding"), ("lesser", "lowering")
FASTER, SLOWER = ("faster", "gain"), ("slower", "slow")


def direction(kinds: Set[str], *, is_a_speed: bool) -> int:
    """1 if a word of these kinds raises the quantity, -1 if it lowers it, or 0.

    Faster raises a speed, and lowers anything else.
    """
    up, down, faster, slower = (not kinds.isdisjoint(way) for way in (UP, DOWN, FASTER, SLOWER))
    return up - down or (faster - slower if is_a_speed else slower - faster)
