"""Cut the full Noto Sans SC down to the bundled file: python -m resources.fonts.cut_chinese FULL.ttf"""

import sys
from importlib.resources import files
from pathlib import Path

import regex
import uharfbuzz as hb

# Given-name characters that GB2312 lacks.
NAMES = (
    "喆堃昇珺玥祎旻昉晞暐曈煊烜燊焜燚犇珮珅琤琇琍瑄瑢璟璠璘瓅玙玚玶玹珣珽琀琯瑀瑆瑱璿甦皛祐禔禛"
    "翀翃翙翚芃苧茜莯菂菉蓁蕤蘅虓訢诒谞赟贇鋆鋐锜镕铖钖锳飏骉骎頔颋沄沨洺浛浠淏湉湜溦潆澔濛瀞"
    "婳婻媖嫚嬛姮姈娢婠媞峣崟嵚弢彧愔惇慜旸昫昳昺晅晙晫暘暻曌朏枏柟梽棽椮榃樑橦炘炜烔焓熺"
)


def in_gb2312(character: str) -> bool:
    return bool(character.encode("gb2312", "ignore"))


def is_common_traditional(character: str) -> bool:
    return b"\xa4\x40" <= character.encode("big5", "ignore") <= b"\xc6\x7e"


def cut(full: bytes) -> bytes:
    face = hb.Face(full)
    words = set((files("jieba") / "dict.txt").read_text(encoding="utf-8")) | set(NAMES)
    request = hb.SubsetInput()
    for code in face.unicodes:
        character = chr(code)
        is_sign = not regex.match(r"[\p{Han}\p{Hangul}]", character) or character in "々〇"
        if is_sign or character in words or in_gb2312(character) or is_common_traditional(character):
            request.unicode_set.add(code)
    for table in (b"vhea", b"vmtx"):
        request.drop_table_tag_set.add(int.from_bytes(table))
    request.name_id_set.add_range(0, 14)  # The copyright and licence notices stay in the file.
    return bytes(hb.subset(face, request).blob.data)


if __name__ == "__main__":
    Path(__file__).with_name("NotoSansSC-Regular.ttf").write_bytes(cut(Path(sys.argv[1]).read_bytes()))
