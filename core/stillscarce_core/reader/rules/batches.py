"""Drafts with a size for each. A `product` has a sign, as in 40x20k, and a `batch` has words."""

from fractions import Fraction

from stillscarce_core.reader.candidates import (
    GUESS,
    SECOND_BEST,
    Assumed,
    Candidate,
    Mark,
    Size,
    Slot,
    assumed,
    fault,
    rival,
)
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.reader.rules.amounts import (
    is_sound,
    may_be_minutes,
)
from stillscarce_core.reader.rules.rule import Marked, rule
from stillscarce_core.reader.rules.sizes import FEWEST_TOKENS, is_apart
from stillscarce_core.reader.text import is_han
from stillscarce_core.refusal import Code


@rule("several", "<amount> drafts", "<amount> classifier document|book|novel")
def _several(count: Candidate) -> Size:
    return Size(Fraction(0), drafts=count.value)


@rule("several", "<amount> <document|book|novel>")
def _several_things(count: Candidate, noun: Candidate) -> Size | None:
    """A count with no classifier. Inside a Chinese phrase, it is part of a name or an ordinal."""
    is_inside = is_han(count.before) and is_han(noun.text[0])
    return None if is_inside or is_apart(noun) else _several(count)


@rule("several", "<amount> classifier? <item|items>", "<amount> classifier <workload>")
def _several_items(count: Candidate, noun: Candidate) -> Size | None:
    is_generic = noun.text in spellings("drafts")
    return None if is_generic else Size(Fraction(0), "", count.value, noun.value)


def _batch(size: Size, several: Size) -> Size | None:
    if size.drafts is not None:
        return None
    return size._replace(drafts=several.drafts, workload=several.workload)


@rule("product", "<size> by|multiplied <size>")
def _of_two_sizes(first: Candidate, _: Candidate) -> Marked:
    return Marked(first.value, fault(Code.BAD_NUMBER))


@rule("product", "<amount> by|multiplied <size>")
def _drafts_first(count: Candidate, size: Candidate) -> Size | None:
    return _batch(size.value, _several(count))


@rule("product", "<amount> by|multiplied <product>")
def _of_a_product(count: Candidate, product: Candidate) -> Marked | None:
    """The likes of "12 x 30 x 400 tokens"."""
    size = product.value._replace(drafts=count.value * (product.value.drafts or 1))
    is_plain = is_sound(count, product) and not product.has(Assumed.CONVERSION)
    return Marked(size, assumed(Assumed.CONVERSION)) if is_plain else None


@rule("product", "<size> by|multiplied <amount>")
def _drafts_last(size: Candidate, count: Candidate) -> Marked | None:
    batch = None if "drafts" in count.followed_by else _drafts_first(count, size)
    return Marked(batch, _may_be_people(count, GUESS // 2)) if batch else None


def _may_be_people(number: Candidate, cost: int) -> Mark | None:
    """The mark for a product that ends in "by 4", which more often shares out the checking."""
    is_few = number.kind == "number" and number.value < FEWEST_TOKENS
    is_shared = is_few and word_before(number) in spellings("shared-by")
    return rival(Assumed.ROLE, cost) if is_shared else None


@rule("bare-product", "<number> by|multiplied <number>")
@rule("scaled-product", "<amount> by|multiplied <scaled>", "<scaled> by|multiplied <number>")
def _unitless(first: Candidate, second: Candidate) -> list[Marked]:
    """Drafts times tokens, with no unit. The first number counts the drafts.

    With an m, as in 2x5m, it could be a time instead.
    """
    readings = [Marked(Size(second.value, drafts=first.value))]
    if first.value > second.value:
        readings[0].marks.append(assumed(Assumed.ROLE))
        readings.append(Marked(Size(first.value, drafts=second.value), rival(Assumed.ROLE)))
    return readings


@rule("product", "<several> by|multiplied <amount|size>")
@rule("batch", "<several> of <amount|size>", "<several> comma? each-of|in-each <amount|size>")
def _several_of(several: Candidate, size: Candidate) -> Marked | None:
    batch = _batch(_as_size(size), several.value)
    unsure = may_be_minutes(size) and assumed(Assumed.UNIT, 2 * GUESS)
    return Marked(batch, unsure, _may_be_people(size, SECOND_BEST)) if batch else None


@rule("product", "<size> by|multiplied <several>")
@rule("batch", "<size> each comma? <several>", "each-of <size> comma? <several>")
def _of_several(size: Candidate, several: Candidate) -> Size | None:
    return _batch(size.value, several.value)


@rule("batch", "<several> comma|at|with? <size> <each>", "<several> of <amount|size> <each>")
def _so_many_each(several: Candidate, size: Candidate, each: Candidate) -> list[Marked] | None:
    """Drafts with a size for each, as in "40 drafts, 500 tokens each".

    This "each" goes with the size, though it could ask for a check of each draft.
    """
    batch = _batch(_as_size(size), several.value)
    if not batch or each.followed_by & {"takes", "needs", "a-or-one"}:  # "Each needs 90 s"
        return None
    return [Marked(batch), Marked(batch._replace(checked_each=True), rival(Assumed.ROLE))]


@rule("batch", "<number> <size> <document|drafts|book>")
def _so_many_of_a_length(count: Candidate, size: Candidate, noun: Candidate) -> Marked | None:
    """The likes of "three 10-page reports". The number may be the command's own value instead."""
    batch = _batch(size.value, _several(count))
    is_inside = "-" in size.text or (count.text.isalpha() and size.text[0].isdigit())
    if not (batch and is_inside and noun.text in spellings("several-documents", "several-books")):
        return None
    return Marked(batch, rival(Assumed.ROLE, GUESS // 2, unless=(Slot.LEAD,)))


@rule("batch", "<product|bare-product> <each>")
def _checked_each(product: Candidate, each: Candidate) -> list[Marked] | None:
    """A product and then "each", as in "40 x 20k tokens each".

    This "each" asks for a check of each draft, though it could go with the size.
    """
    if " " in product.text and each.text in spellings("count-cue"):
        checked = product.value._replace(checked_each=True)
        return [Marked(checked, assumed(Assumed.EACH)), Marked(product.value, rival(Assumed.EACH))]
    return None


def _as_size(amount: Candidate) -> Size:
    return amount.value if isinstance(amount.value, Size) else Size(amount.value)
