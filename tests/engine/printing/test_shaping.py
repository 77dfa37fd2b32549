import pytest

from engine.errors import GanithaError
from engine.printing import fonts, shapes, shaping


def test_every_language_shapes(lang):
    assert shapes(lang)


@pytest.mark.parametrize("code", ["si", "ta"])
def test_shapes_notices_the_wrong_script(monkeypatch, code):
    shape_run = shaping._shape_run
    monkeypatch.setattr(shaping, "shape", shaping.shape.__wrapped__)
    monkeypatch.setattr(shaping, "_shape_run", lambda text, font, _: shape_run(text, font, "Latn"))
    assert not shapes(code)


def test_each_run_has_its_own_script_and_font():
    runs = shaping.split_runs("Rs.50ක් ½ கொடு□", "si")
    assert [(text, font.key, script) for text, font, script in runs] == [
        ("Rs.50", "sinhala", "Latn"),
        ("ක් ", "sinhala", "Sinh"),
        ("½", "latin", "Sinh"),
        (" ", "sinhala", "Sinh"),
        ("கொடு", "tamil", "Taml"),
        ("□", "chinese", "Taml"),
    ]


def test_the_chinese_font_keeps_gb2312_and_name_characters():
    codes = (bytes([row, cell]) for row in range(0xB0, 0xF8) for cell in range(0xA1, 0xFF))
    characters = [character for code in codes if len(character := code.decode("gb2312", "ignore")) == 1]
    assert len(characters) == 6763
    assert all(map(fonts.font("chinese").has, [*characters, *"喆堃玥珺昇赟陳張½□×÷−²"]))


@pytest.mark.parametrize("kept", [0, 40_000])
def test_a_damaged_font_is_reported(tmp_path, monkeypatch, kept):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts/NotoSansTamil-Regular.ttf").write_bytes(fonts.font("tamil").data[:kept])
    monkeypatch.setattr(fonts, "FOLDER", tmp_path)
    with pytest.raises(GanithaError, match=r"NotoSansTamil-Regular\.ttf is missing or damaged"):
        fonts.font.__wrapped__("tamil")


def test_a_joiner_binds_only_sinhala_letters():
    assert shaping.CLUSTER.findall("ප්\u200dරක්\u200d苹") == ["ප්\u200dර", "ක්\u200d", "苹"]
