from tools.drill.seeded.talk import differences

FIRST, SECOND = ({"id": id, "username": "Ala", "text": "Hi"} for id in (1, 2))


def test_a_lost_doubled_altered_or_misplaced_message_is_found():
    assert not list(differences("the list", [SECOND, FIRST], [FIRST, SECOND]))
    for found, complaint in [
        ([FIRST], "lacks"),
        ([FIRST, SECOND, SECOND | {"id": 3}], "nobody was told"),
        ([FIRST, SECOND | {"text": "H"}], "lacks"),
        ([FIRST, FIRST, SECOND], "repeats"),
        ([SECOND, FIRST], "out of order"),
    ]:
        assert complaint in next(differences("the list", [FIRST, SECOND], found))
