import pytest

from engine.finishing.framing import admits
from engine.finishing.opening import read_opening
from engine.languages import language
from engine.training.finishing.corpus import frames


def traits(text):
    cast = read_opening(text, language("zh")).cast
    return cast["Z"].what.traits if "Z" in cast else {}


def admitted(text):
    opening = read_opening(text, language("zh"))
    return {
        f.name for f in frames("zh") if f.endings and admits(f.name, opening.outline, "zh", opening.signs)
    }


@pytest.mark.parametrize(
    ("text", "trait", "words"),
    [
        ("小明有5支笔，小红", "to_over", "比小明多"),
        ("池塘里有12只青蛙", "to_loss", "，跳走了"),
        ("食堂运来大米500千克，", "to_gain", "后来又运来"),
        ("妈妈买了3千克", "to_loss", "苹果，吃了"),
        ("妈妈买了12", "to_loss", "个苹果，吃了"),
        ("小刚每分钟走60米", "to_rate", "，照这样计算，"),
        ("合唱队站成4排，每", "to_few", "排有"),
        ("二年级有4个班，每班", "to_many", "有"),
        ("学校舞蹈队有24人，合唱队的人数是", "to_times", "舞蹈队的"),
        ("三（1）班有45人，三（2）班", "to_under", "比三（1）班少"),
        ("花园里有月季花35朵。", "said", None),
    ],
)
def test_the_words_that_lead_on_from_where_an_opening_stops(text, trait, words):
    assert traits(text).get(trait) == words


def test_a_share_is_offered_only_of_the_openings_own_amount():
    assert "based" in traits("九月份用水20吨，十月份比九月份多")["tags"]
    assert "based" not in traits("九月份用水20吨，比")["tags"]


@pytest.mark.parametrize(
    ("text", "lasted"),
    [("每天看5页，看了8天", True), ("每天5页，一共8天", True), ("每小时60千米，行了3小时", False)],
)
def test_a_rate_lasts_only_if_its_own_verb_or_none_follows(text, lasted):
    assert ("is_lasted" in traits(text)) == lasted


def test_what_a_tank_could_hold_cannot_be_used_up():
    assert admitted("一个蓄水池能装水90吨。") == {"each"}


@pytest.mark.parametrize(
    "text",
    [
        "妈妈买了一兜橘子，吃了9个。",
        "某商品按定价卖出可获利96元",
        "鱼缸里养着九条金鱼、五",
        "小明前面有5人，",
    ],
)
def test_an_opening_that_is_not_understood_has_no_frame(text):
    assert not admitted(text)


@pytest.mark.parametrize(
    ("text", "trait", "words"),
    [
        ("班里有45名同学，其中女生", "other", "男生"),
        ("小林带了50元去文具店，买了", "to_loss", "一些东西，用去"),
        ("工人要铺一条500米的路，已经", "to_loss", "铺了"),
        ("一个足球85元，一个篮球比", "to_dearer", "足球贵"),
        ("学校要举行运动会。", "to_heads", "报名参加的同学有"),
        ("花园里开了38朵牡丹花。", "came", "开了"),
        ("四年级有男生86人，女生79人。", "both", "男生和女生"),
    ],
)
def test_the_words_that_an_ending_may_use(text, trait, words):
    assert traits(text).get(trait) == words


def test_a_mooncake_is_no_month():
    assert read_opening("每个盒子里装6个月饼，", language("zh")).cast["X"].kind == "thing"


def test_a_yellow_flower_is_not_spent():
    assert "losing" not in admitted("花园里有红花18朵，黄花")


def test_a_circus_is_no_person():
    assert "A" not in read_opening("马戏团有13只猴子。", language("zh")).cast
