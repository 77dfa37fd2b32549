from engine.languages.zh.segmenter import DICTIONARY
from engine.training.chinese_words import dictionary_text


def test_the_shipped_dictionary_is_current():
    lines = dictionary_text().splitlines()
    words = {line.split()[0] for line in lines}
    assert {"学校", "卷笔刀", "小红", "平方厘米"} <= words
    assert "三个" not in words
    assert set(DICTIONARY.read_text(encoding="utf-8").splitlines()) ^ set(lines) == set()
