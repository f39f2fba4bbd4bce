name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    name: ${{ matrix.task }} on ${{ matrix.system.name }}
    runs-on: ${{ matrix.system.runner }}
    # Without an image, the job runs on the machine itself.
    container:
      image: ${{ matrix.system.image }}
      options: --shm-size=2g
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        task: [test, package]
        system:
          # Debian 12, so that the package also runs on systems as old. Its Chromium is no snap, either.
          - name: Linux
            runner: ubuntu-24.04
            image: buildpack-deps:bookworm
            installer: deb/*.deb
          - name: Windows
            runner: windows-2025
            installer: nsis/*.exe
          - name: macOS
            runner: macos-15
            installer: dmg/*.dmg
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: dtolnay/rust-toolchain@1.95.0
        with:
          components: clippy, rustfmt
      - uses: Swatinem/rust-cache@v2
        with:
          key: ${{ matrix.task }}
      - run: cargo xtask ${{ matrix.task }}
      - name: Keep the installer
        if: matrix.task == 'package'
        uses: actions/upload-artifact@v4
        with:
          name: duskwright-${{ matrix.system.name }}
          path: target/release/bundle/${{ matrix.system.installer }}
          if-no-files-found: error
      - name: Keep the screenshots of failed tests
        if: failure() && matrix.task == 'test'
        uses: actions/upload-artifact@v4
        with:
          name: screenshots-${{ matrix.system.name }}
          path: target/e2e
          if-no-files-found: ignore
