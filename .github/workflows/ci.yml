name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: '17 3 * * 1'
  workflow_dispatch:

permissions:
  contents: read

env:
  CCACHE_DIR: /tmp/ccache

# The linters are those of Debian 12, so that is where most jobs run. ./run installs all that a job
# needs; ccache only saves time.
jobs:
  ci:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates ccache git
      - uses: actions/checkout@v7
      # ./run fetches .NET and Emscripten with it.
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - uses: actions/cache@v6
        with:
          path: ${{ env.CCACHE_DIR }}
          key: ccache-${{ github.sha }}
          restore-keys: ccache-
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: logs
          path: |
            build/meson-logs/testlog.txt
            build-fuzz/findings

  debian-13:
    runs-on: ubuntu-latest
    container: debian:13
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git
      - uses: actions/checkout@v7
      - run: ./run check godot3
      - run: ./run check godot4 --level quick
      - run: ./run test
      # A file may lack an include that another file of its folder has, until it is compiled alone.
      - run: meson setup build-apart -Djoined=false && ninja -C build-apart plumbline

  # What MSVC and macOS must answer: the standard suite, as the C API answers it on Linux.
  answers:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates cmake git make
      - uses: actions/checkout@v7
      - run: mkdir given && ./run generate > given/requests.jsonl && cp -r /usr/include/nlohmann given
      - run: tests/bindings/c/answer_by_cmake.sh given > given/answers.jsonl
      - uses: actions/upload-artifact@v7
        with:
          name: answers
          path: given
          retention-days: 1

  # Neither job has been run yet: no such machine was at hand.
  elsewhere:
    needs: answers
    strategy:
      fail-fast: false
      matrix:
        include:
          - {name: MSVC, os: windows-latest}
          - {name: macOS, os: macos-latest}
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: answers
          path: given
      - name: The same bits as on Linux
        shell: bash
        run: bash tests/bindings/c/answer_by_cmake.sh given | cmp - given/answers.jsonl

  # The rest is too long for every change. Each week has its own seed.
  deep:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    needs: ci
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      SHARD: ${{ matrix.shard }}
      SHARDS: ${{ strategy.job-total }}
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates ccache git
      - uses: actions/checkout@v7
      - uses: actions/cache/restore@v6
        with:
          path: ${{ env.CCACHE_DIR }}
          key: ccache-${{ github.sha }}
      - name: The library against the oracle
        run: >
          ./run check self --level deep --seed "$GITHUB_RUN_NUMBER"
          --shard "$SHARD/$SHARDS" --json "shard-$SHARD.json"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json

  merge:
    if: ${{ !cancelled() && needs.deep.result != 'skipped' }}
    needs: deep
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates ccache git
      - uses: actions/checkout@v7
      - uses: actions/cache/restore@v6
        with:
          path: ${{ env.CCACHE_DIR }}
          key: ccache-${{ github.sha }}
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
      - run: ./run merge shard-*.json --html report.html --markdown "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: report
          path: report.html

  fuzz:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    needs: ci
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates ccache git
      - uses: actions/checkout@v7
      - uses: actions/cache/restore@v6
        with:
          path: ${{ env.CCACHE_DIR }}
          key: ccache-${{ github.sha }}
      - uses: actions/cache@v6
        with:
          path: build-fuzz/corpus
          key: corpus-${{ github.run_id }}
          restore-keys: corpus-
      - run: ./run digests
      - run: ./run fuzz --fallbacks
      - run: ./run fuzz --service
      - run: ./run fuzz 3600 --keep
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: fuzzing
          path: |
            build-fuzz/findings
            build-fuzz/runs.jsonl
