"""Cutting a calculator's line into parts, each of which fills one slot."""

from enum import StrEnum
from typing import NamedTuple

from stillscarce_core.grammar.durations import read_duration, read_marked_duration
from stillscarce_core.grammar.found import Amount, Edit, Fault
from stillscarce_core.grammar.numbers import read_number
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.quantities import read_budget, read_price
from stillscarce_core.grammar.speeds import read_speed
from stillscarce_core.grammar.strays import as_range, diagnose
from stillscarce_core.grammar.vocabulary import (
    HEDGE_AFTER,
    HEDGE_BEFORE,
    WORKLOAD_WORDS,
    Words,
    any_of,
)
from stillscarce_core.refusal import Code


class Slot(StrEnum):
    SPEED = "speed"
    BASELINE = "baseline"
    CHECK = "check"
    BUDGET = "budget"
    PRICE = "price"
    STREAMS = "streams"
    EACH = "each"
    TABLE = "table"


class Part(NamedTuple):
    """`slot` is None for a bare number. `value_start` is past any label before the value."""

    slot: Slot | None
    start: int
    end: int
    value_start: int
    value_end: int
    is_amount: bool = True

    @property
    def labelled(self) -> bool:
        return (self.start, self.end) != (self.value_start, self.value_end)


PRICE_LABELS = "price|priced at|cost|costs|价格|单价|价钱|费用|成本"
_LABELS = Words(
    {
        "at|@|speed|speed of|at speed|at a speed of|rate|to|速度|以|到": Slot.SPEED,
        "from|baseline|base|vs|vs.|versus|compared with|compared to|instead of"
        "|从|基准|基准速度|对比|相比|原本|原来": Slot.BASELINE,
        "check|checks|checking|check of|check time|duration|time|检查|检查时间|验证": Slot.CHECK,
        "workload|budget|budget of|tokens|预算|工作量|任务": Slot.BUDGET,
        PRICE_LABELS: Slot.PRICE,
        "streams|stream|parallel streams|in parallel|parallel|agents|agent|workers|threads|n"
        "|路|条|条串流|个串流|串流|并行|并发|路并行|路并发|条流|个流|个代理|个智能体": Slot.STREAMS,
    }
)
_FLAGS = Words(
    {
        "each|check each|each draft|per draft|for each|for each draft|every draft|apiece"
        "|/draft|per app|per story|每份检查|每个|一份"
        "|每份|每份草稿|每个草稿|逐份|逐一|逐个|逐份检查|逐一检查": Slot.EACH,
        "all|table|全部|所有|表格|总表": Slot.TABLE,
    }
)
NO_CHECK = pattern(
    any_of(
        "none|no check|no checks|no checking|without check|without a check|without checking"
        "|不检查|无检查|免检查|没有检查|不用检查"
    )
)
_SWITCH = pattern(rf" ?[:=] ?(?:{any_of('true|yes|on|1')}|(?P<off>{any_of('false|no|off|0')}))")
_ONLY_BEFORE = pattern(any_of("at|@|to|from|vs|versus|tokens|以|到|从"))
_AFTER_LABEL = pattern(rf" ?(?:[:=] ?|(?:takes|is|需要|[是为要]) ?)?(?:{HEDGE_BEFORE} ?|~)?")
_FILLER_WORDS = "with|for|and|the|on|takes|please|pls|的|请|用|吧"
_FILLER = pattern(
    rf"(?:[ ,;·|、，](?<!\d[,·])|(?<=\d),(?!\d)|{any_of(_FILLER_WORDS)}"
    rf"|{HEDGE_BEFORE}|{HEDGE_AFTER}|(?<![^ ])~(?=\d)|(?<= )[-+](?= [^\d.]))*"
)
_ALL_DAY = pattern("all (?:day|night|week)")
_ARTICLE = pattern("an? (?!an? )")
_KNOWN_WORDS = [*WORKLOAD_WORDS.meanings, *_LABELS.meanings, *_FLAGS.meanings]
# More parts than this must repeat a slot; stopping here keeps a hostile line cheap.
_MAX_PARTS = 10


def cut(text: str, lead: Slot) -> list[Part]:
    """Every part of the line, in order. `lead` is the slot of the command's first value."""
    parts: list[Part] = []
    position = 0
    while (position := _past_fillers(text, position)) < len(text):
        if len(parts) == _MAX_PARTS:
            raise Fault(Code.DUPLICATE, position, len(text))
        previous = parts[-1] if parts else None
        if (flag := _FLAGS.at(text, position)) and not _ALL_DAY.match(text, position):
            switch = _SWITCH.match(text, flag[1])
            end = switch.end() if switch else flag[1]
            if not (switch and switch["off"]):
                parts.append(Part(flag[0], position, end, position, end, is_amount=False))
            position = end
            continue
        part = _word(text, position) or _amount(text, position, lead, parts)
        if not part and (label := _LABELS.at(text, position)):
            # In "5分鐘檢查 5000" the label closes the time before it.
            closes = previous and previous.end == position and previous.slot is label[0]
            part = None if closes else _labelled(text, position, *label)
            part = part or _label_after(text, position, *label, lead, parts)
        if not part and (article := _ARTICLE.match(text, position)):
            position = article.end()
            continue
        if not part:
            adjacent = previous and previous.is_amount and position - previous.end <= 1
            amount_start = previous.value_start if previous and adjacent else None
            raise diagnose(text, position, amount_start, _KNOWN_WORDS, of_speed=lead is Slot.SPEED)
        _refuse_run_on(text, previous, part)
        parts.append(part)
        position = part.end
    return parts


def _past_fillers(text: str, position: int) -> int:
    fillers = _FILLER.match(text, position)
    return fillers.end() if fillers else position


def _word(text: str, start: int) -> Part | None:
    if workload := WORKLOAD_WORDS.at(text, start):
        return Part(Slot.BUDGET, start, workload[1], start, workload[1], is_amount=False)
    if no_check := NO_CHECK.match(text, start):
        return Part(Slot.CHECK, start, no_check.end(), start, no_check.end(), is_amount=False)
    return None


def _amount(text: str, start: int, lead: Slot, before: list[Part]) -> Part | None:
    """The longest reading of an amount with no label. A tie, such as 5m, stays a bare number."""
    bare = read_number(text, start)
    wants_speed = lead is Slot.SPEED and all(part.slot not in (None, lead) for part in before)
    readings: list[tuple[Slot | None, Amount | None]] = [(None, bare)]
    if not (wants_speed and bare and text.startswith("m ", bare.end - 1)):
        readings.append((Slot.CHECK, read_marked_duration(text, start)))
    budget, price = read_budget(text, start), read_price(text, start)
    readings += [
        (Slot.SPEED, read_speed(text, start, expected=wants_speed)),
        (Slot.BUDGET, budget.total if budget else None),
        (Slot.PRICE, price.amount if price and price.amount.marked else None),
    ]
    found = [(slot, amount.end) for slot, amount in readings if amount]
    if not found:
        return None
    slot, end = max(found, key=lambda reading: reading[1])
    return Part(slot, start, end, start, end)


def _labelled(text: str, start: int, slot: Slot, label_end: int) -> Part | None:
    gap = _AFTER_LABEL.match(text, label_end)
    position = gap.end() if gap else label_end
    keyed = any(mark in text[label_end:position] for mark in ":=")
    if not keyed and (text.startswith("tokens", start) or slot is Slot.STREAMS):
        return None
    if (word := _word(text, position)) and word.slot is slot:
        return word._replace(start=start)
    if keyed and (flag := _FLAGS.at(text, position)) and flag[0] is Slot.TABLE:
        return Part(Slot.TABLE, start, flag[1], position, flag[1], is_amount=False)
    value = read_value(text, position, slot)
    if value:
        return Part(slot, start, value.end, position, value.end)
    if position < len(text) and (keyed or text[position] == "-" or _ONLY_BEFORE.match(text, start)):
        if not (_word(text, position) or _LABELS.at(text, position) or _FLAGS.at(text, position)):
            raise diagnose(text, position, None, _KNOWN_WORDS)
        raise Fault(Code.MISSING_VALUE, start, label_end, Edit(start, position), detail=slot)
    return None


def _label_after(
    text: str, start: int, slot: Slot, end: int, lead: Slot, parts: list[Part]
) -> Part:
    """Take the last part off `parts` and give it the label that follows it: "a 60 s check"."""
    last = parts[-1] if parts else None
    if last and not last.is_amount and last.slot is slot:
        return parts.pop()._replace(end=end)  # "the coding workload"
    if last and last.is_amount and not _ONLY_BEFORE.match(text, start):
        as_baseline = slot is Slot.BASELINE and last.slot is Slot.SPEED and not last.labelled
        # In "/speed 100k check" the number is still the speed, and the check is missing.
        is_spare = slot is lead or any(part.slot in (None, lead) for part in parts[:-1])
        if last.slot is None and text.startswith("checks", start):
            raise Fault(Code.WRONG_KIND, last.start, end, detail="factor")
        if last.slot is slot or as_baseline or (last.slot is None and is_spare):
            return parts.pop()._replace(slot=slot, end=end)
    if last and last.is_amount and text.startswith("tokens", start):
        raise Fault(Code.WRONG_KIND, last.start, end, Edit(start, end))
    following = _past_fillers(text, end)
    if slot is Slot.STREAMS and (count := read_number(text, following)):
        return Part(slot, start, count.end, following, count.end)
    if following < len(text) and not (_word(text, following) or _LABELS.at(text, following)):
        raise diagnose(text, following, None, _KNOWN_WORDS)
    raise Fault(Code.MISSING_VALUE, start, end, detail=slot)


def read_value(text: str, start: int, slot: Slot) -> Amount | None:
    """The amount at `start`, read as the slot's kind of quantity."""
    if slot is Slot.CHECK:
        return read_duration(text, start)
    if slot is Slot.BUDGET:
        budget = read_budget(text, start)
        return budget.total if budget else None
    if slot is Slot.PRICE:
        price = read_price(text, start)
        return price.amount if price else None
    if slot is Slot.STREAMS:
        return read_number(text, start)
    return read_speed(text, start, expected=True)


def _refuse_run_on(text: str, previous: Part | None, part: Part) -> None:
    """Two amounts may not touch, as in "1k500", nor span a range, as in "5-10"."""
    if not part.is_amount:
        return
    if previous and previous.is_amount and previous.value_end == part.value_start:
        touching = text[part.start - 1 : part.start + 1]
        if (previous.slot is None and part.slot is None) or not any(map(_is_han, touching)):
            raise Fault(Code.BAD_NUMBER, previous.start, part.end, Edit(part.start, part.end))
    if part.end == part.value_end and (fault := as_range(text, part.value_start, part.end)):
        joint = text[part.end : fault.edits[1].end].strip()
        from_to = part.slot is Slot.BASELINE and joint in ("to", "到")
        if not from_to and joint not in ("and", "、"):
            raise fault


def _is_han(character: str) -> bool:
    return "\u3400" <= character <= "\u9fff"
