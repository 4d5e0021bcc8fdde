import json
from dataclasses import MISSING, fields

import pytest

from bots.weights import Weights, bundled_weights, load_weights


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_weights_read_the_same_however_they_were_saved(tmp_path, encoding):
    path = tmp_path / "weights.json"
    bundled_weights().save(path)
    path.write_bytes(path.read_text().replace("\n", "\r\n").encode(encoding))
    assert load_weights(path).as_dict() == bundled_weights().as_dict()


def test_a_file_may_leave_out_the_optional_weights(tmp_path):
    defaults = {field.name: field.default for field in fields(Weights) if field.default is not MISSING}
    required = {name: value for name, value in bundled_weights().as_dict().items() if name not in defaults}
    (path := tmp_path / "weights.json").write_text(json.dumps(required))
    assert len(required) == 53  # As in release 1.0.0's files.
    assert load_weights(path).as_dict() == required | defaults


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        ("{", "not valid JSON"),
        ("[]", "must be a JSON object"),
        ("{}", "missing weights: .*haste"),
        (json.dumps(bundled_weights().as_dict() | {"luck": 1}), "unknown weights: luck"),
        (json.dumps(bundled_weights().as_dict() | {"haste": "1"}), "haste must be a number"),
        (json.dumps(bundled_weights().as_dict() | {"haste": -1}), "haste must be a number"),
    ],
)
def test_a_bad_file_is_refused_with_its_reason(tmp_path, text, reason):
    path = tmp_path / "weights.json"
    path.write_text(text)
    with pytest.raises(ValueError, match=reason):
        load_weights(path)
