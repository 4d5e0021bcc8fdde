# The first one here of a version that has wheels of every package.
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$name -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' 2> /dev/null && echo $$name && exit; \
	done; echo python3)
BIN := .venv/bin
INSTALLED := .venv/.installed
SERVABLE := .venv/.servable
PIP := $(BIN)/python -m pip --disable-pip-version-check --no-input
COMPILE := uv pip compile pyproject.toml --universal --python-version 3.11 --no-annotate --quiet \
	--custom-compile-command "make requirements"
PRINT_DEPENDENCIES := import tomllib; \
	print(*tomllib.load(open("pyproject.toml", "rb"))["project"]["dependencies"], sep="\n")
BROWSER := web accounts/oauth/test_browser.py
NOT_ABOUT_STORAGE := games/engine bots/arena bots/expert bots/search bots/test_thinking.py tools $(BROWSER)

.PHONY: install run test test-slow test-production drill bench lint schema translations requirements

install: $(INSTALLED)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON.")'
	$(PYTHON) -m venv .venv || { rm -f $@; exit 1; }

$(INSTALLED): requirements.txt | $(BIN)/python
	@echo "Installing the service's packages and the development tools into .venv."
	$(PIP) install --requirement requirements.txt
	@touch $@ $(SERVABLE)

# Wheels only, so that nobody waits for a compiler.
$(SERVABLE): requirements-run.txt | $(BIN)/python
	@echo "Installing the service's packages into .venv."
	@$(PIP) install --only-binary :all: --requirement requirements-run.txt || { \
		echo "The pinned versions can't be installed here. Looking for others that have wheels."; \
		$(BIN)/python -c '$(PRINT_DEPENDENCIES)' > .venv/unpinned.txt && \
		$(PIP) install --only-binary :all: --requirement .venv/unpinned.txt; } || { \
		echo "Unless the network failed, the package named above has no wheel for $$($(BIN)/python -V) on this system."; \
		echo "Delete .venv and use Python 3.11 to 3.14 (make run PYTHON=python3.14), or compile it: make install"; \
		exit 1; }
	@touch $@

run: $(SERVABLE)
	$(BIN)/python manage.py serve $(ARGS)

test: install
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile -m "not slow" $(ARGS)

test-slow: install
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile -m slow $(ARGS)

# The next three start a scratch PostgreSQL and Redis, which must be installed.
test-production: install
	$(BIN)/python -m tools.cluster $(BIN)/python -m pytest --numprocesses 2 --dist loadfile \
		$(addprefix --ignore tests/,$(NOT_ABOUT_STORAGE)) $(ARGS)

drill: install
	$(BIN)/python -m tools.drill $(ARGS)

bench: install
	$(BIN)/python -m tools.bench $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run
	$(BIN)/python manage.py spectacular --validate --fail-on-warn | diff openapi.yaml -

schema: install
	$(BIN)/python manage.py spectacular --validate --fail-on-warn --file openapi.yaml

translations: install
	$(BIN)/python -m tools.translations $(ARGS)

# Needs uv. Keeps the present pins where it can; add ARGS=--upgrade to move them.
requirements:
	$(COMPILE) --extra dev --output-file requirements.txt $(ARGS)
	$(COMPILE) --constraint requirements.txt --output-file requirements-run.txt
