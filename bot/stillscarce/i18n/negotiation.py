"""From a client's locale or a typed name to one of the languages that the bot speaks."""

import re

from stillscarce.i18n.catalog import ENGLISH as ENGLISH
from stillscarce.i18n.catalog import languages as languages
from stillscarce.i18n.catalog import own

TRADITIONAL = "zh-Hant"
SIMPLIFIED = "zh-Hans"
BOTH = "both"

_TRADITIONAL_MARKS = {"hant", "tw", "hk", "mo"}
_CHINESE_NAMES = {"zh", "chinese", "中文", "中"}
# Big5's second level, which starts here, holds some common Simplified characters.
_RARE_IN_BIG5 = b"\xc9"
_ENGLISH_WORD = re.compile(r"(?i)\b(?!(?:tok|tokens?|tps|min|sec|app|ok|ai)\b)[a-z]{2,}\b")


def name_of(language: str) -> str:
    """A language's name for itself, or else its tag."""
    return own(language, "language-name") or language


def pairs() -> list[str]:
    """The choices for a bilingual chat: English with each other language."""
    return [f"{ENGLISH}+{language}" for language in languages() if language != ENGLISH]


def _named(name: str) -> str | None:
    for language in languages():
        names = (name_of(language), *own(language, "language-names").split(","))
        if name in map(_plain, names):
            return language
        if name in map(_plain, own(language, "language-both-names").split(",")):
            return BOTH
    return None


def _plain(name: str) -> str:
    return name.lower().replace(" ", "")


def from_locale(locale: str | None) -> str | None:
    """The language for a tag such as zh-TW, zh-hant-hk or en_GB.UTF-8, if the bot speaks it."""
    primary, *subtags = re.split(r"[-_.@]", (locale or "").lower())
    if primary == "zh":
        traditional = "hans" not in subtags and _TRADITIONAL_MARKS.intersection(subtags)
        return TRADITIONAL if traditional else SIMPLIFIED
    fitting = [tag for tag in languages() if tag.split("-")[0] == primary]
    is_exact = {tag: tag.lower().split("-")[1:] == subtags[:1] for tag in fitting}
    return max(fitting, key=lambda tag: (is_exact[tag], "-" not in tag), default=None)


def from_name(name: str, reader: str) -> str | None:
    """The language, or `BOTH`, that a person means by `name`. `reader` is their usual one."""
    name = _plain(name)
    if name in _CHINESE_NAMES:
        return _chinese_for(reader)
    return (_named(name) or from_locale(name)) if name else None


def from_text(text: str, reader: str) -> str | None:
    """The language that a sentence is in; None if it has only numbers and units.

    Chinese that could be either script is taken to be in that of `reader`, their usual language.
    """
    han = re.findall("[\u3400-\u9fff]", text)
    if not han:
        return ENGLISH if _ENGLISH_WORD.search(text) else None
    # Each legacy character set holds one script, and the characters that both share.
    traditional = sum(b"" < c.encode("big5", "ignore") < _RARE_IN_BIG5 for c in han)
    simplified = sum(bool(c.encode("gb2312", "ignore")) for c in han)
    if traditional == simplified:
        return _chinese_for(reader)
    return TRADITIONAL if traditional > simplified else SIMPLIFIED


def expand(choice: str, reader: str) -> tuple[str, ...]:
    """The languages in a choice. `BOTH` is English and the reader's script of Chinese."""
    return (ENGLISH, _chinese_for(reader)) if choice == BOTH else (choice,)


def _chinese_for(reader: str) -> str:
    return SIMPLIFIED if reader == SIMPLIFIED else TRADITIONAL
