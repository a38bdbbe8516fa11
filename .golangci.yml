version: "2"

run:
  build-tags: [cabinet]

formatters:
  # gci groups imports as goimports would, but never searches the module cache, which takes minutes.
  enable: [gofmt, gci]
  settings:
    gci:
      sections: [standard, default, localmodule]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable: [depguard, errorlint, exhaustive, forbidigo, gocritic, misspell, nolintlint, unconvert, unparam]
  exclusions:
    presets: [std-error-handling]
    rules:
      - path-except: ^gamestate/[a-z]+/
        linters: [forbidigo]
      - path: (_test|/title)\.go$
        linters: [forbidigo]
      - path: ^render/crt/gl\.go$
        text: dupSubExpr # in the code that cgo writes
  settings:
    exhaustive:
      default-signifies-exhaustive: true
      ignore-types: (Key|Actions|Buttons|Color)$
    forbidigo:
      forbid:
        - pattern: ^float(32|64)$
          msg: floats differ between processors, so games use whole numbers
    # Imports run one way; docs/architecture.md has the picture.
    depguard:
      rules:
        sdl:
          files: ["!**/platform/**"]
          deny:
            - { pkg: github.com/veandco/go-sdl2, desc: only platform touches SDL }
            - { pkg: upright/render/crt, desc: only platform has a GL context }
        cgo:
          files: ["**/internal/**", "**/gamestate/**", "**/cmd/**", "**/assets/*.go", "**/render/*.go"]
          deny:
            - { pkg: C$, desc: everything but platform and render/crt builds without cgo }
            - { pkg: upright/platform, desc: use the interfaces of internal/host }
        render:
          files: ["**/render/**", "!$test"]
          list-mode: strict
          allow: [$gostd, C$, upright/render$]
        platform:
          files: ["**/platform/**", "!$test"]
          list-mode: lax
          allow: [upright/render, upright/shaders$, upright/internal/host$]
          deny:
            - { pkg: upright, desc: platform knows no scene or game }
        contract:
          files: ["**/gamestate/game/*.go", "!$test"]
          list-mode: strict
          allow: [$gostd, upright/render$]
        games:
          files: ["**/gamestate/*/**", "!**/gamestate/catalog/*", "!**/gametest/*", "!$test"]
          deny:
            - { pkg: upright/internal, desc: a game sees only gamestate/game and render }
            - { pkg: upright/gamestate$, desc: a game does not know the cabinet }
            - { pkg: upright/gamestate/catalog, desc: a game does not know the catalogue }
            - { pkg: time, desc: a game counts ticks }
            - { pkg: math/rand, desc: use game.Rand }
            - { pkg: os, desc: a game reads nothing but its Options and Input }
        league-server:
          files: ["**/gamestate/**", "**/internal/**", "!**/internal/league/**", "!$test"]
          deny:
            - { pkg: upright/internal/league/server, desc: the game must not link SQLite }
        stores:
          files: ["**/internal/store/**", "**/internal/replay/*", "**/internal/league/**", "!$test"]
          deny:
            - { pkg: upright/internal/session, desc: sessions use the stores }
            - { pkg: upright/internal/policy, desc: a store is the same on every machine }
            - { pkg: upright/internal/ui, desc: a store draws nothing }
        below-the-scenes:
          files: ["**/internal/**", "!**/internal/scenes/**", "!**/internal/sideart/*", "!$test"]
          deny:
            - { pkg: upright/internal/scene$, desc: only scenes and the machine know what a scene is }
            - { pkg: upright/internal/scenes/, desc: only the machine knows the scenes }
        scenes:
          files: ["**/internal/scenes/**", "!$test"]
          list-mode: lax
          allow: [upright/internal/scenes/widget$, upright/internal/scenes/quizzes$]
          deny:
            - { pkg: upright/internal/scenes/, desc: the machine hands a scene the ways to other scenes }
            - { pkg: upright/internal/store/disk, desc: a scene writes no file }
        below-the-machine:
          files: ["**/internal/**", "!**/internal/app/*", "!**/internal/cli/**", "!$test"]
          deny:
            - { pkg: upright/gamestate$, desc: the machine uses these packages }
        below-the-command-line:
          files: ["**/gamestate/**", "**/internal/**", "!**/internal/cli/**", "!$test"]
          deny:
            - { pkg: upright/internal/cli, desc: only main uses the command line }
            - { pkg: upright/internal/app, desc: only the command line starts the main loop }
