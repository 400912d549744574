"""What `stillscarce doctor` checks on Discord."""

import discord

from stillscarce.adapters.discord import messages
from stillscarce.adapters.discord.connection import new_client
from stillscarce.adapters.platform import Finding
from stillscarce.settings import TOKEN_SOURCES, Settings

_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


async def check(settings: Settings) -> list[Finding]:
    async with new_client(settings) as client:
        try:
            await client.login(settings.discord_token)
            application = await client.application_info()
        except discord.LoginFailure:
            return [Finding("Discord rejected the token.", TOKEN_SOURCES["DISCORD_TOKEN"])]
        except messages.SEND_ERRORS as error:
            mend = "Check the network, and STILLSCARCE_DISCORD_API_URL if you set it."
            return [Finding(f"Discord cannot be reached ({messages.describe(error)}).", mend)]
        findings = [Finding(f"Discord accepts the token of {client.user}.")]
    if application.interactions_endpoint_url:
        findings.append(
            Finding(
                "An Interactions Endpoint URL is set, so Discord sends commands there, not here.",
                "Clear it under General Information in the Developer Portal.",
            )
        )
    if application.user_integration_config is None:
        mend = "Tick User Install under Installation in the Developer Portal."
        findings.append(
            Finding("People cannot add the app to their own account.", mend, is_fatal=False)
        )
    invite = discord.utils.oauth_url(application.id, permissions=_PERMISSIONS)
    own = f"https://discord.com/oauth2/authorize?client_id={application.id}&integration_type=1&scope=applications.commands"
    return [
        *findings,
        Finding(f"Add it to a server: {invite}"),
        Finding(f"Add it to your account: {own}"),
    ]
