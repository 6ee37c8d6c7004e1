#!/bin/sh
# Adds this copy of Trix to your menu, and opens .trix files with it. `--remove` undoes that.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}

case ${1:-} in
"")
    mkdir -p "$data"
    cp -R "$here/share/." "$data"
    # A desktop entry is unescaped twice, first as a value and then as a command.
    program=$(printf %s "$here/trix" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
    {
        grep -v ^Exec= "$here/share/applications/trix.desktop"
        printf 'Exec="%s" %%f\n' "$program"
    } >"$data/applications/trix.desktop"
    ;;
--remove)
    (cd "$here/share" && find . -type f) | while read -r file; do rm -f "$data/$file"; done
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac

# A desktop without these programs does not read their caches either.
update-mime-database "$data/mime" 2>/dev/null || true
update-desktop-database "$data/applications" 2>/dev/null || true
