GOLANGCI_LINT_VERSION := v2.15.0
GOLANGCI_LINT := bin/golangci-lint-$(GOLANGCI_LINT_VERSION)/golangci-lint
GOVULNCHECK_VERSION := v1.10.0
FUZZTIME := 30s
NODE_MODULES := node_modules/.package-lock.json
PEERBENCH := hostharness/peerbench
CONFORMANCE := hostharness/conformance
HOLIDAYS_VERSION := 0.93
HOLIDAYS_PYTHON := $(CURDIR)/bin/holidays-$(HOLIDAYS_VERSION)
MPXJ_VERSION := 13.12
MPXJ := $(CURDIR)/bin/mpxj-$(MPXJ_VERSION)
CODE_SERVER_VERSION := 4.114.0
GECKODRIVER_VERSION := 0.37.1
HOSTS := $(CURDIR)/bin/hosts-$(CODE_SERVER_VERSION)-$(GECKODRIVER_VERSION)
NODE_22 := $(CURDIR)/bin/node-22
WASM := GOOS=wasip1 GOARCH=wasm

.PHONY: test check dist vulncheck fuzz programs lint check-build build host bench bench-view bench-peers bench-mpp check-xer conformance check-holidays test-hosts test-replicas test-kills test-heavy chromium postgres

# Installs what the tests need, then runs them all.
test: programs $(NODE_MODULES)
	go test -count=1 -timeout 30m ./...

# Lint, and the tests that need no browser or PostgreSQL. Go skips the packages that have not changed.
check: lint
	go test -short ./...

# Builds the release's archives, bundle and checksums into dist/. It needs only Go.
dist:
	rm -rf dist
	go run ./server/cmd/dist

# Fails if the code calls something with a known vulnerability, or if the Go vulnerability database cannot be reached.
vulncheck:
	go run golang.org/x/vuln/cmd/govulncheck@$(GOVULNCHECK_VERSION) ./...

# Runs each fuzz test in turn. Options: FUZZTIME=5m
fuzz:
	@set -e; tests=$$(go test -list '^Fuzz' ./...); \
	echo "$$tests" | awk '/^Fuzz/ { names[$$1] } /^ok/ { for (name in names) print $$2, name; split("", names) }' | \
	while read -r package name; do \
		echo "$$package $$name"; go test "$$package" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 2s $(ARGS); \
	done

# Uses the built program in VS Code, Firefox and WebKit. Options: ARGS='-run VSCode -artifacts -outputdir /tmp'
test-hosts: $(HOSTS)/bin/code-server
	@sh .ci/need chromium firefox webkit
	go build -o $(HOSTS)/bin/palmaplan ./server/cmd/palmaplan
	PATH="$(HOSTS)/bin:$$PATH" go test -count=1 ./hostharness/realhosts -hosts -patience 2m $(ARGS)

$(HOSTS)/bin/code-server:
	@command -v micromamba >/dev/null || { echo "This needs micromamba, to fetch code-server and geckodriver from conda-forge." >&2; exit 1; }
	micromamba create --quiet --yes --prefix $(HOSTS) --channel conda-forge code-server=$(CODE_SERVER_VERSION) geckodriver=$(GECKODRIVER_VERSION)

# Two replicas and 100 clients for 30 s: with faults, then timed beside pgbench. Options: ARGS=-schedules=1
test-replicas: postgres
	go test -count=1 -v -run TestTwoReplicas ./server/cmd/palmaplan -load 30s $(ARGS)

# Kills the server 200 times on each database, during writes and imports.
test-kills: postgres
	go test -count=1 -v -timeout 30m -run TestKills ./server/cmd/palmaplan -kills 200

# Sends 20 heavy calls at once to a server capped at 2 GiB, and times another user's edits. It needs an idle machine.
test-heavy:
	go test -count=1 -v -run TestHeavyCalls ./server/cmd/palmaplan -heavy

# The official MCP conformance scenarios, in both protocol eras.
conformance: export PATH := $(NODE_22)/bin:$(CURDIR)/$(CONFORMANCE)/node_modules/.bin:$(PATH)
conformance:
	@sh .ci/need-node-22 $(NODE_22)
	cd $(CONFORMANCE) && npm ci
	go run ./$(CONFORMANCE)

# Compares every country's holidays with two other lists, from last year to five years on. Options: ARGS='-from 2000 -to 2025'
check-holidays: export PATH := $(HOLIDAYS_PYTHON)/bin:$(PATH)
check-holidays:
	@command -v micromamba >/dev/null || { echo "This needs micromamba, to fetch Python's holidays from conda-forge." >&2; exit 1; }
	test -x $(HOLIDAYS_PYTHON)/bin/python || micromamba create --quiet --yes --prefix $(HOLIDAYS_PYTHON) --channel conda-forge holidays=$(HOLIDAYS_VERSION)
	cd hostharness/holidays && npm ci && go run . $(ARGS)

lint: $(GOLANGCI_LINT) $(NODE_MODULES)
	go vet ./...
	$(WASM) go vet ./layout/... ./wasmview
	$(GOLANGCI_LINT) run ./...
	$(WASM) $(GOLANGCI_LINT) run ./wasmview
	node_modules/.bin/tsc
	node_modules/.bin/tsc -p wasmview/shell/tsconfig.tests.json
	node_modules/.bin/biome lint --error-on-warnings

# Fails when the committed page was built from other sources.
check-build:
	go run ./wasmview/page/build -check

# Refreshes the committed page.
build: $(NODE_MODULES)
	@sh .ci/need xz
	go run ./wasmview/page/build

# Serves the test host with the sample schedule. Options: make host ARGS=--help
host: $(NODE_MODULES)
	go run ./hostharness/cmd/host $(ARGS)

# Every Go benchmark but PSPLIB, which rates results and not speed. Options: ARGS='-bench Calls/db=sqlite/via=stdio/shape=team'
bench: postgres
	go test -run '^$$' -bench . -skip PSPLIB -benchtime 50ms -benchmem -p 1 -timeout 60m ./layout/... ./store/... ./embed/... ./server/... ./wasmview/... $(ARGS)

# Times dragging, scrolling and each panel in the test host, on every shape of schedule.
bench-view: chromium $(NODE_MODULES)
	go test -run '^$$' -bench . -benchtime 1x -timeout 30m ./hostharness/scenarios $(ARGS)

# Times /embed beside open-source Gantt components. Options: hostharness/peerbench/README.md
bench-peers: chromium
	$(PEERBENCH)/run $(foreach name,palmaplan palmaplan-push palmaplan-finish,--adapter $(PEERBENCH)/$(name).mjs) $(ARGS)

# Times reading .mpp files beside MPXJ. It needs an idle machine. Options: FILES='a.mpp b.mpp'
bench-mpp: FILES = $(wildcard $(foreach name,huaccana pm-plan agnese,../shared/corpus/mpp/$(name).mpp))
bench-mpp: check-xer
	go run ./hostharness/mppbench -mpxj $(MPXJ) $(ARGS) $(FILES)

# Exports random plans as XER, and compares what MPXJ reads with them. Options: FILES='a.mpp b.xer'
check-xer: $(MPXJ)/bin/python
	go run ./hostharness/xercheck -mpxj $(MPXJ) $(FILES)

$(MPXJ)/bin/python:
	@command -v micromamba >/dev/null || { echo "This needs micromamba, to fetch MPXJ from conda-forge." >&2; exit 1; }
	micromamba create --quiet --yes --prefix $(MPXJ) --channel conda-forge mpxj=$(MPXJ_VERSION)

programs:
	@sh .ci/need chromium postgres paper

chromium postgres:
	@sh .ci/need $@

$(NODE_MODULES): package.json package-lock.json
	@command -v npm >/dev/null && node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' || \
		{ echo "This needs Node 20 or later, with npm." >&2; exit 1; }
	npm ls >/dev/null 2>&1 || npm ci
	@touch $@

$(GOLANGCI_LINT):
	GOBIN=$(CURDIR)/$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_LINT_VERSION)
