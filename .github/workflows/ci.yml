name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, test: .ci/run, package: deb }
          - { os: windows-latest, test: cargo test --locked, package: windows }
          - { os: macos-latest, test: cargo test --locked, package: macos }
    name: ${{ matrix.package }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal --component rustfmt,clippy
          rustup default 1.95
      - if: runner.os == 'Windows'
        run: rustup target add x86_64-pc-windows-gnu
      - uses: Swatinem/rust-cache@v2
      - name: Test
        run: ${{ matrix.test }}
      - name: Install the packaging tools
        run: cargo install --locked cargo-about@0.9.3 --features cli
      - if: runner.os == 'Linux'
        run: cargo install --locked cargo-deb@3.8.0
      - name: Package
        run: packaging/${{ matrix.package }}
      - uses: actions/upload-artifact@v6
        with:
          name: nimscope-${{ matrix.package }}
          path: target/${{ matrix.package }}/nimscope*
          if-no-files-found: error

  site:
    if: github.event_name == 'push' && github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - uses: actions/checkout@v6
      - name: Install Rust
        run: |
          rustup toolchain install 1.95 --profile minimal
          rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - name: Install what lists the licences
        run: cargo install --locked cargo-about@0.9.3 --features cli
      - run: packaging/web
      - uses: actions/upload-pages-artifact@v4
        with:
          path: target/web
      - id: publish
        uses: actions/deploy-pages@v4
