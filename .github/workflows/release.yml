name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - run: .ci/run
        env:
          ALL: "1"
      - run: npm run package
        env:
          RELEASE_TAG: ${{ github.ref_name }}
          MANIFEST_URL: ${{ github.server_url }}/${{ github.repository }}/releases/latest/download/module.json
          DOWNLOAD_URL: ${{ github.server_url }}/${{ github.repository }}/releases/download/${{ github.ref_name }}/module.zip
      - run: gh release create "$GITHUB_REF_NAME" release/module.zip release/module.json --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
