# Untried: this workflow passes actionlint, but has never run. Nor has any build on real Windows or macOS.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest runner, because a bundle needs the glibc that it was built with.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: windows-2022 }
          - { system: macos, runner: macos-14 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11.9"
      - name: Install the tools
        if: matrix.system == 'linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes bubblewrap desktop-file-utils xdotool xvfb
      - name: Install NSIS
        if: matrix.system == 'windows'
        run: choco install nsis --yes --no-progress
      - name: Build, and try the bundle
        run: python -m installers.build ${{ matrix.system }} --verify
      - name: Install, run and uninstall
        if: matrix.system == 'windows'
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Ganitha"
          Start-Process (Get-Item dist\*-setup.exe) /S -Wait
          & "$folder\ganitha.exe" doctor
          if ($LASTEXITCODE) { exit 1 }
          $tour = Start-Process "$folder\Open Ganitha.exe" "--tour", "$env:RUNNER_TEMP\tour" -Wait -PassThru
          if ($tour.ExitCode) { exit 1 }
          Start-Process "$folder\Uninstall.exe" /S -Wait
          if (Test-Path "$folder\ganitha.exe") { exit 1 }
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: dist/
          compression-level: 0
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: bundle
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        working-directory: dist
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum --check ./*.sha256
          gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag --generate-notes
