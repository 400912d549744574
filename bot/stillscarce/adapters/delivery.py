"""Carrying out everything that a command leads to, in the same order on every platform."""

from collections.abc import Callable
from typing import Protocol

from stillscarce.adapters.pacing import Priority
from stillscarce.app.dispatch import App
from stillscarce.caller import Caller, Place
from stillscarce.commands.outcome import Fate, Outcome, Sent
from stillscarce.i18n.words import words_for
from stillscarce.reply import Audience, Button, Card, Mode, Reply, block, code
from stillscarce.store.records import Poll
from stillscarce_core.refusal import Code

# An event's command that is older than this was meant for a moment that has passed.
LATE_SECONDS = 30


class Outlet(Protocol):
    async def respond(self, reply: Reply) -> Sent: ...

    async def post(self, place: Place, reply: Reply) -> Sent: ...


class Delivery:
    """`recount` is given a vote, and the id of its message, when its count is out of date."""

    def __init__(
        self, app: App, recount: Callable[[Poll, str], None] = lambda poll, message_id: None
    ) -> None:
        self._app = app
        self._recount = recount

    async def carry_out(
        self, outcome: Outcome, caller: Caller, outlet: Outlet, pressed_id: str = ""
    ) -> Sent:
        """The post goes first, so that a moderator is never told of one that did not arrive."""
        reply, post, poll = outcome.reply, outcome.post, outcome.counter
        sent = await (outlet.post(post.place, post.reply) if post else outlet.respond(reply))
        instead = await self._app.settle(outcome.news, sent, caller) if outcome.news else None
        if poll and (message_id := poll.message_id or ("" if post else pressed_id)):
            self._recount(poll, message_id)
        if instead or post:
            await outlet.respond(instead or reply)
        elif sent.fate is Fate.UNKNOWN and reply.replayable:
            await outlet.respond(_offer_again(reply))
        return sent


def priority_of(reply: Reply) -> Priority:
    is_of_an_event = reply.audience in (Audience.ROOM, Audience.MODERATOR)
    return Priority.EVENT if is_of_an_event else Priority.ANSWER


def _offer_again(reply: Reply) -> Reply:
    words = words_for(reply.cards[0].language)
    button = Button("again", words.plain("button-send-again"), reply.line, Mode.NEW)
    blocks = (block(words.text("not-confirmed"), (code(reply.line),)),)
    card = Card(words.language, blocks, ((button,),), preview=words.plain("not-confirmed-brief"))
    return Reply((card,), reply.line, audience=Audience.CALLER, replayable=True)


def remark(language: str, message_id: str) -> Reply:
    """A line from the adapter itself."""
    words = words_for(language)
    card = Card(language, (block(words.text(message_id)),), preview=words.plain(message_id))
    return Reply((card,), audience=Audience.CALLER)


def doorway(reply: Reply) -> Reply:
    """What the room sees instead of a moderator's reply: a button that fetches it privately."""
    words = words_for(reply.cards[0].language)
    button = Button("dm", words.plain("button-open-dm"), reply.line, Mode.ACT)
    return Reply((Card(words.language, (block(words.text("live-open-dm")),), ((button,),)),))


def unless_chatter(outcome: Outcome) -> Outcome:
    """People reply to the bot's messages to talk to each other too. That gets no answer."""
    reply = outcome.reply
    is_courtesy = reply.audience is Audience.CALLER and not reply.error
    return Outcome(Reply(())) if is_courtesy or reply.error == Code.UNKNOWN_COMMAND else outcome
