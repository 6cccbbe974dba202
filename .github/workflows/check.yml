# UNTRIED: this has been checked with actionlint, but has never run on GitHub.
name: check
on: [push, pull_request]
permissions:
  contents: read

jobs:
  # All that a change must pass. The linters' versions matter, so this is the system that was tried.
  debian:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v4
      - run: .ci/run

  ubuntu:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: make run OPTIONS='--headless --frames 2'
      - run: make test

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - name: Install the packages
        run: |
          brew install make cmake
          read -ra missing < <(gmake kit 2>&1 | sed -n 's/^Tessera needs these packages://p')
          brew install "${missing[@]}"
      - name: Install the three libraries that Homebrew lacks
        working-directory: ${{ runner.temp }}
        run: |
          git clone --depth 1 https://github.com/nothings/stb "$(brew --prefix)/include/stb"
          git clone --depth 1 https://github.com/phoboslab/qoi
          cp qoi/qoi.h "$(brew --prefix)/include"
          git clone --depth 1 --branch 131.1.0 https://github.com/mborgerding/kissfft
          cmake -S kissfft -B build -DCMAKE_INSTALL_PREFIX="$(brew --prefix)" \
              -DCMAKE_POLICY_VERSION_MINIMUM=3.5 -DKISSFFT_TEST=OFF -DKISSFFT_TOOLS=OFF
          cmake --build build --target install
      - run: gmake run OPTIONS='--headless --frames 2'
