"""Every test of the store runs on SQLite and on PostgreSQL."""

import pytest

from stillscarce.store import Store


@pytest.fixture
async def replicas(database_url):
    stores = [Store(database_url) for _ in range(6)]
    yield [store.sql for store in stores]
    for store in stores:
        await store.close()


@pytest.fixture
def sql(replicas):
    return replicas[0]
