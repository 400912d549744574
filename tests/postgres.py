"""Scratch databases on the PostgreSQL server that TEST_POSTGRES_URL names. `.ci/run` starts one."""

import os
import secrets
from contextlib import asynccontextmanager

import asyncpg
import pytest

SERVER = os.environ.get("TEST_POSTGRES_URL", "")


async def administer(statement, url=SERVER):
    connection = await asyncpg.connect(url)
    try:
        await connection.execute(statement)
    finally:
        await connection.close()


@asynccontextmanager
async def scratch_database():
    if not SERVER:
        pytest.skip("needs TEST_POSTGRES_URL")
    name = f"stillscarce_{secrets.token_hex(6)}"
    await administer(f"CREATE DATABASE {name}")
    try:
        yield f"{SERVER.rpartition('/')[0]}/{name}"
    finally:
        await administer(f"DROP DATABASE {name} WITH (FORCE)")
