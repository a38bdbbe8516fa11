VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
LINT_VERSION := v2.15.0
LINT := bin/tools/$(LINT_VERSION)/golangci-lint
APIDIFF_VERSION := v0.0.0-20261121134650-e1094eeca1b5
APIDIFF := bin/tools/$(APIDIFF_VERSION)/apidiff
# The commit whose exported API must keep working.
RELEASE := 2010664
NFPM_VERSION := v2.48.0
NFPM := bin/tools/$(NFPM_VERSION)/nfpm
WINRES_VERSION := v0.3.3
WINRES := bin/tools/$(WINRES_VERSION)/go-winres

PREFIX ?= /usr/local
PROGRAM ?= bin/upright
SHARE := $(DESTDIR)$(PREFIX)/share

export CGO_ENABLED := 1
BUILD_LEAGUE = CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X main.version=$(VERSION)'

.PHONY: build run league league-binary demo bench test soak fuzz race test-cabinet test-arm lint assets scores balance screens corpus corpus-coverage install install-files deb dist check-dist clean compile

build: need-build compile

compile:
	go build -ldflags '-X main.version=$(VERSION)' -o bin/upright .

# make run ARGS='play invaders --fullscreen'
run: need-run compile
	@scripts/run.sh $(ARGS)

# make league ARGS='--addr 0.0.0.0:8078'
league: league-binary
	bin/upright-league $(ARGS)

league-binary: need-go
	$(BUILD_LEAGUE) -o bin/upright-league ./cmd/upright-league

demo: need-run compile
	bin/upright demo invaders --out demo.gif

bench: need-run compile
	bin/upright bench

test: need-test
	go test -count=1 ./...

soak: need-test
	go test -count=1 -timeout 1h -v ./gamestate -run Soak -soak 24h
	go test -count=1 -timeout 1h -v ./gamestate/snowfall -run 'Fair|WithoutTheWind|EachFlag' -measure
	go test -count=1 -timeout 1h -v ./cmd/mkscores -run Factory -soak
	go test -count=1 -timeout 1h -v ./e2e -run Soak -soak 10m

# Go fuzzes one target at a time. What it finds goes into testdata, and is a test from then on.
FUZZ_TIME ?= 2m
fuzz: need-go
	for file in $$(grep -rl '^func Fuzz' internal); do for target in $$(grep -o '^func Fuzz[A-Za-z]*' $$file | cut -c6-); do \
		go test ./$$(dirname $$file) -run - -fuzz "^$$target$$" -fuzztime $(FUZZ_TIME) || exit; done; done

race: need-test
	go test -race -short -timeout 30m ./...

# Boots the packages in a virtual machine. It needs root, on Debian for amd64.
SUITE ?= bookworm
test-cabinet: need-cabinet deb
	e2e/cabinet/image.sh $(SUITE)
	go test -count=1 -tags cabinet -timeout 2h -v ./e2e/cabinet

# The rules must play the same on a Pi. They need no cgo, so qemu can show that.
test-arm: RULES = $(patsubst %/,./%/...,$(wildcard gamestate/*/))
test-arm: need-arm
	CGO_ENABLED=0 GOARCH=arm64 go test -short -exec qemu-aarch64 $(RULES) ./internal/replay ./internal/corpus
	CGO_ENABLED=0 GOARCH=arm GOARM=7 go test -short -exec qemu-arm $(RULES) ./internal/replay ./internal/corpus

lint: need-build $(LINT) $(APIDIFF)
	$(LINT) run
	go run ./cmd/lintheaders
	scripts/apidiff.sh $(APIDIFF) $(RELEASE)

$(APIDIFF):
	GOBIN=$(abspath $(dir $@)) go install golang.org/x/exp/cmd/apidiff@$(APIDIFF_VERSION)

$(LINT):
	GOBIN=$(abspath $(dir $@)) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(LINT_VERSION)

assets: need-assets
	go run ./cmd/mkassets

# Has the pilots earn the factory tables that are missing. ARGS='swarm drift/endless' redoes those, and ARGS=all every one.
scores: need-go
	go run ./cmd/mkscores $(ARGS)

# make balance ARGS='--game swarm --seeds 100'
balance: need-go
	@go run ./cmd/balance $(ARGS)

# Contact sheets of every scene, for landscape and portrait screens.
screens: need-go
	mkdir -p dist/screens
	go test -count=1 ./gamestate -run Tour -screens $(abspath dist/screens)
	@ls dist/screens/*.png

# Freezes a new revision of some rules. ARGS may name replay files to add.
corpus: need-go
	go run ./cmd/mkcorpus $(ARGS)

corpus-coverage: need-go
	scripts/corpus-coverage.sh

# Build first, as yourself: root may have no Go.
install: $(if $(wildcard $(PROGRAM)),,build) install-files

install-files:
	install -d "$(DESTDIR)$(PREFIX)/bin" "$(SHARE)/applications" "$(SHARE)/icons/hicolor/128x128/apps" \
		"$(SHARE)/man/man6" "$(SHARE)/upright/ports" "$(SHARE)/doc/upright"
	install -m 755 $(PROGRAM) "$(DESTDIR)$(PREFIX)/bin/upright"
	install -m 755 packaging/Upright.sh "$(SHARE)/upright/ports"
	install -m 644 packaging/upright.desktop "$(SHARE)/applications"
	install -m 644 assets/pictures/icon.png "$(SHARE)/icons/hicolor/128x128/apps/upright.png"
	install -m 644 LICENSE "$(SHARE)/doc/upright/copyright"
	install -m 644 docs/*.md "$(SHARE)/doc/upright"
	gzip -9nc packaging/upright.6 >"$(SHARE)/man/man6/upright.6.gz"

$(NFPM):
	GOBIN=$(abspath $(dir $@)) go install github.com/goreleaser/nfpm/v2/cmd/nfpm@$(NFPM_VERSION)

deb-%: $(NFPM)
	scripts/cross.sh $* $(VERSION)
	scripts/deb.sh $(NFPM) $* $(VERSION)

deb: need-build $(NFPM)
	$(MAKE) deb-$$(dpkg --print-architecture)
	scripts/deb.sh $(NFPM) all $(VERSION)

$(WINRES):
	GOBIN=$(abspath $(dir $@)) go install github.com/tc-hib/go-winres@$(WINRES_VERSION)

dist/sysroot/windows/complete: scripts/windows-sdl.sh
	MAKEFLAGS=-s scripts/windows-sdl.sh $(abspath $(dir $@))
	touch $@

.PHONY: dist-windows
dist-windows: need-windows $(WINRES) dist/sysroot/windows/complete
	scripts/windows.sh $(WINRES) $(VERSION)

dist: need-dist deb-amd64 deb-arm64 deb-armhf dist-windows
	scripts/deb.sh $(NFPM) all $(VERSION)
	for arch in amd64 arm64; do GOARCH=$$arch $(BUILD_LEAGUE) -o dist/upright-league_$(VERSION)_linux_$$arch ./cmd/upright-league || exit; done

check-dist: need-emulators $(WINRES)
	scripts/check-dist.sh $(WINRES)

clean:
	rm -rf bin dist demo.gif

need-%:
	@scripts/setup.sh $*

# Two jobs must not call apt at once.
.NOTPARALLEL:
