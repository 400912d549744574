"""A calculator's count of things, joined to the size and the "each" that are said of them."""

from fractions import Fraction
from math import ceil

from stillscarce_core import limits
from stillscarce_core.reader.candidates import STRAY, Assumed, Candidate, Size, Slot, assumed, fault
from stillscarce_core.reader.lexicon import PIECE, spellings
from stillscarce_core.reader.resolve import Parts
from stillscarce_core.reader.settling import Settler
from stillscarce_core.refusal import Code

_STEM = 3


def join_the_count(parts: Parts, settler: Settler) -> None:
    """Put the count into the budget's part, and mark an "each" that may be of something else."""
    count, each = parts.get(Slot.DRAFTS), parts.get(Slot.EACH)
    if count and Slot.BUDGET in parts:
        settler.mark(count, fault(Code.DUPLICATE, Slot.BUDGET, 2 * STRAY))
    size = parts.pop(Slot.THEIR_SIZE, None) or parts.get(Slot.BUDGET)
    if each and each.kind == "for-one" and size:
        if not (count or getattr(size.value, "drafts", None)):
            settler.mark(each, fault(Code.UNKNOWN_WORD, cost=2 * STRAY))
        elif not _names_the_same(each, count or size):
            settler.mark(each, assumed(Assumed.EACH))
    if not (count and size):
        return
    things: Size = count.value
    if size.kind == "size-each":
        value = size.value._replace(drafts=things.drafts, workload=things.workload)
        if not _names_the_same(size, count):
            settler.mark(size, assumed(Assumed.ROLE))
    else:
        drafts = settler.within(count, count.value.drafts, limits.TOKENS)
        value = shared_out(size.value, drafts, is_needed=each is not None)
        if not value.drafts or value.amount * drafts != size.value.amount:
            settler.mark(size, assumed(Assumed.ROLE))
    parts[Slot.BUDGET] = Candidate(size.kind, value, size.source, size.start, size.end)


def shared_out(total: Size, drafts: Fraction, *, is_needed: bool) -> Size:
    """The total as so many drafts. If they are not whole, it stays a total unless `is_needed`."""
    each = total.amount / drafts
    if each.denominator > 1 and not is_needed:
        return total
    return total._replace(
        amount=each if total.measure == "page" else Fraction(ceil(each)), drafts=drafts
    )


def _names_the_same(each: Candidate, count: Candidate) -> bool:
    """Whether the noun after "per" is the one counted, or a word that fits anything."""
    words = PIECE.findall(each.text)
    cue = next((n for n, word in enumerate(words) if word in spellings("per", "every")), None)
    noun = words[cue + 1] if cue is not None and cue + 1 < len(words) else ""
    if cue is None and len(words) > 1 and words[-2] in spellings("article"):
        noun = words[-1]
    return noun in spellings("a-thing", "any-draft") or noun[:_STEM] in count.text
