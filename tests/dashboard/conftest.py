"""Fixtures: `site` is what `make dashboard` starts, and `serve` a Datasette of the test's own."""

import os
import shutil
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service

from tools.project import BUILD, ROOT, SQLITE_LIBRARY, VERSION, lay_out_python_package

CHROMIUM_FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
                  "--disable-background-networking", "--disable-component-update", "--disable-sync"]


def is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(*command, **options):
    """The port is the command's last argument."""
    with socket.create_server(("127.0.0.1", 0)) as unused:
        port = unused.getsockname()[1]
    server = subprocess.Popen([*command, str(port)], **options)
    try:
        deadline = time.monotonic() + 900  # the first run installs Datasette
        while not is_listening(port):
            assert server.poll() is None and time.monotonic() < deadline, "Datasette did not start"
            time.sleep(0.2)
        yield f"http://127.0.0.1:{port}"
    finally:
        server.terminate()
        server.wait()
        shutil.rmtree(BUILD / f"dashboard-{port}", ignore_errors=True)


def install_in(folder):
    """Returns an environment in which Datasette finds the package through its entry point."""
    lay_out_python_package(folder)
    record = folder / f"sqlmetrics-{VERSION}.dist-info"
    record.mkdir()
    (record / "METADATA").write_text(f"Name: sqlmetrics\nVersion: {VERSION}\n")
    (record / "entry_points.txt").write_text(
        "[datasette]\nsqlmetrics = sqlmetrics.datasette_plugin\n")
    return {**os.environ, "PYTHONPATH": str(folder)}


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """For someone who has the package installed as well."""
    with serving(ROOT / "sql/dashboard/serve", SQLITE_LIBRARY,
                 env=install_in(tmp_path_factory.mktemp("installed"))) as url:
        yield url


@pytest.fixture(scope="session")
def datasette(site):
    return shutil.which("datasette") or BUILD / "tools/datasette/bin/datasette"


@pytest.fixture
def serve(datasette, tmp_path, monkeypatch):
    """Starts Datasette with these arguments, in the folder that holds the package."""
    monkeypatch.chdir(tmp_path)
    environment = install_in(tmp_path)
    with ExitStack() as servers:
        yield lambda *arguments, program=datasette: servers.enter_context(serving(
            program, *arguments, "--plugins-dir", ".", "--port", env=environment))


@pytest.fixture(scope="session")
def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in CHROMIUM_FLAGS + ["--no-sandbox"] * (os.geteuid() == 0):
        options.add_argument(flag)
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        yield driver


@pytest.fixture
def browser(chromium):
    yield chromium
    chromium.execute_cdp_cmd("Emulation.clearDeviceMetricsOverride", {})
