"""What surrounds the answer to any interaction: its turn, and an apology if it fails."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from stillscarce.adapters.discord.backlog import Backlog
from stillscarce.adapters.discord.outlet import DiscordOutlet
from stillscarce.app.dispatch import App
from stillscarce.caller import Caller
from stillscarce_core.refusal import Code

log = logging.getLogger(__name__)


class Answering:
    """Wraps the answer to an interaction: waits for its turn, and apologises if it fails."""

    def __init__(self, app: App) -> None:
        self._app = app
        self._backlog = Backlog()

    @asynccontextmanager
    async def turn(
        self, outlet: DiscordOutlet, caller: Caller, *, is_calculation: bool
    ) -> AsyncIterator[None]:
        """Wait behind other calculations, if this is one. A vote or a host's command never does."""
        try:
            async with self._backlog.turn(outlet) if is_calculation else nullcontext():
                yield
        except Exception:
            await self.apologize(outlet, caller)

    async def apologize(self, outlet: DiscordOutlet, caller: Caller) -> None:
        """Log the exception that is being handled, and tell the caller."""
        log.exception("An interaction failed")
        await outlet.respond(await self._app.refusal(Code.INTERNAL, caller))
