name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu on offer, since the app needs its builder's glibc or a newer one.
          - os: ubuntu-22.04
            app: build/desktop/deb/opt/sgstudio/sgstudio
          - os: windows-2022
            app: build/desktop/sgstudio/sgstudio.exe
          - os: macos-14
            app: build/desktop/volume/SignGuide Studio.app/Contents/MacOS/sgstudio
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"

      - name: Install Qt's system libraries and the CPU build of torch
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y libegl1 libgl1 libxkbcommon-x11-0 libxcb-cursor0 libpulse0 \
            libva2 libva-drm2 libva-x11-2 xvfb xdotool x11-apps
          pip install torch==2.13.0 --index-url https://download.pytorch.org/whl/cpu
      - name: Install NSIS
        if: runner.os == 'Windows'
        run: |
          choco install nsis -y --no-progress
          echo "C:/Program Files (x86)/NSIS" >> "$GITHUB_PATH"

      - run: pip install ".[installer]"
      - run: python -m installer.desktop

      - name: Train, export and track with the built app
        env:
          APP: ${{ matrix.app }}
        run: |
          "$APP" demo "$RUNNER_TEMP/sample"
          "$APP" plugins check litert
      - name: Install, use and uninstall the package
        if: runner.os == 'Linux'
        run: sudo installer/desktop/linux/try-package dist/*.deb

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft a release, for a person to publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
