import pytest

from tests.release.frozen import frozen
from tests.release.surface import SURFACES


@pytest.mark.parametrize(("surface", "promised"), frozen("surface").items(), ids=SURFACES)
def test_nothing_that_the_release_offered_is_gone(surface, promised):
    assert sorted(set(promised) - set(SURFACES[surface]())) == []
