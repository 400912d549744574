"""/flow: the note's arithmetic on a member's own workflow."""

from stillscarce.commands import answers, phrases
from stillscarce.commands.declaration import PureCommand, Query
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, Card, Mode, Reply, block, code, headed
from stillscarce_core.reader.line import without_closing
from stillscarce_core.reader.reading import FLOW


def answer(query: Query) -> Reply:
    if not without_closing(query.arguments):
        return Reply(query.cards(_lesson), "/flow", {})
    return answers.calculate(FLOW, query)


def _lesson(words: Words) -> Card:
    example = f"/flow {words.plain('flow-example')}"
    blocks = (
        headed(
            words.text("flow-lesson-heading"), words.text("flow-lesson-intro"), (code(example),)
        ),
        block(words.text("flow-usage")),
        phrases.footer(words.text("flow-footer"), "/flow"),
    )
    buttons = (
        Button("try", words.plain("button-try-example"), example),
        Button("own", words.plain("button-flow-form"), "/flow", Mode.FORM),
    )
    return Card(words.language, blocks, (buttons,), preview=words.plain("flow-summary"))


COMMAND = PureCommand(
    name="flow",
    answer=answer,
    examples=(
        "30k tokens at 80, CI 6m, review 20m, 3 loops, 10x",
        "plan 5k tokens at 50, code 20k tokens, tests 90s, to 500",
    ),
    keywords=("tokens", "at", "loops", "once", "to", "price"),
    has_form=True,
)
