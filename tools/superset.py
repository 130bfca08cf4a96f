"""Superset on loopback, showing the monitoring recipe's example from a throwaway PostgreSQL.

    python3 -m tools.superset PORT        serves it until Ctrl-C

Each start makes new passwords and a new secret key, and nothing outlives it but the installation.
"""

import json
import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import requests

from tools.cluster import Cluster, throwaway_cluster
from tools.managed import MANAGED_SCRIPT
from tools.monitoring import EXAMPLE, daily_script, setup_script
from tools.project import BUILD, ROOT
from tools.shards import LOOPBACK, free_port, run_psql

FOLDER = ROOT / "sql/superset"
ENVIRONMENT = BUILD / "tools/superset"
# This release does not start with later versions of the last four.
PACKAGES = ["superset=4.1.2", "psycopg2",
            "flask-limiter<3.11", "marshmallow<4", "setuptools<81", "wtforms<3"]
SCHEMA = "monitoring"


def install() -> None:
    if (ENVIRONMENT / "bin/superset").exists():
        return
    installer = shutil.which("micromamba") or shutil.which("mamba") or shutil.which("conda")
    if not installer:
        sys.exit("Superset comes from conda-forge. Please put micromamba, mamba or conda on PATH:\n"
                 "https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html")
    print(f"Installing Superset from conda-forge in {ENVIRONMENT} (1.5 GB)", flush=True)
    subprocess.run([installer, "create", "-q", "-y", "-p", ENVIRONMENT, "--override-channels",
                    "-c", "conda-forge", *PACKAGES], check=True)


@dataclass
class Database:
    cluster: Cluster
    address: str  # of a user who can only read the views' schema
    password: str


@contextmanager
def example_database(variant: str) -> Iterator[Database]:
    """The functions are in one schema and the views in another, and neither is `public`."""
    password, sql_only = secrets.token_hex(), variant == "sql_only"
    with throwaway_cluster({"listen_addresses": LOOPBACK, "port": free_port()},
                           staged=not sql_only) as cluster:
        run_psql(cluster, f"""
            CREATE SCHEMA extensions; CREATE SCHEMA {SCHEMA}; SET search_path = extensions;
            {MANAGED_SCRIPT.read_text() if sql_only else "CREATE EXTENSION sqlmetrics;"}
            SET search_path = {SCHEMA}, extensions;
            {(ROOT / "sql/demo/schema.sql").read_text()}
            COPY predictions FROM STDIN CSV HEADER;
{(ROOT / "sql/demo/predictions.csv").read_text()}\\.
            {EXAMPLE} ANALYZE; {setup_script(variant)} {daily_script(variant)} ANALYZE;
            CREATE ROLE reader LOGIN PASSWORD '{password}';
            GRANT USAGE ON SCHEMA {SCHEMA} TO reader;
            GRANT SELECT ON monitor_quality, monitor_curves, monitor_calibration, monitor_drift,
                            monitor_alerts TO reader;""")
        yield Database(cluster, f"postgresql://reader@{LOOPBACK}:{cluster.port}/postgres", password)


class Superset:
    """A client of its API, signed in as admin."""

    def __init__(self, url: str, password: str):
        self.url, self.password, self.session = url, password, requests.Session()
        self.session.trust_env = False  # no proxy for loopback
        token = self.call("POST", "security/login", json={
            "username": "admin", "password": password, "provider": "db"})["access_token"]
        self.session.headers.update(Authorization=f"Bearer {token}", Accept="application/json")
        self.session.headers["X-CSRFToken"] = self.call("GET", "security/csrf_token/")["result"]

    def call(self, method: str, path: str, **options: Any) -> Any:
        response = self.session.request(method, f"{self.url}/api/v1/{path}", **options)
        if not response.ok:
            raise RuntimeError(f"Superset refused {path}: {response.text}")
        return response.json()

    def import_dashboard(self, database: Database) -> int:
        """Does what docs/bi.md tells a user to do, and returns the dashboard's id."""
        with tempfile.NamedTemporaryFile(suffix=".zip") as bundle:
            subprocess.run([sys.executable, FOLDER / "dashboard.py", database.address, SCHEMA,
                            bundle.name], check=True)
            passwords = json.dumps({"databases/database.yaml": database.password})
            self.call("POST", "dashboard/import/", files={"formData": bundle},
                      data={"passwords": passwords, "overwrite": "true"})
        return int(max(self.call("GET", "dashboard/")["ids"]))


def is_listening(port: str) -> bool:
    with socket.socket() as client:
        return client.connect_ex((LOOPBACK, int(port))) == 0


@contextmanager
def throwaway_superset(port: str) -> Iterator[Superset]:
    if is_listening(port):
        sys.exit(f"Port {port} is in use. Choose another with SUPERSET_PORT.")
    install()
    program, password = ENVIRONMENT / "bin/superset", secrets.token_urlsafe(12)
    with tempfile.TemporaryDirectory() as home, open(Path(home, "log"), "wb") as log:
        # The user's own settings would lead to a Superset that they care about.
        kept = {name: value for name, value in os.environ.items()
                if not name.startswith(("SUPERSET", "FLASK", "PYTHON", "PG"))}
        options: dict[str, Any] = {"cwd": home, "stdout": log, "stderr": log, "env": {
            **kept, "FLASK_APP": "superset", "SUPERSET_HOME": home,
            "SUPERSET_SECRET_KEY": secrets.token_hex(),
            "SUPERSET_CONFIG_PATH": str(FOLDER / "superset_config.py")}}

        def failure() -> RuntimeError:
            return RuntimeError("Superset did not start:\n" + Path(log.name).read_text()[-4000:])

        # With no terminal, it reads the password from its input, where no other user can see it.
        for command in ["db upgrade", "fab create-admin --username admin --firstname Admin "
                        "--lastname User --email admin@example.com", "init"]:
            if subprocess.run([program, *command.split()], input=f"{password}\n" * 2, text=True,
                              start_new_session=True, **options).returncode:
                raise failure()
        server = subprocess.Popen([program, "run", "--host", LOOPBACK, "--port", port,
                                   "--with-threads"], **options)
        try:
            while not is_listening(port):
                if server.poll() is not None:
                    raise failure()
                time.sleep(0.2)
            yield Superset(f"http://{LOOPBACK}:{port}", password)
        finally:
            server.terminate()
            server.wait()


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that the servers are stopped
    print("Starting Superset, which takes a minute or two", flush=True)
    with throwaway_superset(sys.argv[1]) as superset, example_database("postgres") as database:
        print(f"Open {superset.url}/superset/dashboard/{superset.import_dashboard(database)}/\n"
              f"and sign in as admin, with the password {superset.password}\n"
              "Ctrl-C stops it, and deletes whatever you changed.", flush=True)
        signal.pause()


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        pass
