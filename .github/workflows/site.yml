# Publishes the site on GitHub Pages, whose source must be set to GitHub Actions. It also keeps the npm package.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: site

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - run: make web
      - name: Try the engine that was built
        run: |
          echo '{"id": 1, "op": "deal"}' | node dist/js/pipe.mjs engine | grep '"result"'
      - run: npm pack ./dist/js
      - uses: actions/upload-artifact@v6
        with:
          name: npm-package
          path: chouine-*.tgz
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
