"""Finding the adapter of each platform that has a token. Only those are imported."""

from importlib import import_module

from stillscarce.adapters.platform import DoctorRun, Finding, Platform, Services
from stillscarce.settings.model import Settings


def connect(name: str, settings: Settings, services: Services) -> Platform:
    """Make the platform's connection: `NamePlatform` in its adapter's `connection`."""
    module = import_module(f"stillscarce.adapters.{name}.connection")
    platform: Platform = getattr(module, f"{name.title()}Platform")(settings, services)
    return platform


async def check(name: str, run: DoctorRun) -> list[Finding]:
    """Run `check` in the platform's adapter's `doctor`."""
    findings: list[Finding] = await import_module(f"stillscarce.adapters.{name}.doctor").check(run)
    return findings
