"""Who sent an interaction or a message, and whether they moderate where they sent it."""

from collections.abc import Collection
from dataclasses import replace

import discord
from cachetools import LRUCache

from stillscarce.adapters.callers import chat_caller
from stillscarce.caller import Caller, Place

_LOCALES_REMEMBERED = 5_000


class Callers:
    """Makes the `Caller` for an interaction or a message."""

    def __init__(self, moderator_roles: Collection[int]) -> None:
        self._moderator_roles = frozenset(moderator_roles)
        # A plain message has no locale, so the one from that person's last interaction stands in.
        self._locales: LRUCache[int, str] = LRUCache(_LOCALES_REMEMBERED)

    def of_interaction(self, interaction: discord.Interaction, *, is_late: bool) -> Caller:
        user, locale = interaction.user, str(interaction.locale.value)
        self._locales[user.id] = locale
        shared_dm = interaction.channel_id if interaction.context.private_channel else None
        may = not interaction.guild_id or self._may_moderate(user, interaction.permissions)
        space_id = interaction.guild_id or shared_dm
        found = _caller(user, space_id, interaction.channel_id, locale, may, is_late)
        return _with_room(interaction.guild, interaction.channel, found)

    def of_message(self, message: discord.Message, *, is_late: bool) -> Caller:
        author, guild = message.author, message.guild
        may = guild is None
        if isinstance(author, discord.Member):
            try:
                permissions = message.channel.permissions_for(author)
            except discord.ClientException:  # A thread whose parent is not known.
                permissions = discord.Permissions.none()
            may = self._may_moderate(author, permissions)
        locale = self._locales.get(author.id) or (
            str(guild.preferred_locale.value) if guild else None
        )
        found = _caller(
            author, guild.id if guild else None, message.channel.id, locale, may, is_late
        )
        return _with_room(guild, message.channel, found)

    def _may_moderate(
        self, user: discord.User | discord.Member, permissions: discord.Permissions
    ) -> bool:
        """Whether the user moderates here, by permission or by role."""
        # Member.roles leaves out roles that are not cached, as all are under a user install.
        role_ids = user._roles if isinstance(user, discord.Member) else ()
        has_role = not self._moderator_roles.isdisjoint(role_ids)
        return permissions.manage_messages or permissions.administrator or has_role


def _with_room(guild: discord.Guild | None, channel: object, found: Caller) -> Caller:
    """The caller with their channel's name and their server's link, where those are known.

    A server's only public link is its vanity invite. Under a user install, little is known.
    """
    if not guild:
        return found
    name, invite = getattr(channel, "name", ""), getattr(guild, "vanity_url", None)
    return replace(found, room_name=f"#{name}" if name else "", room_link=invite or "")


def _caller(
    user: discord.abc.User,
    space_id: int | None,
    channel_id: int | None,
    locale: str | None,
    may: bool,
    is_late: bool,
) -> Caller:
    place = Place(f"discord:{space_id or user.id}", str(channel_id or ""))

    async def moderates(space: str) -> bool:
        return may and space == place.space

    return chat_caller(f"discord:{user.id}", place, locale, moderates, is_late=is_late)
