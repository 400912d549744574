"""/flow: the note's arithmetic on a member's own workflow."""

from stillscarce.commands.declaration import PureCommand, Query
from stillscarce.commands.flow import saved
from stillscarce.commands.flow.illustrations import SHAPES, illustration
from stillscarce.commands.shared import answers, phrases
from stillscarce.i18n.words import Words
from stillscarce.reply import Button, Card, Mode, Reply, block, code, headed
from stillscarce_core import Flow
from stillscarce_core.flow_line import clauses_of
from stillscarce_core.reader.line import without_closing
from stillscarce_core.reader.reading import FLOW


def answer(query: Query) -> Reply:
    """Answer a flow. With no arguments, show how to write one."""
    if not without_closing(query.arguments):
        return Reply(query.cards(_guided_start), "/flow", {})
    return answers.calculate(FLOW, query)


def _guided_start(words: Words) -> Card:
    lines = {shape: illustration(words, shape) for shape in SHAPES}
    shapes = (
        block(words.text(f"flow-shape-{shape}"), (code(line),)) for shape, line in lines.items()
    )
    blocks = (
        headed(words.text("flow-lesson-heading"), words.text("flow-lesson-intro")),
        *shapes,
        block(words.text("flow-lesson-next")),
        phrases.signed(words, "/flow", "extension"),
    )
    buttons = (
        tuple(Button(s, words.plain(f"flow-shape-{s}-button"), line) for s, line in lines.items()),
        (Button("own", words.plain("button-flow-form"), "/flow", Mode.FORM),),
    )
    return Card(words.language, blocks, buttons, preview=words.plain("flow-summary"))


def _one_clause_a_line(arguments: str) -> str:
    """A flow's arguments laid out for the form, unless that would make them longer."""
    flow = FLOW.read(arguments, or_sentence=False).value
    text = "\n".join(clauses_of(flow)) if isinstance(flow, Flow) else arguments
    return text if len(text) <= len(arguments) else arguments


COMMAND = PureCommand(
    name="flow",
    answer=answer,
    keywords=("tokens", "at", "loops", "once", "while", "deadline", "to", "price", "save"),
    has_form=True,
    form_text=_one_clause_a_line,
    keeping=saved.COMMAND,
)
