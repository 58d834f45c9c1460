PYTHON ?= python3
BIN := .venv/bin
# Set-up writes only to stderr, so that `make chat` can be piped.
INSTALL := $(BIN)/python -m pip install --constraint requirements.lock >&2

.PHONY: chat test lint lock

chat: .venv/has-socialbot
	@$(BIN)/socialbot chat $(ARGS)

test: .venv/has-tools
	$(BIN)/pytest --numprocesses 2 --dist loadgroup $(ARGS)

lint: .venv/has-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Lock the newest versions that pyproject.toml allows. torch moves only when its line is edited.
lock:
	$(PYTHON) -m venv --clear .venv/locking
	.venv/locking/bin/python -m pip install ".[dev]" $$(grep ^torch== requirements.lock)
	.venv/locking/bin/python -m pip freeze --exclude socialbot \
		| sed -E '/^(nvidia|cuda|triton)/d; s/\+cpu$$//' > requirements.lock
	rm -r .venv/locking

# Each marker is written last, so the next run finishes whatever was interrupted.
.venv/has-socialbot: pyproject.toml requirements.lock
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else "socialbot needs Python 3.11 or later. Name one: make chat PYTHON=python3.12")'
	@test -f $@ || $(PYTHON) -m venv --clear .venv
	@$(INSTALL) --editable .
	@touch $@

.venv/has-tools: .venv/has-socialbot
	@$(INSTALL) --editable ".[dev]"
	@touch $@
