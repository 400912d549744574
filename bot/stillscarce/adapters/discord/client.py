"""discord.py's client, set up so that nothing Discord sends can cost the token."""

import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from typing import Any

import discord
import yarl
from discord.gateway import DiscordWebSocket

from stillscarce.adapters.pacing import Clock, Limit, seconds_until_room
from stillscarce.settings.model import Settings

log = logging.getLogger(__name__)

_LOGINS = Limit(10, 30 * 60)


class TooManyLogins(Exception):
    """Raised in place of a login that would go over the limit."""


class Logins:
    """Limits how often this process logs in to the gateway.

    Discord resets a token after 1,000 logins in a day. All replicas together make under half.
    """

    def __init__(self, settings: Settings, clock: Clock) -> None:
        shards = settings.discord_shard_count or 1
        own = len(settings.discord_shard_ids) or shards
        self._limit = _LOGINS._replace(most=max(2 * own, _LOGINS.most * own // shards))
        self._clock = clock
        self._made: deque[float] = deque(maxlen=self._limit.most)

    @property
    def seconds_to_wait(self) -> float:
        return seconds_until_room([self._clock.now() - made for made in self._made], (self._limit,))

    def count_for(self, client: discord.Client) -> None:
        """Hook the client, so that each of its logins is counted, or refused if over the limit.

        The library logs in again by itself too, so each login is counted where it is made.
        """
        usual_pause = client.before_identify_hook

        async def before_login(shard_id: int | None, *, initial: bool = False) -> None:
            if self.seconds_to_wait:
                raise TooManyLogins
            self._made.append(self._clock.now())
            await usual_pause(shard_id, initial=initial)

        client.before_identify_hook = before_login  # type: ignore[method-assign]


def new_client(settings: Settings) -> discord.Client:
    """A client with no privileged intents, which skips any event that it cannot read."""
    # discord.py offers no other way to use a proxy's or a stand-in's address.
    discord.http.Route.BASE = settings.discord_api_url
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)
    logging.getLogger("discord.client").addFilter(_is_not_about_voice)
    options: dict[str, Any] = {
        "intents": discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
        "allowed_mentions": discord.AllowedMentions.none(),
        "max_messages": None,
    }
    if count := settings.discord_shard_count:
        shard_ids = list(settings.discord_shard_ids or range(count))
        client: discord.Client = discord.AutoShardedClient(
            shard_count=count, shard_ids=shard_ids, **options
        )
    else:
        client = discord.Client(**options)
    # The library drops its connection over one event that it cannot read, and has no hook for it.
    parsers = client._connection.parsers
    for name in parsers.keys() - {"READY"}:
        parsers[name] = partial(_read_or_skip, name, parsers[name])
    return client


def _is_not_about_voice(record: logging.LogRecord) -> bool:
    return "voice will NOT be supported" not in str(record.msg)


def _read_or_skip(name: str, parse: Callable[[Any], None], data: Any) -> None:
    try:
        parse(data)
    except Exception as error:
        log.warning("Skipped a %s event that could not be read (%s)", name, type(error).__name__)
