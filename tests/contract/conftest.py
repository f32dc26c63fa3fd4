from random import Random

import pytest

from tests.contract.variants import variant_cases


@pytest.fixture(params=variant_cases())
def variant(request):
    return request.param


@pytest.fixture
def rng(request):
    """Seeded by the test's name, so each test has games of its own, and the same ones each run."""
    return Random(request.node.name)
