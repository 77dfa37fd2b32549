#!/bin/sh
# Put this copy of Ganitha in your menu, and on your path. It stays in this folder, and needs no password.
# `install.sh --remove` undoes that. Neither touches your worksheets, bank or settings.
set -eu

here=$(dirname "$(readlink -f "$0")")
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/ganitha.desktop
icon=$share/icons/hicolor/scalable/apps/ganitha.svg
type=$share/mime/packages/ganitha.xml
link=$HOME/.local/bin/ganitha

case ${1:-} in
"")
    "$here/ganitha" --version >/dev/null || {
        echo "Ganitha does not run on this system. README.txt says what it needs." >&2
        exit 1
    }
    for file in "$entry" "$icon" "$type" "$link"; do mkdir -p "$(dirname "$file")"; done
    # A desktop entry escapes a quoted path twice.
    program=$(printf '%s' "$here/ganitha" | sed 's/[\\"`$]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    { grep -v '^Exec=' "$here/ganitha.desktop"; printf 'Exec="%s" %%f\n' "$program"; } >"$entry"
    cat "$here/_internal/resources/icons/ganitha.svg" >"$icon"
    cat "$here/ganitha.xml" >"$type"
    ln -sf "$here/ganitha" "$link"
    echo "Ganitha is in your menu. Keep this folder where it is."
    ;;
--remove)
    rm -f "$entry" "$icon" "$type"
    if [ -L "$link" ]; then rm "$link"; fi
    echo "Ganitha is out of your menu. You may now delete this folder."
    ;;
*)
    echo "Usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac

if command -v update-mime-database >/dev/null; then update-mime-database "$share/mime" 2>/dev/null || true; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database -q "$share/applications" || true; fi
