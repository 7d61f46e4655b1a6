version: "2"
run:
  build-tags:
    - slow
linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - intrange
    - unconvert
    - usestdlibvars
  exclusions:
    presets:
      - std-error-handling
formatters:
  enable:
    - gofmt
