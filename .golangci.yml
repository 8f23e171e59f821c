version: "2"

run:
  build-tags: [gocv_specific_modules]
  timeout: 10m

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errname
    - errorlint
    - gocritic
    - gosec
    - intrange
    - makezero
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions: # a failure here leaves nothing to do
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    gocritic:
      disabled-checks:
        - dupSubExpr # it misreads the code that cgo generates
    gosec:
      excludes:
        - G103 # unsafe, which cgo needs
        - G104 # errcheck covers it
        - G115 # narrowing conversions, of which pixels and bitboards are made
        - G301 # pictures and their folders are for everyone to read
        - G304 # the command line opens the files that it is given
        - G306
        - G404 # seeded random numbers draw test pages; no secret comes from them
        - G602 # it cannot see that a loop is bounded by its slice
        - G703 # as G304
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
    rules:
      - path: _test\.go
        linters: [gosec]

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
