"""Which calculator a sentence asks for, and the one thing that it may still lack."""

from stillscarce_core.conversion import Conversion
from stillscarce_core.measures import TOKENS_IN
from stillscarce_core.reader.candidates import Candidate, Rate, Slot
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.questions.placing import Placing, cannot_read, spanning
from stillscarce_core.reader.questions.sentence import NAMES
from stillscarce_core.reader.questions.talk import NoCalculation, Talk
from stillscarce_core.refusal import Code


def lead(p: Placing) -> Slot:
    """The slot of the answer's first value, which stands for its command."""
    s, parts = p.sentence, p.parts
    if Slot.STREAMS in parts or (p.lead is Slot.STREAMS and Slot.CHECK not in parts):
        return Slot.STREAMS
    is_a_rate = Slot.CHECK in parts and isinstance(parts[Slot.CHECK].value, Rate)
    is_judged = is_a_rate or Slot.EACH in parts or Slot.REVIEWERS in parts
    if Slot.PERIOD in parts and (asked := s.all("asks:amount")):
        is_in_tokens = s.is_(s.after(asked[0]), "token") and not is_judged
        is_written = s.beside(asked[0], "writing") or is_in_tokens
        is_written = is_written or not (is_judged or _speaks_of_checking(p))
        return Slot.SPEED if is_written else Slot.CHECK
    is_only_stated = p.lead is Slot.SPEED and not (p.follows or is_a_rate or s.has("asks"))
    if is_judged and not is_only_stated:
        return Slot.CHECK
    if p.lead and p.lead is not Slot.STREAMS:
        return p.lead
    is_about_writing = p.knows(Slot.PERIOD) or (s.has("asks:time") and Slot.SPEED in parts)
    return Slot.CHECK if Slot.CHECK in parts and not is_about_writing else Slot.SPEED


def unit_asked(p: Placing, last: object) -> str | None:
    """The measure to convert into, if that is all that is asked."""
    s = p.sentence
    if p.parts.keys() - {Slot.BUDGET, Slot.RATIO} or s.has("asks:time", "asks:cost", "checking"):
        return None
    if not p.knows(Slot.BUDGET) or (Slot.PERIOD in p.earlier and not p.parts):
        return None
    units = [part for part in s.all("measure", "token") if part not in p.spent]
    asked = [str(part.value) for part in units if part.value in TOKENS_IN]
    budget = p.parts.get(Slot.BUDGET)
    is_its_own = s.has("supposing-word") or (budget and [budget.value.measure] == asked[:1])
    if is_its_own and not s.has("asks:amount", "in") and not isinstance(last, Conversion):
        return None  # The unit only labels its own amount: "words down to 2000 words".
    if asked and (s.has("asks:amount", "in", "to") or isinstance(last, Conversion)):
        return asked[0]
    if isinstance(last, Conversion) and not s.has("asks"):
        return last.unit
    return None


def refuse_if_incomplete(p: Placing) -> None:
    """Raise `Unread` if a quantity has no slot, or one that is needed is missing.

    Raises `NoCalculation` if there is nothing to calculate.
    """
    s, asked = p.sentence, next(iter(p.sentence.all("asks")), None)
    if p.left:
        figure = p.with_its_noun(p.left[0])
        is_bare = figure.kind == "bare"
        raise cannot_read(Code.AMBIGUOUS, figure, "role" if is_bare else "idle")
    if thing := _thing_of_unknown_length(p):
        raise cannot_read(Code.MISSING_VALUE, thing, "length")
    for how_many in s.all("asks:amount"):
        if (
            (noun := s.after(how_many))
            and s.is_(noun, "reviewer", "stream")
            and not s.is_(noun, "checking")
        ):
            raise cannot_read(Code.UNKNOWN_WORD, spanning(None, how_many, noun), "sentence")
    if not p.parts and not p.follows and not s.has("asks:time"):
        raise NoCalculation(Talk.IDEA)
    has_no_pace = not p.knows(Slot.CHECK) and _speaks_of_checking(p)
    missing = {
        "rate-of-pay": s.has("asks:cost") and not p.knows(Slot.PRICE) and not s.has("asks:time"),
        "deadline": s.has("asks:speed")
        and s.has("needs")
        and not p.knows(Slot.WITHIN, Slot.CHECK)
        and not s.has("checking"),
        "pace": (
            has_no_pace
            and (Slot.PERIOD in p.parts or (s.has("asks:time") and Slot.SPEED not in p.parts))
        )
        or (Slot.REVIEWERS in p.parts and not p.knows(Slot.CHECK)),
        "subject": not p.parts and not p.follows,
    }
    for detail, is_missing in missing.items():
        if is_missing:
            raise cannot_read(Code.MISSING_VALUE, asked or s.parts[0], detail)


def _speaks_of_checking(p: Placing) -> bool:
    """Whether the sentence has a word that means checking here.

    A person "gets through" drafts by checking them, and a machine by writing them.
    """
    cues = p.sentence.all("checking")
    return any(
        Slot.SPEED not in p.parts or cue.text not in spellings("either-work") for cue in cues
    )


def _thing_of_unknown_length(p: Placing) -> Candidate | None:
    """An unknown word where the thing to be written would stand, as in "write my proposal"."""
    s = p.sentence
    budget = p.parts.get(Slot.BUDGET)
    # "My app" is whose it is, not the note's forty app drafts.
    is_theirs = budget and budget.kind in NAMES and s.is_(s.before(budget), "owner")
    if (budget and not is_theirs) or Slot.PERIOD in p.parts:
        return None
    for word in (*s.unknown, *s.all("document")):
        before = s.before(word)
        is_a_thing = s.is_(before, "owner", "for") or (
            s.is_(before, "asks") and s.is_(s.word_before(word), "a-or-one")
        )
        is_its_object = s.is_(before, "writing") or (
            is_a_thing and s.beside(word, "asks", "writing")
        )
        if (is_its_object or s.is_(word, "document")) and not s.beside(word, "checking"):
            return word if not p.follows or s.is_(before, "owner", "writing") else None
    return None
