# A tag such as v0.1.0 makes a draft release. Started by hand, it only leaves the packages as artifacts.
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
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A package runs on no glibc older than the one that it was built on.
          - { name: linux, os: ubuntu-latest, container: "rust:1.95-bookworm", kinds: deb appimage phone }
          - { name: macos, os: macos-latest, kinds: dmg }
          - { name: windows, os: windows-latest, kinds: nsis msi }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    env:
      # A container has no FUSE, with which the AppImage tools would mount themselves.
      APPIMAGE_EXTRACT_AND_RUN: "1"
      # Windows has no assembler for AWS-LC.
      AWS_LC_SYS_PREBUILT_NASM: "1"
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag names this version
        if: github.ref_type == 'tag'
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - if: runner.os == 'Linux'
        run: apt-get update && apt-get install -y --no-install-recommends file librsvg2-dev xdg-utils
      - if: runner.os != 'Linux'
        run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: scripts/package ${{ matrix.kinds }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: target/packages/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: package
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - name: Make the draft
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          files=(*)
          sha256sum -- "${files[@]}" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes "${files[@]}" SHA256SUMS
