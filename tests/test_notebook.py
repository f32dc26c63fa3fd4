"""Runs the cells of the manual's notebook in a Jupyter kernel."""

from xml.etree import ElementTree

import pytest
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import KernelManager

from tests.test_docs import ROOT, examples_in

PATIENCE = 120


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Gives what a cell shows: for each output, its forms by media type."""
    for name in ("IPYTHONDIR", "JUPYTER_RUNTIME_DIR"):
        monkeypatch.setenv(name, str(tmp_path))
    # With no kernels installed, "python3" is this interpreter.
    manager = KernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]), transport="ipc")
    manager.ip = (
        "kernel"  # relative, since a socket's path is short; no port can be taken meanwhile
    )
    monkeypatch.chdir(tmp_path)
    manager.start_kernel()
    client = manager.client()
    client.start_channels()

    def run(cell):
        messages = []
        reply = client.execute_interactive(cell, timeout=PATIENCE, output_hook=messages.append)
        assert reply["content"]["status"] == "ok", reply["content"]
        assert "error" not in [message["msg_type"] for message in messages]
        return [message["content"]["data"] for message in messages if "data" in message["content"]]

    try:
        client.wait_for_ready(timeout=PATIENCE)
        yield run
    finally:
        client.stop_channels()
        manager.shutdown_kernel(now=True)


@pytest.mark.slow
def test_the_cells_run_and_show_their_pictures(run, tmp_path):
    cells = [each for each in examples_in(ROOT / "docs/notebooks.md") if each[:3] != ">>>"]
    shown = [output.get("image/svg+xml") for cell in cells for output in run(cell)]
    assert [ElementTree.fromstring(each).get("aria-label") for each in shown if each] == [
        "Sequence: as seat 0 sees it",
        "Speed: with every hand face up",
        "Thirteen: with every hand face up",
        "Thirteen: with every hand face up",
    ]
    assert (tmp_path / "position.svg").read_text("utf-8").startswith("<svg")
