"""The figures in the name of a model or a machine, which are no amounts: "RTX 4090 150 tok/s"."""

from stillscarce_core.patterns import pattern
from stillscarce_core.reader import numbers
from stillscarce_core.reader.candidates import Candidate, Source
from stillscarce_core.reader.flows.neighbours import PLURAL
from stillscarce_core.reader.lexicon import PIECE, any_of, spellings, whole_words
from stillscarce_core.reader.lexicon.signs import MONEY_SIGN
from stillscarce_core.reader.phrases import phrase_at
from stillscarce_core.reader.qualifiers import word_before

# A stretch whose every figure has a unit is spared the search.
_HAS_NO_UNIT = pattern(
    rf"(?<![\d.,])\d[\d.,-]*+k?+(?! ?{any_of('unit', 'letter', 'token', 'measure')})"
)
# So is one that is mostly figures, which keeps a hostile line cheap.
_MOST_FIGURES = 24
_DIGITS = pattern(r"\d+")
_FIGURES = pattern(r"\d(?:.*\d)?[a-z]*")
_A_SIZE = pattern(
    rf"[\d{numbers.NUMERALS}][kmw]? ?{any_of('counter')}? ?{any_of('token', 'measure')}"
    rf"(?! ?{any_of('per', 'every')})"
)
_HAS_A_UNIT = pattern(rf"\dk? ?{any_of('unit', 'letter', 'token', 'rate')}")
_A_SPEED = pattern(any_of("speed-unit", "rate"))
# What makes the digit that ends a name the start of an amount: "claude 2 to 5 min".
_GOING_ON = pattern(
    rf" ?(?:{any_of('to', 'or', 'hedge-after')}|{MONEY_SIGN}(?!\d)|')| \d{{3}} {any_of('measure')}"
)
_ENDS_IN_A_DIGIT = pattern(r"(?<![a-z\d.-])\d\Z")
_HOW_MANY = pattern(rf"\d ?[x*]|{whole_words(numbers.WORDS)}")
_COUNTED = ("loop-noun", "multiplied", "retries", "classifier")
_VERBS = ("writing", "generating", "making", "doing", "reads", "linking")
_VERBS_OR_NOUNS = ("checking", "handling")
_BEFORE_AN_AMOUNT = spellings(
    "writing", "making", "generating", "starting-from", "at", "to", "speed-label"
)


def figures_in_names(stretch: Source, start: int, flow: str) -> dict[int, Candidate]:
    """Each name's figures as one word, by where they start. Its other words may still be cues."""
    text = stretch.text
    found: dict[int, Candidate] = {}
    digits = [*_DIGITS.finditer(text, start)] if _HAS_NO_UNIT.search(text, start) else []
    if not 0 < len(digits) < _MOST_FIGURES:
        return found
    for piece in PIECE.finditer(text, start, digits[-1].end()):
        name = phrase_at(stretch, piece.start()) if piece.start() >= start else None
        if name and _describes_a_speed(name):
            start = name.end
            found[name.start] = Candidate("word", "", stretch, name.start, name.end, name.marks)
        elif name and name.kind == "machine" and not (_is_an_amount(name, flow) or _counts(name)):
            start = name.end
            if figures := _FIGURES.search(text, name.start, name.end):
                first = name.start if numbers.starts_at(stretch, name.start) else figures.start()
                found[first] = Candidate("word", "", stretch, first, figures.end(), name.marks)
    return found


def _describes_a_speed(phrase: Candidate) -> bool:
    """The likes of "18 tok/s at 32k context". Before the speed, it may be what is read at it."""
    is_idle = phrase.kind == "printed" and phrase.marks and not _HAS_A_UNIT.search(phrase.text)
    return bool(is_idle and _A_SPEED.search(phrase.source.text, 0, phrase.start))


def _is_an_amount(name: Candidate, flow: str) -> bool:
    """The likes of "llama 2B tokens", "write 2B at 50", and "2B at 50" with no other size."""
    if not name.followed_by.isdisjoint(("token", "measure")):
        return True
    if _ENDS_IN_A_DIGIT.search(name.text) and _GOING_ON.match(name.source.text, name.end):
        return True
    is_a_number = name.text.rstrip("b").replace(".", "").isdigit()
    return is_a_number and (word_before(name) in _BEFORE_AN_AMOUNT or not _A_SIZE.search(flow))


def _counts(name: Candidate) -> bool:
    """Whether a number in it counts what follows: "claude 3 rounds", "three A100 jobs"."""
    following = name.followed_by
    opens_with_one = _HOW_MANY.match(name.text)
    verbs = _VERBS if opens_with_one else (*_VERBS, *_VERBS_OR_NOUNS)
    is_a_plural = following.isdisjoint(verbs) and PLURAL.match(name.source.text, name.end)
    is_counted = is_a_plural or not following.isdisjoint(_COUNTED)
    return bool(is_counted and (opens_with_one or _ENDS_IN_A_DIGIT.search(name.text)))
