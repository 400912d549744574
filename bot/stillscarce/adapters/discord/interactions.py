"""Slash commands, autocomplete, presses and forms. All pass through here, so all are answered."""

import logging
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, cast

import discord
from cachetools import TTLCache

from stillscarce.adapters.delivery import Refresher, deliver, remark
from stillscarce.adapters.discord import messages
from stillscarce.adapters.discord.callers import Callers
from stillscarce.adapters.discord.responder import Responder
from stillscarce.adapters.discord.uploads import upload_from
from stillscarce.adapters.platform import Services
from stillscarce.app import previews
from stillscarce.app.presses import Press, answer_press, read_press
from stillscarce.app.typed import take_apart
from stillscarce.caller import Caller
from stillscarce.commands import BY_NAME
from stillscarce.commands.declaration import StatefulCommand
from stillscarce.lanes import Lanes
from stillscarce.reply import Mode, Reply, clipped
from stillscarce_core.limits import MAX_LINE_LENGTH
from stillscarce_core.reader.line import command_name
from stillscarce_core.refusal import Code

log = logging.getLogger(__name__)

Json = dict[str, Any]

_MOST_CHOICES = 25
_CHOICE_LENGTH = 100
_LONGEST_FORM = 4_000
_DOUBLE_TAP_SECONDS = 60


class Interactions:
    def __init__(self, services: Services, callers: Callers, refresher: Refresher) -> None:
        self._app = services.app
        self._studio = services.studio
        self._callers = callers
        self._refresher = refresher
        self._messages = Lanes()
        self._published: TTLCache[tuple[int, str], bool] = TTLCache(1_000, _DOUBLE_TAP_SECONDS)

    async def handle(self, interaction: discord.Interaction) -> None:
        data, caller = cast(Json, interaction.data or {}), self._callers.of_interaction(interaction)
        if interaction.type is discord.InteractionType.autocomplete:
            await self._autocomplete(interaction, data, caller)
            return
        is_command = interaction.type is discord.InteractionType.application_command
        try:
            await (self._command if is_command else self._press)(interaction, data, caller)
        except Exception:
            log.exception("An interaction failed")
            apology = await self._app.refusal(Code.INTERNAL, caller)
            await Responder(interaction, self._studio).respond(apology)

    async def _command(self, interaction: discord.Interaction, data: Json, caller: Caller) -> None:
        options = _options(data)
        attachment = data.get("resolved", {}).get("attachments", {}).get(options.get("sheet"))
        upload = (
            upload_from(interaction.client, attachment["url"], attachment["size"])
            if attachment
            else None
        )
        is_stateful = isinstance(BY_NAME.get(data["name"]), StatefulCommand)
        with Responder(
            interaction,
            self._studio,
            private=bool(options.get("private")),
            likely_private=is_stateful,
        ) as responder:
            typed = take_apart(_whole_line(data["name"], options.get("line", "")))
            typed = typed.with_options(**_chosen(options))
            reply = await self._app.answer(typed, caller, upload=upload)
            await deliver(reply, responder, self._refresher)

    async def _autocomplete(
        self, interaction: discord.Interaction, data: Json, caller: Caller
    ) -> None:
        options, command, choices = _options(data), BY_NAME.get(data["name"]), []
        try:
            if command:
                choices = await previews.choices(
                    self._app, command, options.get("line", ""), _chosen(options), caller
                )
        finally:
            # A value that does not fit is left out: a shortened line would be a different sum.
            usable = [c for c in choices if 0 < len(c.arguments) <= _CHOICE_LENGTH][:_MOST_CHOICES]
            if choices and choices[0] not in usable:
                usable = []
            await interaction.response.autocomplete(
                [
                    discord.app_commands.Choice(
                        name=clipped(c.label, _CHOICE_LENGTH), value=c.arguments
                    )
                    for c in usable
                ]
            )

    async def _press(self, interaction: discord.Interaction, data: Json, caller: Caller) -> None:
        message, payload = interaction.message, data.get("custom_id", "")
        shown = messages.shown_code(message) if message and "|#" in payload else []
        press = read_press(payload, shown, owned=_is_own(interaction))
        if press and interaction.type is discord.InteractionType.modal_submit:
            typed = "\n".join(_form_values(data.get("components", [])))
            press = replace(press, typed=take_apart(f"{press.typed.text}\n{typed}"), owned=True)
        if press and press.mode is Mode.FORM and await self._open_form(interaction, press, caller):
            return
        publishes = press is not None and press.mode in (Mode.PUBLISH, Mode.PUBLISH_WORKING)
        responder = Responder(
            interaction,
            self._studio,
            private=bool(message and message.flags.ephemeral and not publishes),
            in_place=bool(press and press.in_place),
            likely_private=not press or press.is_copy or not press.typed.is_pure,
        )
        # Presses that edit one message take turns, so that the last one pressed is what stays.
        lane = message.id if message and press and press.in_place else interaction.id
        with responder:
            async with self._messages.turn(lane):
                if message and press and publishes and press.owned:
                    reply = await self._publish(message.id, payload, press, caller)
                else:
                    reply = await answer_press(self._app, press, caller)
                await deliver(reply, responder, self._refresher, str(message.id) if message else "")

    async def _publish(self, message_id: int, payload: str, press: Press, caller: Caller) -> Reply:
        if (message_id, payload) in self._published:
            return remark((await self._app.preferences(caller)).single, "already-posted")
        self._published[message_id, payload] = True

        async def allow_again() -> Reply:
            self._published.pop((message_id, payload), None)
            return await self._app.refusal(Code.NOT_POSTED, caller)

        reply = await answer_press(self._app, press, caller)
        if reply.error:
            await allow_again()
        return replace(reply, private=False, on_lost=allow_again) if reply.replayable else reply

    async def _open_form(
        self, interaction: discord.Interaction, press: Press, caller: Caller
    ) -> bool:
        command = press.typed.command
        if not command or not command.has_form:
            return False
        language = (await self._app.preferences(caller)).single
        longest = (
            _LONGEST_FORM if command.takes_sheet else MAX_LINE_LENGTH - len(press.typed.text) - 1
        )
        await interaction.response.send_modal(
            messages.form(command.name, press.typed.text, language, longest)
        )
        return True


def _is_own(interaction: discord.Interaction) -> bool:
    message = interaction.message
    if not message or message.flags.ephemeral:
        return True
    if message.interaction_metadata:
        return message.interaction_metadata.user.id == interaction.user.id
    asked = message.reference.resolved if message.reference else None
    if isinstance(asked, discord.Message):
        return asked.author.id == interaction.user.id
    return interaction.guild_id is None and not interaction.context.private_channel


def _options(data: Json) -> Json:
    return {option["name"]: option.get("value", "") for option in data.get("options", [])}


def _whole_line(name: str, line: str) -> str:
    """People paste a whole line, command and all, into the option."""
    return line if command_name(line) == f"/{name}" != "/help" else f"/{name} {line}"


def _chosen(options: Json) -> dict[str, str]:
    return {name: options.get(name, "") for name in ("workload", "language")}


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
