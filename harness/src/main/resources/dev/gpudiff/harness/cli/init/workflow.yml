# Fails a pull request that makes the recompiler write other bytes. Make it a required check.
# Set the repository variable GPUDIFF_URL to gpudiff's git URL, and GPUDIFF_REF to a tag or commit.
name: gpudiff

on: pull_request

permissions:
  contents: read

jobs:
  gpudiff:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Install gpudiff and a Vulkan driver
        run: |
          git clone --quiet "${URL:?set the repository variable GPUDIFF_URL}" "$RUNNER_TEMP/gpudiff"
          git -C "$RUNNER_TEMP/gpudiff" checkout --quiet "${REF:-HEAD}"
          echo "$RUNNER_TEMP/gpudiff" >>"$GITHUB_PATH"
          sudo apt-get update
          sudo apt-get install --yes mesa-vulkan-drivers
        env:
          URL: ${{ vars.GPUDIFF_URL }}
          REF: ${{ vars.GPUDIFF_REF }}
      - name: Compare with the target branch
        run: gpudiff run --trust-config --base "git:origin/$GITHUB_BASE_REF" --out "$RUNNER_TEMP/report"
      - name: Show the report
        if: ${{ !cancelled() }}
        run: cat "$RUNNER_TEMP/report/report.md" >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: gpudiff-report
          path: ${{ runner.temp }}/report
