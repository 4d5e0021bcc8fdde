import pytest

from tests.upgrades import names, restoring


@pytest.mark.parametrize("release", restoring.having("names.txt"), ids=lambda path: path.name)
def test_notices_stream_events_columns_and_arguments_stay(release):
    released = (release / "names.txt").read_text().splitlines()
    assert released
    assert sorted(set(released) - set(names.further_names())) == []
