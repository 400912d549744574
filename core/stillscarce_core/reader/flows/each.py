"""The words that make a step's amount one of many: "each", "per file", "a page"."""

from collections.abc import Sequence

from stillscarce_core.reader.flows.clauses import EACH, Clause
from stillscarce_core.reader.flows.counts import COUNTS
from stillscarce_core.reader.flows.tokens import SIZES, Token
from stillscarce_core.reader.lexicon import spellings

_MAY_SAY_EACH = (*EACH, "per-run", "article", "a-or-one")


def words_for_each(clause: Clause, amount: Token | None, clauses: Sequence[Clause]) -> list[Token]:
    """The clause's own words for "each", or else those of a neighbour."""
    found = _each_in(clause, amount) or _shared_each(clause, amount, clauses)
    return found or _one_of_them(clause, amount, clauses)


def _one_of_them(clause: Clause, amount: Token | None, clauses: Sequence[Clause]) -> list[Token]:
    """Chinese for "each" that is only "one", with the counting word of a count elsewhere."""
    if not amount or amount.text.isascii() or clause.has(*COUNTS):
        return []
    counts = (t.part for other in clauses for t in other.all(*COUNTS))
    counted = {word for count in counts for word in count.source.text[count.next :][:2]}
    for token in clause.tokens if counted else ():
        text = token.part.source.text[token.start :]
        if token.is_word and text[:1] in spellings("only-one") and text[1:2] in counted:
            return [token]
    return []


def _each_in(clause: Clause, amount: Token | None) -> list[Token]:
    """The word for "each", and its noun if it has one."""
    if not clause.has(*_MAY_SAY_EACH):
        return []
    for token in clause.all(*EACH, "per-run"):
        if (
            token.is_("per-measure")
            and token.text.split()[0] in spellings("article")
            and not _follows(token, amount, clause)
        ):
            continue
        if token.text == "/" and not (_follows(token, amount, clause) and clause.after(token)):
            continue
        noun = clause.after(token, "classifier", "count-word")
        has_noun = noun and noun.is_word and not token.is_("per-measure", "per-run")
        return [token, noun] if noun and has_noun else [token]
    article = clause.after(amount) if amount and amount.is_("time", *SIZES) else None
    noun = clause.after(article) if article and article.is_("article", "a-or-one") else None
    if (
        article
        and article.is_("a-or-one")
        and article is clause.tokens[-1]
        and not article.text.isascii()
    ):
        return [article]
    return [article, noun] if article and noun and noun is clause.tokens[-1] else []


def _shared_each(clause: Clause, amount: Token | None, clauses: Sequence[Clause]) -> list[Token]:
    """The words for "each" that a neighbouring clause shares with this one.

    They come last in "400 tokens in and 60 out per abstract", and first in "each 400 tokens in and
    60 out".
    """
    if not (amount and amount.is_(*SIZES)):
        return []
    for following in clauses[clauses.index(clause) + 1 :][:1]:
        if _is_paired(following) and (size := following.first(*SIZES)):
            return [token for token in _each_in(following, size) if token.start > size.start]
    for earlier in clauses[: clauses.index(clause)][-1:] if _is_paired(clause) else ():
        if size := earlier.first(*SIZES):
            return [token for token in _each_in(earlier, size) if token.start < size.start][:1]
    return []


def _is_paired(clause: Clause) -> bool:
    return clause.joint <= {"list", "plus", "bar", "none"} and clause.is_nameless


def _follows(token: Token, amount: Token | None, clause: Clause) -> bool:
    return amount is not None and clause.before(token, "hedge-after") is amount
