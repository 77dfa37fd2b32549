"""Draw the Windows and macOS icons from the app's own.

python -m installers.icons
"""

from PIL import ImageQt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from installers.project import HERE, ROOT


def main() -> None:
    drawn = QImage(1024, 1024, QImage.Format.Format_ARGB32)
    drawn.fill(0)
    with QPainter(drawn) as painter:
        QSvgRenderer(str(ROOT / "resources/icons/ganitha.svg")).render(painter)
    picture = ImageQt.fromqimage(drawn)
    picture.save(HERE / "windows/ganitha.ico", sizes=[(size, size) for size in (16, 24, 32, 48, 64, 256)])
    picture.save(HERE / "macos/ganitha.icns")


if __name__ == "__main__":
    main()
