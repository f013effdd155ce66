version: "2"
run:
  tests: true
  timeout: 20m
linters:
  enable: [depguard, errorlint, gocritic, lll, misspell, nilerr, nolintlint, rowserrcheck, unconvert, unparam, wastedassign]
  settings:
    errcheck:
      # Closing what was only read, and printing to a buffer or the terminal.
      exclude-functions:
        - (*os.File).Close
        - (*database/sql.Rows).Close
        - (*github.com/gofrs/flock.Flock).Close
        - (*keepwright/internal/store.Library).Close
        - fmt.Fprintln
    lll:
      line-length: 120
      tab-width: 4
    # Each layer may import only itself and the layers above it in docs/architecture.md.
    depguard:
      rules:
        toolkit:
          files: ["$all", "!**/ui/**", "!**/cmd/**"]
          deny:
            - {pkg: fyne.io, desc: only ui and cmd import the toolkit}
            - {pkg: keepwright/ui, desc: only cmd imports the window}
        pdf:
          files: ["$all", "!**/render/pdf/*"]
          deny:
            - {pkg: github.com/jung-kurt/gofpdf, desc: only render/pdf uses gofpdf}
        clipper:
          files: ["$all", "!**/design/geom/*"]
          deny:
            - {pkg: github.com/ctessum/go.clipper, desc: only design/geom uses the clipper}
        shared-pricing:
          files: ["**/internal/pricing/*", "**/pricing/schedule/*", "**/pricing/bill/*", "!$test"]
          deny:
            - {pkg: keepwright/internal/pricing/bfrpg, desc: a game is reached through pricing.System}
        model:
          files: ["**/model/*", "**/design/geom/*", "!$test"]
          deny:
            - {pkg: keepwright/, desc: "data flows one way, as docs/architecture.md draws it"}
          list-mode: lax
          allow:
            - keepwright/assets
        design:
          files: ["**/internal/design/**", "**/model/keepfile/*", "**/internal/importer/**", "!$test"]
          deny:
            - {pkg: keepwright/, desc: "data flows one way, as docs/architecture.md draws it"}
          list-mode: lax
          allow:
            - keepwright/assets
            - keepwright/model
            - keepwright/internal/design
            - keepwright/internal/importer
        pricing:
          files: ["**/internal/pricing/**", "**/costing/*", "!$test"]
          deny:
            - {pkg: keepwright/, desc: "data flows one way, as docs/architecture.md draws it"}
          list-mode: lax
          allow:
            - keepwright/assets
            - keepwright/model
            - keepwright/internal/design
            - keepwright/internal/pricing
        siege:
          files: ["**/internal/siege/**", "!$test"]
          deny:
            - {pkg: keepwright/, desc: "data flows one way, as docs/architecture.md draws it"}
          list-mode: lax
          allow:
            - keepwright/assets
            - keepwright/model
            - keepwright/internal/design
            - keepwright/internal/pricing
            - keepwright/costing
            - keepwright/internal/siege
        generate:
          files: ["**/internal/generate/**", "!$test"]
          deny:
            - {pkg: keepwright/, desc: "data flows one way, as docs/architecture.md draws it"}
          list-mode: lax
          allow:
            - keepwright/assets
            - keepwright/model
            - keepwright/internal/design
            - keepwright/internal/pricing
            - keepwright/costing
            - keepwright/internal/generate
        drawing:
          files: ["**/internal/drawing/**", "!$test"]
          deny:
            - {pkg: keepwright/, desc: "data flows one way, as docs/architecture.md draws it"}
          list-mode: lax
          allow:
            - keepwright/assets
            - keepwright/model
            - keepwright/internal/design
            - keepwright/internal/pricing
            - keepwright/costing
            - keepwright/internal/siege
            - keepwright/internal/drawing
        # A renderer knows only the display list.
        render:
          files: ["**/internal/render/**", "!$test"]
          deny:
            - {pkg: keepwright/, desc: "data flows one way, as docs/architecture.md draws it"}
          list-mode: lax
          allow:
            - keepwright/internal/design/geom
            - keepwright/internal/drawing/draw
            - keepwright/internal/render
        export:
          files: ["**/internal/export/**", "!$test"]
          deny:
            - {pkg: keepwright/, desc: "data flows one way, as docs/architecture.md draws it"}
          list-mode: lax
          allow:
            - keepwright/assets
            - keepwright/model
            - keepwright/internal/design
            - keepwright/internal/pricing
            - keepwright/costing
            - keepwright/internal/siege
            - keepwright/internal/drawing
            - keepwright/internal/render
            - keepwright/internal/export
            - keepwright/internal/safefile
        # The Siege view's state keeps its sieges in the library.
        edit:
          files: ["**/internal/edit/**", "!$test"]
          deny:
            - {pkg: keepwright/, desc: "data flows one way, as docs/architecture.md draws it"}
          list-mode: lax
          allow:
            - keepwright/assets
            - keepwright/model
            - keepwright/internal/design
            - keepwright/internal/pricing
            - keepwright/costing
            - keepwright/internal/siege
            - keepwright/internal/drawing
            - keepwright/internal/edit
            - keepwright/internal/store
        store:
          files: ["**/internal/store/**", "!$test"]
          deny:
            - {pkg: keepwright/, desc: "data flows one way, as docs/architecture.md draws it"}
          list-mode: lax
          allow:
            - keepwright/assets
            - keepwright/model
            - keepwright/internal/design
            - keepwright/internal/pricing
            - keepwright/costing
            - keepwright/internal/siege
            - keepwright/internal/store
            - keepwright/internal/safefile
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
formatters:
  enable: [gofmt]
