# Publishing the release v1.2.3 moves the tag v1, which users' workflows name, to it.
name: release

on:
  release:
    types: [released]

permissions: {}

concurrency: release

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          persist-credentials: false
      - run: npm ci
      - run: npm run bundle -- --check
      - run: npm test

  move-tag:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@08c6903cd8c0fde910a37f88322edcfb5dd907a8 # v5.0.0
        with:
          fetch-depth: 0
          persist-credentials: true # To push the tag.
      - run: scripts/move-major-tag.sh "$TAG"
        env:
          TAG: ${{ github.event.release.tag_name }}
