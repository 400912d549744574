"""Slash commands and their autocomplete. Any other interaction goes to `presses`."""

from typing import cast

import discord

from stillscarce.adapters.delivery import Delivery
from stillscarce.adapters.discord.answering import Answering
from stillscarce.adapters.discord.api import InteractionApi
from stillscarce.adapters.discord.bodies import Body, Json
from stillscarce.adapters.discord.options import (
    CHOICE_LENGTH,
    MOST_CHOICES,
    Options,
    label_of,
    value_in,
)
from stillscarce.adapters.discord.outlet import DiscordOutlet
from stillscarce.adapters.discord.presses import Presses
from stillscarce.adapters.discord.uploads import upload_in_option
from stillscarce.adapters.platform import Services
from stillscarce.app import previews
from stillscarce.app.typed import take_apart
from stillscarce.caller import Caller
from stillscarce.commands import BY_NAME
from stillscarce.commands.declaration import Choice, StatefulCommand


class Interactions:
    """Answers slash commands and their autocomplete, and passes the rest to `Presses`."""

    def __init__(self, services: Services, api: InteractionApi, delivery: Delivery) -> None:
        self._app = services.app
        self._renderer = services.renderer
        self._api = api
        self._delivery = delivery
        self._answering = Answering(services.app)
        self._presses = Presses(services, api, delivery, self._answering)

    async def handle(self, interaction: discord.Interaction, caller: Caller) -> None:
        data = cast(Json, interaction.data or {})
        if interaction.type is discord.InteractionType.autocomplete:
            await self._autocomplete(interaction, Options.of(data), caller)
            return
        is_command = interaction.type is discord.InteractionType.application_command
        await (self._command if is_command else self._presses.handle)(interaction, data, caller)

    async def _command(self, interaction: discord.Interaction, data: Json, caller: Caller) -> None:
        options = Options.of(data)
        upload = upload_in_option(interaction, options.values.get("sheet"))
        is_stateful = isinstance(BY_NAME.get(options.command), StatefulCommand)
        outlet = DiscordOutlet(
            interaction,
            self._api,
            self._renderer,
            private=bool(options.values.get("private")),
            likely_private=is_stateful,
        )
        with outlet:
            async with self._answering.turn(outlet, caller, is_calculation=not is_stateful):
                line = options.whole(await self._without_label(options, caller))
                typed = take_apart(line).with_options(**options.chosen)
                outcome = await self._app.answer(typed, caller, upload=upload)
                await self._delivery.carry_out(outcome, caller, outlet)

    async def _without_label(self, options: Options, caller: Caller) -> str:
        """The `line` option, with a choice's label turned back into its value.

        Only a label that is ours to the letter is cut, as the member may have typed on.
        """
        value = value_in(options.line)
        for typed in () if value is None else (value, ""):
            # Other options may have been chosen after the label was.
            for seen in (options, options._replace(values={})):
                if options.line in map(label_of, await self._choices(seen, typed, caller)):
                    return value or ""
        return options.line

    async def _choices(self, options: Options, typed: str, caller: Caller) -> list[Choice]:
        command = BY_NAME.get(options.command)
        if not command:
            return []
        choices = await previews.choices(
            self._app, command, options.verb, typed, options.chosen, caller
        )
        # A value that does not fit is left out: a shortened line would be a different sum.
        usable = [c for c in choices if 0 < len(c.arguments) <= CHOICE_LENGTH][:MOST_CHOICES]
        return usable if choices and choices[0] in usable else []

    async def _autocomplete(
        self, interaction: discord.Interaction, options: Options, caller: Caller
    ) -> None:
        choices = []
        try:
            choices = await self._choices(
                options, await self._without_label(options, caller), caller
            )
        finally:
            listed = [{"name": label_of(choice), "value": choice.arguments} for choice in choices]
            await self._api.offer(
                interaction,
                discord.InteractionResponseType.autocomplete_result,
                Body({"choices": listed}),
            )
