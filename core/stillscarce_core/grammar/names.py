"""A step's name: what its clause says besides the amount, unless that would change the amount."""

from collections.abc import Sequence

from stillscarce_core.grammar.chinese import NUMERALS
from stillscarce_core.grammar.english import NUMBER_WORDS
from stillscarce_core.grammar.found import SAME_TEXT, Amount, Edit, Fault, Note, NoteKind
from stillscarce_core.grammar.patterns import pattern
from stillscarce_core.grammar.strays import diagnose, likely_word
from stillscarce_core.grammar.text import HAN, fold
from stillscarce_core.grammar.vocabulary import HEDGE_AFTER, WORD_END, after_space, any_of
from stillscarce_core.refusal import Code

QUOTED_NAME = pattern(r'"(?:[^"\n]|"")++"(?= ?[^\s,;])|「[^」\n]+」(?= ?[^\s,;])')

# Patterns for how a text ends look no further back than this.
LONGEST_ENDING = 24

_QUOTE_MARKS = '"“”″＂'
_DOUBLING = str.maketrans({mark: mark * 2 for mark in _QUOTE_MARKS})
_DOUBLED_QUOTE_MARK = pattern(f"[{_QUOTE_MARKS}]{{2}}")

_LINKING = (
    r"(?<= )(?:takes|take|took|lasts|is|for|writes|needs|about|around|roughly|approx|[要花约])"
    r"|(?<=[a-z])[要花约]|(?<=.)(?:需要|耗时|用时|大约|大概)|[:=~(]|(?<= )-(?= )|(?<=\w)-\Z"
)
_TRAILING = pattern(rf"(?: *(?:{_LINKING})){{1,3}} *\Z| +\Z")
_LEADING = pattern(r" *(?:(?:and then|and|then|of|for) |然后|接着|的)? *")
_SAYS_NOTHING = pattern(
    rf"[ ():=]*(?:{HEDGE_AFTER}|(?:each|per|every) (?:loop|round|time|run|iteration)"
    r"|[/每][次轮]|写|输出)?[ ()]*"
)
_ENDS_IN_BOUND = pattern(
    r"(?:(?<![a-z])(?:few|several|some|couple(?: of)?|over|under|than|at least|at most|up to|max)"
    r"|(?<![^ ])[<>≤≥±]|[少大小多]于|超过|不到|至少|最多|最少|几) ?\Z|[<≤≥±]\Z"
)
_STARTS_WITH_BOUND = pattern(rf" ?{any_of('+|or more|or less|max|plus|多|余|以上|以下|以内')} ?\Z")
_ROUGH_CHINESE = pattern("[数上](?=[十百千万])|大(?=半)")
_ENDS_IN_MINUS = pattern(r"(?:(?<![^ :=])-|(?<![a-z])(?:minus|negative) |负)\Z")
_COUNT = pattern(
    rf"(?<![a-z\d])(?:\d+ ?(?:x(?![a-z])|\*(?!\*)|times)|(?:x|(?<![^ ])\*) ?\d+(?![a-z\d])"
    rf"|(?:twice|thrice|each(?! (?:loop|round|time|run))|per draft"
    rf"|{NUMBER_WORDS.pattern} times){WORD_END})"
    rf"|每[份个篇]|逐[份个一]"
    rf"|(?<![第\d{NUMERALS}])(?<!第 )(?:\d+|[{NUMERALS}]+(?<!一)) ?[次遍轮倍个]"
)
_STANDS_ALONE = pattern(rf"[ {HAN}]|\Z")
_WHAT_IS_WRITTEN = pattern(r"(?: of | for | ?的)\D+")
_NAME_AFTER_TIME = pattern(rf"(?::? (?!per |a |an |each |every )|(?![每各])(?=[{HAN}]))[^\W\d]\D*")
_LAST_WORD = pattern(r"(?<![a-z])([a-z]{4,})[ -]\Z")
_AMOUNT_WORDS = (*NUMBER_WORDS.meanings, "half", "quarter", "hundred", "thousand", "hour", "minute")
_NUMBERED_THING = pattern(r"(?:step|stage|phase|round|part|步骤|阶段) ?\Z")
_THREE_DIGITS = pattern(r" \d{3}(?![\dk万])")
_HINTS = {
    NoteKind.OUTPUT: pattern(
        r"\b(?:input|reads?|reading|prompt|context)\b|输入|[读讀]|提示|上下文"
    ),
    NoteKind.IN_TURN: pattern(r"\b(?:parallel|concurrent|meanwhile|background)|同时|[并平]行"),
    NoteKind.REPEATS: pattern(r"\b(?:total|final|finally|at the end|setup)\b|最后|最[终終]|总共"),
}
_LARGEST_LABEL = 99


def read_name(
    typed: str,
    text: str,
    start: int,
    used: Sequence[tuple[int, int]],
    numbers: Sequence[Amount],
    *,
    is_writing: bool,
) -> str:
    """The text from `start` on, outside the `used` spans. `numbers` are the ones inside it."""
    starts = [start, *(end for _, end in used)]
    ends = [*(begin for begin, _ in used), len(text)]
    ending = max(start, ends[0] - LONGEST_ENDING)
    if minus := _ENDS_IN_MINUS.search(text, ending, ends[0]):
        raise Fault(Code.NEGATIVE, minus.start(), starts[1], Edit(*minus.span()))
    bound = _ENDS_IN_BOUND.search(text, ending, ends[0]) or _STARTS_WITH_BOUND.match(
        text, starts[-1]
    )
    bound = bound or _ROUGH_CHINESE.match(text, max(start, ends[0] - 1))
    if bound:
        span = (min(bound.start(), ends[0]), max(bound.end(), starts[1]))
        raise Fault(Code.VAGUE, *span, Edit(*bound.span()))
    pieces = [
        (begin, end)
        for begin, end in zip(starts, ends, strict=True)
        if begin < end and not (begin > start and _SAYS_NOTHING.fullmatch(text, begin, end))
        if text[begin:end].strip()
    ]
    if not pieces:
        return ""
    begin, end = pieces[-1]
    if begin > start and (len(pieces) > 1 or not _may_follow(text, begin, is_writing=is_writing)):
        if not is_writing and _COUNT.search(text, begin):
            raise Fault(Code.UNCLEAR_STEP, start, len(text), detail="count")
        stray = diagnose(text, after_space(text, begin), used[-1][0], ())
        if stray.code is Code.NOT_TOKENS or stray.likely:
            raise stray
        comma = text.rfind(",", start, begin)
        split = Edit(comma, comma + 1, ", ") if comma > 0 else Edit(begin, begin, ", ")
        edits = [split, Edit(begin, end)]
        raise Fault(Code.UNCLEAR_STEP, start, len(text), *edits, detail="extra")
    _refuse_counts(text, begin, end, numbers)
    _refuse_misspelt_amount(text, begin, end)
    leading = _LEADING.match(text, begin, end)
    begin = leading.end() if leading else begin
    trailing = _TRAILING.search(text, max(begin + 1, end - LONGEST_ENDING), end)
    return typed[begin : trailing.start() if trailing else end].strip()


def in_quotes(name: str) -> str:
    return f'"{name.translate(_DOUBLING)}"'


def out_of_quotes(quoted: str) -> str:
    inside = quoted[1:-1].strip()
    return inside if quoted[0] == "「" else _DOUBLED_QUOTE_MARK.sub(lambda pair: pair[0][0], inside)


def hints(name: str, *, is_writing: bool, repeats: bool) -> list[Note]:
    """Notes on a name that suggests other arithmetic than the step will get."""
    kinds = [NoteKind.IN_TURN, *[NoteKind.OUTPUT] * is_writing, *[NoteKind.REPEATS] * repeats]
    return [Note(kind, name) for kind in kinds if name and _HINTS[kind].search(fold(name))]


def quoting(start: int, end: int) -> Edit:
    """An edit that makes the text one name, whatever numbers it holds."""
    return Edit(start, end, f'"{SAME_TEXT}" ')


def _may_follow(text: str, position: int, *, is_writing: bool) -> bool:
    """Whether words after an amount are a name, rather than a unit or number that was not read."""
    if is_writing:
        return bool(_WHAT_IS_WRITTEN.fullmatch(text, position))
    return bool(_NAME_AFTER_TIME.fullmatch(text, position))


def _refuse_misspelt_amount(text: str, start: int, end: int) -> None:
    """In "review tewnty five minutes", the last word of the name is part of the time."""
    word = _LAST_WORD.search(text, max(start, end - LONGEST_ENDING), end)
    likely = likely_word(word[1], _AMOUNT_WORDS) if word and end < len(text) else ""
    if word and likely and (text[end].isalpha() or sorted(likely) == sorted(word[1])):
        raise Fault(Code.UNKNOWN_WORD, *word.span(1), Edit(*word.span(1), likely), likely=likely)


def _refuse_counts(text: str, start: int, end: int, numbers: Sequence[Amount]) -> None:
    """Is "3 reviews 20m" 20 minutes or 60? Only a label, as in "step 2", is let through."""
    doubtful = bool(_COUNT.search(text, start, end))
    for number in numbers:
        in_chinese = text[number.start] in NUMERALS
        if in_chinese or not _STANDS_ALONE.match(text, number.end):
            continue
        is_last = number.start > start and not text[number.end : end].strip(" :=")
        is_label = is_last and number.value.denominator == 1 and number.value <= _LARGEST_LABEL
        could_group = text[number.start].isdigit() and _THREE_DIGITS.match(text, number.end)
        if is_last and could_group and not _NUMBERED_THING.search(text, start, number.start):
            readings = (Edit(number.end, number.end + 1), quoting(start, end))
            raise Fault(Code.AMBIGUOUS, number.start, number.end + 4, *readings, detail="groups")
        is_ordinal = text[start : number.start].rstrip().endswith("第")
        doubtful |= not (is_label or is_ordinal or text[number.start : number.end] == "one")
    if doubtful:
        edits = [quoting(start, end)] if end < len(text) else []
        raise Fault(Code.UNCLEAR_STEP, start, end, *edits, detail="count")
