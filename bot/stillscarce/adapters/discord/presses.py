"""Presses on buttons, and the forms that some of them open."""

from collections.abc import Iterator
from dataclasses import replace

import discord
from cachetools import TTLCache

from stillscarce.adapters.delivery import Delivery, remark
from stillscarce.adapters.discord import bodies
from stillscarce.adapters.discord.answering import Answering
from stillscarce.adapters.discord.api import InteractionApi
from stillscarce.adapters.discord.bodies import Json
from stillscarce.adapters.discord.outlet import DiscordOutlet
from stillscarce.adapters.platform import Services
from stillscarce.app.presses import Press, answer_press, read_press, with_hosts_rights
from stillscarce.app.typed import take_apart
from stillscarce.caller import Caller
from stillscarce.commands.outcome import Fate, Outcome
from stillscarce.keyed_lock import KeyedLock
from stillscarce.reply import Audience, Mode
from stillscarce_core.limits import MAX_LINE_LENGTH

_LONGEST_FORM = 4_000
_DOUBLE_TAP_SECONDS = 60


class Presses:
    """Answers presses on buttons, and submitted forms."""

    def __init__(
        self, services: Services, api: InteractionApi, delivery: Delivery, answering: Answering
    ) -> None:
        self._app = services.app
        self._renderer = services.renderer
        self._api = api
        self._delivery = delivery
        self._answering = answering
        self._messages = KeyedLock()
        self._published: TTLCache[tuple[int, str], bool] = TTLCache(1_000, _DOUBLE_TAP_SECONDS)

    async def handle(self, interaction: discord.Interaction, data: Json, caller: Caller) -> None:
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
            await self._answering.apologize(
                DiscordOutlet(interaction, self._api, self._renderer), caller
            )
            return
        publishes = press is not None and press.mode in (Mode.PUBLISH, Mode.PUBLISH_WORKING)
        outlet = DiscordOutlet(
            interaction,
            self._api,
            self._renderer,
            private=bool(message and message.flags.ephemeral and not publishes),
            in_place=bool(press and press.in_place),
            likely_private=not press or press.is_copy or not press.typed.is_pure,
        )
        # Presses that edit one message take turns, so that the last one pressed is what stays.
        lane = message.id if message and press and press.in_place else interaction.id
        with outlet:
            async with (
                self._messages.turn(lane),
                self._answering.turn(
                    outlet, caller, is_calculation=bool(press and press.typed.is_pure)
                ),
            ):
                if message and press and publishes and press.owned:
                    await self._publish((message.id, payload), press, caller, outlet)
                else:
                    outcome = await answer_press(self._app, press, caller)
                    await self._delivery.carry_out(outcome, caller, outlet)

    async def _publish(
        self, button: tuple[int, str], press: Press, caller: Caller, outlet: DiscordOutlet
    ) -> None:
        """Post a private answer to the room, once only if its button is tapped twice."""
        if button in self._published:
            language = (await self._app.preferences(caller)).single
            await outlet.respond(remark(language, "already-posted"))
            return
        self._published[button] = True
        outcome = await answer_press(self._app, press, caller)
        if outcome.reply.replayable:
            outcome = Outcome(replace(outcome.reply, audience=Audience.ROOM), is_published=True)
        sent = await self._delivery.carry_out(outcome, caller, outlet)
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
        form = bodies.form(command.name, line, language, longest, text)
        await self._api.offer(interaction, discord.InteractionResponseType.modal, form)
        return True


def _read(interaction: discord.Interaction, data: Json) -> Press | None:
    message, payload = interaction.message, data.get("custom_id", "")
    shown = bodies.shown_code(message) if message and "|#" in payload else []
    press = read_press(payload, shown, owned=_is_own(interaction))
    if press and interaction.type is discord.InteractionType.modal_submit:
        typed = "\n".join(_form_values(data.get("components", [])))
        return replace(press, typed=take_apart(f"{press.typed.text}\n{typed}"), owned=True)
    return press


def _is_own(interaction: discord.Interaction) -> bool:
    """Whether the pressed message was an answer to the person who pressed it."""
    message = interaction.message
    if not message or message.flags.ephemeral:
        return True
    if message.interaction_metadata:
        return message.interaction_metadata.user.id == interaction.user.id
    if asker := bodies.asker_of(message):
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
