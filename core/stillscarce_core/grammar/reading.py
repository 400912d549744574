"""From typed arguments to a calculation, or to a refusal that offers lines that work."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from stillscarce_core.flow import Flow
from stillscarce_core.grammar import calculators, flows
from stillscarce_core.grammar.canonical import canonical_line
from stillscarce_core.grammar.found import Edit, Fault, Note
from stillscarce_core.grammar.line import refuse_if_too_long, split_line, without_closing
from stillscarce_core.grammar.text import clean
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.refusal import Code, Refusal
from stillscarce_core.scenario import Calculation
from stillscarce_core.streams import Streams

T = TypeVar("T", Calculation, Streams, Flow)

_MAX_SUGGESTIONS = 3
# Mending re-reads the line, so the characters re-read are rationed to keep refusals quick.
_MENDING_ALLOWANCE = 600
_MENDING_OVERHEAD = 60


@dataclass(frozen=True, slots=True)
class Reading(Generic[T]):
    value: T
    line: str
    notes: tuple[Note, ...] = ()


@dataclass(frozen=True, slots=True)
class Grammar(Generic[T]):
    """One command's arguments. `example` is offered when nothing closer works."""

    parser: Callable[[str], tuple[T, list[Note]]]
    example: str

    def read(self, arguments: str) -> Reading[T]:
        """Read cleaned arguments, such as `split_line` gives."""
        typed = without_closing(arguments)
        try:
            return self._read(typed)
        except Fault as fault:
            part = typed[fault.start : fault.end].strip()
            suggestions = self._mend(typed, fault) or (self.example,)
            raise Refusal(fault.code, part, suggestions, fault.detail, fault.likely) from None

    def _read(self, typed: str) -> Reading[T]:
        value, notes = self.parser(typed)
        line = canonical_line(value)
        if len(line) > MAX_LINE_LENGTH:
            raise Fault(Code.TOO_LONG, 0, len(typed), detail="spelled")
        return Reading(value, line, tuple(notes))

    def _mend(self, typed: str, fault: Fault) -> tuple[str, ...]:
        """The lines that the fault's edits lead to, mending further faults on the way."""
        lines: list[str] = []
        allowance = _MENDING_ALLOWANCE
        pending = _edited(typed, fault)
        while pending and not lines:
            further: list[str] = []
            for candidate in pending:
                if allowance <= 0:
                    break
                allowance -= len(candidate) + _MENDING_OVERHEAD
                try:
                    lines.append(self._read(candidate).line)
                except Fault as next_fault:
                    further += _edited(candidate, next_fault)[:1]
            pending = further
        return tuple(dict.fromkeys(lines))[:_MAX_SUGGESTIONS]


def _edited(typed: str, fault: Fault) -> list[str]:
    edits = fault.edits or (Edit(fault.start, fault.end),)
    return [text for edit in edits if (text := without_closing(clean(edit.applied_to(typed))))]


SPEED = Grammar(calculators.read_speed_line, "/speed 100000 coding")
CHECK = Grammar(calculators.read_check_line, "/check 60")
STREAMS = Grammar(calculators.read_streams_line, "/streams 10000 coding")
FLOW = Grammar(flows.read_flow_line, "/flow 30k tokens at 80, CI 6m, review 20m, 3 loops, 10x")


def parse(text: str) -> Calculation | Streams | Flow:
    """Read a /speed, /check, /streams or /flow line, or raise `Refusal`."""
    refuse_if_too_long(text)
    line = split_line(text)
    match line.command:
        case "speed" | "速度":
            return SPEED.read(line.arguments).value
        case "check" | "检查":
            return CHECK.read(line.arguments).value
        case "streams":
            return STREAMS.read(line.arguments).value
        case "flow":
            return FLOW.read(line.arguments).value
    raise Refusal(Code.UNKNOWN_COMMAND, line.command or line.arguments, (SPEED.example,))
