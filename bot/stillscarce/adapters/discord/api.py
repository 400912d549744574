"""Discord's limits and errors, and the calls that answer an interaction.

Those calls are our own because discord.py sends a follow-up again after any server error, which can
post a card twice, and builds a whole message from each response.
"""

import json
import logging

import aiohttp
import discord

from stillscarce.adapters.discord.bodies import Body, Json
from stillscarce.adapters.http import NOT_RECEIVED, TROUBLES, multipart, new_session
from stillscarce.adapters.pacing import Allowance, Limit, Priority
from stillscarce.adapters.retries import Retrier, Trouble, Unconfirmed

log = logging.getLogger(__name__)

SEND_ERRORS = (discord.HTTPException, aiohttp.ClientError, OSError, Unconfirmed)

# Discord takes 50 requests a second in all, and 5 messages in 5 s in a channel. Neither limit
# counts the responses to interactions.
OVERALL = Limit(9, 0.2)
_CHANNEL: Allowance = {
    Priority.EVENT: (Limit(5, 5),),
    Priority.ANSWER: (Limit(4, 5),),
    Priority.COUNTER: (Limit(3, 5),),
}
ANSWER_SECONDS = 20.0
# Discord's name for the first response, or for the pressed message if that response was an update.
ORIGINAL = "@original"
_ATTEMPTS = 3
_AGENT = f"DiscordBot (https://github.com/Rapptz/discord.py {discord.__version__})"


class _Flooded(discord.HTTPException):
    """A 429 response, with the seconds that Discord asks us to wait."""

    seconds = 0.0


def allowance(chat: str) -> Allowance:
    """A channel's send limits, which are the same for every channel."""
    return _CHANNEL


def diagnose(error: Exception) -> Trouble | float:
    """The kind of trouble that an error is, or the seconds to wait after a flood limit."""
    if isinstance(error, _Flooded):
        return error.seconds
    status = error.status if isinstance(error, discord.HTTPException) else 0
    if isinstance(error, NOT_RECEIVED) or status in TROUBLES:
        return TROUBLES.get(status, Trouble.NOT_RECEIVED)
    is_silence = status >= 500 or isinstance(error, aiohttp.ClientError | OSError)
    return Trouble.NO_ANSWER if is_silence else Trouble.REFUSED


def describe(error: Exception) -> str:
    """An error in a form that is safe to log.

    It never has the error's own text, which can hold a URL with an interaction's token in it.
    """
    if isinstance(error, discord.HTTPException):
        return f"HTTP {error.status}, code {error.code}"
    return type(error).__name__


async def send_to_channel(
    client: discord.Client, channel_id: int, body: Body, message_id: int | None = None
) -> Json:
    """Post a message as the bot, or edit the one with `message_id`.

    discord.py follows the limits that Discord's headers announce.
    """
    method, path = ("PATCH", "/{message_id}") if message_id else ("POST", "")
    route = discord.http.Route(
        method,
        "/channels/{channel_id}/messages" + path,
        channel_id=channel_id,
        message_id=message_id,
    )
    files = [{"name": f.field, "filename": f.name, "value": f.content} for f in body.files]
    form = [{"name": "payload_json", "value": json.dumps(body.fields)}, *files]
    content: Json = {"form": form} if files else {"json": body.fields}
    message: Json = await client.http.request(
        route, **content, timeout=aiohttp.ClientTimeout(ANSWER_SECONDS)
    )
    return message


class InteractionApi:
    """The HTTP requests that answer an interaction, each retried where that is safe."""

    def __init__(self, root: str, retrier: Retrier) -> None:
        self._root = root
        self._retrier = retrier
        self._session: aiohttp.ClientSession | None = None

    async def respond(
        self,
        interaction: discord.Interaction,
        kind: discord.InteractionResponseType,
        body: Body,
        *,
        wants_message: bool = False,
    ) -> Json:
        """Send the first response. It is safe to repeat, since Discord takes only one."""
        path = f"interactions/{interaction.id}/{interaction.token}/callback"
        data = {"data": body.fields} if body.fields else {}
        first = body._replace(fields={"type": kind.value, **data})
        return await self._call("POST", path + "?with_response=true" * wants_message, first)

    async def offer(
        self, interaction: discord.Interaction, kind: discord.InteractionResponseType, body: Body
    ) -> None:
        """Respond with choices or a form. A failure is only logged, as nothing can mend it."""
        try:
            await self.respond(interaction, kind, body)
        except SEND_ERRORS as error:
            log.warning("Discord did not take a response: %s", describe(error))

    async def edit(
        self, interaction: discord.Interaction, body: Body, message_id: str = ORIGINAL
    ) -> Json:
        return await self._call("PATCH", f"{_webhook(interaction)}/messages/{message_id}", body)

    async def delete_original(self, interaction: discord.Interaction) -> None:
        await self._call("DELETE", f"{_webhook(interaction)}/messages/{ORIGINAL}", None)

    async def follow_up(self, interaction: discord.Interaction, body: Body) -> Json:
        """Send a further message. A public one may be an event's card, so is retried as one."""
        path, is_public = f"{_webhook(interaction)}?wait=true", not body.fields["flags"]
        return await self._call("POST", path, body, is_repeatable=False, is_of_an_event=is_public)

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _call(
        self,
        method: str,
        path: str,
        body: Body | None,
        *,
        is_repeatable: bool = True,
        is_of_an_event: bool = False,
    ) -> Json:
        return await self._retrier.call(
            lambda: self._retrier.watched(self._request(method, path, body)),
            is_repeatable=is_repeatable,
            is_of_an_event=is_of_an_event,
            attempts=_ATTEMPTS,
        )

    async def _request(self, method: str, path: str, body: Body | None) -> Json:
        self._session = self._session or new_session(
            headers={"User-Agent": _AGENT},
            timeout=aiohttp.ClientTimeout(ANSWER_SECONDS),
        )
        url = f"{self._root}/{path}"
        async with self._session.request(method, url, data=body and _payload(body)) as response:
            content = await response.read()
        is_json = content and response.content_type == "application/json"
        answer: Json = json.loads(content) if is_json else {}
        if response.status == 429 and "retry_after" in answer:
            flooded = _Flooded(response, answer)
            flooded.seconds = answer["retry_after"]
            raise flooded
        if not response.ok:
            raise discord.HTTPException(response, answer)
        return answer


def _webhook(interaction: discord.Interaction) -> str:
    return f"webhooks/{interaction.application_id}/{interaction.token}"


def _payload(body: Body) -> aiohttp.Payload:
    text = json.dumps(body.fields)
    if body.files:
        return multipart({"payload_json": text}, body.files)
    return aiohttp.BytesPayload(text.encode(), content_type="application/json")
