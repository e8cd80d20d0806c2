# Checks an engine with Plumbline. Copy it to .github/workflows/plumbline.yml, and fill in the lines
# marked CHANGE. It expects profile.toml and baseline.json at the top of your repository.
name: Plumbline

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  PLUMBLINE_REPOSITORY: OWNER/REPOSITORY  # CHANGE: where your copy of Plumbline is on GitHub.
  PLUMBLINE_REF: COMMIT  # CHANGE: the commit or tag that made your baseline.
  PLUMBLINE: subprojects/plumbline
  CCACHE_DIR: /tmp/ccache

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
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
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.PLUMBLINE_REPOSITORY }}
          ref: ${{ env.PLUMBLINE_REF }}
          path: ${{ env.PLUMBLINE }}
      - uses: actions/cache@v6
        with:
          path: ${{ env.CCACHE_DIR }}
          key: plumbline-check-${{ env.PLUMBLINE_REF }}
      # CHANGE: build your engine here, and put your adapter's command after the `--`.
      # Status 1 is a finding, which the merge reports. Status 2 is a broken run.
      - name: Check one shard
        run: >
          "$PLUMBLINE/run" check --profile profile.toml --baseline baseline.json
          --shard "$SHARD/$SHARDS" --json "shard-$SHARD.json"
          -- python3 adapter.py || [ $? -eq 1 ]
      - uses: actions/upload-artifact@v7
        with:
          name: shard-${{ matrix.shard }}
          path: shard-*.json

  # The one to require of a pull request: only the whole run shows what is no longer answered.
  # It runs after a broken shard too, and fails for want of it, since a skipped job would pass.
  merge:
    if: ${{ !cancelled() }}
    needs: check
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 30
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates ccache git
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.PLUMBLINE_REPOSITORY }}
          ref: ${{ env.PLUMBLINE_REF }}
          path: ${{ env.PLUMBLINE }}
      - uses: actions/cache/restore@v6
        with:
          path: ${{ env.CCACHE_DIR }}
          key: plumbline-check-${{ env.PLUMBLINE_REF }}
      - uses: actions/download-artifact@v8
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Merge the shards
        run: >
          "$PLUMBLINE/run" merge shard-*.json --baseline baseline.json
          --html plumbline.html --junit plumbline.xml --markdown "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: plumbline-report
          path: |
            plumbline.html
            plumbline.xml

  # CHANGE: delete this job unless your engine is in C or C++, and your meson.build has the `fuzzer`
  # of Plumbline's docs/binding.md.
  fuzz:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 60
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates ccache git
      - uses: actions/checkout@v7
      - uses: actions/checkout@v7
        with:
          repository: ${{ env.PLUMBLINE_REPOSITORY }}
          ref: ${{ env.PLUMBLINE_REF }}
          path: ${{ env.PLUMBLINE }}
      - uses: actions/cache@v6
        with:
          path: |
            ${{ env.CCACHE_DIR }}
            corpus
          key: plumbline-fuzz-${{ env.PLUMBLINE_REF }}-${{ github.run_id }}
          restore-keys: plumbline-fuzz-${{ env.PLUMBLINE_REF }}-
      - name: Build the fuzzer
        run: |
          sed 's/[ #].*//' "$PLUMBLINE/tools/run/packages/command" |
            xargs apt-get install -y --no-install-recommends \
              clang libclang-rt-dev cmake libgtest-dev librapidcheck-dev
          CC='ccache clang' CXX='ccache clang++' meson setup build-fuzz
          ninja -C build-fuzz fuzzer
      - name: Fuzz for five minutes
        run: |
          mkdir -p corpus findings
          build-fuzz/fuzzer --profile=profile.toml --baseline=baseline.json \
            -max_total_time=300 -timeout=60 -artifact_prefix=findings/ corpus
      - if: failure()
        uses: actions/upload-artifact@v7
        with:
          name: plumbline-findings
          path: findings
