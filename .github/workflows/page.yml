# Publishes the page, and the npm package beside it, on GitHub Pages. In the repository's settings, under Pages, set the
# source to GitHub Actions.
name: Page
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency:
  group: pages
jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: actions/cache@v4
        with:
          path: ~/.cache/fusillade
          key: emscripten-${{ hashFiles('analysis/web/build.sh') }}
      - name: Build
        run: PATH="$PATH:$CONDA/bin" analysis/web/build.sh
      - name: Gather the site
        run: |
          mkdir site
          cp build/web/fusillade.html site/index.html
          cp build/web/fusillade.html build/web/fusillade-*.tgz site/
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
