# Every target sets up what it needs in .venv. Only Python 3.11 or later is assumed.
PYTHON ?= python3
RULES ?= 2025-01
BIN := .venv/bin

.PHONY: run test check proofs kernels

run: .venv/run.stamp
	$(BIN)/konigsberg serve $(ARGS)

# With Node, the page's plain logic is tested too.
test: .venv/test.stamp kernels $(if $(shell command -v npm),node_modules/.package-lock.json)
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal $(ARGS)

# The page's linter and type check need Node.
check: .venv/test.stamp node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	npm run check

# Writes a strategy for each player who is not lost, and checks it with the plain rules.
proofs: .venv/run.stamp
	$(BIN)/python tools/prove_start.py --rules $(RULES) $(ARGS) build/proofs

# Compiles each shape of the kernel, which each test process would otherwise do.
kernels: .venv/run.stamp
	$(BIN)/konigsberg perft 2 >/dev/null
	$(BIN)/konigsberg perft 2 --rules 2025-01,board=2-3-2 >/dev/null
	$(BIN)/konigsberg perft 2 --rules 2025-01,players=2v1 >/dev/null

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

$(BIN)/pip:
	@$(PYTHON) -c "import sys; sys.exit('Python 3.11 or later is needed: try make PYTHON=python3.12' \
		if sys.version_info < (3, 11) else 0)"
	$(PYTHON) -m venv .venv

.venv/run.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --editable .
	touch $@

# OpenSpiel has no wheel for some systems. Its tests are then skipped.
.venv/test.stamp: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --only-binary open-spiel --editable '.[all,dev]' || \
		$(BIN)/pip install --quiet --editable '.[dask,pettingzoo,postgres,dev]'
	touch $@ .venv/run.stamp
