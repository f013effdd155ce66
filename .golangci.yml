version: "2"
run:
  tests: true
  timeout: 20m
linters:
  enable: [depguard, errorlint, gocritic, misspell, nilerr, nolintlint, rowserrcheck, unconvert, unparam, wastedassign]
  settings:
    errcheck:
      # Closing what was only read, and printing to a buffer or the terminal.
      exclude-functions:
        - (*os.File).Close
        - (*database/sql.Rows).Close
        - (*github.com/gofrs/flock.Flock).Close
        - (*keepwright/internal/store.Library).Close
        - fmt.Fprintln
    # Data flows one way: see docs/architecture.md.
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
        model:
          files: ["**/model/*", "**/internal/design/geom/*", "!$test"]
          deny:
            - {pkg: keepwright/internal, desc: the model and the geometry stand alone}
            - {pkg: keepwright/costing, desc: the model and the geometry stand alone}
        takeoff:
          files: ["**/internal/design/shape/*", "**/internal/design/takeoff/*", "!$test"]
          list-mode: strict
          allow: [$gostd, keepwright/model, keepwright/internal/design/catalogue, keepwright/internal/design/geom, keepwright/internal/design/shape]
        access:
          files: ["**/internal/design/access/*", "!$test"]
          list-mode: strict
          allow: [$gostd, keepwright/model, keepwright/internal/design/catalogue, keepwright/internal/design/geom, keepwright/internal/design/shape, keepwright/internal/design/takeoff]
        costing:
          files: ["**/costing/*", "**/internal/siege/games/**", "**/internal/siege/*", "**/internal/pricing/schedule/*", "!$test"]
          deny:
            - {pkg: keepwright/internal/drawing/draw, desc: costing does not draw}
            - {pkg: keepwright/internal/sheet, desc: costing does not draw}
            - {pkg: keepwright/internal/edit/editor, desc: costing does not edit}
            - {pkg: keepwright/internal/store, desc: costing is given its tables}
        sheet:
          files: ["**/internal/sheet/**", "!$test"]
          deny:
            - {pkg: keepwright/internal/render, desc: "sheet says what to draw, not how"}
            - {pkg: keepwright/internal/edit/editor, desc: sheet only reads a design}
        render:
          files: ["**/internal/render/**", "!$test"]
          deny:
            - {pkg: keepwright/model, desc: a renderer knows only the display list}
            - {pkg: keepwright/internal/sheet, desc: a renderer knows only the display list}
formatters:
  enable: [gofmt]
