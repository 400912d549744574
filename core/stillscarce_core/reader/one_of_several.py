"""Whether a question is about one of the things that it has counted."""

import re

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.lexicon import just_one, meanings_of

_FOR_ONE = pattern("|".join(just_one.ASKING))
_WORKERS = ("reviewer", "stream")


def asks_for_one(text: str) -> tuple[int, int] | None:
    """The span of the likes of "how long for just one?", which sets any count of things aside."""
    if not (found := _FOR_ONE.search(text)):
        return None
    thing, earlier = found[found.lastindex] if found.lastindex else "", text[: found.start()]
    if not meanings_of(f"{thing}s").isdisjoint(_WORKERS):
        return None
    # One of what was not counted may be all of it: "20 chapters. How long for one book?"
    stem = thing[:-1] or thing
    is_counted = re.search(just_one.SEVERAL + re.escape(stem), earlier)
    is_alone = not thing.isascii() and not any(map(str.isalnum, earlier[2:]))
    return found.span() if is_counted or is_alone or not thing else None
