"""A server with no extension and a user who can only read, and one that reads it by the recipe."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from tools.cluster import Cluster, throwaway_cluster
from tools.project import ROOT
from tools.shards import LOOPBACK, free_port, run_psql

RECIPE = ROOT / "sql/recipes/remote"
REPORT = (RECIPE / "report.sql").read_text()


@dataclass
class Servers:
    local: Cluster
    remote: Cluster
    password: str  # the reader's


@contextmanager
def two_servers() -> Iterator[Servers]:
    password = secrets.token_hex()
    with (throwaway_cluster() as local,
          throwaway_cluster({"listen_addresses": LOOPBACK, "port": free_port()},
                            staged=False) as remote):
        run_psql(remote, f"""CREATE TABLE predictions (region text, label boolean, score float8);
                             CREATE ROLE reader LOGIN PASSWORD '{password}';
                             GRANT SELECT ON predictions TO reader;
                             ALTER ROLE reader SET default_transaction_read_only = on;""")
        run_psql(local, (RECIPE / "connect.sql").read_text(), password, host=LOOPBACK,
                 port=remote.port, database="postgres", user="reader", sslmode="disable")
        yield Servers(local, remote, password)
