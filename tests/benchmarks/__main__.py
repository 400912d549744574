import argparse
import asyncio
import os
import resource
import tempfile

from stillscarce.settings.model import PLATFORMS
from tests.benchmarks import charts, crowds, events, load, reader, start_up

GROUPS = {
    "reader": reader.measure,
    "charts": charts.measure,
    "start": start_up.measure,
    "cpu": load.cpu,
    "burst": crowds.discord_burst,
    "group": crowds.telegram_group,
    "dms": crowds.telegram_dms,
    "flood": crowds.vote_flood,
    "votes": load.votes,
    "linked": events.linked_reveal,
    "stage": events.stage,
    "memory": load.memory,
}


async def main(names):
    print("| Measure | Result | Target | Met |\n|---|---|---|---|")
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            os.chdir(folder)
            os.environ["XDG_DATA_HOME"] = folder
            async for measure, result, target, is_met in GROUPS[name]():
                print(
                    f"| {measure} | {result} | {target} | {'yes' if is_met else '**no**'} |",
                    flush=True,
                )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="./run bench")
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)}; all by default")
    chosen = parser.parse_args().groups or list(GROUPS)
    if unknown := set(chosen) - GROUPS.keys():
        parser.error(f"no such group: {', '.join(unknown)}")
    prefixes = ("STILLSCARCE_", *(f"{platform.upper()}_" for platform in PLATFORMS))
    for variable in [name for name in os.environ if name.startswith(prefixes)]:
        del os.environ[variable]
    os.environ["STILLSCARCE_STAGE_ADDRESS"] = "127.0.0.1:0"
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    asyncio.run(main(chosen))
