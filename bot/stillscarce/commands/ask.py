"""/ask, and any message that is no command: a question in plain words."""

from stillscarce.commands.declaration import Choice, PureCommand, Query
from stillscarce.commands.shared import answers, phrases, topics
from stillscarce.i18n.words import Words
from stillscarce.reply import Audience, Card, Reply, block, headed
from stillscarce_core.reader import reading
from stillscarce_core.reader.questions.talk import NoCalculation, Talk
from stillscarce_core.refusal import Code, Refusal


def answer(query: Query) -> Reply:
    """Answer a sentence as a calculation, a greeting, thanks or a topic; or else refuse it."""
    if not query.arguments:
        return greeting(query)
    try:
        last = reading.subject_of(query.last)
        return answers.present(reading.ask(query.arguments, last), query)
    except NoCalculation as other:
        talk = other.talk
    if talk is Talk.GREETING:
        return greeting(query)
    if talk is Talk.THANKS:
        return Reply(query.cards(_welcome), "/ask thanks", {}, audience=Audience.CALLER)
    if talk is Talk.FIGURES:
        raise Refusal(Code.UNKNOWN_COMMAND, query.arguments, detail="change")
    if topic := topics.find_topic(query.arguments, decisive=True, is_question=talk is Talk.IDEA):
        return topics.answer(topic, query)
    raise Refusal(Code.UNKNOWN_COMMAND, query.arguments, detail="text")


def greeting(query: Query) -> Reply:
    """The reply that introduces the bot, with questions to try."""

    def compose(words: Words) -> Card:
        blocks = (
            headed(
                words.text("greeting"),
                words.text("help-intro", link=phrases.field_note_link(words)),
            ),
            phrases.things_to_ask(words),
            phrases.footer(words.text("greeting-footer"), "/help"),
        )
        return Card(
            words.language, blocks, phrases.things_to_press(words), preview=words.plain("greeting")
        )

    return Reply(query.cards(compose), "/help", {}, audience=Audience.CALLER)


def _welcome(words: Words) -> Card:
    blocks = (block(words.text("thanks")), phrases.signed(words, "/ask thanks"))
    return Card(words.language, blocks, preview=words.plain("thanks"))


def _presets(words: Words) -> tuple[Choice, ...]:
    return tuple(Choice(question, question) for question, _ in phrases.things_to_try(words))


COMMAND = PureCommand(
    name="ask",
    answer=answer,
    presets=_presets,
    needs_line=True,
)
