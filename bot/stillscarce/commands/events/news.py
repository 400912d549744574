"""Confirming what a room was told, and taking back what it was not."""

from stillscarce.commands.declaration import Request
from stillscarce.commands.events.stepping import where_it_stands
from stillscarce.commands.outcome import Fate, News, Sent
from stillscarce.commands.refusals import refuse
from stillscarce.reply import Reply
from stillscarce.store import Store
from stillscarce_core.refusal import Code, Refusal

_REMARKS = {Fate.LOST: "not-posted", Fate.HIDDEN: "not-public", Fate.UNKNOWN: "not-confirmed"}


async def settle(request: Request, news: News, sent: Sent) -> Reply | None:
    """What to tell the moderator instead of the usual reply, if the room may have missed it."""
    if sent.fate is Fate.SHOWN:
        await _confirm(request.store, news, sent.message_id)
        return None
    await (_leave_in_doubt if sent.fate is Fate.UNKNOWN else _take_back)(request.store, news)
    if news.moved:
        return await where_it_stands(request, news.moved, _REMARKS[sent.fate])
    refusal = Refusal(Code.NOT_POSTED, detail=_REMARKS[sent.fate])
    return refuse(refusal, request.preferences.for_caller)


async def _confirm(store: Store, news: News, message_id: str) -> None:
    if news.opened and message_id:
        await store.sql.polls.set_message(news.opened, message_id)
    if news.closed:
        await store.sql.polls.settle(news.closed, was_shown=True)
    if news.moved:
        await store.sql.runs.confirm(news.moved)


async def _take_back(store: Store, news: News) -> None:
    if news.opened:
        await store.sql.polls.discard(news.opened)
    if news.closed:
        await store.sql.polls.settle(news.closed, was_shown=False)
    if news.moved:
        await store.sql.runs.take_back(news.moved, to=news.moved.position - 1)


async def _leave_in_doubt(store: Store, news: News) -> None:
    """The changes stand, so that a card which did arrive works, and they can be told again."""
    if news.closed:
        await store.sql.polls.abandon_reveal(news.closed)
    if news.moved:
        await store.sql.runs.abandon_post(news.moved)
