# Publishes the page of each release. By default GitHub's `github-pages` environment takes only the
# default branch and no tag, and a workflow that follows another runs on that branch.
name: Page

on:
  workflow_run:
    workflows: [Release]
    types: [completed]

jobs:
  page:
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
    runs-on: ubuntu-latest
    permissions:
      actions: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
          path: dist
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}
      - run: |
          mkdir site
          tar -xf dist/myosu-*-site.tar.gz -C site --strip-components=1
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
