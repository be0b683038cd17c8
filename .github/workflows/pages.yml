# Tests, then publishes dist/ to GitHub Pages.
# In the repository's settings, set Pages > Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      # The runner's chromedriver matches its Chrome, and need not match its Chromium.
      BACKPROP_LAB_CHROMIUM: /usr/bin/google-chrome
      # A fixed version, so that a new Clippy lint cannot hold up a deployment.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          cache: npm
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      # wasm-bindgen and wasm-pack are compiled once, which takes minutes.
      - uses: actions/cache@v5
        with:
          path: ~/.cache/backprop-lab
          key: tools-${{ runner.os }}-${{ hashFiles('Cargo.lock', 'scripts/setup/tools.js') }}
          restore-keys: tools-${{ runner.os }}-
      # This also builds dist/, so what is published is what was tested.
      - run: npm test
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
