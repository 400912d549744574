"""Regular expressions compiled on first use. A line needs few of them, and `ask` starts sooner."""

import re
from typing import cast


class _Deferred:
    """A stand-in for a compiled pattern, which compiles it when it is first used."""

    def __init__(self, source: str) -> None:
        self.pattern = source

    def __getattr__(self, name: str) -> object:
        # Stored on the instance, so that later uses cost nothing.
        value = getattr(re.compile(self.pattern), name)
        setattr(self, name, value)
        return value


def pattern(source: str) -> re.Pattern[str]:
    """As `re.compile`, but put off until the pattern is first used."""
    return cast(re.Pattern[str], _Deferred(source))
