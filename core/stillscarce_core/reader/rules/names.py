"""Numbers among the words of a step's name: k8s, step 2, 2fa."""

from stillscarce_core.patterns import pattern
from stillscarce_core.reader.candidates import Candidate
from stillscarce_core.reader.lexicon import LETTER, any_of, spellings
from stillscarce_core.reader.rules.rule import rule
from stillscarce_core.refusal import Code

_AFTER_A_WORD = pattern(rf"(?:{LETTER}|[#@])[-_./:\d]*\Z")
_AFTER_A_COUNTING_WORD = pattern(rf"(?<!{LETTER}){any_of('by')}\Z")
_LOOKING_BACK = 12


@rule("label", "numbered <number>", "ordinal <number> count-word?")
def _label(number: Candidate) -> str | None:
    return None if number.marks else ""


@rule("identifier", "<amount|clock>")
def _in_a_word(number: Candidate) -> str | None:
    """The digits of k8s, gpt-4 and #12."""
    if number.before == " " or not number.text[0].isdigit() or number.has(Code.RANGE):
        return None
    around = (number.source.text, max(0, number.start - _LOOKING_BACK), number.start)
    is_in_word = _AFTER_A_WORD.search(*around) and not _AFTER_A_COUNTING_WORD.search(*around)
    return "" if is_in_word else None


@rule("identifier", "<number> <word>")
def _before_a_word(number: Candidate, word: Candidate) -> str | None:
    """The digits of 2fa and 1st."""
    is_word = word.value not in spellings() and word.value.isascii() and word.value.isalpha()
    return "" if is_word and number.touches(word) else None
