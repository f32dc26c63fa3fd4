"""Consoles, arguments, variables and outputs that are not as they should be."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cardnight import cli
from tests.cli.processes import COMMAND, cardnight

RECORD = str(Path(__file__).parents[1] / "records/fixtures/v1/thirteen.toml")
WRITERS = [
    ["replay", RECORD],
    ["rules", "thirteen"],
    ["play", "thirteen"],
    ["arena", "thirteen", "easy", "easy", "--games", "4", "--seed", "1"],
    ["--help"],
]


def written_to(output, arguments):
    return subprocess.run(
        [*COMMAND, *arguments],
        input="",
        stdout=output,
        stderr=subprocess.PIPE,
        text=True,
        timeout=60,
    )


@pytest.mark.slow
def test_a_console_without_suits_gets_their_letters():
    ran = cardnight("judge", "thirteen", "--pile", "9S", "9H", PYTHONIOENCODING="cp1252")
    assert "9H is above 9S" in ran.stdout


@pytest.mark.slow
@pytest.mark.parametrize("arguments", WRITERS, ids=lambda arguments: arguments[0])
def test_a_closed_pipe_is_a_quiet_end(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    ran = written_to(writer, arguments)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (cli.PIPE_CLOSED, "")


@pytest.mark.slow
@pytest.mark.parametrize("arguments", WRITERS, ids=lambda arguments: arguments[0])
def test_output_that_cannot_be_written_is_explained(arguments):
    with Path("/dev/full").open("w") if sys.platform == "linux" else Path(RECORD).open() as output:
        ran = written_to(output, arguments)
    assert ran.returncode == 2
    assert ran.stderr.startswith("Error: Cardnight could not read or write")
    assert ran.stderr.count("\n") == 1


@pytest.mark.parametrize("command", [["play", "thirteen"], ["join", "127.0.0.1:1/t/K7MQ4X"]])
def test_a_name_in_another_encoding_is_refused(command):
    ran = CliRunner().invoke(cli.cardnight, [*command, "--name", "Jos\udce9"])
    assert ran.exit_code == 2
    assert "“Jos?” has bytes that are no text" in ran.stderr


@pytest.mark.parametrize(
    ("arguments", "blamed"), [([], "variable CARDNIGHT_PORT:"), (["--port", "x"], "'--port':")]
)
def test_a_bad_value_is_blamed_on_where_it_came_from(arguments, blamed):
    variables = {"CARDNIGHT_PORT": "tcp://127.0.0.1:8013"}
    ran = CliRunner().invoke(cli.cardnight, ["serve", *arguments], env=variables)
    assert ran.exit_code == 2
    assert blamed in ran.stderr
