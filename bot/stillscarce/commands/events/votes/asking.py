"""From what a moderator types after /guess or /poll to a question, and to a new vote on it."""

from contextlib import suppress
from typing import Any, NamedTuple

from stillscarce.caller import Place
from stillscarce.commands.events.votes import guesses, opinions
from stillscarce.commands.events.votes.question import Question
from stillscarce.store.event_records import Poll
from stillscarce.store.records import new_id
from stillscarce_core import Calculation
from stillscarce_core.reader.candidates import Unread
from stillscarce_core.reader.lexicon import spellings
from stillscarce_core.reader.line import split_line, without_closing
from stillscarce_core.reader.outcomes import Assumption, Understood
from stillscarce_core.reader.questions.sentence import read_sentence
from stillscarce_core.reader.questions.talk import NoCalculation
from stillscarce_core.reader.reading import CHECK, ask, understand
from stillscarce_core.refusal import Code, Refusal

COMMAND_NAMES = ("guess", "poll")


class Asked(NamedTuple):
    """A question that was read. `line` is the whole canonical line, with /guess or /poll."""

    line: str
    assumptions: tuple[Assumption, ...] = ()


def read(command: str, arguments: str, *, is_strict: bool = False) -> Asked:
    """Read what follows /guess or /poll, or refuse it.

    If it `is_strict`, a guess must be a command's line, and no sentence.
    """
    if command == "poll":
        return Asked(opinions.read_poll(arguments))
    line = (
        arguments.removeprefix(guesses.TOTAL) if arguments.startswith(f"{guesses.TOTAL}/") else ""
    )
    try:
        understood = _calculation(line or arguments, is_strict)
    except Refusal as refusal:
        if refusal.code is not Code.UNKNOWN_COMMAND:
            offers = (line for line in refusal.suggestions if "all" not in line.split())
            refusal.suggestions = tuple(f"/guess {line}" for line in offers)
            raise
    else:
        if unknown := guesses.unknown_in(understood.value):
            is_a_job = unknown.comparison and isinstance(understood.value, Calculation)
            total = guesses.TOTAL * bool(is_a_job and (line or _asks_how_long(arguments)))
            return Asked(f"/guess {total}{understood.line}", understood.assumptions)
    raise Refusal(Code.WRONG_COMMAND, arguments, ("/guess /check 60",), "guess")


def new_poll(line: str, place: Place, languages: tuple[str, ...], run_id: str | None) -> Poll:
    """A poll, not yet stored, for an `Asked`'s line. A guess gets its random choices here."""
    subject, choices = _subject_of(line), list[str](opinions.WAITING_CHOICES)
    if subject != line:
        choices = [f"{choice:f}" for choice in guesses.new_choices(subject)]
    elif line != opinions.WAITING:
        choices = [str(number) for number in range(1, len(opinions.parts_of(line)))]
    return Poll(new_id(), place, subject, tuple(choices), languages, run_id)


def question_of(poll: Poll) -> Question:
    """The question that a stored poll asks, with its choices."""
    return question_for(poll.line, poll.choices)


def question_for(line: str, choices: tuple[str, ...] = ()) -> Question:
    """The question for a canonical line. A guess has no choices until it is a vote."""
    if line == opinions.WAITING:
        return opinions.Waiting()
    if line.startswith("/poll "):
        return opinions.OwnPoll(line)
    return guesses.Guess(_subject_of(line), choices)


def line_of(poll: Poll) -> str:
    """The /guess or /poll line that asks a poll's question."""
    return poll.line if poll.line.startswith("/poll ") else f"/guess {poll.line}"


def _subject_of(line: str) -> str:
    return line.removeprefix("/guess ")


def _calculation(arguments: str, is_strict: bool) -> Understood[Any]:
    """Read the calculation to guess at. With no command, it is a /check line if it reads as one."""
    typed = split_line(arguments)
    if typed.has_slash and (typed.command != "check" or without_closing(typed.arguments)):
        return understand(typed)
    rest = without_closing(typed.arguments if typed.command == "check" else arguments)
    try:
        return CHECK.read(rest or "60", or_sentence=False)
    except Refusal as refusal:
        if is_strict or (refusal.suggestions and refusal.code is not Code.UNKNOWN_WORD):
            raise
        with suppress(NoCalculation):
            return understand(typed) if typed.command == "flow" else ask(arguments)
        if len(arguments.split()) > 2 and not any(map(str.isdigit, arguments)):
            raise Refusal(Code.UNKNOWN_COMMAND) from None
        raise


def _asks_how_long(text: str) -> bool:
    with suppress(Unread):
        asked = () if text.startswith("/") else read_sentence(text).all("asks:time")
        return any(cue.text in spellings("how-long") for cue in asked)
    return False
