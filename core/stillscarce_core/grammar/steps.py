"""One step of a flow: an amount, perhaps a speed, and a name that is the member's own text."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from stillscarce_core import limits
from stillscarce_core.grammar.chinese import NUMERALS
from stillscarce_core.grammar.durations import read_duration, read_marked_duration
from stillscarce_core.grammar.english import NUMBER_WORDS
from stillscarce_core.grammar.found import Amount, Edit, Fault, Note, NoteKind, within
from stillscarce_core.grammar.names import (
    LONGEST_ENDING,
    QUOTED_NAME,
    out_of_quotes,
    quoting,
    read_name,
)
from stillscarce_core.grammar.numbers import read_number
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.quantities import read_budget
from stillscarce_core.grammar.speeds import read_speed
from stillscarce_core.grammar.strays import as_range, diagnose
from stillscarce_core.grammar.text import HAN
from stillscarce_core.grammar.vocabulary import TIME_UNITS, WORD_END, after_space, any_of
from stillscarce_core.refusal import Code

SPEED_LABEL = pattern(rf"{any_of('at|@|speed|速度|以')} ?[:=]? ?(?:about |约 ?|~)?")

_ONCE = (
    rf"\(?(?:(?<![a-z])(?:only |just )?(?:once|one[ -]time|one-off)(?: only)?{WORD_END}"
    r"|[只仅](?:做|需|要|跑)? ?[一1] ?次|一次性的?)\)?:?"
)
_MENTIONS_ONCE = pattern("once|one.time|one-off|次")
_ONCE_ANYWHERE = pattern(_ONCE)
# A plain 一次 means "once" only at the end: 跑一次 6分鐘 is how long each run takes.
_ENDS_IN_ONCE = pattern(rf" ?(?:{_ONCE}|\(?(?<![第每/\d{NUMERALS}])[一1] ?次\)?)\Z")
# These financial numerals also end ordinary words, such as 調參 and 登陸.
_WORD_ENDINGS = "参陆拾伍肆兆"
_FINANCIAL = "壹贰叁参肆伍陆柒捌玖拾佰仟"
_STARTS_AMOUNT = pattern(
    rf"(?<![\d.])\d|(?<![\w.])\.\d|每 ?[秒分小]|秒速|速度"
    rf"|(?!(?<=[{HAN}])[{_WORD_ENDINGS}](?![{_FINANCIAL}]))[{NUMERALS}半¼-¾@以]"
    rf"|(?<![a-z])(?:{NUMBER_WORDS.pattern}|(?:at|speed|half|quarter){WORD_END}|pt?\d"
    r"|an? (?:sec|min|hour|day|week|fortn|month|year|half|quarter|hundred|thousand|million))"
)
_RETRIES = pattern("(?:retries|retry|重试)[ :=]*")
# Names hold few numbers; giving up after this many keeps a hostile line cheap.
_MAX_AMOUNTS = 6
_LARGEST_BARE_SECONDS = 999


class _Kind(Enum):
    TOKENS = auto()
    TIME = auto()
    SPEED = auto()
    BARE = auto()


class _Item(NamedTuple):
    kind: _Kind
    amount: Amount
    start: int  # Before any label.

    @property
    def end(self) -> int:
        return self.amount.end


@dataclass(frozen=True, slots=True)
class TypedStep:
    """A step as it was typed: either `tokens` or `seconds`, and a speed only if it gave one."""

    name: str
    once: bool
    tokens: int | None = None
    speed: Fraction | None = None
    seconds: Fraction = Fraction(0)
    notes: tuple[Note, ...] = ()


def read_step(typed: str, text: str, start: int) -> TypedStep:
    """The step from `start` to the end of `text`, which is `typed` folded and cut there."""
    quoted = QUOTED_NAME.match(text, start)
    body = after_space(text, quoted.end()) if quoted else start
    once = _ENDS_IN_ONCE.search(text, max(body, len(text) - LONGEST_ENDING))
    if once and once[0] == "一次" and text[once.start() - 1] in "秒分钟时天":
        # 6分鐘一次 is as likely "6 minutes a time".
        readings = (Edit(*once.span()), Edit(*once.span(), " once"))
        raise Fault(Code.AMBIGUOUS, *once.span(), *readings, detail="role")
    if once:
        text = text[: once.start()]
    elif _MENTIONS_ONCE.search(text, body) and (once := _ONCE_ANYWHERE.search(text, body)):
        text = text[: once.start()] + " " * len(once[0]) + text[once.end() :]
    items, first_fault = _scan(text, body)
    items = _with_implied_speed(text, items)
    main, speed = _choose(text, start, items, first_fault)
    used = sorted((item.start, item.end) for item in (main, speed) if item)
    numbers = [item.amount for item in items if item.start not in dict(used)]
    name = read_name(typed, text, body, used, numbers, is_writing=main.kind is _Kind.TOKENS)
    if quoted:
        if name:
            raise Fault(Code.UNCLEAR_STEP, start, len(text))
        name = out_of_quotes(typed[start : quoted.end()])
    if main.kind is _Kind.TOKENS:
        tokens = int(within(main.amount, limits.TOKENS, " tokens"))
        given = within(speed.amount, limits.SPEED) if speed else None
        return TypedStep(name, bool(once), tokens, given)
    if not name:
        merge = [Edit(len(typed[:start].rstrip(" ,;，；")), start, " ")] if start else []
        raise Fault(Code.MISSING_NAME, start, len(text), *merge, Edit(start, start, "check "))
    seconds = within(main.amount, limits.DURATION, "s")
    return TypedStep(name, bool(once), seconds=seconds, notes=main.amount.notes(typed))


def _scan(text: str, position: int) -> tuple[list[_Item], Fault | None]:
    """Every amount in the clause, and the first fault among things that only looked like one."""
    items: list[_Item] = []
    start, first_fault = position, None
    for _ in range(_MAX_AMOUNTS + 1):
        found = _STARTS_AMOUNT.search(text, position)
        if not found:
            return items, first_fault
        position = found.end()
        try:
            item = _item(text, found.start())
        except Fault as fault:
            # A Chinese name may hold numerals, as 万一 does; digits that fail are a real fault.
            if found[0].isdigit() and not _inside_word(text, found.start()):
                raise
            if text[position : position + 1].isdigit() and found[0] == "一":
                continue  # 統一5分鐘
            first_fault, position = first_fault or fault, max(position, fault.end)
            continue
        if item and not _part_of_name(text, item):
            items.append(item)
            position = item.end
    raise Fault(Code.UNCLEAR_STEP, start, len(text))


def _item(text: str, start: int) -> _Item | None:
    if label := SPEED_LABEL.match(text, start):
        speed = read_speed(text, label.end(), expected=True)
        return _Item(_Kind.SPEED, speed, start) if speed else None
    budget = read_budget(text, start)
    time = read_marked_duration(text, start)
    readings = [
        (_Kind.TIME, time),
        (_Kind.BARE, read_number(text, start)),
        (_Kind.SPEED, read_speed(text, start)),
        (_Kind.TOKENS, budget.total if budget else None),
    ]
    found = [_Item(kind, amount, start) for kind, amount in readings if amount]
    item = max(found, key=lambda item: item.end, default=None)
    # "CI 2x5m" and "CI 2x5 min" are no budgets.
    time_unit = budget and TIME_UNITS.at(text, after_space(text, budget.total.end))
    if budget and budget.drafts and (budget.could_be_time or time_unit):
        raise Fault(Code.UNCLEAR_STEP, start, len(text), detail="count")
    return item


def _with_implied_speed(text: str, items: list[_Item]) -> list[_Item]:
    """In "30k tokens in 5 min", the time gives the speed."""
    if [item.kind for item in items[-2:]] == [_Kind.TOKENS, _Kind.TIME]:
        tokens, time = items[-2:]
        if text[tokens.end : time.start] == " in " and time.amount.value:
            speed = time.amount._replace(value=tokens.amount.value / time.amount.value)
            return [*items[:-1], _Item(_Kind.SPEED, speed, tokens.end + 1)]
    return items


def _inside_word(text: str, position: int) -> bool:
    return position > 0 and text[position - 1].isascii() and text[position - 1] != " "


def _part_of_name(text: str, item: _Item) -> bool:
    """Whether digits joined to a word, as in k8s or gpt-4, belong to it. "CI6m" is still a time."""
    if text[item.start] == "@":
        return text[item.end : item.end + 1] not in ("", " ") and text[item.end].isascii()
    if not text[item.start].isdigit() or not _inside_word(text, item.start):
        return False
    before = text[max(0, item.start - 2) : item.start]
    if before[-1] in ":=~(" or before == " -":
        return item.kind is _Kind.BARE and item.end < len(text)
    ends_clause = item.end == len(text) or item.kind is _Kind.TOKENS
    after_whole_word = len(before) == 2 and before[0].isalpha() and before[1] not in "/.*"
    return item.kind is _Kind.BARE or not ends_clause or not after_whole_word


def _choose(
    text: str, start: int, items: list[_Item], first_fault: Fault | None
) -> tuple[_Item, _Item | None]:
    """The step's amount, and its speed if it has one."""
    for item in items:
        fault = as_range(text, item.amount.start, item.end)
        if fault and not text.startswith((" and", "、"), item.end):
            if item.kind is _Kind.SPEED and text.startswith((" to", "到", " 到"), item.end):
                fault.edits = (Edit(item.end, item.end, ", "), *fault.edits)
            raise fault
    mains = [item for item in items if item.kind in (_Kind.TOKENS, _Kind.TIME)]
    speeds = [item for item in items if item.kind is _Kind.SPEED]
    if len(mains) > 1 or len(speeds) > 1 or (speeds and mains and mains[0].kind is _Kind.TIME):
        first = (
            speeds[0]
            if speeds and mains and mains[0].kind is _Kind.TOKENS
            else (mains or speeds)[0]
        )
        if len(mains) == 1 and mains[0].end + 1 == speeds[0].start and mains[0].kind is _Kind.TIME:
            edits = [Edit(mains[0].end, mains[0].end, " tokens"), Edit(mains[0].end, len(text))]
        else:
            edits = [Edit(first.end, first.end, ", "), quoting(start, items[-1].start)]
        raise Fault(Code.UNCLEAR_STEP, start, len(text), *edits, detail="two")
    speed = speeds[0] if speeds else None
    main = mains[0] if mains else _bare_amount(text, start, items, speed, first_fault)
    return main, speed


def _bare_amount(
    text: str, start: int, items: list[_Item], speed: _Item | None, first_fault: Fault | None
) -> _Item:
    """A number with no unit: tokens when a speed follows it, and otherwise seconds."""
    numbers = [item for item in items if item.kind is _Kind.BARE]
    last = numbers[-1] if numbers else None
    if last and speed and after_space(text, last.end) == speed.start:
        return last._replace(kind=_Kind.TOKENS)
    in_digits = last is not None and text[last.start].isdigit()
    if last and not speed and last.end == len(text) and in_digits:
        if _RETRIES.fullmatch(text, start, last.start):
            loops = (Edit(start, len(text), f"{last.amount.value + n} loops") for n in (1, 0))
            raise Fault(Code.AMBIGUOUS, start, len(text), *loops, detail="number")
        if last.amount.value > _LARGEST_BARE_SECONDS or last.start == start:
            units = (Edit(last.end, last.end, unit) for unit in (" tokens", " s", " loops"))
            raise Fault(Code.AMBIGUOUS, last.start, last.end, *units, detail="unit")
        if seconds := read_duration(text, last.start):
            return _Item(_Kind.TIME, seconds._replace(note=NoteKind.SECONDS), last.start)
    if first_fault:
        raise first_fault
    if last and (rest := after_space(text, last.end)) < len(text) and not speed:
        stray = diagnose(text, rest, last.start, ["loops", "once", "tokens"])
        if in_digits or stray.code is not Code.UNKNOWN_WORD:
            raise stray
    edits = (Edit(start, len(text)), Edit(len(text), len(text), " 5m"))
    raise Fault(Code.MISSING_VALUE, start, len(text), *edits, detail="step")
