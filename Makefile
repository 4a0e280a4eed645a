PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

# Compiling every installed module takes minutes, so each is compiled and kept when first imported.
unexport PYTHONDONTWRITEBYTECODE

.NOTPARALLEL:
.PHONY: run test lint reference wheel addon lowest run-packages test-packages

run: $(VENV)/.installed
	$(BIN)/wakeful run --or-demo $(ARGS)

test: test-packages $(VENV)/.installed-dev $(VENV)/.sound-servers
	$(BIN)/python -P tests/support/fetch_models.py
	WAKEFUL_THREADS=1 OMP_NUM_THREADS=1 $(BIN)/python -P -m pytest -n 3 --dist loadgroup --no-loadscope-reorder $(ARGS)

# mypy and import-linter cannot follow setuptools' package-dir, so they read a folder of links that mirrors the installed tree.
lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	rm -rf $(VENV)/mirror && mkdir -p $(VENV)/mirror/wakeful
	ln -sr wakeful/*.py wakeful/cli daemon models train $(VENV)/mirror/wakeful/
	cd $(VENV)/mirror && ../bin/mypy --config-file "$(CURDIR)/pyproject.toml" --cache-dir ../mypy-cache -p wakeful
	cd $(VENV)/mirror && ../bin/lint-imports "$(CURDIR)/pyproject.toml" --no-cache --no-logo

reference: $(VENV)/.installed-dev
	$(BIN)/python -P scripts/make_reference.py

wheel: $(VENV)/.installed-dev
	rm -rf build
	$(BIN)/python -m build --wheel

# The Supervisor builds an add-on from its own folder alone, so that folder gets the wheel.
addon: $(VENV)/.installed
	rm -rf build dist/addon && mkdir -p dist/addon
	cp -r containers/addon dist/addon/wakeful
	$(BIN)/pip wheel --no-deps --wheel-dir dist/addon/wakeful .

# Runs the tests with the oldest version of each dependency that pyproject.toml allows.
lowest: test-packages
	$(PYTHON) -m venv --clear $(VENV)-lowest
	$(PYTHON) scripts/lowest_versions.py > $(VENV)-lowest/lowest.txt
	$(VENV)-lowest/bin/pip install --no-compile -c $(VENV)-lowest/lowest.txt -e '.[train,dev]'
	touch $(VENV)-lowest/.installed $(VENV)-lowest/.installed-dev
	$(MAKE) test VENV=$(VENV)-lowest

run-packages test-packages:
	@PYTHON=$(PYTHON) scripts/system-packages.sh $(@:-packages=)

$(VENV)/.sound-servers: scripts/unpack-sound-servers.sh | $(VENV)/.installed
	scripts/unpack-sound-servers.sh $(VENV)/sound-servers
	touch $@

$(VENV)/.installed: pyproject.toml | run-packages
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' \
		|| { echo "Wakeful needs Python 3.11 or later. Name one: make PYTHON=python3.12 $(MAKECMDGOALS)"; exit 1; }
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --no-compile -e .
	touch $@

# The extras may not change what a plain install chose, or the tests would run other versions than users do.
$(VENV)/.installed-dev: $(VENV)/.installed
	$(BIN)/pip freeze --exclude-editable > $(VENV)/plain-install.txt
	$(BIN)/pip install --no-compile -c $(VENV)/plain-install.txt -e '.[train,dev]'
	touch $@
