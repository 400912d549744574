"""From what the reader understood to its answer, whichever command it was typed after."""

from dataclasses import replace
from typing import Any

from stillscarce.commands import calculator, flow
from stillscarce.commands.calculator import conversion, streams
from stillscarce.commands.declaration import Query
from stillscarce.commands.shared import assumptions, topics
from stillscarce.reply import Reply
from stillscarce_core import Calculation, Flow, Refusal, Streams
from stillscarce_core.reader.outcomes import Understood
from stillscarce_core.reader.reading import Reader, or_as_a_follow_up


def present(understood: Understood[Any], query: Query) -> Reply:
    """The reply for whatever the reader understood, with its assumptions stated."""
    match understood.value:
        case Calculation():
            reply = calculator.answer(understood, query)
        case Streams():
            reply = streams.answer(understood, query)
        case Flow():
            reply = flow.answer(understood, query)
        case _:
            reply = conversion.answer(understood, query)
    return assumptions.stated(replace(reply, follows=understood.line), understood.assumptions)


def calculate(reader: Reader, query: Query) -> Reply:
    """Read a calculator's arguments and answer them. A question about an idea gets its topic."""
    try:
        understood = reader.read(query.arguments, or_sentence=not query.is_strict)
        if query.sentence and query.last and not isinstance(understood.value, Flow):
            understood = or_as_a_follow_up(understood, query.sentence, query.last)
        return present(understood, query)
    except Refusal as refusal:
        topic = topics.find_topic(query.arguments, decisive=True) if refusal.is_idea else None
        if not topic:
            raise
        return topics.answer(topic, query)
