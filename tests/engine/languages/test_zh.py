import os
import subprocess
import sys
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.languages import language
from engine.languages.language import Person
from resources import FOLDER, read_yaml

ZH = language("zh")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def read(text):
    return [(text[word.start : word.end], word.value) for word in ZH.number_words(text)]


def spelled(number):
    """The textbook spelling, made digit by digit, unlike the reader's."""
    text, gap = "", False
    for place in range(7, -1, -1):
        digit = number // 10**place % 10
        if digit:
            text += "零" * gap + "零一二三四五六七八九"[digit] + ("", "十", "百", "千")[place % 4]
        gap = bool(text) and not digit
        if place == 4 and text:
            text, gap = text + "万", False
    return text[1:] if text.startswith("一十") else text


def test_people():
    assert ZH.person(Person("小红", "girl"), "of") == "小红的"
    assert ZH.pronoun(Person("小红", "girl"), "") == "她"
    assert ZH.pronoun(Person("小明", "boy"), "of") == "他的"


@pytest.mark.parametrize(
    ("concept", "form", "text"),
    [
        ("pencil", "mw", "支"),
        ("pencil", "one", "一支铅笔"),
        ("horse", "few", "几匹马"),
        ("pupil", "each_short", "每人"),
        ("box", "many", "多少个盒子"),
        ("box", "many_short", "多少盒"),
        ("box", "in_each", "每个盒子里"),
        ("van", "each_short", "每辆车"),
        ("van", "in_one", "一辆面包车上"),
        ("row", "each_mw", "每排"),
        ("month", "many_short", "多少个月"),
        ("kilogram", "each", "每千克"),
        ("market", "at", "在市场上"),
        ("apple", "pick", "摘"),
        ("potato", "pick", "挖"),
        ("dumpling", "make", "包"),
        ("box", "put", "装"),
        ("vase", "put", "插"),
        ("row", "put", "站"),
        ("textbook", "carton", "箱"),
        ("pencil", "carton", "盒"),
        ("pipe", "cut", "截"),
        ("spring_festival", "in", "春节联欢会上"),
    ],
)
def test_noun(concept, form, text):
    assert ZH.noun(ZH.nouns[concept], form) == text


@pytest.mark.parametrize(
    ("digits", "concept", "form", "text"),
    [
        ("1", "book", "", "1本图书"),
        ("3", "box", "short", "3盒"),
        ("3", "box", "in", "3个盒子里"),
        ("3", "bundle", "", "3捆"),
        ("40", "pupil", "short", "40人"),
        ("3/4", "metre", "mw", "3/4米"),
        ("2.5", "cny", "", "2.5元"),
        ("1,250", "lkr", "", "1,250卢比"),
    ],
)
def test_count(digits, concept, form, text):
    assert ZH.count(digits, ZH.nouns[concept], form) == text


def test_unknown_forms_are_refused():
    with pytest.raises(KeyError):
        ZH.noun(ZH.nouns["box"], "plural")
    with pytest.raises(KeyError):
        ZH.count("3", ZH.nouns["box"], "each")


@pytest.mark.parametrize(
    ("word", "kind", "form", "text"),
    [
        ("毛笔", "thing", "one", "一支毛笔"),
        ("遥控飞机", "thing", "one", "一架遥控飞机"),
        ("洗衣机", "thing", "one", "一台洗衣机"),
        ("鞋垫", "thing", "one", "一双鞋垫"),
        ("竹笋", "thing", "one", "一根竹笋"),
        ("红包", "thing", "one", "一个红包"),
        ("魔方", "thing", "one", "一个魔方"),
        ("草鱼", "animal", "one", "一条草鱼"),
        ("河马", "animal", "one", "一只河马"),
        ("狐狸", "animal", "one", "一只狐狸"),
        ("医生们", "crowd", "one", "一名医生"),
        ("竹筐", "container", "each_short", "每筐"),
        ("卡车", "container", "in_each", "每辆卡车上"),
        ("科技馆", "setting", "at", "在科技馆里"),
        ("国庆节", "setting", "in", "国庆节期间"),
    ],
)
def test_guess(word, kind, form, text):
    assert ZH.noun(ZH.guess(word, kind), form) == text


def test_spellings():
    assert ZH.spellings(ZH.nouns["tomato"]) == {"西红柿", "番茄"}
    assert "同学们" in ZH.spellings(ZH.nouns["pupil"])


def test_finish_widens_marks_in_wording_only():
    pieces = ["有", "1,250个", ", 还剩多少?"]
    assert ZH.finish(pieces) == ["有", "1,250个", "，还剩多少？"]


@pytest.mark.parametrize(
    ("text", "word", "value"),
    [
        ("买了两个", "两", "2"),
        ("走了十分钟", "十", "10"),
        ("重三千克", "三", "3"),
        ("重两千千克", "两千", "2000"),
        ("长一万五千米", "一万五千", "15000"),
        ("花了一百二", "一百二", "120"),
        ("长三点五米", "三点五", "7/2"),
        ("长零点零五米", "零点零五", "1/20"),
        ("吃了一半", "一半", "1/2"),
        ("用了半小时", "半", "1/2"),
        ("用了两个半小时", "两个半", "5/2"),
        ("看了三分之二", "三分之二", "2/3"),
        ("看了十分之三", "十分之三", "3/10"),
        ("二又三分之一米", "二又三分之一", "7/3"),
        ("涨了百分之二十", "百分之二十", "1/5"),
        ("百分之百", "百分之百", "1"),
        ("打八折出售", "八折", "4/5"),
        ("打七五折", "七五折", "3/4"),
        ("增产三成", "三成", "3/10"),
        ("增产二成五", "二成五", "1/4"),
        ("一打铅笔", "一打", "12"),
        ("买3打鸡蛋", "打", "12"),
        ("每周五天", "五", "5"),
        ("每张三元", "三", "3"),
        ("是他的三倍", "三", "3"),
        ("3比五小", "五", "5"),
        ("票价五角", "五", "5"),
        ("有二十四名学生", "二十四", "24"),
    ],
)
def test_number_words(text, word, value):
    assert read(text) == [(word, Fraction(value))]


def test_number_words_come_in_order():
    assert [value for _, value in read("五年级三个班买了两打笔，用了一年半")] == [3, 2, 12, 1, Fraction(1, 2)]


LOOK_ALIKES = """
    三角形 四川 十分高兴 五年级 星期三 周三下午 第二天 第十二页 百货商店 5千克
    每千米 一千克 四月 十二月二十五日 几分之几 百分之几 五分之几 一共 一个 一些
    张三本来有 三明治 四边形 两位数 半径 上半年 零件 十几个 二十多个 三四个
    3千克 二组 六一儿童节 《三百六十五夜》 周一打球 五角星 三轮车 四舍五入 千纸鹤 万寿菊
    甲乙两地 三（1）班 二〇二四年 千万不要 “十一”期间 一个半导体
"""


@pytest.mark.parametrize("text", LOOK_ALIKES.split())
def test_look_alikes_are_no_numbers(text):
    assert read(text) == []


@seeded
@given(st.integers(2, 99_999_999) | st.integers(2, 20_000))
def test_any_spelled_count_is_read_back(number):
    assert read(f"共有{spelled(number)}元。") == [(spelled(number), number)]


@seeded
@given(st.text("零〇一二两三十百千万亿点分之又半个折成打克3，", max_size=12))
def test_spans_never_overlap(text):
    edges = [edge for word in ZH.number_words(text) for edge in (word.start, word.end)]
    assert edges == sorted(edges)


def test_asks():
    for text in (
        "还剩几个",
        "一共多少元。",
        "求它的面积。",
        "绳子有多长",
        "还剩（  ）个。",
        "够吗",
        "甲数=．",
    ):
        assert ZH.asks(text), text
    for text in ("小明有5个苹果。", "老师要求每人做3道题。", "茶几上有十几个计算器。"):
        assert not ZH.asks(text), text


def test_recognises():
    for text in ("小玥有3 kg苹果，还剩多少？", "Tom有Rs. 50，还剩多少？", "π取3.14，求面积"):
        assert ZH.recognises(text), text
    garbled = "小明有五个苹果吃了两个".encode().decode("gbk", "ignore")
    for text in ("", "3 + 4", "小明 has three apples", "りんごが3個あります", "小明有5個蘋果", garbled):
        assert not ZH.recognises(text), text


def test_split():
    assert " ".join(ZH.split("小明有 12支铅笔，还剩多少？")) == "小明 有 12 支 铅笔 ， 还剩 多少 ？"


def test_split_is_silent_and_writes_nothing(tmp_path):
    code = "from engine.languages import language; language('zh').split('苹果')"
    folders = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(tmp_path))
    done = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, cwd=FOLDER.parent, env=os.environ | folders
    )
    assert (done.returncode, done.stdout, done.stderr, list(tmp_path.iterdir())) == (0, b"", b"", [])


def test_the_lexicon_covers_the_world():
    world = read_yaml("world/concepts.yaml") | {"setting": read_yaml("world/settings.yaml")}
    assert {(noun.kind, noun.concept) for noun in ZH.nouns.values()} == {
        (kind, concept) for kind in world for concept in world[kind]
    }
    words = [word for noun in ZH.nouns.values() for word in ZH.spellings(noun)]
    assert len(words) == len(set(words))


def test_no_slot_holds_a_number_word():
    texts = [ZH.noun(noun, form) for noun in ZH.nouns.values() for form in ZH.noun_forms]
    texts += [ZH.count("3", noun, form) for noun in ZH.nouns.values() for form in ("", "short")]
    texts += [person.name for region in ZH.lexicon["names"] for person in ZH.people(region)]
    assert [text for text in texts if read(text)] == []
