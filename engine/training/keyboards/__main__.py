"""`python -m engine.training.keyboards build`, or `measure [CORPORA]`."""

import argparse
import gc
import logging
from pathlib import Path

import jieba

from engine.errors import GanithaError
from engine.keyboards import METHODS
from engine.keyboards.suggestions import list_path
from engine.training.keyboards import m17n, measuring
from engine.training.keyboards.pinyin_lists import pinyin_lists
from engine.training.keyboards.word_lists import PHONETIC, word_list
from engine.training.keyboards.words import own_words, prose_sentences

SCRIPTS = [method for method in METHODS if method != "pinyin"]


def build() -> None:
    lists = {f"{method}-words": word_list(method) for method in PHONETIC} | pinyin_lists()
    for name, text in lists.items():
        list_path(name).write_text(text, encoding="utf-8", newline="\n")
        print(f"{name}.txt: {len(text.encode()):,} bytes")


def measure_scripts(corpora: Path | None) -> None:
    for method in SCRIPTS:
        sources = {"own": sorted(own_words(METHODS[method]))}
        if corpora:
            sources["MultiMWP"] = sorted(public := measuring.public_words(corpora, METHODS[method]))
        for source, words in sources.items():
            failed = measuring.untypable(method, words)
            print(f"{method}, {source} words: {len(words) - len(failed):,} of {len(words):,} typed", *failed)
            if method in m17n.NAMES:
                differences = list(measuring.m17n_differences(method, words))
                print(f"  {len(differences)} differ from libm17n", *differences, sep="\n    ")
            elif source == "own":
                print(f"  spelled carelessly: {measuring.loose_ranks(method, words)}")
            else:
                print(
                    f"  spelled carelessly, running text: {measuring.loose_ranks(method, public.elements())}"
                )


def measure_pinyin(corpora: Path) -> None:
    for source, problems in measuring.chinese_problems(corpora).items():
        print(f"pinyin, {source}, {len(problems):,} problems")
        print(f"  words in context: {measuring.pinyin_ranks(problems)}")
        print(f"  words alone: {measuring.pinyin_ranks(problems, in_context=False)}")
        distinct = [sorted({word for words in problems for word in words})]
        print(f"  distinct words alone: {measuring.pinyin_ranks(distinct, in_context=False)}")
        print(f"  distinct words, plain frequency list: {measuring.frequency_list_ranks(distinct)}")
        print(f"  plain frequency list: {measuring.frequency_list_ranks(problems)}")
        print(f"  clauses of the first 500: {measuring.clause_ranks(problems[:500])}")


def measure_speed() -> None:
    gc.freeze()  # as the app does after its imports; else each full collection walks pypinyin's tables
    for method, lang in METHODS.items():
        times = measuring.stroke_times(method, measuring.keys_for(method, prose_sentences(lang), 200))
        print(f"{method}: {measuring.summary(times)}")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m engine.training.keyboards")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("build", help="write the word lists in resources/keyboards")
    measure = commands.add_parser("measure", help="print the figures of docs/typing.md")
    measure.add_argument("corpora", type=Path, nargs="?", help="the folder that holds math23k and multimwp")
    arguments = parser.parse_args()
    jieba.setLogLevel(logging.WARNING)
    try:
        if arguments.command == "build":
            build()
            return
        if arguments.corpora and not all(
            (arguments.corpora / name).is_dir() for name in ("math23k", "multimwp")
        ):
            parser.error(f"{arguments.corpora} must hold the folders math23k and multimwp")
        measure_speed()
        measure_scripts(arguments.corpora)
        if arguments.corpora:
            measure_pinyin(arguments.corpora)
    except GanithaError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
