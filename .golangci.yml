version: "2"
run:
  build-tags: [census, engines, golly]
linters:
  default: standard
  settings:
    lll: {line-length: 140, tab-width: 4} # .ci/run applies it to new lines
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
