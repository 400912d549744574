"""An engine for a PostgreSQL URL as libpq takes it, which the driver does only in part."""

from urllib.parse import urlencode

from sqlalchemy import make_url
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from stillscarce.settings.database import DRIVER_OPTIONS, SERVER_OPTIONS, TLS_OPTIONS


def engine_for(address: str, longest_connect_seconds: float) -> AsyncEngine:
    """An asyncpg engine for a libpq URL, with each option put where the driver takes it."""
    url = make_url(address).set(drivername="postgresql+asyncpg")
    options = {name: values[-1] for name, values in url.normalized_query.items()}
    tls = {name: options[name] for name in TLS_OPTIONS if name in options}
    seconds = int(options.get("connect_timeout", 0)) or longest_connect_seconds
    return create_async_engine(
        url.difference_update_query(options.keys() - DRIVER_OPTIONS),
        hide_parameters=True,
        pool_pre_ping=True,
        connect_args={
            # The driver takes these only inside a URL of its own.
            "dsn": f"postgresql://?{urlencode(tls)}",
            "timeout": min(seconds, longest_connect_seconds),
            "server_settings": {
                SERVER_OPTIONS[name]: options[name] for name in SERVER_OPTIONS if name in options
            },
        },
    )
