"""Staying connected to Discord's gateway."""

import asyncio
import logging
from typing import Any

import discord
import yarl
from discord.gateway import DiscordWebSocket

from stillscarce.adapters.delivery import Refresher
from stillscarce.adapters.discord import chat, messages
from stillscarce.adapters.discord.callers import Callers
from stillscarce.adapters.discord.interactions import Interactions
from stillscarce.adapters.discord.registration import slash_commands
from stillscarce.adapters.platform import Rejected, Services, State, backoff
from stillscarce.caller import Place
from stillscarce.reply import Reply
from stillscarce.settings import TOKEN_SOURCES, Settings

log = logging.getLogger(__name__)

TOKEN_REJECTED = f"Discord rejected the token. {TOKEN_SOURCES['DISCORD_TOKEN']}"

_AUTHENTICATION_FAILED = 4004
_FATAL_CLOSE_CODES = range(4010, 4015)
_COUNTER_SECONDS = 2.0
_STEADY_SECONDS = 120


def new_client(settings: Settings) -> discord.Client:
    # discord.py offers no other way to use a proxy's or a stand-in's address.
    discord.http.Route.BASE = settings.discord_api_url
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    options: dict[str, Any] = {
        "intents": discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
        "allowed_mentions": discord.AllowedMentions.none(),
        "max_messages": None,
    }
    if not settings.discord_shard_count:
        return discord.Client(**options)
    shard_ids = list(settings.discord_shard_ids or range(settings.discord_shard_count))
    return discord.AutoShardedClient(
        shard_count=settings.discord_shard_count, shard_ids=shard_ids, **options
    )


class DiscordPlatform:
    name = "discord"

    def __init__(self, settings: Settings, services: Services) -> None:
        self.state = State.CONNECTING
        self.has_logged_in = False
        self._settings = settings
        self._services = services
        self._client = new_client(settings)
        self._callers = Callers(settings.discord_moderator_roles)
        self._refresher = Refresher(self._edit, _COUNTER_SECONDS)
        self._interactions = Interactions(services, self._callers, self._refresher)
        self._shards_up: set[int | None] = set()
        # Of several processes, the one with shard 0 registers the commands.
        self._must_register = 0 in (settings.discord_shard_ids or (0,))

    async def listen(self) -> None:
        delays, clock = backoff(), asyncio.get_running_loop().time
        while True:
            started = clock()
            try:
                await self._connect()
            except discord.LoginFailure:
                raise Rejected(TOKEN_REJECTED) from None
            except discord.PrivilegedIntentsRequired:
                raise Rejected("Discord refused the connection's intents (code 4014).") from None
            except Exception as error:
                _reject_if_fatal(error)
                log.warning(
                    "Discord cannot be reached (%s); trying again", messages.describe(error)
                )
            self.state = State.CONNECTING
            self._shards_up.clear()
            await self._client.close()
            self._client = new_client(self._settings)
            # Too many logins in a day cost the token, so only a steady connection resets the wait.
            delays = backoff() if clock() - started > _STEADY_SECONDS else delays
            await asyncio.sleep(next(delays))

    async def close(self) -> None:
        await self._refresher.flush()
        await self._client.close()

    async def _connect(self) -> None:
        client = self._client
        sharded = "shard_" if self._settings.discord_shard_count else ""
        listeners = {
            "interaction": self._on_interaction,
            "message": self._on_message,
            f"{sharded}connect": self._on_up,
            f"{sharded}resumed": self._on_up,
            f"{sharded}disconnect": self._on_down,
        }
        for event, listener in listeners.items():
            setattr(client, f"on_{event}", listener)
        await client.login(self._settings.discord_token)
        if self._must_register and client.application_id:
            await self._register(client.application_id)
        await client.connect()

    async def _register(self, application_id: int) -> None:
        try:
            await self._client.http.bulk_upsert_global_commands(application_id, slash_commands())
        except discord.DiscordServerError:
            raise
        except discord.HTTPException as error:
            log.error(
                "Discord did not accept the slash commands, so older ones stay: %s", error.text
            )
        self._must_register = False

    async def _on_up(self, shard_id: int | None = None) -> None:
        self.has_logged_in = True
        self._shards_up.add(shard_id)
        settings = self._settings
        if len(self._shards_up) >= (
            len(settings.discord_shard_ids) or settings.discord_shard_count
        ):
            self.state = State.CONNECTED
            log.info("Connected to Discord as %s", self._client.user)

    async def _on_down(self, shard_id: int | None = None) -> None:
        self._shards_up.discard(shard_id)
        if self.state is State.CONNECTED:
            self.state = State.CONNECTING

    async def _on_interaction(self, interaction: discord.Interaction) -> None:
        self._services.work.start(self.name, interaction.id, self._interactions.handle(interaction))

    async def _on_message(self, message: discord.Message) -> None:
        client = self._client
        typed = chat.addressed_text(message, client.user.id) if client.user else None
        if typed:
            answering = chat.answer_message(
                message, typed, client, self._services, self._callers, self._refresher
            )
            self._services.work.start(self.name, message.id, answering)

    async def _edit(self, place: Place, message_id: str, reply: Reply) -> None:
        channel = self._client.get_partial_messageable(int(place.channel))
        await channel.get_partial_message(int(message_id)).edit(
            **messages.to_edit(messages.pages_of(reply)[-1])
        )


def _reject_if_fatal(error: Exception) -> None:
    code = error.code if isinstance(error, discord.ConnectionClosed) else None
    if code == _AUTHENTICATION_FAILED:
        raise Rejected(TOKEN_REJECTED) from None
    if code in _FATAL_CLOSE_CODES:
        raise Rejected(
            f"Discord refused the connection (code {code}). Check STILLSCARCE_DISCORD_SHARD_COUNT "
            "and STILLSCARCE_DISCORD_SHARD_IDS: from 2,500 servers, Discord requires shards."
        ) from None
