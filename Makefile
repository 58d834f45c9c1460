PYTHON ?= python3
BIN := .venv/bin
# Written last, so that an interrupted install is finished by the next run.
INSTALLED := .venv/installed

.PHONY: chat test lint lock

chat: $(INSTALLED)
	@$(BIN)/socialbot chat $(ARGS)

test: $(INSTALLED)
	$(BIN)/pytest $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Set-up writes to stderr only, so `make chat` can be piped.
$(INSTALLED): requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(None if sys.version_info >= (3, 11) else \
		"socialbot needs Python 3.11 or later. Name one: make chat PYTHON=python3.12")'
	@test -f $@ || $(PYTHON) -m venv --clear .venv
	@$(BIN)/python -m pip install --requirement requirements.lock >&2
	@$(BIN)/python -m pip install --quiet --no-deps --editable . >&2
	@touch $@
