from pathlib import Path

from engine.languages import CODES
from engine.stories.world import regions
from installers import trimming


def entries(*names):
    return [(name, f"source/{name}", "BINARY") for name in names]


def test_only_unused_data_and_plugins_are_dropped():
    kept = entries(
        "babel/locale-data/root.dat",
        "babel/locale-data/ta_IN.dat",
        "PySide6/Qt/translations/qtbase_zh_CN.qm",
        "PySide6/Qt/plugins/platforms/libqxcb.so",
        "PySide6/plugins/platforms/qwindows.dll",
        "PySide6/plugins/iconengines/qsvgicon.dll",
        "PySide6/Qt/plugins/platforminputcontexts/libibusplatforminputcontextplugin.so",
    )
    dropped = entries(
        "babel/locale-data/sid_ET.dat",
        "jieba/dict.txt",
        "PySide6/Qt/translations/qtbase_de.qm",
        "PySide6/Qt/plugins/platforms/libqvnc.so",
        "PySide6/plugins/tls/qschannelbackend.dll",
        "ucrtbase.dll",
    )
    assert trimming.wanted(kept + dropped, CODES) == kept


def test_every_region_keeps_its_way_of_grouping_digits():
    files = entries(*(f"babel/locale-data/{each.locale}.dat" for each in regions().values() if each.locale))
    assert files and trimming.wanted(files, CODES) == files


def test_a_library_goes_when_nothing_links_to_it():
    kept = entries(
        "PySide6/QtGui.abi3.so", "PySide6/Qt/lib/libQt6Gui.so.6", "libz.so.1", "libpython3.11.so.1.0"
    )
    links = {
        "QtGui.abi3.so": {"libQt6Gui.so.6"},
        "libQt6Gui.so.6": {"libz.so.1"},
        "libQt6Network.so.6": {"libk.so.3"},
    }
    assert trimming.reachable(kept + entries("PySide6/Qt/lib/libQt6Network.so.6", "libk.so.3"), links) == kept


def test_there_is_one_copy_of_the_cpp_runtime():
    private = entries("numpy.libs/msvcp140-a4c2.dll")  # under its own name, so it gets in nobody's way
    copies = entries("PySide6/MSVCP140.dll", "shiboken6/msvcp140.dll", "PySide6/VCRUNTIME140_1.dll")
    assert trimming.one_runtime(private + copies, Path("new")) == [
        *private,
        ("msvcp140-a4c2.dll", "source/numpy.libs/msvcp140-a4c2.dll", "BINARY"),
        *((name, str(Path("new", name)), "BINARY") for name in ("msvcp140.dll", "vcruntime140_1.dll")),
    ]
