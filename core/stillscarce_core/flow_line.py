"""The line that reproduces a flow."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from typing import Any

from stillscarce_core import spelling
from stillscarce_core.flow import Flow, usual_what_if
from stillscarce_core.job import USUAL_SPEED, Fixed, Input, Job, ModelTime, Part, Step, Writing
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.price import Price
from stillscarce_core.reader.flows.names import in_quotes
from stillscarce_core.step_names import StepNames
from stillscarce_core.what_if import SAME_SPEED, Change, NewLoops, NewStep, Times, ToSpeed

# One thing as it is in the best case and in the worst; only once if the flow has no ranges.
Ends = Sequence[Any]
_StepSpelling = Callable[[Step, str, bool], str]


def flow_line(flow: Flow) -> str:
    """The flow's canonical line, spelt tightly if it would otherwise be too long."""
    # Quotes only lengthen it, so no name is read back for a spelling that cannot fit.
    for spelt in (_unquoted, StepNames(tight=False).spelt):
        line = "/flow " + ", ".join(_Speller(flow, spelt).clauses())
        if len(line) > MAX_LINE_LENGTH:
            tightly = _Speller(flow, StepNames(tight=True).spelt, tight=True)
            return "/flow " + ";".join(tightly.clauses())
    return line


def clauses_of(flow: Flow) -> list[str]:
    """The clauses of the flow's canonical line, in their ordinary spelling."""
    return list(_Speller(flow, StepNames(tight=False).spelt).clauses())


def are_alike(best: Flow, worst: Flow) -> bool:
    """Whether one line can give both: they differ only in figures, none better in the worst.

    "2k-3k tokens in 3 min" is not so, as its longer end is written faster.
    """
    pairs = zip(_burdens(best), _burdens(worst), strict=False)
    return _outline(best) == _outline(worst) and all(low <= high for low, high in pairs)


def _burdens(flow: Flow) -> Iterator[Fraction | int]:
    """Each figure that may be a range, signed so that the larger is the worse."""
    for group in flow.job.groups():
        yield from (group.loops, group.copies)
    for step in flow.job.leaves:
        yield step.seconds if isinstance(step, Fixed | ModelTime) else step.tokens
        yield -(getattr(step, "speed", None) or 0)
    for change in flow.changes:
        yield change.step.seconds if isinstance(change, NewStep) else getattr(change, "loops", 0)


def _outline(flow: Flow) -> object:
    """The flow's shape, names and settings, without the figures that may be ranges."""

    def of(part: Part) -> object:
        if isinstance(part, Job):
            return [*map(of, part.steps)], part.side_by_side, part.once, part.copies > 1
        has_no_speed, price = getattr(part, "speed", 1) is None, getattr(part, "price", None)
        return type(part), part.name, part.once, has_no_speed, price

    settings = (flow.price, flow.new_prices, flow.what_if, flow.speed_is_assumed)
    return of(flow.job), settings, [(type(c), getattr(c, "index", 0)) for c in flow.changes]


def _time(seconds: Iterable[Fraction]) -> str:
    return spelling.either(spelling.duration(one, bare_seconds=False) for one in seconds)


def _numbers(values: Iterable[Fraction | int]) -> str:
    return spelling.either(map(spelling.number, values))


class _Speller:
    """Writes a flow as the clauses of its canonical line.

    `tight` saves characters, so that a line typed at the length limit still fits.
    """

    def __init__(self, flow: Flow, spelt: _StepSpelling, *, tight: bool = False) -> None:
        self._flow, self._spelt, self._tight = flow, spelt, tight
        self._ends = flow.rows
        self._speeds: list[Fraction | None] = [None] * len(self._ends)
        self._is_first = True

    def clauses(self) -> Iterator[str]:
        flow, jobs = self._flow, [end.job for end in self._ends]
        yield from self._parts(jobs)
        if any(job.loops > 1 for job in jobs):
            yield _numbers(job.loops for job in jobs) + ("次" if self._tight else " loops")
        if flow.deadline:
            yield f"deadline {_time(end.deadline or Fraction(0) for end in self._ends)}"
        for changes in zip(*(end.changes for end in self._ends), strict=True):
            yield from (f"what if {change}" for change in self._change(changes))
        yield from self._what_if()
        if flow.price:
            yield spelling.price(flow.price)
        if prices := flow.new_prices:
            of_input = f" input {_price(prices.input)}" if prices.input else ""
            yield f"vs {spelling.price(prices.output)}{of_input}"

    def _what_if(self) -> Iterator[str]:
        flow, what_if = self._flow, self._flow.what_if
        unsaid = SAME_SPEED if flow.changes or flow.new_prices else usual_what_if(flow.job)
        if what_if == unsaid and (self._tight or not isinstance(what_if, ToSpeed)):
            return
        if isinstance(what_if, Times):
            yield f"{spelling.number(what_if.factor)}x"
        elif isinstance(what_if, ToSpeed):
            yield f"to {spelling.short_number(what_if.speed)}"
        else:
            yield "instant"

    def _parts(self, jobs: Ends) -> list[str]:
        return [
            self._part(parts, jobs[0]) for parts in zip(*(job.steps for job in jobs), strict=True)
        ]

    def _part(self, parts: Ends, parent: Job) -> str:
        first, once = parts[0], " once" * parts[0].once
        if not isinstance(first, Job):
            return self._step(parts, once, parent)
        loops, copies = (_numbers(getattr(job, n) for job in parts) for n in ("loops", "copies"))
        only = first.steps[0]
        if (
            len(first.steps) == 1
            and isinstance(only, Fixed | ModelTime)
            and not getattr(only, "speed", None)
            and not only.once
            and copies == "1"
        ):
            return self._step([job.steps[0] for job in parts], f" x{loops}{once}", parent)
        joint = (" while ", "||") if first.side_by_side else (", ", ";")
        inside = joint[self._tight].join(self._parts(parts))
        if loops != "1":
            inside = f"{loops}x ({inside})"
        if copies != "1":
            return f"{copies}x ({inside}) in parallel{once}"
        is_bare = first.side_by_side and not once and not parent.side_by_side
        return inside + once if loops != "1" or is_bare else f"({inside}){once}"

    def _step(self, steps: Ends, ending: str, parent: Job) -> str:
        first = steps[0]
        amount = self._amount(steps)
        if isinstance(first, Input):
            amount += f" {_at(steps)}" if first.speed else ""
            if price := first.price:
                # With no currency it has its label, which needs no "at".
                amount += f"{' at' * bool(price.currency)} {_price(price)}"
        elif not isinstance(first, Fixed):
            amount += self._speed(steps)
        is_alone = not (ending.startswith(" x") or parent.side_by_side)
        return self._spelt(first, amount, is_alone) + ending

    def _amount(self, steps: Ends) -> str:
        if isinstance(steps[0], Fixed | ModelTime):
            return _time(step.seconds for step in steps)
        unit = "tok" if self._tight else " tokens"
        return spelling.either(spelling.short_number(step.tokens) + unit for step in steps)

    def _speed(self, steps: Ends) -> str:
        """The text for a step's speed. A speed carries on, so it is given only if it changes."""
        speeds = [step.speed for step in steps]
        carried = self._speeds
        if isinstance(steps[0], Writing):
            is_unsaid = self._flow.speed_is_assumed or not self._is_first
            carried = [speed or (USUAL_SPEED if is_unsaid else None) for speed in carried]
            self._is_first = False
        if speeds == carried or not speeds[0]:
            return ""
        self._speeds = speeds
        return f"@{_numbers(speeds)}" if self._tight else f" {_at(steps)}"

    def _change(self, changes: Sequence[Change]) -> Iterator[str]:
        first: Change = changes[0]
        if isinstance(first, NewLoops):
            loops = _numbers(getattr(change, "loops", 1) for change in changes)
            yield f"{loops} loop" + "s" * (loops != "1")
        elif isinstance(first, NewStep):
            steps = [change.step for change in changes if isinstance(change, NewStep)]
            todays = (end.job.leaves[first.index] for end in self._ends)
            is_faster = any(
                isinstance(today, Writing | Input) and today.speed != getattr(step, "speed", 0)
                for today, step in zip(todays, steps, strict=True)
            )
            amount = _time(step.seconds for step in steps) if is_faster else self._amount(steps)
            yield f"{self._called([first.index])} {amount}"
        else:
            yield f"{self._called(range(first.first, first.last + 1))} in parallel"

    def _called(self, indices: Sequence[int]) -> str:
        """How a what-if refers to steps: all by their names in quotes, or all by their numbers."""
        names = self._flow.job.names
        are_unique = not self._tight and all(
            names[n] and names.count(names[n]) == 1 for n in indices
        )
        return " and ".join(in_quotes(names[n]) if are_unique else f"#{n + 1}" for n in indices)


def _unquoted(step: Step, amount: str, is_alone: bool) -> str:
    return f"{step.name} {amount}".lstrip()


def _at(steps: Ends) -> str:
    return f"at {_numbers(step.speed for step in steps)}"


def _price(price: Price) -> str:
    return spelling.price(price).removeprefix("price " if price.currency else "")
