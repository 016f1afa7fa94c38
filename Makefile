HOST ?= 127.0.0.1
PORT ?= 8080

WEB   = go run ./web/cmd/farstep-web --source .
GOLLY = $(if $(shell command -v bgolly),golly)
ENGINES = $(if $(and $(shell command -v firefox-esr),$(shell command -v WebKitWebDriver),$(shell command -v xvfb-run)),engines)

.PHONY: run test dist bench

# Build the page and serve it.
run:
	@$(WEB) --host "$(HOST)" --port "$(PORT)"

# Run every test. The browser's own comes first, since it may install Chromium.
# The browser tests take longest, so they start before the rest.
# Go's test cache cannot see the programs that the browser tests build, so it is off.
test:
	go test -count=1 -timeout=30m ./web/internal/chrome
	go test -count=1 -timeout=30m -tags "$(GOLLY) $(ENGINES)" ./web/e2e ./...
	@$(if $(GOLLY),,echo "Not run: the comparisons with Golly. They need Debian's golly package.")
	@$(if $(ENGINES),,echo "Not run: the tests in Firefox and WebKit. They need Debian's firefox-esr, webkit2gtk-driver, xvfb and xauth.")

# Write the static site to dist/, and the same as an archive. SITE=URL says where it will be, for previews of links.
# REPOSITORY=URL says where the source is, for the links in Help.
dist:
	rm -rf dist
	$(WEB) --out dist --site "$(SITE)" --repository "$(REPOSITORY)"
	tar -czf farstep-site.tar.gz dist

# Measure Farstep beside its baselines. ONLY=REGEXP chooses among the trials.
bench:
	@go run ./web/bench -only "$(ONLY)"
