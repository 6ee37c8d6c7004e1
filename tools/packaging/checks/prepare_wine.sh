#!/usr/bin/env bash
# Makes a Wine prefix, and a Windows Python with the same package versions as ours, in $WORK.
# shellcheck source=tools/packaging/checks/common.sh
source "$(dirname "$0")/common.sh"
export WINEPREFIX=$WORK/wine WINEDEBUG=-all
export SYSTEM32=$WINEPREFIX/drive_c/windows/system32
export SITE=$WORK/python/Lib/site-packages

install_python() {
    [ -d "$WORK/python" ] ||
        micromamba create -qy -p "$WORK/python" --platform win-64 -c conda-forge python=3.11 icu
    # PyInstaller looks beside a module for its libraries, and conda keeps them elsewhere.
    cp "$WORK"/python/Library/bin/{ffi-8,libexpat,sqlite3}.dll "$WORK/python/DLLs"
    # Windows would take this folder of Linux's layout for Lib.
    rm -rf "${WORK:?}/python/lib" "$SITE"
    # pip judges a dependency's platform by the system it runs on, so Windows' own are named here.
    "$PYTHON" -m pip install --quiet --no-compile --target "$SITE" --only-binary :all: \
        --platform win_amd64 --python-version 3.11 \
        --constraint <("$PYTHON" -m pip freeze --exclude-editable) \
        "$ROOT" pyinstaller pefile==2023.2.7 pywin32-ctypes
}

# link_dll NAME ASSEMBLY: exports the lines on standard input.
link_dll() {
    { echo EXPORTS; cat; } >"$WORK/$1.def"
    x86_64-w64-mingw32-as -o "$WORK/$1.o" <<<"$2"
    x86_64-w64-mingw32-ld --shared -e 0 -o "$SYSTEM32/$1.dll" "$WORK/$1.def" "$WORK/$1.o"
}

# Qt counts on three parts of Windows 10 that Wine 8 lacks. None of them goes into the bundle.
make_prefix() {
    WINEDLLOVERRIDES='mscoree,mshtml=' wine winecfg -v win10
    wine reg add 'HKCU\Software\Wine\DllOverrides' /f /v ucrtbase /d native,builtin
    wine reg add 'HKCU\Software\Wine\DllOverrides' /f /v mscms /d native
    wine reg add 'HKCU\Software\Wine\DllOverrides' /f /v winemenubuilder.exe /d ''
    wineserver --wait
    cp --remove-destination "$WORK/python/ucrtbase.dll" "$SYSTEM32"

    cp "$WORK"/python/Library/bin/icu{uc,dt}[0-9]*.dll "$SYSTEM32"
    local icu
    icu=$(basename "$SYSTEM32"/icuuc[0-9]*.dll .dll)
    imports Qt6Core.dll icuuc | sed "s/.*/& = $icu.&_${icu#icuuc}/" | link_dll icuuc ''

    imports plugins/platforms/qwindows.dll mscms | sed 's/$/ = refuse/' |
        link_dll mscms '.globl refuse; refuse: xor %eax, %eax; ret'
}

# imports FILE DLL: the functions that one of Qt's files takes from that library.
imports() {
    x86_64-w64-mingw32-objdump -p "$SITE/PySide6/$1" |
        sed -n "/DLL Name: $2.dll/I,/^$/p" | awk 'NR > 2 && NF { print $3 }'
}

install_python
on_a_desktop make_prefix
passed "Wine is ready, with $WORK/python/python.exe"
