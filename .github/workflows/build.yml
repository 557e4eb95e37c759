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
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - name: Check, and play the wheel, the single file and the .deb
        if: runner.os == 'Linux'
        run: sudo --preserve-env=LD_LIBRARY_PATH env "PATH=$PATH" .ci/run
      - name: Check
        if: runner.os != 'Linux'
        run: python scripts/check.py

  build-linux:
    if: github.ref_type == 'tag'
    needs: check
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      # The runner's own glibc is too new. Built on Debian 12, the game needs only 2.35.
      - name: Build
        run: docker run --rm -v "$PWD:/game" python:3.14-bookworm python /game/scripts/build.py
      - name: Install and start on the oldest systems
        run: |
          for system in debian:12 ubuntu:22.04; do
            docker run --rm -v "$PWD/dist:/dist:ro" "$system" sh -ec '
              apt-get update -qq
              apt-get install -qq --no-install-recommends /dist/*.deb
              dicegames --version
              /dist/dicegames --version'
          done
      # An artefact loses the execute bit, and a tar file keeps it.
      - run: tar -czf "dicegames-linux-$(uname -m).tar.gz" -C dist dicegames LICENSES.txt
      - run: cp dist/*.deb .
      - uses: actions/upload-artifact@v4
        with:
          name: dicegames-${{ github.ref_name }}-${{ runner.os }}-${{ runner.arch }}
          path: |
            dicegames-linux-*.tar.gz
            dicegames_*.deb
          if-no-files-found: error

  build-others:
    if: github.ref_type == 'tag'
    needs: check
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version-file: .python-version
      - run: python scripts/build.py
      - uses: actions/upload-artifact@v4
        with:
          name: dicegames-${{ github.ref_name }}-${{ runner.os }}-${{ runner.arch }}
          path: dist/
          if-no-files-found: error
