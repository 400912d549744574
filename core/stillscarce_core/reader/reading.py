"""From typed text to a calculation with its assumptions, or to a refusal with its offers."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from stillscarce_core.flow import Flow
from stillscarce_core.patterns import pattern
from stillscarce_core.reader import calculations, calculators, lexicon
from stillscarce_core.reader.candidates import Assumed, Slot, Source, Unread
from stillscarce_core.reader.flows.described import Described
from stillscarce_core.reader.flows.reading import read_flow
from stillscarce_core.reader.flows.tokens import Scanned
from stillscarce_core.reader.line import (
    CommandLine,
    refuse_if_too_long,
    split_line,
    without_closing,
)
from stillscarce_core.reader.outcomes import (
    Assumption,
    Meaning,
    Understood,
    refusal,
    stated,
    understood,
)
from stillscarce_core.reader.partings import with_commas
from stillscarce_core.reader.questions.answering import Context, Subject, answer, figures_of
from stillscarce_core.reader.questions.letters import with_scales
from stillscarce_core.reader.questions.sentence import Sentence, read_sentence, typos
from stillscarce_core.reader.questions.statements import is_a_statement
from stillscarce_core.reader.questions.talk import NoCalculation, Talk
from stillscarce_core.reader.rejoining import read_either_way
from stillscarce_core.reader.resolve import Table, resolve, suppositions
from stillscarce_core.reader.scan import Scanner
from stillscarce_core.reader.text import fold, unwrapped
from stillscarce_core.reader.trimmings import trimmed, without_courtesies
from stillscarce_core.refusal import Code, Refusal
from stillscarce_core.scenario import Calculation
from stillscarce_core.streams import Streams

_ALLOWANCE = 90
_MOST_TYPOS = 3
_ENDS_A_QUESTION = pattern(r"[^ ,?=:] ?\?")
_CHECK_WORD = pattern(rf"(?<!{lexicon.LETTER}){lexicon.any_of('checking', 'check-label')}")
_OF_PROSE = (Code.UNKNOWN_WORD, Code.DUPLICATE)
_SAYS_MORE = (Code.BAD_DURATION, Code.MISSING_VALUE, Code.NEGATED, Code.VAGUE, Code.WRONG_KIND)
_MAY_BE_A_SENTENCE = frozenset(
    {
        Code.UNKNOWN_WORD,
        Code.MISSING_VALUE,
        Code.WRONG_KIND,
        Code.TOO_LONG,
        Code.UNCLEAR_STEP,
        Code.VAGUE,
    }
)


@dataclass(frozen=True, slots=True)
class Reader:
    """Reads one command's arguments. `_lead` is the slot of its first value."""

    _parse: Callable[[Source], tuple[Any, list[Assumption]]]
    _lead: Slot | None = None

    def read(self, arguments: str, *, or_sentence: bool = True) -> Understood[Any]:
        """Read cleaned arguments, such as `split_line` gives, or raise `Refusal`."""
        return read_either_way(_tidied(arguments), lambda text: self._read(text, or_sentence))

    def _read(self, arguments: str, or_sentence: bool) -> Understood[Any]:
        typed = without_closing(arguments)
        try:
            return understood(typed, *self._parse(Source(typed, fold(typed))))
        except Unread as unread:
            refused = refusal(typed, unread, lambda text: self._parse(Source(text, fold(text)))[0])
        if or_sentence and self._may_be_a_sentence(refused, fold(arguments)):
            try:
                # A line that reads well once a typo is mended is offered that way instead.
                has_more_words = refused.code in _OF_PROSE or refused.detail == "length"
                may_be_stated = has_more_words and not refused.suggestions
                return ask_after_a_command(arguments, self._lead, may_be_stated=may_be_stated)
            except NoCalculation as other:
                refused.is_idea = other.talk is Talk.IDEA
            except Refusal as as_a_sentence:
                is_no_better = as_a_sentence.code is refused.code and refused.suggestions
                if as_a_sentence.code in _SAYS_MORE and not is_no_better:
                    raise
        raise refused

    def _may_be_a_sentence(self, refused: Refusal, text: str) -> bool:
        if self._lead:
            # A sentence would pass over the "fast" that stands for the command's own value.
            is_its_value = refused.code is Code.VAGUE and text.startswith(fold(refused.part) + " ")
            # Only a sentence adds up checks that have names: "tests 5m, review 10m".
            is_twice = refused.code is Code.DUPLICATE and refused.detail != Slot.SPEED
            labels = lexicon.spellings("check-label", "checks")
            has_checks = is_twice and any(word not in labels for word in _CHECK_WORD.findall(text))
            return has_checks or (refused.code in _MAY_BE_A_SENTENCE and not is_its_value)
        # After /flow, a calculator's answer may stand only for a question that has no steps.
        is_asked = bool(_ENDS_A_QUESTION.search(text)) or "what-if" in lexicon.kinds_at(text, 0)
        is_unread = refused.code in _MAY_BE_A_SENTENCE and {",", ";", "\n"}.isdisjoint(text)
        return is_unread or (refused.code is Code.NO_WRITING and is_asked)


def ask(text: str, last: Subject | None = None, *, is_a_change: bool = False) -> Understood[Any]:
    """Read a sentence, or raise `Refusal` or `NoCalculation`.

    `last` is the answer before it, and `is_a_change` says that it can only be about that.
    """

    def read(typed: str) -> Understood[Any]:
        try:
            if is_a_change and isinstance(last, Flow):
                return _changed(typed, last)
            return _flow_or_question(typed, last)
        except Unread as unread:
            raise refusal(typed, unread) from None

    return read_either_way(_tidied(text), read)


def ask_after_a_command(
    text: str, lead: Slot | None = None, *, may_be_stated: bool = False
) -> Understood[Any]:
    """Read a command's arguments as a question, or as a statement of the command's values."""
    context = Context(None, lead)
    try:
        sentence = _sentence(text, context)
    except Unread as unread:
        raise refusal(text, unread) from None
    if sentence.is_a_question(may_be_a_statement=bool(lead)):
        return _question(text, sentence, context)
    if may_be_stated and is_a_statement(sentence, lead):
        return _statement(text, sentence, context)
    raise NoCalculation(Talk.OTHER)


def _tidied(text: str) -> str:
    # Commas come before trimming, which would take a dash between parts for a lead-in.
    return trimmed(with_commas(without_courtesies(text)))


def _sentence(text: str, context: Context) -> Sentence:
    last, lead = context
    if isinstance(last, Calculation | Streams):
        lead, _ = calculations.values_of(last)
    sentence = read_sentence(text)
    sentence = sentence.without_what_is_kept() if last else sentence
    return with_scales(sentence, lead, follows=last is not None)


def _changed(text: str, last: Flow) -> Understood[Any]:
    changed = Described(text).read(last)
    if changed.value == last and not any(map(str.isdigit, text)):
        raise NoCalculation(Talk.OTHER)
    return changed


def _flow_or_question(text: str, last: Subject | None) -> Understood[Any]:
    """Read a sentence as a question, or as a flow if the calculators cannot say all of it."""
    described, sentence = Described(text), None
    try:
        sentence = _sentence(text, Context(last))
        if isinstance(last, Flow):
            if described.changes(last, sentence):
                return described.read(last)
            last = None
        answered = _question(text, sentence, Context(last))
    except (Unread, Refusal, NoCalculation):
        if not described.is_a_flow(sentence):
            raise
        flow = described.read()
        could_follow = isinstance(last, Calculation) and not described.says_how_it_writes
        return _said_to_be_afresh(flow, text) if could_follow else flow
    return described.read() if described.is_a_flow(sentence, answered.value) else answered


def _question(text: str, sentence: Sentence, context: Context) -> Understood[Any]:
    """Read a sentence for the calculators, after mending its typos."""
    slips = list(typos(sentence))[:_MOST_TYPOS]
    mended = [Assumption(Assumed.SPELLING, text[a:b], Meaning(None, w)) for a, b, w in slips]
    for start, end, word in reversed(slips):
        text = text[:start] + word + text[end:]
    try:
        subject, supposed = answer(_sentence(text, context) if slips else sentence, context)
        return understood(text, subject, [*mended, *stated(text, supposed)])
    except Unread as unread:
        raise refusal(text, unread) from None


def _statement(text: str, sentence: Sentence, context: Context) -> Understood[Any]:
    """Read a statement. Unlike a question, it lists the words that it passed over."""
    try:
        subject, supposed = answer(sentence, context)
    except Unread as unread:
        raise refusal(text, unread) from None
    words = (
        Assumption(Assumed.PASSED_OVER, w.typed, Meaning(None, None)) for w in sentence.unknown
    )
    return understood(text, subject, [*stated(text, supposed), *words])


def _both_ends(source: Source, lead: Slot, unread: Unread) -> tuple[Calculation, list[Assumption]]:
    """A range as one calculation. Anything else is raised again, with its readings made."""
    readings = unread.readings
    ends = [calculations.make(lead, one.values) for one in readings]
    if readings and unread.mark.code is Code.RANGE and unread.mark.detail:
        first = readings[0]
        tied = [end for end, one in zip(ends, readings, strict=True) if one.cost == first.cost]
        # The ends do not tie if one of them is a workload's own count.
        if first.doubts == 1 and (both := calculations.as_range(tied if len(tied) > 1 else ends)):
            unsure = first if len(tied) > 1 else readings[1]
            supposed = [(unsure, one, None) for one in suppositions(unsure, ())]
            return both, stated(source.typed, supposed)
    raise Unread(unread.mark, *ends) from None


def _calculator(table: Table) -> Reader:
    scanner = Scanner(table.uses, ignored=["another", "speed-name"])

    def parse(source: Source) -> tuple[Any, list[Assumption]]:
        scanned = scanner.scan(source._replace(text=unwrapped(source.text)), 0, _ALLOWANCE)
        try:
            reading, supposed = resolve(scanned, table)
        except Unread as unread:
            return _both_ends(source, table.lead, unread)
        others: Sequence[Subject | None] = [
            calculations.make(table.lead, one.other.values) if one.other else None
            for one in supposed
        ]
        made = calculations.make(table.lead, reading.values)
        pairs = zip(supposed, others, strict=True)
        return made, stated(source.typed, [(reading, *pair) for pair in pairs])

    return Reader(parse, table.lead)


SPEED = _calculator(calculators.SPEED)
CHECK = _calculator(calculators.CHECK)
STREAMS = _calculator(calculators.STREAMS)
FLOW = Reader(lambda source: read_flow(Scanned(source)))
_READERS: dict[object, Reader] = {"speed": SPEED, "check": CHECK, "streams": STREAMS, "flow": FLOW}


def understand(line: CommandLine) -> Understood[Any]:
    """Read a /speed, /check, /streams or /flow line, or raise `Refusal`."""
    if reader := _READERS.get(lexicon.spellings("command").get(line.command)):
        return reader.read(line.arguments)
    raise Refusal(Code.UNKNOWN_COMMAND, line.command or line.arguments)


def subject_of(line: str) -> Subject | None:
    """The calculation in an earlier answer's line, for a follow-up to build on.

    None if it has none: the line may come from any message of the bot's.
    """
    with suppress(Refusal, NoCalculation):
        typed = split_line(line)
        subject: Subject = (
            ask(typed.arguments) if typed.command == "ask" else understand(typed)
        ).value
        return subject
    return None


def or_as_a_follow_up(afresh: Understood[Any], sentence: str, last: str) -> Understood[Any]:
    """A command with no slash, which says so if as a follow-up it would keep more: "speed 500"."""
    earlier = subject_of(last)
    with suppress(Refusal, NoCalculation):
        followed = ask(sentence, earlier)
        is_same = figures_of(followed.value) == figures_of(afresh.value)
        return afresh if is_same else _said_to_be_afresh(afresh, sentence, followed.line)
    return _said_to_be_afresh(afresh, sentence) if earlier else afresh


def _said_to_be_afresh(afresh: Understood[Any], text: str, followed: str = "") -> Understood[Any]:
    """The answer, saying that it kept nothing of the last. `followed` is the line that would."""
    nothing = Meaning(None, None)
    other = nothing if followed else None
    said = Assumption(Assumed.AFRESH, text, nothing, other=other, other_line=followed)
    return replace(afresh, assumptions=(*afresh.assumptions, said))


def parse(text: str) -> Calculation | Streams | Flow:
    """Read a /speed, /check, /streams or /flow line, or raise `Refusal`."""
    refuse_if_too_long(text)
    line = split_line(text)
    subject = understand(line).value
    if not isinstance(subject, Calculation | Streams | Flow):
        raise Refusal(Code.WRONG_COMMAND, line.arguments, detail="example")
    return subject
