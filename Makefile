LINTER = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0

.PHONY: run build test lint bench clean

run: build
	build/keepwright

build:
	@scripts/need-packages build
	@echo "Building; the first time takes a few minutes."
	go build -o build/keepwright ./cmd/keepwright

test:
	@scripts/need-packages test
	go test ./...

lint:
	@scripts/need-packages build
	go vet ./...
	go run $(LINTER) run ./...

bench:
	@scripts/need-packages test
	go test -p 1 -run '^$$' -bench . ./...

clean:
	rm -rf build
