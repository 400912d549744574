"""Bringing a database up to this release's schema."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from stillscarce.store import tables
from stillscarce.store.records import SchemaTooNew

_MIGRATIONS = Path(__file__).with_name("migrations")
# Each file's name starts with its revision, so Alembic loads only when there is work for it.
REVISIONS = sorted(path.name[:4] for path in _MIGRATIONS.glob("versions/[0-9]*.py"))


def is_current(connection: Connection) -> bool:
    """Whether the schema is this release's. Raises `SchemaTooNew` if it is a later one's."""
    revision = None
    if inspect(connection).has_table("alembic_version"):
        revision = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if revision is not None and revision not in REVISIONS:
        raise SchemaTooNew(
            f"the database has schema {revision}, newer than this release's {REVISIONS[-1]}. "
            "Upgrade stillscarce, or restore a backup"
        )
    return revision == REVISIONS[-1]


def migrate(connection: Connection) -> None:
    """Run the migrations that the database lacks.

    The caller holds the migration lock, and another replica may just have done the work.
    """
    if is_current(connection):
        return
    if not inspect(connection).has_table("alembic_version"):
        _create(connection)
        return
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(_MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")


def _create(connection: Connection) -> None:
    """Give a new database today's tables directly, since loading Alembic keeps 7 MiB for good."""
    tables.metadata.create_all(connection, checkfirst=False)
    columns = "version_num VARCHAR(32), CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)"
    connection.execute(text(f"CREATE TABLE alembic_version ({columns})"))
    connection.execute(text("INSERT INTO alembic_version VALUES (:last)"), {"last": REVISIONS[-1]})
