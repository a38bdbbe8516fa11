VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
LINT_VERSION := v2.15.0
LINT := bin/tools/$(LINT_VERSION)/golangci-lint

export CGO_ENABLED := 1

.PHONY: build run demo bench test lint assets scores clean compile

build: need-build compile

compile:
	go build -ldflags '-X main.version=$(VERSION)' -o bin/upright .

# make run ARGS='play invaders --fullscreen'
run: need-run compile
	@scripts/run.sh $(ARGS)

demo: need-run compile
	bin/upright demo invaders --out demo.gif

bench: need-run compile
	bin/upright bench

test: need-test
	go test -count=1 ./...

lint: need-build $(LINT)
	$(LINT) run

$(LINT):
	GOBIN=$(abspath $(dir $@)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

assets: need-assets
	go run ./cmd/mkassets

# The factory score table. Run it when a game or its autopilot changes.
scores: need-go
	go run ./cmd/mkscores >highscores.new && mv highscores.new highscores.json

clean:
	rm -rf bin dist demo.gif

need-%:
	@scripts/setup.sh $*

# Two jobs must not call apt at once.
.NOTPARALLEL:
