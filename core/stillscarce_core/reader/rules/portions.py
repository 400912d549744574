"""Sharing a total among things, and telling whether an "each" is said of them."""

from fractions import Fraction
from math import ceil

from stillscarce_core.reader.candidates import Candidate, Size
from stillscarce_core.reader.lexicon import PIECE, spellings
from stillscarce_core.reader.text import is_han

_STEM = 3


def shared_out(total: Size, drafts: Fraction, *, is_needed: bool) -> Size:
    """The total as so many drafts. If they are not whole, it stays a total unless `is_needed`."""
    each = total.amount / drafts
    if each.denominator > 1 and not is_needed:
        return total
    return total._replace(
        amount=each if total.measure == "page" else Fraction(ceil(each)), drafts=drafts
    )


def names_the_same(each: Candidate, count: Candidate) -> bool:
    """Whether the noun after "per" is the one counted, or a word that fits anything."""
    words = PIECE.findall(each.text)
    cue = next((n for n, word in enumerate(words) if word in spellings("per", "every")), None)
    noun = words[cue + 1] if cue is not None and cue + 1 < len(words) else ""
    if cue is None and len(words) > 1 and words[-2] in spellings("article"):
        noun = words[-1]
    if cue is None and words[0] in spellings("uncounted") and is_han(words[0]):
        # Chinese "one piece" points back only at things that were counted in pieces.
        return any(word in count.text for word in spellings("classifier", "count-word"))
    return noun in spellings("a-thing", "any-draft") or noun[:_STEM] in count.text
