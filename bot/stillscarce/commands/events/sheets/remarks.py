"""Where a command ends on a sheet's line, and the speaker's remark begins."""

import re
from typing import NamedTuple

from stillscarce.commands.events.votes import opinions
from stillscarce_core.patterns import pattern
from stillscarce_core.reader.line import command_name, refuse_if_too_long
from stillscarce_core.reader.text import HAN

_COMMENT = pattern(rf'((?:[^"]|"[^"]*")+?)\s+(?:[#＃]+(?:\s+|(?=[{HAN}]))|// |-- )(.+)')
_HASHTAG = pattern(r"(.+?[^|｜\s])\s+#([^\d\s][^|｜]*)")
_AFTER_A_DASH = pattern(r"(.+?)\s+[-–—]\s+(\D+)")
_EMOJI_AT_THE_END = pattern("[\u2600-\u27bf\U0001f300-\U0001faff\ufe0f\u200d ]{1,20}\\Z")
_BRACKETS = pattern(r"(.+?)\s*[(（\[【]([^()（）\[\]【】]+)[)）\]】][.。]?")
_AFTER_BACKTICKS = pattern(r"(?:\*\*)?`([^`]+)`(?:\*\*)?[\s:：–—-]*(.*)|\*+(/[^*]+)\*+\s*(.*)")
_WORD = pattern(rf"[^\W\d{HAN}]+|[{HAN}]{{2}}")
_WORDS_IN_A_REMARK = 3


class Remarked(NamedTuple):
    """A command's text, and the remarks that were taken off its end, in order."""

    text: str
    remarks: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return command_name(self.text).lstrip("/")

    def cut(self, found: re.Match[str]) -> "Remarked":
        """Itself with one more remark off. `found` has the text that stays, and then the remark."""
        return Remarked(found[1], (found[2], *self.remarks))


def without_comments(text: str) -> Remarked:
    """The command without what is surely a remark: a comment, or text outside its backticks."""
    line = Remarked(text)
    if found := _AFTER_BACKTICKS.fullmatch(text):
        after = (found[2] or found[4] or "").lstrip("#＃ ").removeprefix("(").removesuffix(")")
        line = Remarked(found[1] or found[3], (after,))
    refuse_if_too_long(line.text.partition(" # ")[0])
    # A step's name may hold a #channel.
    for shape in (_COMMENT,) if line.name == "flow" else (_COMMENT, _HASHTAG):
        found = shape.fullmatch(line.text)
        if found and not (line.name == "poll" and _is_of_a_choice(found)):
            line = line.cut(found)
    return line


def without_emoji(line: Remarked) -> Remarked:
    return line._replace(text=_EMOJI_AT_THE_END.sub("", line.text))


def cut_at_a_dash(line: Remarked) -> Remarked | None:
    """The command without any words after a dash, which may or may not be a remark."""
    found = _AFTER_A_DASH.fullmatch(line.text)
    return line.cut(found) if found else None


def cut_at_brackets(line: Remarked) -> Remarked | None:
    """The command without its closing brackets, which may or may not be a remark."""
    found = _BRACKETS.fullmatch(line.text)
    is_a_choice = line.name == "poll" and _has_more_like_it(line.text)
    return line.cut(found) if found and not is_a_choice else None


def may_own_its_brackets(cut: Remarked, *, is_markdown: bool) -> bool:
    """Whether the brackets that were cut off may be the command's own, as a flow's group is."""
    bracketed = cut.remarks[0]
    is_a_flow = "flow" in (cut.name, *cut.text.replace("/", " ").split()[1:2])
    is_a_group = is_a_flow and any(map(str.isdigit, bracketed))
    return is_a_group or not (is_markdown or len(_WORD.findall(bracketed)) >= _WORDS_IN_A_REMARK)


def _is_of_a_choice(found: re.Match[str]) -> bool:
    """Whether what looks like a comment has choices after it, or an earlier choice has one."""
    mark = found.string[found.end(1) : found.start(2)].strip()
    has_more_choices = mark != "#" and opinions.BAR.search(found[2])
    return bool(has_more_choices) or bool(re.search(rf"[^|｜\s]\s+{re.escape(mark)}", found[1]))


def _has_more_like_it(poll: str) -> bool:
    """Whether an earlier choice ends in brackets too, so that the last one's are no remark."""
    return any(_BRACKETS.fullmatch(choice.strip()) for choice in opinions.BAR.split(poll)[1:-1])
