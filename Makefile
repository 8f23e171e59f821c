# Run `make help` for the targets. docs/development.md says more.

PREFIX  ?= /usr/local
PHOTOS  ?= ../shared/photos
DATA    ?= ../shared
VERSION ?= $(shell scripts/version.sh)
# Further arguments for run, accuracy and bench.
ARGS    ?=

# Without this tag gocv does not compile against Debian's OpenCV.
TAGS := gocv_specific_modules
RACE_PACKAGES ?= ./...

# On Apple Silicon, Homebrew's headers and libraries are outside the compiler's paths, and gosseract does not ask pkg-config.
ifeq ($(shell uname -sm),Darwin arm64)
HOMEBREW_PREFIX ?= /opt/homebrew
export CPATH := $(HOMEBREW_PREFIX)/include$(if $(CPATH),:$(CPATH))
export LIBRARY_PATH := $(HOMEBREW_PREFIX)/lib$(if $(LIBRARY_PATH),:$(LIBRARY_PATH))
endif

export PATH := $(CURDIR)/.cache/tools/bin:$(PATH)
# Its findings name files by their full paths, so checkouts cannot share them.
export GOLANGCI_LINT_CACHE := $(CURDIR)/.cache/golangci-lint

.PHONY: help run build test race fuzz lint accuracy bench load soak model install uninstall deb clean \
	check-clients check-install check-image check-kubernetes
.DEFAULT_GOAL := build

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-17s %s\n", $$1, $$2 }' $(MAKEFILE_LIST)

# setup-build, setup-test and so on install what is missing for that job.
setup-%:
	@scripts/setup.sh $*

run: setup-build ## Install missing packages, build, and serve
	@$(MAKE) --no-print-directory build
	exec bin/inkdoku serve $(ARGS)

build: ## Build bin/inkdoku, and bin/inkdoku-full, which it runs to scan and to serve
	@scripts/setup.sh --check build
	go build -tags $(TAGS) -ldflags '-X main.version=$(VERSION)' -o bin/inkdoku-full ./cmd/inkdoku
	go build -ldflags '-X main.version=$(VERSION)' -o bin/inkdoku ./cmd/inkdoku/launcher

test: setup-test ## Install missing packages, and run the tests
	go test -tags $(TAGS) ./...

race: setup-test ## Run the tests under the race detector
	go test -tags $(TAGS) -race -timeout 30m $(RACE_PACKAGES)

fuzz: setup-test ## Run every fuzz target for FUZZTIME (20s)
	scripts/fuzz.sh $(TAGS)

lint: setup-lint ## Lint and type-check the Go, JavaScript, Python and shell code
	scripts/lint-tools.sh .cache/tools
	golangci-lint run ./...
	npm ci --no-audit --no-fund
	npm run lint
	ruff check .
	ruff format --check models
	mypy
	shellcheck .ci/run $(wildcard scripts/*.sh docker/*.sh packaging/*.sh packaging/post* packaging/pre*)

accuracy: setup-build ## Print the accuracy table for the labelled photos in PHOTOS
	go run -tags $(TAGS) ./tools/accuracy -photos $(PHOTOS) $(if $(FLOORS),-floors $(FLOORS)) $(ARGS)

bench: setup-build ## Print the time of each stage, and the speed ratios
	@$(MAKE) --no-print-directory build
	go run -tags $(TAGS) ./tools/bench $(ARGS)
	go run -tags $(TAGS) ./tools/bench/commands -data $(DATA)

load: setup-test ## Run the load and failure checks at full length
	go test -tags $(TAGS) ./tools/loadtest -count=1 -v -timeout 30m -full

soak: setup-test ## Run 3,000 mixed scans, counting OpenCV's Mats
	go test -tags $(TAGS),matprofile ./tools/loadtest -count=1 -v -timeout 30m -run Soak -full

model: setup-build ## Retrain the net from the photos and digits in DATA (see models/README.md)
	models/train/rebuild $(DATA)

# A binary that is there is kept, so that `sudo make install` needs no Go on root's PATH.
install: ## Install bin/inkdoku under PREFIX (/usr/local), within DESTDIR
	@if command -v go >/dev/null || [ ! -x bin/inkdoku-full ]; then $(MAKE) --no-print-directory build; fi
	install -d '$(DESTDIR)$(PREFIX)/bin' '$(DESTDIR)$(PREFIX)/libexec/inkdoku'
	install -m 755 bin/inkdoku-full '$(DESTDIR)$(PREFIX)/libexec/inkdoku/inkdoku-full'
	install -m 755 bin/inkdoku '$(DESTDIR)$(PREFIX)/bin/inkdoku'

uninstall: ## Remove it again
	rm -f '$(DESTDIR)$(PREFIX)/bin/inkdoku' '$(DESTDIR)$(PREFIX)/libexec/inkdoku/inkdoku-full'
	@rmdir '$(DESTDIR)$(PREFIX)/libexec/inkdoku' 2>/dev/null || true

deb: setup-deb ## Build a Debian package in dist/
	@$(MAKE) --no-print-directory build
	packaging/build-deb.sh bin/inkdoku '$(VERSION)' dist

check-clients: setup-test setup-lint ## Generate Go and TypeScript clients from /openapi.json, and scan a photo with each
	@$(MAKE) --no-print-directory build
	scripts/lint-tools.sh .cache/tools
	scripts/check-clients.sh bin/inkdoku

check-install: setup-deb setup-lintian ## Scan a photo with the binary from a clone's `make install`, and from its package; lint that
	scripts/check-install.sh

check-image: setup-image ## Build the container image with buildah, and scan a photo in it (as root)
	scripts/check-image.sh

check-kubernetes: ## Have a real kube-apiserver accept the manifests
	scripts/check-kubernetes.sh

clean: ## Remove what was built or fetched
	rm -rf bin dist .cache node_modules
