"""Regular expressions compiled on first use. A line needs few of them, and `ask` starts sooner."""

import re
from typing import cast


class _Deferred:
    def __init__(self, source: str) -> None:
        self.pattern = source

    def __getattr__(self, name: str) -> object:
        # Stored on the instance, so that later uses cost nothing.
        value = getattr(re.compile(self.pattern), name)
        setattr(self, name, value)
        return value


def pattern(source: str) -> re.Pattern[str]:
    return cast(re.Pattern[str], _Deferred(source))
