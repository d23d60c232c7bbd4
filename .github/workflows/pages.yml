# Publishes the app, the scripts, the package and the example course page. docs/embedding.md says how to switch it on.
name: Pages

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
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 24
      # A newer clippy could deny what this one allows, and stop the site from being published.
      - run: rustup toolchain install 1.95.0 --profile default && rustup default 1.95.0
      # The runner has Chrome. This fetches the rest, builds dist/ and tests it.
      - run: npm test
      - name: Put the files side by side
        run: |
          mkdir _site
          cp dist/index.html dist/chocolate-grundy*.js _site/
          npm pack --ignore-scripts --pack-destination _site
          sed 's|\.\./dist/||g' docs/course.html > _site/course.html
      - uses: actions/upload-pages-artifact@v5

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
