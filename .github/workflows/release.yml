name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: Build a static file
        run: |
          sudo apt-get update
          sudo apt-get install -y musl-tools
          rustup target add x86_64-unknown-linux-musl
          cargo build --release --locked --target x86_64-unknown-linux-musl
          cp target/x86_64-unknown-linux-musl/release/recess recess
          ./recess --version
          # An archive keeps the file executable.
          tar -czf recess-linux-x86_64.tar.gz recess
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: recess-linux-x86_64.tar.gz

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - name: Build one file for Intel and Apple processors
        run: |
          rustup target add x86_64-apple-darwin aarch64-apple-darwin
          cargo build --release --locked --target x86_64-apple-darwin --target aarch64-apple-darwin
          lipo -create -output recess target/{x86_64,aarch64}-apple-darwin/release/recess
          ./recess --version
          zip recess-macos.zip recess
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: recess-macos.zip

  windows:
    runs-on: windows-latest
    steps:
      - uses: actions/checkout@v4
      - name: Build a file that needs no runtime library
        shell: bash
        env:
          RUSTFLAGS: -C target-feature=+crt-static
        run: |
          cargo build --release --locked
          cp target/release/recess.exe recess.exe
          ./recess.exe --version
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: recess.exe

  publish:
    needs: [linux, macos, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: files
          merge-multiple: true
      - name: Publish the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" files/* --repo "$GITHUB_REPOSITORY" --generate-notes
