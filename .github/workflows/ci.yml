name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    container:
      # scripts/test installs Debian's packages.
      image: rust:1.95-bookworm
      # The sandbox's tests need user namespaces and mounts, and others need orphans to be reaped.
      options: --init --privileged
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: rustup component add clippy rustfmt
      - run: scripts/test
