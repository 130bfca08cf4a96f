"""A throwaway PostgreSQL server with the extension, on a private socket.

    python3 -m tools.cluster psql        runs a command with PGHOST, PGPORT and PGUSER set

Nothing is installed: the server runs from a private copy of its own folders, made of links, to
which the extension is added. PostgreSQL finds those folders relative to its executable.
"""

import os
import pwd
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tools.project import ROOT

SETTINGS = {"listen_addresses": "", "port": "5432", "fsync": "off", "jit": "off"}


def pg_config(option: str) -> Path:
    command = [os.environ.get("PG_CONFIG", "pg_config"), f"--{option}"]
    return Path(subprocess.check_output(command, text=True).strip())


def as_server_user() -> dict[str, Any]:
    """PostgreSQL refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    nobody = pwd.getpwnam("nobody")
    return {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}


def link_missing(source: Path, target: Path) -> None:
    target.mkdir(parents=True, exist_ok=True)
    for entry in source.iterdir():
        if (target / entry.name).is_dir() and not (target / entry.name).is_symlink():
            link_missing(entry, target / entry.name)
        elif not os.path.lexists(target / entry.name):
            (target / entry.name).symlink_to(entry)


def stage_server(stage: Path) -> Path:
    """Returns the executable of a server that has the extension."""
    def staged(option: str) -> Path:
        return stage / pg_config(option).relative_to("/")

    subprocess.run(["make", "-s", "-C", ROOT, "install-postgres", f"DESTDIR={stage}"], check=True,
                   env={**os.environ, "MAKEFLAGS": ""}, stdout=subprocess.DEVNULL, umask=0o022)
    for option in ("sharedir", "pkglibdir"):
        link_missing(pg_config(option), staged(option))
    staged("bindir").mkdir(parents=True, exist_ok=True)
    shutil.copy(pg_config("bindir") / "postgres", staged("bindir"))
    for folder, _, _ in os.walk(stage):
        os.chmod(folder, 0o755)
    return staged("bindir") / "postgres"


@dataclass
class Cluster:
    folder: Path
    port: str
    process: "subprocess.Popen[bytes]"

    @property
    def environment(self) -> dict[str, str]:
        """For client programs, without any setting that would lead them to another server."""
        kept = {name: value for name, value in os.environ.items()
                if not name.startswith("PG") or name == "PG_CONFIG"}
        return {**kept, "PGHOST": str(self.folder / "home"), "PGPORT": self.port,
                "PGUSER": "postgres", "PGDATABASE": "postgres",
                "PATH": f"{pg_config('bindir')}{os.pathsep}{os.environ['PATH']}"}

    def dsn(self, database: str = "postgres", user: str = "postgres") -> str:
        return f"host={self.folder / 'home'} port={self.port} user={user} dbname={database}"

    def wait_until_ready(self) -> None:
        for _ in range(1200):
            if subprocess.run(["pg_isready", "-q"], env=self.environment).returncode == 0:
                return
            if self.process.poll() is not None:
                break
            time.sleep(0.05)
        raise RuntimeError("PostgreSQL did not start:\n" + (self.folder / "log").read_text())

    def stop(self) -> None:
        if self.process.poll() is None:
            self.process.send_signal(signal.SIGQUIT)  # immediate: the data is of no value
            self.process.wait()


@contextmanager
def throwaway_cluster(settings: Mapping[str, str] | None = None,
                      staged: bool = True) -> Iterator[Cluster]:
    """Unless `staged`, the server has only the extensions that are installed in the system."""
    # Not TMPDIR: a socket's path must be short, and the server's user must be able to reach it.
    with tempfile.TemporaryDirectory(prefix="sqlmetrics-", dir="/tmp") as name:
        folder, user = Path(name), as_server_user()
        folder.chmod(0o755)
        home = folder / "home"
        home.mkdir(mode=0o700)
        if user:
            os.chown(home, user["user"], user["group"])
        server = stage_server(folder / "stage") if staged else pg_config("bindir") / "postgres"
        # Only its owner can reach the socket. A TCP port, if one is asked for, is open to all.
        subprocess.run([pg_config("bindir") / "initdb", "-D", home / "data", "-U", "postgres",
                        "--auth-local=trust", "--auth-host=scram-sha-256",
                        "-E", "UTF8", "--no-locale", "--no-sync"],
                       check=True, stdout=subprocess.DEVNULL, cwd=folder, **user)

        chosen = {**SETTINGS, "unix_socket_directories": str(home), **(settings or {})}
        options = [f"--{key}={value}" for key, value in chosen.items()]
        with open(folder / "log", "wb") as log:
            process = subprocess.Popen([server, "-D", home / "data", *options], stdout=log,
                                       stderr=log, cwd=folder, **user)
        cluster = Cluster(folder, chosen["port"], process)
        try:
            cluster.wait_until_ready()
            yield cluster
        finally:
            cluster.stop()


def main() -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that the server is stopped
    with throwaway_cluster() as cluster:
        return subprocess.run(sys.argv[1:] or ["psql"], env=cluster.environment).returncode


if __name__ == "__main__":
    sys.exit(main())
