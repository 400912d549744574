"""/explain: the distinctions that the field note draws."""

import re
from functools import cache

from stillscarce.commands import phrases
from stillscarce.commands.declaration import Choice, PureCommand, Query
from stillscarce.i18n.negotiation import languages
from stillscarce.i18n.words import Words, words_for
from stillscarce.reply import Button, Card, Mode, Reply, block, code, headed
from stillscarce_core.reader.line import without_closing
from stillscarce_core.reader.text import fold
from stillscarce_core.reader.typos import likely_word

# Each topic, with a calculation that shows its point.
TOPICS = {
    "tokens": "/speed 100 1000 tokens check 0",
    "context": "/speed 100 1000000 tokens",
    "batching": "/streams 100 story",
    "parallel": "/streams 10000 coding",
    "amdahl": "/check all",
    "cost": "/speed 1000000 rehearsal price $20",
    "options": "/check 60 each",
    "judgment": "/speed all",
    "limits": "/check 1d science",
}
_TOPICS_PER_ROW = 3
# A keyword that ends in ? turns up in questions on any topic, so it decides only when alone.
_WEAK, _STRONG = 1, 100


def answer(query: Query) -> Reply:
    question = without_closing(query.arguments)
    topic = find_topic(question)
    if not topic:
        return Reply(query.cards(lambda words: _list(words, question)), "/explain", {"topic": None})
    line = f"/explain {topic}"
    return Reply(query.cards(lambda words: _topic(words, topic, line)), line, {"topic": topic})


def find_topic(question: str) -> str | None:
    """The topic whose keywords best match, or None if none does or two match equally."""
    text = fold(question)
    scores = dict.fromkeys(TOPICS, 0)
    for topic, pattern, weight in _keywords():
        if pattern.search(text):
            scores[topic] += weight
    best, second = sorted(scores.values(), reverse=True)[:2]
    return max(scores, key=scores.__getitem__) if best > second else None


@cache
def _keywords() -> tuple[tuple[str, re.Pattern[str], int], ...]:
    found = {
        (topic, fold(keyword.strip()))
        for topic in TOPICS
        for language in languages()
        for keyword in words_for(language).plain(f"topic-{topic}-keywords").split(",")
    }
    return tuple(
        (topic, _whole_word(keyword.rstrip("?")), _WEAK if keyword.endswith("?") else _STRONG)
        for topic, keyword in found
    )


def _whole_word(keyword: str) -> re.Pattern[str]:
    if not keyword.isascii():
        return re.compile(re.escape(keyword).replace(r"\ ", " ?"))
    return re.compile(rf"(?<![a-z]){re.escape(keyword)}(?:'?s)?(?![a-z])")


def _topic(words: Words, topic: str, line: str) -> Card:
    title = words.text(f"topic-{topic}-title")
    blocks = (
        headed(title, words.text(f"topic-{topic}-body")),
        block(words.text("explain-see", line=code(TOPICS[topic]))),
        phrases.footer(words.text("explain-source", link=phrases.field_note_link(words)), line),
    )
    buttons = (
        Button("see", words.plain("button-see-numbers"), TOPICS[topic], Mode.NEW),
        Button("all", words.plain("button-all-topics"), "/explain"),
    )
    return Card(words.language, blocks, (buttons,), preview=words.plain(f"topic-{topic}-title"))


def _list(words: Words, question: str) -> Card:
    likely = likely_word(fold(question), TOPICS)
    rows = (
        words.text("explain-row", topic=code(topic), title=words.plain(f"topic-{topic}-title"))
        for topic in TOPICS
    )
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
        for index, topic in enumerate(TOPICS)
    ]
    grid = tuple(
        tuple(buttons[i : i + _TOPICS_PER_ROW]) for i in range(0, len(buttons), _TOPICS_PER_ROW)
    )
    return Card(
        words.language, tuple(filter(None, blocks)), grid, preview=words.plain("explain-heading")
    )


def complete(typed: str, words: Words) -> tuple[Choice, ...]:
    start, match = fold(typed).strip(), find_topic(typed)
    choices = {topic: Choice(words.plain(f"topic-{topic}-title"), topic) for topic in TOPICS}
    fitting = [
        topic for topic, choice in choices.items() if start in f"{topic} {fold(choice.label)}"
    ]
    return tuple(choices[topic] for topic in dict.fromkeys([*filter(None, [match]), *fitting]))


COMMAND = PureCommand(
    name="explain",
    answer=answer,
    examples=("amdahl", "is a big context window fast?"),
    keywords=tuple(TOPICS),
    complete=complete,
)
