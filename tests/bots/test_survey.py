import pytest

from bots.survey import weights_for
from bots.weights import FITTED, bundled_weights
from games.engine import bundled_edition, parse_edition
from tests.bots.positions import edition_data


def factors(change):
    """By weight that the change moves: how many times its fitted value it becomes."""
    data = edition_data()
    change(data)
    fitted, derived = bundled_weights().as_dict(), weights_for(parse_edition(data)).as_dict()
    return {
        name: derived[name] / fitted[name]
        for name in fitted
        if fitted[name] and derived[name] != fitted[name]
    }


def fields(data):
    return [field for tile in [data["start_tile"], *data["tiles"]] for field in tile["fields"].values()]


@pytest.mark.parametrize("name", FITTED)
def test_a_bundled_edition_and_a_copy_of_it_get_its_own_fit(name):
    edition = bundled_edition(name)
    assert weights_for(parse_edition(edition.data)) is bundled_weights(name)
    assert (
        weights_for(parse_edition(edition.data | {"id": "copy"})).as_dict() == bundled_weights(name).as_dict()
    )


def test_a_free_peak_follows_the_badges():
    def double(data):
        data["id"] = "bieszczady-1"  # A borrowed id does not borrow the weights.
        data["badges"] = {terrain: [2 * points for points in row] for terrain, row in data["badges"].items()}

    assert factors(double) == {"extra_peak": pytest.approx(2)}


def test_rich_fields_cheapen_harvests_and_mixed_ones_raise_extra_goods():
    def enrich(data):
        for field in fields(data):
            if "gain" in field:
                field["gain"] |= {"mushroom": 2, "berry": 2, "herb": 2}

    moved = factors(enrich)
    assert moved["big_harvest"] < 0.7 and moved["extra_good"] > 1.3


def test_another_edition_starts_with_no_weight_that_tuning_could_not_move():
    data = edition_data(badges={terrain: [1] * 5 for terrain in ("forest", "meadow", "rock")})
    assert all(weights_for(parse_edition(data)).as_dict().values())


def test_a_bicycle_is_worth_little_with_nowhere_to_ride():
    moved = factors(lambda data: [field.pop("bicycle", None) for field in fields(data)])
    assert moved == {"bicycle": pytest.approx(0.2)}


def test_packing_cards_are_worth_little_if_nothing_costs_a_container():
    def unpack(data):
        for card in data["panoramas"]:
            card["cost"] = {"herb": card["level"] + 3}

    assert factors(unpack)["packing_card"] == pytest.approx(0.2)
