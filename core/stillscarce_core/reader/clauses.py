"""Cutting a flow into its clauses, and scanning each."""

from collections.abc import Iterator

from stillscarce_core.patterns import pattern
from stillscarce_core.reader import names
from stillscarce_core.reader.candidates import Candidate, Source, Unread, fault
from stillscarce_core.reader.lexicon import any_of, signs
from stillscarce_core.reader.scan import Chart, Scanner
from stillscarce_core.refusal import Code

# A comma between digits is inside a number, unless what follows is plainly another clause.
_SEPARATOR = pattern(
    rf"[{signs.CLAUSE_ENDS}]|(?<=\d[smhdx])\.(?= )|(?<!\d),|,(?!\d)"
    rf"|,(?=\d{{1,2}} ?(?:{any_of('loop-noun', 'fold')}|{any_of('by')}(?! ?\d)))"
)
_WIDE_COMMA = pattern(r"(?<=\d)，(?!0\d\d)(?=(\d{3}(?!\d))?)")
_BULLET = pattern(signs.BULLET)


def spans(source: Source) -> Iterator[tuple[int, int]]:
    typed, text = source
    for comma in _WIDE_COMMA.finditer(typed):
        if comma[1]:
            raise Unread(fault(Code.AMBIGUOUS, "groups").over(comma.start() - 1, comma.end(1)))
        text = f"{text[: comma.start()]};{text[comma.end() :]}"
    position = 0
    while position < len(text):
        if text[position] in " ," + signs.CLAUSE_ENDS:
            position += 1
            continue
        if "\n" in text and (bullet := _BULLET.match(text, position)):
            position = bullet.end()
        quoted = names.QUOTED.match(text, position)
        separator = _SEPARATOR.search(text, quoted.end() if quoted else position)
        end = separator.start() if separator else len(text)
        if (trimmed := len(text[:end].rstrip(" ."))) > position:
            yield position, trimmed
        position = end + 1


def scan_clause(scanner: Scanner, source: Source, start: int, end: int, allowance: int) -> Chart:
    """The clause alone, at its place in the line."""
    clause = Source(source.typed[:end], " " * start + source.text[start:end])
    quoted = names.quoted_name(clause, start)
    chart = scanner.scan(clause, quoted.end if quoted else start, allowance)
    if not chart.at:
        raise Unread(fault(Code.MISSING_VALUE, "step").over(start, end))
    names.add_names(chart)
    if not quoted:
        return chart
    kinds: dict[str, list[Candidate]] = {"name": [quoted]}
    return chart._replace(at={start: kinds, **chart.at}, start=start)
