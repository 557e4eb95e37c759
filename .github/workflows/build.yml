name: Check and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Check, and play the wheel and the executable
        if: runner.os == 'Linux'
        run: sudo --preserve-env=LD_LIBRARY_PATH env "PATH=$PATH" .ci/run
      - name: Check
        if: runner.os != 'Linux'
        run: python scripts/check.py

  build:
    if: github.ref_type == 'tag'
    needs: check
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, file: dicegames }
          - { os: windows-latest, file: dicegames.exe }
          - { os: macos-latest, file: dicegames.zip }
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: python scripts/build.py
      - uses: actions/upload-artifact@v4
        with:
          name: dicegames-${{ github.ref_name }}-${{ runner.os }}
          path: |
            dist/${{ matrix.file }}
            dist/LICENSES.txt
          if-no-files-found: error
