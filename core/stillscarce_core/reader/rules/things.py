"""Counts of things that may have any name: "30 recipes, 450 words each", "300 tests at 2s each".

An unknown noun could be a mistyped unit, so only an "each" or a total elsewhere can use its count.
"""

from fractions import Fraction

from stillscarce_core.reader.candidates import GUESS, Assumed, Candidate, Size, Time, assumed, costs
from stillscarce_core.reader.lexicon import PIECE, kinds_at, meanings_of, spellings
from stillscarce_core.reader.numbers import NUMERALS, starts_at
from stillscarce_core.reader.rules.amounts import is_sound
from stillscarce_core.reader.rules.portions import names_the_same, shared_out
from stillscarce_core.reader.rules.rule import Marked, rule, same
from stillscarce_core.reader.text import is_han
from stillscarce_core.workloads import DEFAULT_BUDGET

# What a word may also mean, and still be part of a thing's name.
_HARMLESS = """
    a-part a-thing any-check any-draft budget-label checking classifier count-word counted-thing
    document drafts handling idea-items item items judged making numbered plain reads recording
    reviewer run same-step several-documents someone tool unsized what-is-there workload writes
    writing
"""
_OF_A_NAME = frozenset(_HARMLESS.split())
_LONGEST_NAME = 3
_COUNTER = "classifier|count-word"


@rule("noun", "<word>")
def _unknown(word: Candidate) -> str | None:
    pieces = list(PIECE.finditer(word.source.text, word.start, word.end))
    if len(pieces) > _LONGEST_NAME * (1 + is_han(word.text[0])):
        return None
    for piece in pieces:
        meanings = kinds_at(word.source.text, piece.start())
        if not piece[0].isalpha() or piece[0] in NUMERALS or not meanings <= _OF_A_NAME:
            return None
        if piece[0].isascii() and "plain" in meanings:
            return None
    return ""


rule("noun", "document|drafts|book|novel")(lambda: "")
same("noun", "<item|items>")


@rule("name", "<noun>", "noun <noun>")
def _name(noun: Candidate) -> str:
    """The workload that a name counts, or ""."""
    return "" if noun.text in spellings("drafts") else str(noun.value)


@rule("name", "<noun> measure")
def _ends_in_a_measure(noun: Candidate) -> str | None:
    return "" if noun.text.isascii() else None  # "Landing pages"


@rule("things", f"in-sum? <amount> {_COUNTER}? <name>", f"in-sum? <amount> {_COUNTER} <name>?")
def _count_first(count: Candidate, name: Candidate | None) -> Size:
    return Size(Fraction(0), "", count.value, (name and name.value) or None)


@rule("things", f"<name> in-sum? <amount> {_COUNTER}", f"<name> colon|by <number> {_COUNTER}?")
def _name_first(name: Candidate, count: Candidate) -> Size:
    return _count_first(count, name)


@rule("things", "<number> those-counted")
def _of_them(count: Candidate) -> Size:
    return _count_first(count, None)


@rule("things", "<things> by|of|with|each-of <things> each?", "<things> comma? for-one <things>")
@rule("things", "<things> comma? <things> for-one|each", "<things> comma? each with|of? <things>")
def _of_each(outer: Candidate, inner: Candidate) -> Marked | None:
    """A count of counts: "3 books of 20 chapters", "8 repos, 50 files per repo"."""
    if not is_sound(outer, inner) or inner.has(Assumed.CONVERSION):
        return None
    drafts = outer.value.drafts * inner.value.drafts
    return Marked(inner.value._replace(drafts=drafts), assumed(Assumed.CONVERSION))


rule("for-one", "per|article name", f"every {_COUNTER}", "every counter? name")(lambda: "")
rule("for-one", f"only-one {_COUNTER}", "singly")(lambda: "")
same("size-each", "<size> name? each", "<size> for-one", "for-one colon? <size>")
same("size-in-all", "<size> in-all", "in-sum <size>", "<size> share-out")


@rule("sized-things", "<things> of|by|at|each-of|with <size> each?", "<things> <size> of name")
@rule("sized-things", "<things> comma? at <size-each>")
def _of_a_size(things: Candidate, size: Candidate) -> Marked | None:
    """So many things of a size. It yields to a batch, which has its other readings."""
    if size.kind == "size" and size.followed_by & {"per", "article"}:
        return None  # It is a speed's.
    batch = size.value._replace(drafts=things.value.drafts, workload=things.value.workload)
    return Marked(batch, costs(GUESS))


@rule("all-things", "<things> comma? <size-each>", "<things> with|of <size> in each")
def _each_of_a_size(things: Candidate, size: Candidate) -> Marked | None:
    """The same with a word for "each", where a sentence has them side by side."""
    return _of_a_size(things, size) if names_the_same(size, things) else None


@rule("all-things", "<size> for each of owner|definite? <things>", "<size-each> comma|for <things>")
def _each_first(size: Candidate, things: Candidate) -> Marked | None:
    return _each_of_a_size(things, size)


@rule("all-things", "<things> comma|with? <size-in-all>")
def _in_all(things: Candidate, total: Candidate) -> Marked | None:
    size = shared_out(total.value, things.value.drafts or Fraction(1), is_needed=False)
    return (
        Marked(size._replace(workload=things.value.workload), costs(GUESS)) if size.drafts else None
    )


@rule("sized-things", "<size> name? by <things>")
def _size_first(size: Candidate, things: Candidate) -> Marked | None:
    return _of_a_size(things, size)


@rule("sized-things", "<amount> <size> name")
@rule("sized-things", f"<amount> {_COUNTER} <size> name")
def _length_inside(count: Candidate, size: Candidate) -> Marked | None:
    """The likes of "a dozen 5-page memos"."""
    is_inside = "-" in size.text or count.next < size.start
    return Marked(size.value._replace(drafts=count.value), costs(GUESS)) if is_inside else None


@rule("sized-things", "<size> name by <number>")
def _count_last(size: Candidate, count: Candidate) -> Marked:
    return Marked(size.value._replace(drafts=count.value), costs(GUESS))


@rule("runs", "check-label|checking? <repeats>")
def _repeated(repeats: Candidate) -> object:
    """So many times, unless that multiplies the next number."""
    is_a_product = "multiplied" in meanings_of(repeats.text.split()[-1])
    return None if is_a_product and starts_at(repeats.source, repeats.next) else repeats.value


@rule("labelled-check", "at|by <time> each")
def _at_so_long_each(time: Candidate) -> Time:
    return Time(time.value.seconds, Fraction(0), each_of=str(DEFAULT_BUDGET.workload))


same("labelled-check", "<time> lasting")
same("runs", "<number> counter? noun? run")
same("time-a-run", "every loop-noun <time>")
same("time-a-run", "<time> each|per-run", "<time> per|article run", "each|per-run <time>")


@rule("labelled-check", "<number|runs> by <time>", "<runs> of <time>")
@rule("labelled-check", "<runs> comma|of|at|by|colon? <time-a-run>")
def _several_runs(count: Candidate, time: Candidate) -> Marked | None:
    """So many runs of a check. With a letter, as in 2x5m, it could be drafts and tokens."""
    total = Time(count.value * time.value.seconds, Fraction(0))
    is_clear = count.kind == "runs" or time.value.form != "letter"
    is_whole = count.value.denominator == 1
    return Marked(total, assumed(Assumed.CONVERSION)) if is_whole and is_clear else None


@rule("labelled-check", "check-label|kind-of-check colon? <time> by <number>")
def _labelled_runs(time: Candidate, count: Candidate) -> Marked | None:
    """After a label, the 5m of "tests 5m x3" can only be a time."""
    total = Time(count.value * time.value.seconds, Fraction(0))
    is_runs = time.value.form == "letter" and count.value.denominator == 1
    return Marked(total, assumed(Assumed.CONVERSION)) if is_runs else None


@rule("labelled-check", "<time> by <number|runs>", "<time-a-run> comma|by|for? <runs>")
def _runs_last(time: Candidate, count: Candidate) -> Marked | None:
    """The same with the count last; but the 10 of "20m 10x6k" is no remainder of the time."""
    return _several_runs(count, time) if time.value.unit else None
