name: Release

on:
  push:
    tags: ["v*"]
  # Tests and builds, without publishing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v6
      - run: cargo test --locked --no-fail-fast

  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - name: Build a static file
        run: |
          sudo apt-get update
          sudo apt-get install -y musl-tools
          rustup target add x86_64-unknown-linux-musl
          cargo build --profile dist --locked --target x86_64-unknown-linux-musl
          cp target/x86_64-unknown-linux-musl/dist/recess recess
          ./recess --version
          # An archive keeps the file executable.
          tar -czf recess-linux-x86_64.tar.gz recess
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: recess-linux-x86_64.tar.gz

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v6
      - name: Build one file for Intel and Apple processors
        run: |
          rustup target add x86_64-apple-darwin aarch64-apple-darwin
          cargo build --profile dist --locked --target x86_64-apple-darwin --target aarch64-apple-darwin
          lipo -create -output recess target/{x86_64,aarch64}-apple-darwin/dist/recess
          ./recess --version
          zip recess-macos.zip recess
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: recess-macos.zip

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v6
      - name: Build a file that needs no runtime library
        shell: bash
        env:
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          cargo build --profile dist --locked
          cp target/dist/recess.exe recess.exe
          ./recess.exe --version
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: recess.exe

  publish:
    needs: [test, linux, macos, windows]
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: files
          merge-multiple: true
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
