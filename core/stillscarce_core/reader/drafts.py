"""A calculator's count of things, joined to the size and the "each" that are said of them."""

from stillscarce_core import limits
from stillscarce_core.reader.candidates import STRAY, Assumed, Candidate, Size, Slot, assumed, fault
from stillscarce_core.reader.resolve import Parts
from stillscarce_core.reader.rules.portions import names_the_same, shared_out
from stillscarce_core.reader.settling import Settler
from stillscarce_core.refusal import Code


def join_the_count(parts: Parts, settler: Settler) -> None:
    """Put the count into the budget's part, and mark an "each" that may be of something else."""
    count, each = parts.get(Slot.DRAFTS), parts.get(Slot.EACH)
    if count and Slot.BUDGET in parts:
        settler.mark(count, fault(Code.DUPLICATE, Slot.BUDGET, 2 * STRAY))
    size = parts.pop(Slot.THEIR_SIZE, None) or parts.get(Slot.BUDGET)
    if each and each.kind == "for-one" and size:
        if not (count or getattr(size.value, "drafts", None)):
            settler.mark(each, fault(Code.UNKNOWN_WORD, cost=2 * STRAY))
        elif not names_the_same(each, count or size):
            settler.mark(each, assumed(Assumed.EACH))
    if not (count and size):
        return
    things: Size = count.value
    if size.kind == "size-each":
        value = size.value._replace(drafts=things.drafts, workload=things.workload)
        if not names_the_same(size, count):
            settler.mark(size, assumed(Assumed.ROLE))
    else:
        drafts = settler.within(count, count.value.drafts, limits.TOKENS)
        value = shared_out(size.value, drafts, is_needed=each is not None)
        if not value.drafts or value.amount * drafts != size.value.amount:
            settler.mark(size, assumed(Assumed.ROLE))
    parts[Slot.BUDGET] = Candidate(size.kind, value, size.source, size.start, size.end)
