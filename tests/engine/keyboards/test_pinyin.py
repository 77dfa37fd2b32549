import pytest

from engine.keyboards import composer_for, type_keys
from engine.keyboards.choices import MOST_SPELLINGS, Choices


def typed(keys, choices=None, before=""):
    composer = composer_for("pinyin", choices)
    for key in keys:
        before += composer.press(key, before)
    return composer, before


@pytest.mark.parametrize(
    ("keys", "first"),
    [
        ("xuexiao", "学校"),
        ("ds", "多少"),
        ("pingg", "苹果"),
        ("lvse", "绿色"),
        ("celve", "策略"),
        ("celue", "策略"),
        ("xi'an", "西安"),
        ("bianchang", "边长"),
        ("xiaomingyigongyouduoshaogepingguo", "小明一共有多少个苹果"),
        ("5kg", "5kg"),
    ],
)
def test_the_first_candidate(keys, first):
    assert type_keys("pinyin", keys)[0] == first


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("duoshao?", "多少？"),
        ('"hao",(1\\2)', "“好”，（1、2）"),
        ("3.5mi ,1,000.", "3.5米，1,000。"),
        ("8:30 ", "8:30 "),
        ("Rs.5", "Rs.5"),
        ("DVD,", "DVD，"),
        ("2x=6", "2x=6"),
        ("", ""),
    ],
)
def test_punctuation_numbers_and_latin(keys, text):
    assert type_keys("pinyin", keys) == [text]


def test_paging_and_numbers():
    listed = type_keys("pinyin", "shi")
    assert typed("shi==-2")[1] == listed[8]
    assert typed("shi-1")[1] == listed[0]
    assert typed("shi9")[0].preedit == "shi"


def test_a_phrase_is_put_together_and_learned(tmp_path):
    choices = Choices(tmp_path / "new" / "pinyin.json")
    composer, _ = typed("maomishu", choices)
    assert composer.choose(composer.candidates.index("毛")) == ""
    assert composer.preedit == "毛mishu"
    composer.backspace()
    assert composer.preedit == "maomishu"
    text = "".join(composer.choose(composer.candidates.index(word)) for word in "毛米叔")
    assert text == "毛米叔"
    choices.save()
    again = Choices(tmp_path / "new" / "pinyin.json")
    assert typed("maomishu ", again)[1] == "毛米叔"
    assert typed("maomishuyigongyou ", again)[1] == "毛米叔一共有"


def test_enter_keeps_the_letters():
    assert typed("box")[0].enter() == ("box", True)


@pytest.mark.parametrize("stored", [b"", b"\xff", b"[1]", b'{"yigong": 3}', b'{"yigong": [3, "", null]}'])
def test_damaged_choices_are_ignored(tmp_path, stored):
    (path := tmp_path / "pinyin.json").write_bytes(stored)
    assert typed("yigong ", Choices(path))[1] == "一共"


def test_choices_that_cannot_be_saved_still_work(tmp_path, caplog):
    choices = Choices(tmp_path)
    choices.learn("shi", "狮")
    choices.save()
    assert choices.of("shi") == ["狮"]
    assert "not saved" in caplog.text


def test_the_oldest_choices_are_forgotten():
    choices = Choices()
    for number in range(MOST_SPELLINGS + 1):
        choices.learn(str(number), "一")
    assert (choices.of("0"), choices.of("1")) == ([], ["一"])
