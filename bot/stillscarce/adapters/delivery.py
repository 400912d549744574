"""Carrying out everything that a command leads to, in the same order on every platform."""

import asyncio
from typing import Protocol

from stillscarce.adapters.courier import Courier
from stillscarce.adapters.journal import NO_JOURNAL, Journal
from stillscarce.adapters.live_previews import LivePreviews
from stillscarce.adapters.pacing import Priority
from stillscarce.app.dispatch import App
from stillscarce.caller import Caller, Place
from stillscarce.commands.outcome import Fate, Outcome, Posting, Sent
from stillscarce.i18n.words import words_for
from stillscarce.reply import Audience, Button, Card, Mode, Reply, block, code
from stillscarce.store.event_records import Copy
from stillscarce_core.refusal import Code

# An event's command that is older than this was meant for a moment that has passed.
LATE_SECONDS = 30
# The longest that a host waits for the next preview while a slow room takes its card.
_SLOW_ROOM_SECONDS = 3
_FINISH_SECONDS = 2


class Outlet(Protocol):
    """Where the replies to one message or press go. Each platform has its own."""

    async def respond(self, reply: Reply, journal: Journal = NO_JOURNAL) -> Sent:
        """Answer the caller, for the audience that the reply names."""

    async def post(self, place: Place, reply: Reply, journal: Journal) -> Sent:
        """Post an event's card for the whole room."""

    async def revise(self, reply: Reply) -> bool:
        """Edit the last private reply. False if that cannot be done, now or later."""


class Delivery:
    """Sends what a command led to: its cards, its reply and later edits of its preview."""

    def __init__(self, app: App, courier: Courier) -> None:
        self.courier = courier
        self._app = app
        self._previews = LivePreviews(app)
        self._posts: set[asyncio.Task[Sent]] = set()

    async def carry_out(self, outcome: Outcome, caller: Caller, outlet: Outlet) -> Sent:
        """Post an outcome's cards and send its reply. Returns how the first of those fared.

        Cards go first, so that a moderator is never told of one that did not arrive.
        """
        if outcome.previewed:
            self._previews.drop(outcome.previewed.run.id, caller)
        posting = outcome.posting
        is_answered = not posting or posting.is_the_reply
        sent = await (
            self._post(outcome, posting, outlet) if posting else outlet.respond(outcome.reply)
        )
        instead = None
        if sent.fate is not Fate.SHOWN and (posting or outcome.is_published):
            instead = await self._app.settle(outcome, sent.fate, caller)
        elif sent.fate is Fate.UNKNOWN and outcome.reply.replayable:
            instead = Outcome(_offer_again(outcome.reply))
        last = instead or outcome
        told = await outlet.respond(last.reply) if instead or not is_answered else sent
        if last.previewed and told.fate is Fate.SHOWN:
            self._previews.follow(last.previewed, caller, outlet.revise)
        return sent

    async def close(self) -> None:
        """Stop updating previews, and give the cards that are due a moment to go out."""
        await self._previews.close()
        await self.courier.finish(_FINISH_SECONDS)
        for post in self._posts:
            post.cancel()

    async def _post(self, outcome: Outcome, posting: Posting, outlet: Outlet) -> Sent:
        task = asyncio.create_task(self._post_each(outcome, posting, outlet))
        self._posts.add(task)
        task.add_done_callback(self._posts.discard)
        may_go_on = not (posting.is_sole or posting.is_the_reply or outcome.joining_room)
        await asyncio.wait([task], timeout=_SLOW_ROOM_SECONDS if may_go_on else None)
        return task.result() if task.done() else Sent(Fate.WAITING)

    async def _post_each(self, outcome: Outcome, posting: Posting, outlet: Outlet) -> Sent:
        async def send(copy: Copy, journal: Journal) -> Sent:
            if outcome.joining_room:
                return await self.courier.post(copy, journal)  # Proves the bot can post there.
            if posting.is_the_reply:
                return await outlet.respond(outcome.reply, journal)
            reply = await self._app.card_for(copy)
            return await outlet.post(copy.place, reply, journal) if reply.cards else Sent()

        sent, is_sole = Sent(), posting.is_sole or bool(outcome.joining_room)
        for card in posting.cards:
            sent = await self.courier.carry(card, posting.place, send, is_sole=is_sole)
        if not posting.cards:
            await self.courier.catch_up(posting.place)
        return sent


def priority_of(reply: Reply) -> Priority:
    """A reply's priority in the outbox: an event's cards and previews go ahead of answers."""
    is_of_an_event = reply.audience in (Audience.ROOM, Audience.PRIVATE)
    return Priority.EVENT if is_of_an_event else Priority.ANSWER


def _offer_again(reply: Reply) -> Reply:
    """A notice that a reply may not have arrived, with a button to send it again."""
    words = words_for(reply.cards[0].language)
    button = Button("again", words.plain("button-send-again"), reply.line, Mode.NEW)
    blocks = (block(words.text("not-confirmed"), (code(reply.line),)),)
    card = Card(words.language, blocks, ((button,),), preview=words.plain("not-confirmed-brief"))
    return Reply((card,), reply.line, audience=Audience.CALLER, replayable=True)


def remark(language: str, message_id: str) -> Reply:
    """A one-line reply to the caller that comes from the adapter, not from a command."""
    words = words_for(language)
    card = Card(language, (block(words.text(message_id)),), preview=words.plain(message_id))
    return Reply((card,), audience=Audience.CALLER)


def private_prompt(reply: Reply) -> Reply:
    """What the room sees instead of a private reply: a button that fetches it privately."""
    words = words_for(reply.cards[0].language)
    button = Button("dm", words.plain("button-open-dm"), reply.line, Mode.ACT)
    return Reply((Card(words.language, (block(words.text("live-open-dm")),), ((button,),)),))


def unless_chatter(outcome: Outcome) -> Outcome:
    """The outcome, or silence if the line was only small talk or no command.

    People reply to the bot's messages to talk to each other too.
    """
    reply = outcome.reply
    is_courtesy = reply.audience is Audience.CALLER and not reply.error
    return Outcome(Reply(())) if is_courtesy or reply.error == Code.UNKNOWN_COMMAND else outcome
