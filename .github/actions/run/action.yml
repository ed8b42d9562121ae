name: gpudiff run
description: Runs cases through two recompilers on this runner's devices, and uploads the results for gpudiff merge.

inputs:
  name:
    description: Names the artifact, results-NAME. It must differ between the jobs of a workflow.
    required: true
  base:
    description: The recompiler without the change, as --base takes it.
  head:
    description: The recompiler with the change, as --head takes it.
  cases:
    description: Case files, folders or names, one on a line. The default is the built-in suite.
  devices:
    description: Globs for --device, one on a line.
  drivers:
    description: Manifests or container:IMAGE for --driver, one on a line.
  require:
    description: Drivers that must have run, one on a line.
  shard:
    description: K/N.
  baseline:
    description: A file of accepted failures.
  arguments:
    description: More arguments of gpudiff run, one on a line.

runs:
  using: composite
  steps:
    - name: Run
      shell: bash
      run: '"$GITHUB_ACTION_PATH/../../../ci/github/run"'
      env:
        OUT: gpudiff-results/results-${{ inputs.name }}
        BASE: ${{ inputs.base }}
        HEAD: ${{ inputs.head }}
        CASES: ${{ inputs.cases }}
        DEVICES: ${{ inputs.devices }}
        DRIVERS: ${{ inputs.drivers }}
        REQUIRE: ${{ inputs.require }}
        SHARD: ${{ inputs.shard }}
        BASELINE: ${{ inputs.baseline }}
        ARGUMENTS: ${{ inputs.arguments }}
    - name: Upload the results
      if: ${{ !cancelled() }}
      uses: actions/upload-artifact@v7
      with:
        name: results-${{ inputs.name }}
        path: gpudiff-results/results-${{ inputs.name }}
        overwrite: true
