# Builds the command, the C library and the wheels. A tag such as v0.1.0 gathers them in a draft release, and nothing
# is published until a person does so.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  command:
    strategy:
      fail-fast: false
      matrix:
        include:
          # With musl the command is static, and runs on any Linux.
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-musl }
          - { runner: macos-15, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-2025, target: x86_64-pc-windows-msvc, rustflags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup target add "$TARGET"
      - run: cargo build --locked --release --target "$TARGET"
      - name: Try it, and pack it
        run: |
          name=stepladder-$TARGET
          mkdir dist "$name"
          cp -R README.md NOTICE LICENSE-APACHE LICENSE-MIT docs examples "$name"
          if [[ $RUNNER_OS == Windows ]]; then suffix=.exe; fi
          cp "target/$TARGET/release/stepladder${suffix:-}" "$name"
          "$name/stepladder" solve examples/ladder.txt | grep 'in 35 moves'
          if [[ $RUNNER_OS == Windows ]]; then 7z a "dist/$name.zip" "$name"; else tar -czf "dist/$name.tar.gz" "$name"; fi
      - uses: actions/upload-artifact@v7
        with:
          name: command-${{ matrix.target }}
          path: dist
          if-no-files-found: error

  c-library:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, archive: x86_64-unknown-linux-gnu.tar.gz }
          - { runner: ubuntu-24.04-arm, archive: aarch64-unknown-linux-gnu.tar.gz }
          - { runner: macos-15, archive: aarch64-apple-darwin.tar.gz }
          - { runner: macos-15-intel, archive: x86_64-apple-darwin.tar.gz }
          - { runner: windows-2025, archive: x86_64-pc-windows-msvc.zip }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - run: scripts/pack_c.sh "dist/stepladder-c-$ARCHIVE"
        env:
          ARCHIVE: ${{ matrix.archive }}
      - uses: actions/upload-artifact@v7
        with:
          name: c-library-${{ matrix.runner }}
          path: dist
          if-no-files-found: error

  wheels:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, macos-15-intel, windows-2025]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --out dist
          manylinux: auto
      - name: Try it
        run: |
          python -m pip install dist/*.whl
          python -c 'import stepladder as s; assert s.solve(s.load("examples/ladder.txt")).moves == 35'
      - uses: actions/upload-artifact@v7
        with:
          name: wheel-${{ matrix.runner }}
          path: dist
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: [command, c-library, wheels]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum -- * >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes -- *
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
