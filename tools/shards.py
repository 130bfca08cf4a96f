"""A coordinator and two shard servers on loopback, set up by the recipe in sql/recipes/shards."""

import secrets
import socket
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tools.cluster import Cluster, throwaway_cluster
from tools.project import ROOT

RECIPE = ROOT / "sql/recipes/shards"
LOOPBACK = "127.0.0.1"


@dataclass
class Sharded:
    coordinator: Cluster
    shards: dict[int, Cluster]  # by the value of the column `shard`


def report_statements() -> list[str]:
    """The recipe's setting, and its query."""
    return (RECIPE / "report.sql").read_text().split(";\n")[:-1]


def free_port() -> str:
    with socket.create_server((LOOPBACK, 0)) as listener:
        return str(listener.getsockname()[1])


def run_psql(cluster: Cluster, script: str, password: str = "", **variables: object) -> None:
    options = [f"--set={name}={value}" for name, value in variables.items()]
    subprocess.run(["psql", "-Xq", "--set=ON_ERROR_STOP=1", *options], input=script, text=True,
                   env={**cluster.environment, "SHARD_PASSWORD": password,
                        "REMOTE_PASSWORD": password}, check=True)


@contextmanager
def sharded_servers() -> Iterator[Sharded]:
    with ExitStack() as stack:
        coordinator = stack.enter_context(throwaway_cluster())
        run_psql(coordinator, (RECIPE / "coordinator.sql").read_text())
        shards, password = {}, secrets.token_hex()
        for number in (1, 2):
            shards[number] = shard = stack.enter_context(
                throwaway_cluster({"listen_addresses": LOOPBACK, "port": free_port()}))
            run_psql(shard, (RECIPE / "shard.sql").read_text()
                     + f"ALTER ROLE postgres PASSWORD '{password}';")
            run_psql(coordinator, (RECIPE / "add_shard.sql").read_text(), password, shard=number,
                     host=LOOPBACK, port=shard.port, database="postgres", user="postgres")
        yield Sharded(coordinator, shards)
