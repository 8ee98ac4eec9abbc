# A tag vVERSION makes a release of the packages. page.yml then publishes the page.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: node:20-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - name: Test, package, and try each package
        run: |
          git config --global --add safe.directory "$PWD"
          scripts/install-packages browser
          scripts/test
          test "v$(build/myosu --version)" = "$GITHUB_REF_NAME"
          MYOSU_RELEASES=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases scripts/package
          scripts/test-dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
