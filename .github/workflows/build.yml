name: Test and bundle

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu that is not being retired, since a bundle needs a glibc at least as new as its builder's.
          - { system: linux, runner: ubuntu-24.04, tests: "" }
          # These runners have no OpenGL 3.3.
          - { system: windows, runner: windows-latest, tests: not opengl }
          - { system: macos, runner: macos-latest, tests: not opengl }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
      - name: Install system packages
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          python -c 'from tools import run; print(*(it.apt for it in run.LIBRARIES + run.TEST.programs))' |
            xargs sudo apt-get install --yes --no-install-recommends
      - name: Test
        run: python tools/run.py test -m "${{ matrix.tests }}"
      - name: Bundle
        run: python tools/run.py bundle
      - name: Test the bundle
        run: >-
          ${{ matrix.system == 'windows' && '.venv/Scripts/pytest' || '.venv/bin/pytest' }}
          tests/test_bundle.py --slow -m "${{ matrix.tests }}" --archive="$(echo dist/goldmarch-*)"
      - uses: actions/upload-artifact@v4
        with:
          name: goldmarch-${{ matrix.system }}
          path: dist/goldmarch-*
          if-no-files-found: error
          compression-level: 0
