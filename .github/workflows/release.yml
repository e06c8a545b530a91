name: Release binaries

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
          - { name: linux, os: ubuntu-22.04 }
          - { name: macos, os: macos-latest }
          - { name: windows, os: windows-latest }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable && cargo build --release --locked
      - name: Gather the program and its licences
        run: |
          mkdir -p dist/castrale
          for program in castrale castrale.exe; do
            if [ -f "target/release/$program" ]; then cp "target/release/$program" dist/castrale/; fi
          done
          cp README.md README.fr.md LICENSE-* assets/fonts/*.txt dist/castrale/
          if [ "${{ matrix.name }}" = linux ]; then
            cp packaging/castrale.desktop dist/castrale/
            cp assets/icons/app.svg dist/castrale/castrale.svg
          fi
          tar -C dist -czf "castrale-${{ matrix.name }}.tar.gz" castrale
      - uses: actions/upload-artifact@v4
        with:
          name: castrale-${{ matrix.name }}
          path: castrale-${{ matrix.name }}.tar.gz
