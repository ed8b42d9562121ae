# gpudiff's own checks and tests.
name: test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The container tests start podman in here, which needs the privilege and a volume for its images.
    container:
      image: buildpack-deps:bookworm-scm
      options: --privileged
      volumes: [/var/lib/containers]
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ci/test

  actionlint:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: docker://rhysd/actionlint:1.7.12
