"""What a what-if is about: a step, or how much is written."""

from collections.abc import Sequence

from stillscarce_core.job import Fixed, Job
from stillscarce_core.reader.comparatives import DOWN, FASTER, SLOWER, UP
from stillscarce_core.reader.flows import names
from stillscarce_core.reader.flows.clauses import SUPPOSING, Clause
from stillscarce_core.reader.flows.notes import cannot_read
from stillscarce_core.reader.flows.tokens import MODEL, WRITES, Token, kinds
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.text import fold
from stillscarce_core.refusal import Code

_IDLE = (
    *kinds(
        "plain linking asks hedge carry-on other-set-up a-or-one owner question-mark question-word"
        " definite opens-on having to wanting human needs thanks greeting"
    ),
    *SUPPOSING,
    *UP,
    *DOWN,
    *FASTER,
    *SLOWER,
)
_OF_A_CHANGE = (
    *kinds("linking removing negation left-alone lowering raising"),
    *FASTER,
    *SLOWER,
)


def steps_meant(clause: Clause, job: Job) -> Sequence[int]:
    """The step that the clause names best; or with an "and" in it, every one that it names."""
    listed = names.all_meant_by(clause, job.names) if clause.has("list") else ()
    if len(listed) < 2:
        return names.meant_by(clause, job.names)
    if not _is_one_list(clause, " ".join(job.names[n] for n in listed)):
        raise cannot_read(Code.UNCLEAR_STEP, clause)
    return listed


def _is_one_list(clause: Clause, called: str) -> bool:
    """Whether no verb parts the names, as it does in "review is untouched and CI is halved"."""
    own, words = names.stems(fold(called)), [t for t in clause.tokens if t.is_word]
    places = [n for n, word in enumerate(words) if not own.isdisjoint(names.stems(word.text))]
    first, last = (places[0], places[-1]) if places else (0, 0)
    said = {word.text for word in (*words[:first], *words[last:][:2])}
    between = (words[n] for n in range(first, last) if n not in places)
    return not any(word.text not in said and _may_be_a_verb(clause, word) for word in between)


def _may_be_a_verb(clause: Clause, word: Token) -> bool:
    """Whether it is a word of change, or an unknown word that cannot describe the next name."""
    is_unknown = word.is_("word") and clause.after(word) in clause.all("list")
    return is_unknown or (word.is_(*_OF_A_CHANGE) and not word.is_("definite", "article"))


def the_only(clause: Clause, job: Job, kind: type) -> list[int]:
    """The index of the job's only step of this kind, in a list; otherwise it is refused.

    With no step named, a word such as "checking" can mean only the one step of its kind.
    """
    found = [n for n, step in enumerate(job.leaves) if isinstance(step, kind)]
    is_general = all(
        t.text in spellings("any-check") for t in clause.all("word", "checking", "tool")
    )
    is_fitting = kind is not Fixed or (clause.has("checking", "human") and is_general)
    if len(found) != 1 or not is_fitting:
        raise cannot_read(Code.UNCLEAR_STEP, clause)
    return found


def is_about_length(clause: Clause) -> bool:
    """Whether it speaks of how much is written, and not of a speed or a time."""
    is_said = clause.has("amount-written", "token") or (
        clause.has("as-many") and clause.has(*WRITES)
    )
    return is_said and not clause.has("speed-label", "period", "of-time")


def has_other_words(clause: Clause) -> bool:
    known = (*_IDLE, *MODEL, *WRITES, "at", "from", "instead-of", "no-time", "this-set-up")
    return any(token.is_word and not token.is_(*known) for token in clause.tokens)


def unit_after(clause: Clause, token: Token, *kinds: str) -> Token | None:
    """The unit of "2 more loops"."""
    cue = clause.after(token) if token.is_("count", "number") else None
    unit = clause.after(cue) if cue and cue.is_(*UP, *DOWN) else None
    return unit if unit and unit.is_(*kinds) else None
