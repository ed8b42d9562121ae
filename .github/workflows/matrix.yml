# Runs a pull request's recompiler against its base on every device, and gates the merge. These jobs
# run the pull request's code, so none has a secret or a token that can write: comment.yml comments.
name: matrix

on: pull_request

permissions:
  contents: read

concurrency:
  group: matrix-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  plan:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      actions: read
      contents: read
      pull-requests: read
    outputs:
      base: ${{ steps.pull.outputs.base }}
      head: ${{ steps.pull.outputs.head }}
      hosted: ${{ steps.plan.outputs.hosted }}
      self-hosted: ${{ steps.plan.outputs.self-hosted }}
      environment: ${{ steps.plan.outputs.environment }}
      names: ${{ steps.plan.outputs.names }}
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: pull
        run: ci/github/pull "$NUMBER" "$HEAD" >>"$GITHUB_OUTPUT"
        env:
          NUMBER: ${{ github.event.pull_request.number }}
          HEAD: ${{ github.event.pull_request.head.sha }}
      - id: plan
        run: ci/github/plan >>"$GITHUB_OUTPUT"
        env:
          FORK: ${{ steps.pull.outputs.fork }}
          SHARDS: ${{ vars.GPUDIFF_SHARDS }}
          DEVICES: ${{ vars.GPUDIFF_DEVICES }}
          MESA: ${{ vars.GPUDIFF_MESA }}
          RUNNERS: ${{ vars.GPUDIFF_RUNNERS }}

  hosted:
    name: ${{ matrix.name }}
    needs: plan
    runs-on: ubuntu-24.04
    # Debian, because ci/mesa takes its builds from Debian's mirror; and git, for the history.
    container: buildpack-deps:bookworm-scm
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.plan.outputs.hosted) }}
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ needs.plan.outputs.head }}
          fetch-depth: 0
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ci/setup --drivers
      - id: mesa
        if: matrix.mesa
        run: |
          driver=$(ci/mesa "$SUITE")
          echo "driver=$driver" >>"$GITHUB_OUTPUT"
        env:
          SUITE: ${{ matrix.mesa }}
      - uses: ./.github/actions/run
        with:
          name: ${{ matrix.name }}
          base: git:${{ needs.plan.outputs.base }}
          head: git:${{ needs.plan.outputs.head }}
          devices: ${{ matrix.device }}
          drivers: ${{ steps.mesa.outputs.driver }}
          shard: ${{ matrix.shard }}
          baseline: ${{ vars.GPUDIFF_BASELINE }}

  self-hosted:
    name: ${{ matrix.name }}
    needs: plan
    if: needs.plan.outputs.self-hosted != '[]'
    runs-on: [self-hosted, "${{ matrix.driver }}"]
    # For a fork this holds the job until a reviewer approves it.
    environment: ${{ needs.plan.outputs.environment }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        include: ${{ fromJSON(needs.plan.outputs.self-hosted) }}
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ needs.plan.outputs.head }}
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/run
        with:
          name: ${{ matrix.name }}
          base: git:${{ needs.plan.outputs.base }}
          head: git:${{ needs.plan.outputs.head }}
          devices: ${{ matrix.driver }}
          require: ${{ matrix.driver }}
          baseline: ${{ vars.GPUDIFF_BASELINE }}
          # The machine outlives the job, so an earlier pull request could have written its cache.
          arguments: --no-cache

  package:
    needs: plan
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04, windows-2025, macos-15]
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ needs.plan.outputs.head }}
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - id: package
        run: ci/github/package --base "$BASE" --head "$HEAD" >>"$GITHUB_OUTPUT"
        shell: bash
        env:
          BASE: ${{ needs.plan.outputs.base }}
          HEAD: ${{ needs.plan.outputs.head }}
      # Such an artifact takes its file's name, but overwrite deletes the one that `name` gives.
      - name: Publish the one with its own Java
        uses: actions/upload-artifact@v7
        with:
          name: ${{ steps.package.outputs.own-runtime }}
          path: target/dist/${{ steps.package.outputs.own-runtime }}
          archive: false
          overwrite: true
          if-no-files-found: error
          retention-days: 30
      - name: Publish the one for every platform
        if: runner.os == 'Linux'
        uses: actions/upload-artifact@v7
        with:
          name: ${{ steps.package.outputs.every-platform }}
          path: target/dist/${{ steps.package.outputs.every-platform }}
          archive: false
          overwrite: true
          if-no-files-found: error
          retention-days: 30
      - name: Run it here
        run: ci/github/try "target/dist/$ARCHIVE"
        shell: bash
        env:
          ARCHIVE: ${{ steps.package.outputs.own-runtime }}

  # The check to require. It runs even after a failure, since GitHub counts a skipped check as passed.
  merge:
    needs: [plan, hosted, self-hosted]
    if: always()
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      actions: read
      contents: read
      pull-requests: read
    env:
      BASE: ${{ needs.plan.outputs.base }}
      HEAD: ${{ needs.plan.outputs.head }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: ci/github/collect "$NUMBER" "$HEAD" collected "$GITHUB_RUN_ID"
        env:
          GH_TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
      - run: ci/github/merge collected
        env:
          JOBS: ${{ needs.plan.outputs.names }}
          REQUIRE: ${{ vars.GPUDIFF_REQUIRE }}
          TRUST_PASTED: ${{ vars.GPUDIFF_TRUST_PASTED }}
          BASELINE: ${{ vars.GPUDIFF_BASELINE }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v7
        with:
          name: matrix
          path: collected/matrix
          overwrite: true
