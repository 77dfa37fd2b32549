import json

import pytest

from engine.languages import CODES
from engine.training.measuring.audit import score_sample


@pytest.mark.parametrize(
    ("key", "unit", "solved", "row"),
    [
        ("60", "%", "60%", "| en | 1/1 | 0 | 0 |"),
        ("60", "%", "60", "| en | 1/1 | 0 | 0 |"),
        ("60", "%", "6%", "| en | 0/1 | 0 | 1 |"),
        ("60", "mangoes", "60%", "| en | 0/1 | 0 | 1 |"),
        ("60", "mangoes", None, "| en | 0/1 | 1 | 0 |"),
        ("x = 8, y = 12", None, "12, 8", "| en | 1/1 | 0 | 0 |"),
    ],
)
def test_a_blind_answer_is_compared_with_the_key(tmp_path, key, unit, solved, row):
    files = {
        "keys": {"text": "", "answer": key, "unit": unit},
        "solved": {"answer": solved},
        "judged": {"fails": []},
    }
    for lang in CODES:
        for name, fields in files.items():
            (tmp_path / f"{lang}.{name}.jsonl").write_text(json.dumps({"id": 1, **fields}))
    assert list(score_sample(tmp_path))[2].startswith(row)
