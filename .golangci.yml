version: "2"
run:
  build-tags: [interop]
linters:
  enable: [bodyclose, errorlint, gocritic, misspell, nilerr, nolintlint, revive, rowserrcheck, unconvert, unparam, usetesting]
  settings:
    misspell:
      ignore-rules: [cancelled, labelled]
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [remit]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
