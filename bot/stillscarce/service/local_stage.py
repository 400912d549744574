"""The stage for the terminal. It is served only once it is wanted, as it is slow to load."""

import sys
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from stillscarce.caller import Place
from stillscarce.settings import SettingsError, local_url
from stillscarce.settings.files import EnvFile
from stillscarce.store import Store, sqlite_files
from stillscarce.store.records import StoreUnavailable

if TYPE_CHECKING:
    from stillscarce.adapters.stage.server import Stage
    from stillscarce.settings.model import Settings


class LocalStage:
    """Gives the terminal a stage's URL, and starts a server for it when one is first wanted."""

    def __init__(self, store: Store, file: EnvFile) -> None:
        self._store = store
        self._file = file
        self._stage: Stage | None = None
        self._root = ""

    async def configured_root(self) -> str:
        """The root URL of the stage of a `serve` with these settings, or "" if it has none.

        It is for a command that exits too soon to serve its own.
        """
        if not (settings := self._settings):
            return ""
        address = settings.stage_address
        return settings.stage_url or (local_url(address) if address else "")

    async def serve(self) -> str:
        """Start the stage if need be, on any free port if its own fails. Returns its root URL."""
        settings = self._settings
        if self._stage or not settings or not settings.stage_address:
            return self._root or await self.configured_root()
        from stillscarce.adapters.stage.server import Stage

        self._stage = Stage(self._store)
        try:
            local = await self._stage.start(settings.stage_address)
            self._root = settings.stage_url or local
        except OSError:
            self._root = await self._stage.start(("127.0.0.1", 0))
        return self._root

    async def resume(self, place: Place) -> None:
        """Serve the stage if the last run still has one, so that an open page finds it again."""
        path = sqlite_files.path_of(self._store.url)
        with suppress(StoreUnavailable):
            event = (
                None if path and not path.is_file() else await self._store.sql.runs.latest(place)
            )
            if event and event.run.stage and not event.run.has_left_the_stage:
                await self.serve()

    async def stop(self) -> None:
        if self._stage:
            await self._stage.stop()

    @cached_property
    def _settings(self) -> "Settings | None":
        from stillscarce.settings import model

        try:
            return model.load(self._file.values)
        except SettingsError as error:
            print(error, file=sys.stderr)
            return None
