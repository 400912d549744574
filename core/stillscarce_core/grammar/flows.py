"""The arguments of /flow: clauses that are steps, loops, a what-if or a price."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction

from stillscarce_core import limits
from stillscarce_core.flow import DEFAULT_WHAT_IF, Flow, Times, ToSpeed, WhatIf
from stillscarce_core.grammar.found import Amount, Edit, Fault, Note, within
from stillscarce_core.grammar.names import QUOTED_NAME, hints
from stillscarce_core.grammar.numbers import read_number
from stillscarce_core.grammar.parts import PRICE_LABELS
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.quantities import read_price
from stillscarce_core.grammar.speeds import read_speed
from stillscarce_core.grammar.steps import SPEED_LABEL, TypedStep, read_step
from stillscarce_core.grammar.text import fold
from stillscarce_core.grammar.vocabulary import HEDGE_BEFORE, any_of
from stillscarce_core.job import Fixed, Job, Step, Writing
from stillscarce_core.price import Price
from stillscarce_core.refusal import Code
from stillscarce_core.scenario import SLIDER_LOW

_LOOP_NOUN = any_of(
    "loops|loop|rounds|round|iterations|iteration|passes|attempts|tries|cycles|repeats|runs"
    "|revisions|times|次|轮|遍|回|圈|次循环|个循环|次迭代|轮迭代|个回合|回合"
)
# A comma between digits is inside a number, unless what follows is plainly another clause.
_SEPARATOR = pattern(
    rf"[;\n、。]|(?<=\d[smhdx])\.(?= )"
    rf"|(?<!\d),|,(?!\d)|,(?=\d{{1,2}} ?(?:{_LOOP_NOUN}|倍|x(?! ?\d)))"
)
_WIDE_COMMA = pattern(r"(?<=\d)，(?!0\d\d)(?=(\d{3}(?!\d))?)")
_BULLET = pattern(r"(?:[-*·] |\d{1,2}(?:[.)] |、 ?))?")

_LOOP_VERB = any_of(
    "loops|loop|looped|loop count|repeats|repeat|repeated|iterate|iterations|rounds|passes|attempts"
    "|tries|runs|cycles|重复|循环|回圈|迭代|来回|轮数|次数|重复次数|循环次数|迭代次数"
)
_LOOPS = (
    pattern(
        rf"(?:and )?(?:it )?(?:[总一]?共|需?要|{HEDGE_BEFORE}| )*"
        rf"(?:(?P<verb>{_LOOP_VERB}) ?[:=]? ?(?:x ?)?|(?:run|do it) |[跑改做] ?)?"
        rf"(?:{HEDGE_BEFORE} ?|~)?"
    ),
    pattern(rf" ?(?:[x*] ?)?(?P<noun>{_LOOP_NOUN})?(?: in total| total)?"),
)
_WHAT_IF = r"(?:(?:what[ -]if|what would|if|如果|假如|假设) ?[:=]? ?(?:it (?:was|were|is) )?)"
_FACTOR = (
    pattern(
        rf"{_WHAT_IF}?(?:an? )?(?:model |模型|速度|speed )?"
        r"(?:(?P<gain>[变加]?快了?|提[升高速]|加速)(?P<to>[到至为])?|(?P<slow>变?慢)"
        r"|(?P<named>speed-?up|倍数|\*) ?[:=]?)? ?"
    ),
    pattern(
        r" ?(?:(?P<times>[x*]|倍速?|-?fold|times(?= (?:faster|quicker|as fast|slower)))"
        r"(?: ?(?:faster|quicker|as fast|speed-?up|speed|快|(?P<slow>slower)))?"
        r"(?: model| do for me| do)?)?"
    ),
)
_PERCENT_FASTER = (pattern(f"{_WHAT_IF}?(?:快 ?)?"), pattern(" ?%(?: faster)?"))
_DOUBLED = pattern(rf"{_WHAT_IF}?(?:double(?: the)? speed|(?:速度)?(?:翻倍|加倍))")
_TO_SPEED = pattern(
    rf"(?:{_WHAT_IF}?(?:(?:speed |upgrade )?(?:up )?to|target|->|→|目标|换成"
    rf"|(?:速度)?(?:提[升高速]|加[快速]|变)?[到至])|{_WHAT_IF})[ :=]*"
)
_TODAYS_SPEED = pattern(rf"{any_of('from|baseline|tps|tok/s|tokens/s|基准')} ?[:=]? ?")
_PRICE_LABEL = pattern(rf"{any_of(PRICE_LABELS)} ?[:=]? ?")
_MULTIPLES = pattern(r"(once|twice|thrice)(?= as fast\Z|\Z)")
_MULTIPLE_VALUES = {"once": 1, "twice": 2, "thrice": 3}
_MINUS = pattern(r"-(?=\d)")


def read_flow_line(typed: str) -> tuple[Flow, list[Note]]:
    folded = fold(typed)
    steps: list[TypedStep] = []
    speed, loops, what_if, price = None, None, None, None
    for start, end in _clauses(typed, folded):
        text = " " * start + folded[start:end]  # The clause alone, at its place in the line.
        if (count := _loops(text, start)) is not None:
            _refuse_second(loops, "loops", start, end)
            loops = count
        elif change := _what_if(text, start):
            _refuse_second(what_if, "what-if", start, end)
            what_if = change
        elif money := _price(text, start):
            _refuse_second(price, "price", start, end)
            price = money
        elif alone := _speed_alone(text, start):
            if steps and steps[-1].tokens and not steps[-1].speed:
                steps[-1] = replace(steps[-1], speed=alone)
            elif not steps and not speed:
                speed = alone
            else:
                as_today = Edit(0, len(typed), f"at {alone}, {typed[:start]}{typed[end:]}")
                as_what_if = Edit(start, end, f"to {alone}")
                raise Fault(Code.UNCLEAR_STEP, start, end, as_today, as_what_if)
        elif len(steps) == limits.MAX_FLOW_STEPS:
            raise Fault(Code.TOO_MANY_STEPS, start, end, Edit(start, len(typed)))
        else:
            steps.append(read_step(typed, text, start))
    first_writing = next((step for step in steps if step.tokens), None)
    if not first_writing:
        raise Fault(Code.NO_WRITING, 0, len(typed), Edit(0, 0, "30k tokens, "))
    job = Job(tuple(_with_speeds(steps, speed or SLIDER_LOW)), loops or 1)
    notes = [note for step in steps for note in step.notes]
    for step in steps:
        notes += hints(
            step.name, is_writing=bool(step.tokens), repeats=job.loops > 1 and not step.once
        )
    assumed = not (speed or first_writing.speed)
    return Flow(job, what_if or DEFAULT_WHAT_IF, price, speed_is_assumed=assumed), notes


def lone_step(typed: str) -> TypedStep | None:
    """The step that `typed` would be among other clauses, or None if it would be anything else."""
    text = fold(typed)
    with suppress(Fault):
        is_whole = list(_clauses(typed, text)) == [(0, len(text))]
        if is_whole and not any(read(text, 0) for read in (_loops, _what_if, _price, _speed_alone)):
            return read_step(typed, text, 0)
    return None


def _clauses(typed: str, text: str) -> Iterator[tuple[int, int]]:
    for comma in _WIDE_COMMA.finditer(typed):
        if comma[1]:
            edits = (Edit(*comma.span(), "; "), Edit(*comma.span()))
            raise Fault(Code.AMBIGUOUS, comma.start() - 1, comma.end(1), *edits, detail="groups")
        text = Edit(*comma.span(), ";").applied_to(text)
    position = 0
    while position < len(text):
        if text[position] in " ,;\n、。":
            position += 1
            continue
        if "\n" in text and (bullet := _BULLET.match(text, position)):
            position = bullet.end()
        quoted = QUOTED_NAME.match(text, position)
        separator = _SEPARATOR.search(text, quoted.end() if quoted else position)
        end = separator.start() if separator else len(text)
        if (trimmed := len(text[:end].rstrip(" ."))) > position:
            yield position, trimmed
        position = end + 1


def _with_speeds(steps: list[TypedStep], speed: Fraction) -> Iterator[Step]:
    for step in steps:
        speed = step.speed or speed
        if step.tokens:
            yield Writing(step.tokens, speed, step.name, step.once)
        else:
            yield Fixed(step.seconds, step.name, step.once)


def _refuse_second(first: object, what: str, start: int, end: int) -> None:
    if first is not None:
        raise Fault(Code.DUPLICATE, start, end, detail=what)


def _between(
    text: str, start: int, around: tuple[re.Pattern[str], re.Pattern[str]]
) -> tuple[dict[str, str], Amount] | None:
    """A clause that is one number between two patterns, with the groups that they matched."""
    before = around[0].match(text, start)
    if not before:
        return None
    groups = {name: word for name, word in before.groupdict().items() if word}
    if multiple := _MULTIPLES.match(text, before.end()):
        groups["as-fast" if multiple.end() < len(text) else "noun"] = multiple[0]
        return groups, Amount(Fraction(_MULTIPLE_VALUES[multiple[0]]), start, len(text))
    minus = _MINUS.match(text, before.end())
    number = None
    with suppress(Fault):  # If it is no number, the clause is judged as a step.
        number = read_number(text, minus.end() if minus else before.end())
    after = around[1].fullmatch(text, number.end) if number else None
    if not number or not after:
        return None
    if minus:
        raise Fault(Code.NEGATIVE, minus.start(), number.end, Edit(*minus.span()))
    return groups | {name: word for name, word in after.groupdict().items() if word}, number


def _loops(text: str, start: int) -> int | None:
    found = _between(text, start, _LOOPS)
    if not found or not found[0].keys() & {"verb", "noun"} or text[start:] == "once":
        return None
    if "noun" not in found[0] and text.endswith(("m", "w")):
        return None  # "loop 5m" is a step.
    return int(within(found[1], limits.LOOPS))


def _what_if(text: str, start: int) -> WhatIf | None:
    if _DOUBLED.fullmatch(text, start):
        return Times(Fraction(2))
    percent = _between(text, start, _PERCENT_FASTER)
    if percent and ("快" in text or text.endswith("faster")):
        return Times(within(percent[1]._replace(value=1 + percent[1].value / 100), limits.FACTOR))
    found = _between(text, start, _FACTOR)
    if found and found[0].keys() & {"times", "named", "as-fast"}:
        words, factor = found[0], within(found[1], limits.FACTOR)
        if (
            factor == 1
            and words.keys() & {"gain", "slow"}
            and "to" not in words
            and "倍" in text[start:]
        ):
            factor = Fraction(2)  # 快一倍 is twice as fast.
        if "slow" in words:
            factor = within(found[1]._replace(value=1 / factor), limits.FACTOR)
        return Times(factor)
    label = _TO_SPEED.match(text, start)
    if label and text.endswith("m") and label[0].rstrip(" :=").endswith(("target", "if")):
        return None  # "target 5m" is a step.
    speed = read_speed(text, label.end(), expected=True) if label else None
    return ToSpeed(within(speed, limits.SPEED)) if speed and speed.end == len(text) else None


def _price(text: str, start: int) -> Price | None:
    label = _PRICE_LABEL.match(text, start)
    found = None
    with suppress(Fault):
        found = read_price(text, label.end() if label else start)
    if not found or found.amount.end < len(text):
        return None
    is_plain = label is not None and (text[-1] not in "mw" or "/" in text[start:])  # Not "cost 5m".
    return found.checked() if found.amount.marked or is_plain else None


def _speed_alone(text: str, start: int) -> Fraction | None:
    label = SPEED_LABEL.match(text, start) or _TODAYS_SPEED.match(text, start)
    speed = None
    with suppress(Fault):
        speed = read_speed(text, label.end() if label else start)
    if speed and speed.end == len(text) and (label or speed.marked):
        return within(speed, limits.SPEED)
    return None
