PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed
NOT_ABOUT_STORAGE := games/engine bots/arena bots/search bots/test_thinking.py tools web

.PHONY: install run test test-production drill bench lint schema translations requirements

install: $(INSTALLED)

$(INSTALLED): requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed: set PYTHON.")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --requirement requirements.txt
	touch $@

run: install
	$(BIN)/python manage.py serve $(ARGS)

test: install
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile $(ARGS)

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
	uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --no-annotate \
		--custom-compile-command "make requirements" --quiet --output-file requirements.txt $(ARGS)
