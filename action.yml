name: rw-alter
description: Check RisingWave's ALTER SINK and ALTER FRAGMENT statements before they are deployed.
inputs:
  args:
    description: Paths and flags for `rw-alter check`, separated by spaces or line ends.
    default: .
runs:
  using: composite
  steps:
    - id: sources
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH" || exit
        files=$(find pom.xml docs/rules.md src/main -type f | LC_ALL=C sort)
        # Git is the one program for hashing that every kind of runner has.
        hash=$({ echo "$files" && git hash-object --stdin-paths <<<"$files"; } | git hash-object --stdin)
        echo "hash=$hash" >>"$GITHUB_OUTPUT"
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/rw-alter.jar
        key: rw-alter-${{ steps.sources.outputs.hash }}
    # The runner's own Java 17 is used if it has one, so that later steps keep the Java that they had.
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: |
        JAVA_HOME=${JAVA_HOME_17_X64:-${JAVA_HOME:-}} "$GITHUB_ACTION_PATH/rw-alter" --version
        cp "$GITHUB_ACTION_PATH"/target/rw-alter-*-cli.jar "$RUNNER_TEMP/rw-alter.jar"
    # Saved here, since a job with findings fails and would save nothing at its end.
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/rw-alter.jar
        key: rw-alter-${{ steps.sources.outputs.hash }}
    - shell: bash
      env:
        ARGS: ${{ inputs.args }}
        LC_ALL: C.UTF-8
      run: |
        read -r -d '' -a args <<<"$ARGS" || true
        home=${JAVA_HOME_17_X64:-${JAVA_HOME:-}}
        "${home:+$home/bin/}java" -jar "$RUNNER_TEMP/rw-alter.jar" check --format github "${args[@]}"
