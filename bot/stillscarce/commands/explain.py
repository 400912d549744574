"""/explain: the distinctions that the field note draws."""

from contextlib import suppress

from stillscarce.commands.declaration import Choice, PureCommand, Query
from stillscarce.commands.shared import answers, phrases, topics
from stillscarce.commands.shared.topics import TOPICS, find_topic
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, Card, Reply, Span, block, code, headed, in_rows
from stillscarce_core.reader import reading
from stillscarce_core.reader.line import without_closing
from stillscarce_core.reader.questions.talk import NoCalculation
from stillscarce_core.reader.text import fold
from stillscarce_core.reader.typos import likely_word
from stillscarce_core.refusal import Refusal
from stillscarce_core.workloads import WORKLOADS

_TOPICS_PER_ROW = 3


def answer(query: Query) -> Reply:
    """Answer with a calculation if the text is one, or else its topic, or the list of topics."""
    question = without_closing(query.arguments)
    with suppress(NoCalculation, Refusal):
        return answers.present(reading.ask_after_a_command(query.arguments), query)
    if topic := find_topic(question):
        return topics.answer(topic, query)
    return Reply(query.cards(lambda words: _list(words, question)), "/explain", {"topic": None})


def _list(words: Words, question: str) -> Card:
    likely = likely_word(fold(question), TOPICS)
    listed = [topic for topic in TOPICS if topic not in WORKLOADS]
    rows = ((Span("• "), *words.text(f"topic-{topic}-title")) for topic in listed)
    blocks = (
        block(
            words.text("explain-no-match", question=phrases.quoted(question)) if question else None,
            words.text("likely-word", word=code(likely)) if likely else None,
        ),
        headed(words.text("explain-heading"), *rows),
        phrases.footer(
            words.text("explain-source", link=phrases.field_note_link(words)), "/explain"
        ),
    )
    buttons = [
        Button(f"t{index}", words.plain(f"topic-{topic}-button"), f"/explain {topic}")
        for index, topic in enumerate(listed)
    ]
    grid = in_rows(buttons, _TOPICS_PER_ROW)
    return Card(
        words.language, tuple(filter(None, blocks)), grid, preview=words.plain("explain-heading")
    )


def complete(typed: str, words: Words) -> tuple[Choice, ...]:
    """The topics that fit what has been typed, the best match first."""
    start, match = fold(typed).strip(), find_topic(typed)
    choices = {topic: Choice(words.plain(f"topic-{topic}-title"), topic) for topic in TOPICS}
    fitting = [
        topic for topic, choice in choices.items() if start in f"{topic} {fold(choice.label)}"
    ]
    return tuple(choices[topic] for topic in dict.fromkeys([*filter(None, [match]), *fitting]))


COMMAND = PureCommand(
    name="explain",
    answer=answer,
    keywords=tuple(TOPICS),
    complete=complete,
)
