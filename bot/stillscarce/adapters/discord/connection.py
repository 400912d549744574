"""Staying connected to Discord's gateway."""

import asyncio
import logging

import discord

from stillscarce.adapters.counters import Counters
from stillscarce.adapters.courier import Courier
from stillscarce.adapters.delivery import LATE_SECONDS, Delivery
from stillscarce.adapters.discord import api
from stillscarce.adapters.discord.addressing import addressed_text
from stillscarce.adapters.discord.callers import Callers
from stillscarce.adapters.discord.client import Logins, new_client
from stillscarce.adapters.discord.interactions import Interactions
from stillscarce.adapters.discord.menus import slash_commands
from stillscarce.adapters.discord.messages import Messages
from stillscarce.adapters.discord.rooms import DiscordRooms
from stillscarce.adapters.outbox import Outbox
from stillscarce.adapters.pacing import Pacer
from stillscarce.adapters.platform import Rejected, Services, State, backoff
from stillscarce.adapters.retries import Retrier
from stillscarce.settings import TOKEN_SOURCES
from stillscarce.settings.model import Settings

log = logging.getLogger(__name__)

TOKEN_REJECTED = f"Discord rejected the token. {TOKEN_SOURCES['DISCORD_TOKEN']}"

_AUTHENTICATION_FAILED = 4004
_FATAL_CLOSE_CODES = range(4010, 4015)
_COUNTER_SECONDS = 2.0
_STEADY_SECONDS = 120
_INTERACTION_SECONDS = 3


class DiscordPlatform:
    """The bot on Discord: keeps the gateway connected, and hands each event to its handler."""

    name = "discord"

    def __init__(self, settings: Settings, services: Services) -> None:
        self.state = State.CONNECTING
        self.has_logged_in = False
        self._settings = settings
        self._services = services
        self._client = new_client(settings)
        self._callers = Callers(settings.discord_moderator_roles)
        self._logins = Logins(settings, services.clock)
        retrier = Retrier(api.diagnose, services.clock)
        # A channel is on one shard, so no other replica sends to it.
        self.outbox = Outbox(Pacer(services.clock), retrier, api.allowance, api.OVERALL)
        self._api = api.InteractionApi(settings.discord_api_url, retrier)
        rooms = DiscordRooms(lambda: self._client, services.renderer, self.outbox)
        self._counters = Counters(
            services.app,
            self.outbox,
            services.clock,
            chat_of=lambda place: place.channel,
            edit=rooms.edit,
            interval=_COUNTER_SECONDS,
        )
        self._delivery = Delivery(services.app, Courier(services.app, rooms, self._counters.mark))
        self._interactions = Interactions(services, self._api, self._delivery)
        self._messages = Messages(services, rooms, self._delivery)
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
                log.warning("Discord cannot be reached (%s); trying again", api.describe(error))
            self.state = State.CONNECTING
            self._shards_up.clear()
            await self._client.close()
            self._client = new_client(self._settings)
            # Too many logins in a day cost the token, so only a steady connection resets the wait.
            delays = backoff() if clock() - started > _STEADY_SECONDS else delays
            await self._services.clock.sleep(max(next(delays), self._logins.seconds_to_wait))

    async def close(self) -> None:
        try:
            if self.has_logged_in:
                await self._delivery.close()
            await self._counters.flush()
        finally:
            await self.outbox.close()
            await self._api.close()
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
        self._logins.count_for(client)
        await client.login(self._settings.discord_token)
        if self._must_register and client.application:
            await self._register(client.application)
        watching = asyncio.create_task(self._delivery.courier.watch())
        try:
            await client.connect()
        finally:
            watching.cancel()

    async def _register(self, application: discord.AppInfo) -> None:
        commands = slash_commands(
            allows_user_install=application.user_integration_config is not None
        )
        try:
            await self._client.http.bulk_upsert_global_commands(application.id, commands)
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
        is_late = self._is_late(interaction.id, _INTERACTION_SECONDS)
        caller = self._callers.of_interaction(interaction, is_late=is_late)
        answering = self._interactions.handle(interaction, caller)
        self._services.in_flight.start(self.name, interaction.id, answering)

    async def _on_message(self, message: discord.Message) -> None:
        client = self._client
        if typed := addressed_text(message, client.user.id) if client.user else None:
            is_late = self._is_late(message.id, LATE_SECONDS)
            caller = self._callers.of_message(message, is_late=is_late)
            answering = self._messages.handle(message, typed, caller, client)
            self._services.in_flight.start(self.name, message.id, answering)

    def _is_late(self, event_id: int, seconds: float) -> bool:
        """Whether the event is over `seconds` old. While connected, none is taken to be.

        Only a resumed session gets old events, so otherwise our clock need not be right.
        """
        if self.state is State.CONNECTED:
            return False
        age = discord.utils.utcnow() - discord.utils.snowflake_time(event_id)
        return age.total_seconds() > seconds


def _reject_if_fatal(error: Exception) -> None:
    code = error.code if isinstance(error, discord.ConnectionClosed) else None
    if code == _AUTHENTICATION_FAILED:
        raise Rejected(TOKEN_REJECTED) from None
    if code in _FATAL_CLOSE_CODES:
        raise Rejected(
            f"Discord refused the connection (code {code}). Check STILLSCARCE_DISCORD_SHARD_COUNT "
            "and STILLSCARCE_DISCORD_SHARD_IDS: from 2,500 servers, Discord requires shards."
        ) from None
