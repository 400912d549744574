"""Slash commands, autocomplete, presses and forms. All pass through here, so all are answered."""

import logging
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, nullcontext
from dataclasses import replace
from typing import cast

import discord
from cachetools import TTLCache

from stillscarce.adapters.delivery import Delivery, remark
from stillscarce.adapters.discord import messages
from stillscarce.adapters.discord.api import SEND_ERRORS, InteractionApi, describe
from stillscarce.adapters.discord.backlog import Backlog
from stillscarce.adapters.discord.messages import Body, Json
from stillscarce.adapters.discord.options import (
    CHOICE_LENGTH,
    MOST_CHOICES,
    Options,
    label_of,
    value_in,
)
from stillscarce.adapters.discord.responder import Responder
from stillscarce.adapters.discord.uploads import upload_from
from stillscarce.adapters.platform import Services
from stillscarce.app import previews
from stillscarce.app.presses import Press, answer_press, read_press, with_hosts_rights
from stillscarce.app.typed import take_apart
from stillscarce.caller import Caller
from stillscarce.commands import BY_NAME
from stillscarce.commands.declaration import Choice, StatefulCommand
from stillscarce.commands.outcome import Fate, Outcome
from stillscarce.lanes import Lanes
from stillscarce.reply import Audience, Mode
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.refusal import Code

log = logging.getLogger(__name__)

_LONGEST_FORM = 4_000
_DOUBLE_TAP_SECONDS = 60
_Response = discord.InteractionResponseType


class Interactions:
    def __init__(self, services: Services, api: InteractionApi, delivery: Delivery) -> None:
        self._app = services.app
        self._studio = services.studio
        self._api = api
        self._delivery = delivery
        self._backlog = Backlog()
        self._messages = Lanes()
        self._published: TTLCache[tuple[int, str], bool] = TTLCache(1_000, _DOUBLE_TAP_SECONDS)

    async def handle(self, interaction: discord.Interaction, caller: Caller) -> None:
        data = cast(Json, interaction.data or {})
        if interaction.type is discord.InteractionType.autocomplete:
            await self._autocomplete(interaction, Options.of(data), caller)
            return
        is_command = interaction.type is discord.InteractionType.application_command
        await (self._command if is_command else self._press)(interaction, data, caller)

    @asynccontextmanager
    async def _answering(
        self, responder: Responder, caller: Caller, *, is_calculation: bool
    ) -> AsyncIterator[None]:
        """Votes and moderators' commands never wait behind a backlog of calculations."""
        try:
            async with self._backlog.turn(responder) if is_calculation else nullcontext():
                yield
        except Exception:
            await self._apologize(responder, caller)

    async def _apologize(self, responder: Responder, caller: Caller) -> None:
        log.exception("An interaction failed")
        await responder.respond(await self._app.refusal(Code.INTERNAL, caller))

    async def _command(self, interaction: discord.Interaction, data: Json, caller: Caller) -> None:
        options = Options.of(data)
        attachment = (
            data.get("resolved", {}).get("attachments", {}).get(options.values.get("sheet"))
        )
        upload = (
            upload_from(interaction.client, attachment["url"], attachment["size"])
            if attachment
            else None
        )
        is_stateful = isinstance(BY_NAME.get(options.command), StatefulCommand)
        responder = Responder(
            interaction,
            self._api,
            self._studio,
            private=bool(options.values.get("private")),
            likely_private=is_stateful,
        )
        with responder:
            async with self._answering(responder, caller, is_calculation=not is_stateful):
                line = options.whole(await self._without_label(options, caller))
                typed = take_apart(line).with_options(**options.chosen)
                outcome = await self._app.answer(typed, caller, upload=upload)
                await self._delivery.carry_out(outcome, caller, responder)

    async def _without_label(self, options: Options, caller: Caller) -> str:
        """Only a label that is ours to the letter is cut, as the member may have typed on."""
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
            await self._respond(
                interaction, _Response.autocomplete_result, Body({"choices": listed})
            )

    async def _respond(
        self, interaction: discord.Interaction, kind: discord.InteractionResponseType, body: Body
    ) -> None:
        try:
            await self._api.respond(interaction, kind, body)
        except SEND_ERRORS as error:
            log.warning("Discord did not take a response: %s", describe(error))

    async def _press(self, interaction: discord.Interaction, data: Json, caller: Caller) -> None:
        message, payload = interaction.message, data.get("custom_id", "")
        caller = replace(caller, pressed=str(message.id) if message else "")
        try:
            press = _read(interaction, data)
            if press and not press.owned and await caller.moderates(caller.place.space):
                press = await with_hosts_rights(self._app, press, caller)
            is_a_form = press and press.mode is Mode.FORM
            if press and is_a_form and await self._open_form(interaction, press, caller):
                return
        except Exception:
            await self._apologize(Responder(interaction, self._api, self._studio), caller)
            return
        publishes = press is not None and press.mode in (Mode.PUBLISH, Mode.PUBLISH_WORKING)
        responder = Responder(
            interaction,
            self._api,
            self._studio,
            private=bool(message and message.flags.ephemeral and not publishes),
            in_place=bool(press and press.in_place),
            likely_private=not press or press.is_copy or not press.typed.is_pure,
        )
        # Presses that edit one message take turns, so that the last one pressed is what stays.
        lane = message.id if message and press and press.in_place else interaction.id
        with responder:
            async with (
                self._messages.turn(lane),
                self._answering(
                    responder, caller, is_calculation=bool(press and press.typed.is_pure)
                ),
            ):
                if message and press and publishes and press.owned:
                    await self._publish((message.id, payload), press, caller, responder)
                else:
                    outcome = await answer_press(self._app, press, caller)
                    await self._delivery.carry_out(outcome, caller, responder)

    async def _publish(
        self, button: tuple[int, str], press: Press, caller: Caller, responder: Responder
    ) -> None:
        if button in self._published:
            language = (await self._app.preferences(caller)).single
            await responder.respond(remark(language, "already-posted"))
            return
        self._published[button] = True
        outcome = await answer_press(self._app, press, caller)
        if outcome.reply.replayable:
            outcome = Outcome(replace(outcome.reply, audience=Audience.ROOM), is_published=True)
        sent = await self._delivery.carry_out(outcome, caller, responder)
        if outcome.reply.error or sent.fate is not Fate.SHOWN:
            self._published.pop(button, None)

    async def _open_form(
        self, interaction: discord.Interaction, press: Press, caller: Caller
    ) -> bool:
        command = press.typed.command
        if not command or not command.has_form:
            return False
        language = (await self._app.preferences(caller)).single
        line, text = press.typed.text, ""
        if command.form_text and (arguments := press.typed.line.arguments):
            line, text = f"/{command.name}", command.form_text(arguments)
        longest = _LONGEST_FORM if command.takes_sheet else MAX_LINE_LENGTH - len(line) - 1
        form = messages.form(command.name, line, language, longest, text)
        await self._respond(interaction, _Response.modal, form)
        return True


def _read(interaction: discord.Interaction, data: Json) -> Press | None:
    message, payload = interaction.message, data.get("custom_id", "")
    shown = messages.shown_code(message) if message and "|#" in payload else []
    press = read_press(payload, shown, owned=_is_own(interaction))
    if press and interaction.type is discord.InteractionType.modal_submit:
        typed = "\n".join(_form_values(data.get("components", [])))
        return replace(press, typed=take_apart(f"{press.typed.text}\n{typed}"), owned=True)
    return press


def _is_own(interaction: discord.Interaction) -> bool:
    message = interaction.message
    if not message or message.flags.ephemeral:
        return True
    if message.interaction_metadata:
        return message.interaction_metadata.user.id == interaction.user.id
    if asker := messages.asker_of(message):
        return asker == interaction.user.id
    return interaction.guild_id is None and not interaction.context.private_channel


def _form_values(components: list[Json]) -> Iterator[str]:
    for component in components:
        if "value" in component:
            yield component["value"] or ""
        nested = (
            [component["component"]]
            if "component" in component
            else component.get("components", [])
        )
        yield from _form_values(nested)
