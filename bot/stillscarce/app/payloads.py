"""What buttons and deep links carry. They live on in old messages, so each starts with a version.

    button   1|r|zh-Hant|up|/speed 100000 coding     version, mode, languages, key, line
             1|r|en|x10|#5f1c09aa                    too long: the line's digest stands in for it
             1|r|en|up|/speed 5^812                  with an adapter's note about the message
    link     1r_check_60                             version, mode, then the line without its slash
             1r-5f1c09aa77e3b0c2d4e5                 too long: the line is parked under this token

All of it comes back as user input.
"""

import hashlib
import re
from dataclasses import dataclass

from stillscarce.i18n.preferences import Languages, decode_languages, encode_languages
from stillscarce.reply import Button, Mode

_LONGEST_LINK = 64
_BUTTON = re.compile(r"1\|([a-z])\|([\w+-]*)\|([\w-]+)\|([/#].+)", re.DOTALL)
_NOTE = re.compile(r"\^(\d+)\Z")
_LINK = re.compile(r"1([rw])(?:_([\w-]+)|-([0-9a-f]{20}))", re.ASCII)
_LINK_ESCAPES = {"-": "--", "_": "-u", ".": "-p", ",": "-c", "/": "-s", "$": "-d", " ": "_"}
_LINK_UNESCAPES = {escape: character for character, escape in _LINK_ESCAPES.items()}


@dataclass(frozen=True, slots=True)
class Pressed:
    """A button's payload, decoded. A digest starts with #, and a line with a slash."""

    mode: Mode
    languages: Languages
    key: str
    line_or_digest: str


@dataclass(frozen=True, slots=True)
class Link:
    """A deep link, decoded: its line, or the token that the line is parked under."""

    mode: Mode
    line: str = ""
    token: str = ""


def digest(line: str, length: int = 8) -> str:
    """A short hash that stands in for a line too long to carry."""
    return hashlib.sha256(line.encode()).hexdigest()[:length]


def encode_button(
    button: Button, languages: Languages, most_bytes: int, note: int | None = None
) -> str:
    """A button's payload, with a digest for its line if it would be over `most_bytes`."""
    head, tail = (
        f"1|{button.mode}|{encode_languages(languages)}|{button.key}|",
        f"^{note}" if note else "",
    )
    whole = head + button.line + tail
    return whole if len(whole.encode()) <= most_bytes else f"{head}#{digest(button.line)}{tail}"


def note_in(payload: str) -> int | None:
    """The adapter's note at the end of a payload, if it has one.

    Give it a payload from the message itself, because the one in a press can be forged.
    """
    note = _NOTE.search(payload)
    return int(note[1]) if note else None


def decode_button(payload: str) -> Pressed | None:
    """Read a button's payload. None if it is malformed or of another version."""
    found = _BUTTON.fullmatch(_NOTE.sub("", payload))
    if not found or found[1] not in tuple(Mode):
        return None
    return Pressed(Mode(found[1]), decode_languages(found[2]), found[3], found[4])


def is_self_contained(payload: str) -> bool:
    """Whether a press means the same whoever's message it is on, and whatever that says."""
    return payload.startswith(f"1|{Mode.ACT}|") and "|#" not in payload


def encode_link(line: str, mode: Mode = Mode.REPLACE) -> str | None:
    """A link's parameter that carries the line. None if it is too long, or has unfit characters."""
    link = f"1{mode}_{line.removeprefix('/').translate(str.maketrans(_LINK_ESCAPES))}"
    return link if len(link) <= _LONGEST_LINK and _LINK.fullmatch(link) else None


def parked_link(line: str, mode: Mode) -> tuple[str, str]:
    """A link for a line that must be parked, and the token to park it under."""
    token = digest(line, 20)
    return f"1{mode}-{token}", token


def decode_link(parameter: str) -> Link | None:
    """Read a link's parameter. None if it is malformed or of another version."""
    found = _LINK.fullmatch(parameter)
    if not found:
        return None
    if found[3]:
        return Link(Mode(found[1]), token=found[3])
    line = re.sub("-.|_", lambda escape: _LINK_UNESCAPES.get(escape[0], escape[0]), found[2])
    return Link(Mode(found[1]), line=f"/{line}")
