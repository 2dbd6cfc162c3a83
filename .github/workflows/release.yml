name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  source:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(cd packaging && python3 -c 'from common import product; print(product.VERSION)')"
      - name: Archive the source, which the GPL asks for beside the binaries
        run: |
          name="blackjack-mania-${GITHUB_REF_NAME#v}"
          git archive --prefix "$name/" --output "$name-source.tar.gz" HEAD
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: "*-source.tar.gz"

  linux:
    needs: source
    strategy:
      matrix:
        # The packages run on nothing older than the system that builds them.
        # Debian's own Python starts slower frozen than from the wheel, so these bring another.
        include:
          - { name: linux, runner: ubuntu-24.04, image: "python:3.11-bookworm" }
          # PySide6 for ARM needs Debian 13's C library.
          - { name: linux-arm, runner: ubuntu-24.04-arm, image: "python:3.13-trixie" }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    container:
      image: ${{ matrix.image }}
      # The proof mounts /proc in a chroot.
      options: --privileged
    steps:
      - uses: actions/checkout@v6
      - run: python3 dev.py package linux --verify
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: dist/*

  terminal:
    needs: source
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    container:
      image: python:3.11-bookworm
      # For the chroot, and for QEMU's /dev/kvm.
      options: --privileged
    steps:
      - uses: actions/checkout@v6
      - name: Build and prove the image, with the key that signs every release's update
        env:
          KEY: ${{ secrets.TERMINAL_UPDATE_KEY }}
        run: |
          export TERMINAL_UPDATE_KEY="$(mktemp)"
          echo "${KEY:?Set the secret TERMINAL_UPDATE_KEY, as docs/packaging.md says}" > "$TERMINAL_UPDATE_KEY"
          apt-get update
          python3 dev.py package terminal --verify
      - uses: actions/upload-artifact@v7
        with:
          name: terminal
          path: dist/*-terminal-*

  windows:
    needs: source
    runs-on: windows-2025
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: choco install nsis --yes --no-progress
      - run: python dev.py package windows --verify
      - name: Install silently and run self-test
        run: |
          Start-Process (Resolve-Path dist\*-setup.exe).Path -ArgumentList /S -Wait
          & "$env:LOCALAPPDATA\Programs\Blackjack Mania\blackjack-mania.com" self-test
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: dist/*

  macos:
    needs: source
    strategy:
      matrix:
        system: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    env:
      MACOS_SIGNING_IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Import the signing certificate
        if: env.MACOS_SIGNING_IDENTITY != ''
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
        run: |
          keychain="$RUNNER_TEMP/signing.keychain-db"
          password="$(uuidgen)"
          base64 --decode <<< "$CERTIFICATE" > "$RUNNER_TEMP/certificate.p12"
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -t 7200 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security import "$RUNNER_TEMP/certificate.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" > /dev/null
          security list-keychains -d user -s "$keychain"
      - run: python dev.py package macos --verify
        env:
          MACOS_NOTARY_APPLE_ID: ${{ secrets.MACOS_NOTARY_APPLE_ID }}
          MACOS_NOTARY_TEAM_ID: ${{ secrets.MACOS_NOTARY_TEAM_ID }}
          MACOS_NOTARY_PASSWORD: ${{ secrets.MACOS_NOTARY_PASSWORD }}
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.system }}
          path: dist/*

  publish:
    needs: [tests, linux, terminal, windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: sha256sum blackjack-mania* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes blackjack-mania* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
