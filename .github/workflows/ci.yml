name: Test and package

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11"]
        include:
          - os: ubuntu-latest
            python: "3.14"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: ./.github/actions/qt-libraries
        if: runner.os == 'Linux'
      - name: Lint, check types and test
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Test
        if: runner.os != 'Linux'
        run: python tools/run.py test

  lowest-versions:
    # Also the oldest Ubuntu that Trix runs on.
    runs-on: ubuntu-22.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: ./.github/actions/qt-libraries
      - run: python tools/lowest_versions.py tests

  package:
    if: github.ref_type == 'tag'
    needs: [test, lowest-versions]
    strategy:
      fail-fast: false
      matrix:
        # A Linux package runs on nothing older than the system that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: ./.github/actions/qt-libraries
        if: runner.os == 'Linux'
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis --no-progress --yes
          echo 'C:\Program Files (x86)\NSIS' >> "$GITHUB_PATH"
      - name: Build
        run: |
          python -m pip install --editable ".[dev]"
          test "$(trix --version | tr -d '\r')" = "trix ${GITHUB_REF_NAME#v}"
          python tools/package.py
      - name: Install the .deb and run its self-test
        if: runner.os == 'Linux'
        run: |
          sudo apt-get install --yes xvfb ./dist/*.deb
          xvfb-run --auto-servernum /usr/bin/trix --self-test
      - name: Run the installer and its self-test
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          Start-Process -Wait (Get-Item dist\*-setup.exe).FullName /S
          & "$env:LOCALAPPDATA\Programs\Trix\trix.com" --self-test
      - name: Mount the disk image and run its self-test
        if: runner.os == 'macOS'
        run: |
          hdiutil attach dist/*.dmg
          /Volumes/Trix/Trix.app/Contents/MacOS/trix --self-test
      - uses: actions/upload-artifact@v4
        with:
          name: trix-${{ runner.os }}
          path: dist/
          if-no-files-found: error
