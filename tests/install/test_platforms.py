"""Computers for which the newest packages have no wheels."""

import tomllib

import pytest
from packaging.requirements import Requirement

import run as run_py
from tests.install.commands import ROOT


@pytest.mark.parametrize(("machine", "newest"), [("x86_64", "0.62.1"), ("arm64", "0.63.0")])
def test_a_mac_gets_a_numba_that_has_wheels_for_it(machine, newest):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    mac, versions = {"sys_platform": "darwin", "platform_machine": machine}, ["0.62.1", "0.63.0"]
    for each in map(Requirement, project["dependencies"]):
        if each.name == "numba" and (not each.marker or each.marker.evaluate(mac)):
            versions = list(each.specifier.filter(versions))
    assert versions[-1] == newest


def test_a_failed_build_is_not_blamed_on_the_network():
    assert "offline" not in run_py.advice_on("ERROR: Failed building wheel for llvmlite")
    assert "offline" in run_py.advice_on("ERROR: No matching distribution found for numba")
