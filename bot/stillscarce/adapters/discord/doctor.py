"""What `stillscarce doctor` checks on Discord."""

import discord

from stillscarce.adapters.discord.api import SEND_ERRORS, describe
from stillscarce.adapters.discord.client import new_client
from stillscarce.adapters.platform import DoctorRun, Finding
from stillscarce.settings import TOKEN_SOURCES

_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


async def check(run: DoctorRun) -> list[Finding]:
    """Check the token, and the usual mistakes in setting up the Discord bot."""
    settings = run.settings
    async with new_client(settings) as client:
        try:
            await client.login(settings.discord_token)
            application = await client.application_info()
        except discord.LoginFailure:
            return [Finding("Discord rejected the token.", TOKEN_SOURCES["DISCORD_TOKEN"])]
        except SEND_ERRORS as error:
            mend = "Check the network, and STILLSCARCE_DISCORD_API_URL if you set it."
            return [Finding(f"Discord cannot be reached ({describe(error)}).", mend)]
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
        text = "User Install is off, so the commands will work only in servers that add the bot."
        findings.append(Finding(text, f"{mend} Then restart `serve`.", is_fatal=False))
    invite = discord.utils.oauth_url(application.id, permissions=_PERMISSIONS)
    own = f"https://discord.com/oauth2/authorize?client_id={application.id}&integration_type=1&scope=applications.commands"
    return [
        *findings,
        Finding(f"Add it to a server: {invite}"),
        Finding(f"Add it to your account: {own}"),
    ]
