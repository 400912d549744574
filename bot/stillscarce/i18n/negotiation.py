"""From a client's locale or a typed name to one of the languages that the bot speaks."""

import re
from functools import cache
from importlib.resources import files

ENGLISH = "en"
TRADITIONAL = "zh-Hant"
SIMPLIFIED = "zh-Hans"
BOTH = "both"

_TRADITIONAL_MARKS = {"hant", "tw", "hk", "mo"}
_CHINESE_NAMES = {"zh", "chinese", "中文", "中"}
_NAMES = {
    ENGLISH: "english eng 英文 英語 英语",
    TRADITIONAL: "hant tw hk traditional zht 繁體 繁体 繁中 繁體中文 繁体中文 正體中文",
    SIMPLIFIED: "hans cn simplified zhs 简体 簡體 简中 簡中 简体中文 簡體中文",
    BOTH: "both bilingual 雙語 双语 中英",
}
# Big5's second level, which starts here, holds some common Simplified characters.
_RARE_IN_BIG5 = b"\xc9"
_ENGLISH_WORD = re.compile(r"(?i)\b(?!(?:tok|tokens?|tps|min|sec|app|ok|ai)\b)[a-z]{2,}\b")
_BY_NAME = {name: language for language, names in _NAMES.items() for name in names.split()}


@cache
def languages() -> tuple[str, ...]:
    """One for each folder of messages, English first."""
    folders = files("stillscarce_locales").iterdir()
    found = [folder.name for folder in folders if folder.joinpath("common.ftl").is_file()]
    return tuple(sorted(found, key=lambda language: (language != ENGLISH, language != TRADITIONAL)))


def from_locale(locale: str | None) -> str | None:
    """The language for a tag such as zh-TW, zh-hant-hk or en_GB.UTF-8, if the bot speaks it."""
    primary, *subtags = re.split(r"[-_.@]", (locale or "").lower())
    if primary == "zh":
        traditional = "hans" not in subtags and _TRADITIONAL_MARKS.intersection(subtags)
        return TRADITIONAL if traditional else SIMPLIFIED
    return primary if primary in languages() else None


def from_name(name: str, reader: str) -> str | None:
    """The language, or `BOTH`, that a person means by `name`. `reader` is their usual one."""
    name = name.lower().replace(" ", "")
    if name in _CHINESE_NAMES:
        return _chinese_for(reader)
    return _BY_NAME.get(name) or from_locale(name)


def from_text(text: str, reader: str) -> str | None:
    """The language that a sentence is in; None if it has only numbers and units."""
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
    return (ENGLISH, _chinese_for(reader)) if choice == BOTH else (choice,)


def _chinese_for(reader: str) -> str:
    return SIMPLIFIED if reader == SIMPLIFIED else TRADITIONAL
