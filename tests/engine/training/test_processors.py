from engine.languages import CODES
from engine.training.measuring.processors import cases


def test_the_sample_is_seeded_and_mixes_languages_and_keys():
    sample = cases(1000, 1)
    assert len(sample) == 1000 and sample == cases(1000, 1)
    assert {lang for lang, _, _ in sample} == set(CODES)
    assert 400 < sum(bool(key) for _, _, key in sample) < 800
