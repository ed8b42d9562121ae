# Keeps one comment with the matrix on each pull request, after a run and after a pasted report. It
# can write, so it runs only the default branch's code, and reads what a pull request made as data.
name: comment

on:
  workflow_run:
    workflows: [matrix]
    types: [completed]
  issue_comment:
    types: [created, edited, deleted]

permissions:
  contents: read

jobs:
  pull:
    if: >-
      github.event.workflow_run.event == 'pull_request' ||
      github.event.issue.pull_request && contains(github.event.comment.body, 'gpudiff')
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    permissions:
      contents: read
      pull-requests: read
    outputs:
      number: ${{ steps.pull.outputs.number }}
      base: ${{ steps.pull.outputs.base }}
      head: ${{ steps.pull.outputs.head }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - id: pull
        run: ci/github/pull "$PULL" >>"$GITHUB_OUTPUT"
        env:
          GH_TOKEN: ${{ github.token }}
          PULL: ${{ github.event.issue.number || github.event.workflow_run.head_sha }}

  comment:
    needs: pull
    if: needs.pull.outputs.number != ''
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    # One at a time, or two could each post a first comment.
    concurrency: comment-${{ needs.pull.outputs.number }}
    permissions:
      actions: read
      contents: read
      pull-requests: write
    env:
      NUMBER: ${{ needs.pull.outputs.number }}
      BASE: ${{ needs.pull.outputs.base }}
      HEAD: ${{ needs.pull.outputs.head }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: ci/github/collect "$NUMBER" "$HEAD" "$RUNNER_TEMP/collected"
        env:
          GH_TOKEN: ${{ github.token }}
      # A failing matrix is reported like any other; the gate is in matrix.yml.
      - run: ci/github/merge "$RUNNER_TEMP/collected"
        continue-on-error: true
        env:
          REQUIRE: ${{ vars.GPUDIFF_REQUIRE }}
          TRUST_PASTED: ${{ vars.GPUDIFF_TRUST_PASTED }}
          BASELINE: ${{ vars.GPUDIFF_BASELINE }}
      - run: ci/github/comment "$NUMBER" "$RUNNER_TEMP/collected"
        env:
          GH_TOKEN: ${{ github.token }}
