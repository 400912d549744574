"""What stands before a command in an agenda: a time, an emoji, or a label."""

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.text import HAN

_SLASHED = pattern(rf"[*`]{{0,3}}[/／] ?(?:[A-Za-z]+(?![A-Za-z/.])|[{HAN}])")
_COMMAND = pattern(r"(?<![A-Za-z\d/\\.])[*`]{0,3}[/／](?P<name>[A-Za-z]+)(?![A-Za-z/]|\.\w)")
_TIME = (
    r"[(\[（*]*(?:[早晚上下中午]{2} ?)?"
    r"(?:\d{1,2}[:：.]\d\d(?::\d\d)?(?: ?[AaPp][Mm])?|\d{1,2} ?(?:[AaPp][Mm]\b|[點点]半?)"
    r"|\d{1,3} ?(?:min(?:ute)?s?|m\b|分鐘|分钟))[)\]）*]*"
)
_CLOCK = pattern(r"\d(?:[:：]\d\d| ?[AaPp][Mm]\b|[點点])")
_ANY_TIME = pattern(_TIME)
_SCHEDULE = pattern(rf"(?:{_TIME}(?: ?[-–—~] ?{_TIME})?|\d{{1,3}}(?= ))[\s:：|·→–—-]*")
_LABEL = pattern(r"(.{1,60}?)[*\s]*(?:[:：→–—]| -)[*\s]*")
# Commands for hosts only, so a line that ends in one is not telling the room what to try.
_HOSTS_OWN = ("guess", "poll", "reveal")


def has_slash(text: str) -> bool:
    """Whether the text starts with a slash and a word, perhaps in bold or backticks."""
    return bool(_SLASHED.match(text))


def is_a_time(text: str) -> bool:
    """Whether the text is only an agenda's time, length of time or item number."""
    return bool(_SCHEDULE.fullmatch(f"{text} "))


def is_a_time_of_day(text: str) -> bool:
    return is_a_time(text) and bool(_CLOCK.search(text))


def command_within(text: str) -> str:
    """The name after the first slash that starts a word; "" if there is none."""
    found = _COMMAND.search(text)
    return found["name"].lower() if found else ""


def without_lead_in(text: str) -> tuple[str, str]:
    """The line from its command on, and its label, which is for the speaker."""
    if found := _COMMAND.search(text):
        lead, rest = text[: found.start()], text[found.start() :]
        if not any(map(str.isalpha, _ANY_TIME.sub("", lead))):
            return rest, ""
        if found["name"].lower() in _HOSTS_OWN and (label := _LABEL.fullmatch(lead)):
            return rest, label[1].lstrip("* ")
    return without_time(text), ""


def without_time(text: str) -> str:
    """The text without the agenda's time or item number that it starts with."""
    time = _SCHEDULE.match(text)
    return text[time.end() :] if time else text
