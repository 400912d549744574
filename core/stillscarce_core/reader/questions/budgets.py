"""What a sentence says is written: a size, a count of things, a workload, or several together."""

from fractions import Fraction

from stillscarce_core.measures import BOOK_PAGES
from stillscarce_core.reader.candidates import Assumed, Candidate, Size, Slot
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.one_of_several import asks_for_one
from stillscarce_core.reader.qualifiers import word_before
from stillscarce_core.reader.questions.placing import Placing, cannot_read, spanning
from stillscarce_core.reader.questions.sentence import COUNTS, EACH, NAMES, QUANTITIES, SIZES
from stillscarce_core.reader.rules.portions import shared_out
from stillscarce_core.reader.rules.sizes import of_workload
from stillscarce_core.refusal import Code
from stillscarce_core.workloads import DEFAULT_BUDGET, WORKLOADS, Budget


def place(p: Placing) -> None:
    """Fill the budget's slot from the sentence's sizes, counts and workloads."""
    s = p.sentence
    for some in p.waiting("some"):
        # A classifier may stand between a number and its measure.
        if (unit := s.after(some)) and s.is_(unit, "measure", "token") and unit not in p.spent:
            p.rethink(
                spanning(Size(some.value.drafts, unit.value), some, unit, kind="size"),
                some,
                unit,
            )
    sizes, counts = p.waiting(*SIZES), p.waiting(*COUNTS)
    for size in sizes if p.follows else ():
        is_timed = _is_one_piece(size) and s.beside(size, "time") and not s.beside(size, "writing")
        if is_timed or (word_before(size) in spellings("plus-a") and size is s.all(*SIZES)[0]):
            raise cannot_read(Code.UNKNOWN_WORD, size, "sentence")  # It is no new budget.
    names = [part for part in s.all(*NAMES, "every-item") if part not in p.spent]
    if p.lead is Slot.STREAMS and p.follows and counts and counts[0].kind == "some":
        p.fill(Slot.STREAMS, spanning(counts[0].value.drafts, counts[0]), counts.pop(0))
    for book in [part for part in sizes if part.kind == "books"]:
        noun = s.after(book)
        if (
            noun
            and noun in s.unknown
            and noun.start == book.next
            and book.text.isascii()
            and counts
        ):
            sizes.remove(book)  # "Our book club"
            p.left.remove(book)
        elif len(sizes) > 1 and any(_is_one_piece(size) for size in sizes):
            raise cannot_read(Code.UNKNOWN_WORD, next(filter(_is_one_piece, sizes)), "sentence")
        elif len(sizes) > 1:  # Its length is given elsewhere in the sentence.
            sizes.remove(book)
            counts += [book] if book.value.drafts else []
            p.use(None if book.value.drafts else book)
        elif _is_another_word(p, book) or counts:
            raise cannot_read(Code.MISSING_VALUE, spanning(None, s.before(book), book), "length")
    if len(counts) == 2 and counts[0].value.drafts == counts[1].value.drafts:
        p.use(counts.pop(counts[0].kind == "counted"))
    count = next(iter(counts), None) or _count_of_unknown_things(p, sizes)
    workload = _workload(p, names, count)
    names = names or (_rated(p) if workload else [])
    count = _all_of_them(p, count)
    if sizes and sizes[0].value.drafts is None:
        _sized(p, sizes[0], count, workload)
    elif sizes:
        size = sizes[0].value
        p.fill(
            Slot.BUDGET,
            spanning(size._replace(workload=size.workload or workload), sizes[0]),
            sizes[0],
        )
    elif count:
        counted(p, count, count.value.drafts * _streams_that_each_have_it(p, count), workload)
    elif names and not all(_only_describes(p, name) for name in names):
        _named(p, names, workload)
    _keep_just_one(p)


def _keep_just_one(p: Placing) -> None:
    """Make a budget of several drafts one of them, if that is what is asked about."""
    said = p.parts.get(Slot.BUDGET)
    size = said.value if said else size_of(p.earlier_budget) if p.follows else None
    if size and (size.drafts or 1) > 1 and (span := asks_for_one(p.sentence.source.text)):
        where = said or Candidate("size", size, p.sentence.source, *span)
        p.parts[Slot.BUDGET] = spanning(size._replace(drafts=Fraction(1)), where)
        p.suppose(Assumed.ROLE, where)


def _only_describes(p: Placing, name: Candidate) -> bool:
    """Whether a name keeps the last answer's size, as the "code" of "the code review" does."""
    s, after = p.sentence, p.sentence.word_after(name)
    is_a_subject = s.is_(s.word_before(name), "definite") and s.is_(after, "plain")
    is_a_subject &= not s.is_(after, "at", "for") and not s.has("carry-on")
    is_loose = s.is_(name, "workload") or (s.is_(name, "item") and not p.earlier_budget.workload)
    is_in_passing = is_loose and (is_a_subject or s.is_(after, "checking"))
    return p.follows and is_in_passing and s.has(*QUANTITIES)


def _is_one_piece(size: Candidate) -> bool:
    """Whether it is only "a page", which beside a book is a rate's and no length."""
    return size.kind == "size" and size.value.amount == 1


def _all_of_them(p: Placing, count: Candidate | None) -> Candidate | None:
    """The count of drafts, which the likes of "all 40" and "the thousand" give or only repeat."""
    s = p.sentence
    for number in p.waiting("bare"):
        has_noun = s.after(number) in s.unknown
        before = s.word_before(number)
        is_definite = s.is_(before, "definite") and not (p.follows and s.is_(before, "opens-on"))
        is_counted = is_definite or (s.is_(before, "for") and bool(_rated(p)))
        if is_counted and not has_noun and not s.beside(number, "speed"):
            if not count:
                count = spanning(Size(Fraction(0), drafts=number.value), number, kind="some")
                p.rethink(count, number)
            elif count.value.drafts == number.value:
                p.use(number)
    return count


def _count_of_unknown_things(p: Placing, sizes: list[Candidate]) -> Candidate | None:
    """A count of drafts whose noun is unknown, as in "600 product blurbs of 150 tokens each"."""
    s = p.sentence
    for number in p.waiting("bare"):
        is_sized = sizes and number.start < sizes[0].start and s.beside(sizes[0], *EACH)
        if sizes and number.next == sizes[0].start and "-" in sizes[0].text and number.start:
            count = spanning(Size(Fraction(0), drafts=number.value), number, kind="some")
            p.rethink(count, number)  # "Seven one-page memos"
            return count
        is_judged = not sizes and s.is_(s.before(number), "checking") and s.has(*EACH)
        is_counting = s.after(number) in s.unknown and (is_sized or is_judged)
        if is_counting and Slot.STREAMS not in p.parts:
            count = spanning(
                Size(Fraction(0), drafts=number.value), p.with_its_noun(number), kind="some"
            )
            p.rethink(count, number)
            return count
    return None


def _is_another_word(p: Placing, book: Candidate) -> bool:
    """Whether the Chinese for "book" only ends an unknown word here, as it ends many."""
    before = p.sentence.before(book)
    return before in p.sentence.unknown and before is not None and before.touches(book)


def _streams_that_each_have_it(p: Placing, part: Candidate) -> Fraction:
    streams = p.parts.get(Slot.STREAMS)
    each = next(iter(p.sentence.beside(part, *EACH)), None)
    nearest = p.sentence.beside(each, "speed", part.kind)[:1] if each else []
    is_each = each and all(one.kind != "speed" for one in nearest)
    return Fraction(streams.value if streams and is_each else 1)


def is_any_draft(part: Candidate) -> bool:
    """Whether the part ends in a general word for a draft.

    Any draft is a "draft", so that word names the app drafts only when nothing else does.
    """
    any_draft, app_draft = (tuple(spellings(kind)) for kind in ("any-draft", "app-draft"))
    return part.text.endswith(any_draft) and not part.text.endswith(app_draft)


def _workload(p: Placing, names: list[Candidate], count: Candidate | None) -> str | None:
    if count and count.value.workload and not is_any_draft(count):
        return str(count.value.workload)
    named = {
        part.value: part
        for part in names
        if part.value in WORKLOADS and not is_any_draft(part) and not p.sentence.is_(part, "novel")
    }
    if len(named) > 1:
        raise cannot_read(Code.DUPLICATE, [*named.values()][1], Slot.BUDGET)
    return next(iter(named), None) or next((part.value.workload for part in _rated(p)), None)


def _rated(p: Placing) -> list[Candidate]:
    """The counts already used in a rate. "25 endings an hour" says what there is to judge."""
    counts = [part for part in p.spent if part.kind in COUNTS and isinstance(part.value, Size)]
    return [part for part in counts if not is_any_draft(part)]


def _is_its_each(p: Placing, each: Candidate, size: Candidate) -> bool:
    s = p.sentence
    is_its = s.said_of(each, "time", "speed", *SIZES) in (size, None)
    clings = each.text.isascii() and s.word_before(each) is size  # "500 words each"
    is_its &= clings or not s.is_(s.after(each), "checking")
    return each not in p.spent and (is_its or s.is_(s.after(each), "writing"))


def _is_for_each_part(p: Placing, size: Candidate) -> bool:
    """Whether it is the likes of "9,000 words per volume", where there may be several."""
    per = p.sentence.word_after(size)
    noun = per and per.text.isalpha() and p.sentence.is_(per, "per") and p.sentence.word_after(per)
    return bool(noun and noun.text not in spellings("a-thing"))


def _is_shared_among(size: Candidate, count: Candidate) -> bool:
    """Whether it is the likes of "90,000 words across 30 chapters", or "12 chapters totalling"."""
    is_shared = size.start < count.start and word_before(count) in spellings("share-out")
    return is_shared or word_before(size) in spellings("in-sum") or "in-all" in size.followed_by


def _sized(p: Placing, size: Candidate, count: Candidate | None, workload: str | None) -> None:
    """Fill the budget from a size, deciding whether it is for each draft or for them all."""
    s, value = p.sentence, size.value
    each = next((cue for cue in s.beside(size, *EACH) if _is_its_each(p, cue, size)), None)
    drafts = count.value.drafts if count else None
    beside = (s.before(size), s.after(size))
    is_total = any(s.is_(word, "for-all") for word in beside) and not s.beside(size, "checking")
    is_total |= bool(count and _is_shared_among(size, count))
    if Slot.STREAMS in p.parts and not count:
        drafts = p.parts[Slot.STREAMS].value
        if not each or s.beside(size, "for-all"):
            value = value._replace(
                amount=Fraction(-(-value.amount // drafts)) if drafts else value.amount
            )
            p.suppose(Assumed.ROLE, size)
    elif count and drafts and not each and (is_total or count not in beside):
        if is_total or s.beside(size, "for-all"):
            value = shared_out(value, drafts, is_needed=s.has(*EACH, "people"))
            drafts = value.drafts
        elif not any(
            s.after(part) is s.before(other) for part, other in ((count, size), (size, count))
        ):
            raise cannot_read(Code.AMBIGUOUS, spanning(None, count, size), "role")
        p.suppose(Assumed.ROLE, spanning(None, count, size))
    elif each and not count and (workload or p.follows):
        earlier = p.earlier_budget
        source = WORKLOADS[workload] if workload and workload != earlier.workload else earlier
        workload, drafts = source.workload, Fraction(source.drafts or 1)
    elif not count and (each or _is_for_each_part(p, size)):
        p.suppose(Assumed.ROLE, size)  # Nothing says how many there are.
    elif count and p.follows:
        workload = workload or p.earlier_budget.workload
    value = value._replace(drafts=drafts, workload=workload if drafts else None)
    p.use(count, dropping=[Assumed.COUNT])
    p.fill(Slot.BUDGET, spanning(value, count, size), size, each)


def counted(p: Placing, count: Candidate, drafts: Fraction, workload: str | None) -> None:
    """Fill the budget from a count of drafts with no size.

    They are as long as the last answer's, or as the field note's.
    """
    s, earlier = p.sentence, p.earlier_budget
    if not workload and not p.follows:
        is_thing = count.kind == "several" and not is_any_draft(count)
        is_unsized = is_thing or (count.kind == "some" and s.after(count) in s.unknown)
        # Their length hardly matters to a question about checking them one by one.
        is_about_checking = (
            s.has("checking", "people") and s.has(*EACH) and not s.has("writing", "speed")
        )
        if is_unsized and not (is_about_checking and s.has("asks:time")):
            raise cannot_read(Code.MISSING_VALUE, p.with_its_noun(count), "length")
        workload = "science" if count.kind == "experiments" or s.has("checking:science") else None
    p.use(count, dropping=[Assumed.COUNT])
    if p.follows and workload in (None, earlier.workload):
        p.fill(Slot.BUDGET, spanning(size_of(earlier)._replace(drafts=drafts), count))
    else:
        size = of_workload(workload or str(DEFAULT_BUDGET.workload), drafts)
        p.fill(Slot.BUDGET, spanning(size.value, count))
        p.marks += [mark.over(count.start, count.end) for mark in size.marks]


def multiply(p: Placing, part: Candidate, factor: Fraction) -> None:
    """Fill the budget with `factor` times as many drafts, of any size that is given for each."""
    earlier, said = p.earlier_budget, p.parts.pop(Slot.BUDGET, None)
    drafts = (earlier.drafts or 1) * factor
    if not said or not p.sentence.has(*SIZES, *COUNTS):
        counted(p, part, drafts, earlier.workload)
    elif said.value.drafts == earlier.drafts and p.sentence.has(*SIZES):
        p.fill(Slot.BUDGET, spanning(said.value._replace(drafts=drafts), said, part), part)
    elif said.value.drafts == drafts:
        p.fill(Slot.BUDGET, said, part)  # It only says the same again.
    else:
        raise cannot_read(Code.DUPLICATE, said, Slot.BUDGET)


def lengthen(p: Placing, part: Candidate, factor: Fraction) -> None:
    """Fill the budget with the last answer's, each draft `factor` times as long."""
    size = size_of(p.earlier_budget)
    p.fill(Slot.BUDGET, spanning(size._replace(amount=size.amount * factor), part), part)
    p.suppose(Assumed.ROLE, part)


def size_of(budget: Budget) -> Size:
    """A settled budget as a `Size` again, in the member's own measure."""
    measure, drafts = budget.measure, Fraction(budget.drafts) if budget.drafts else None
    amount = measure.count if measure else Fraction(budget.tokens_per_draft)
    return Size(amount, measure.unit if measure else "", drafts, budget.workload)


def _named(p: Placing, names: list[Candidate], workload: str | None) -> None:
    s = p.sentence
    name = next((part for part in names if part.value == workload), names[0])
    is_one = s.is_(name, "every-item") and name.text.startswith(tuple(spellings("a-or-one")))
    if s.is_(name, "items") and word_before(name) in spellings("loose-count"):
        raise cannot_read(Code.VAGUE, spanning(None, s.word_before(name), name))  # "Some apps"
    if novel := next((part for part in names if s.is_(part, "novel")), None):
        p.fill(Slot.BUDGET, spanning(Size(Fraction(BOOK_PAGES), "page"), novel))
    elif workload and is_one and not s.beside(name, "time"):
        counted(p, name, _streams_that_each_have_it(p, name), workload)
    elif workload and not (p.follows and workload == p.earlier_budget.workload):
        whole = of_workload(workload, Fraction(WORKLOADS[workload].drafts or 1))
        p.fill(Slot.BUDGET, spanning(whole.value, name))
    elif not workload and not p.follows and not (s.has("asks:amount") and s.has("checking")):
        for thing in s.all("document"):
            raise cannot_read(Code.MISSING_VALUE, thing, "length")
