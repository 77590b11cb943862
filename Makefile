PYTHON ?= python3
BIN := .venv/bin
SOURCES := pyproject.toml setup.py $(wildcard ext/*.* ext/*/*)
LOCALE := solver/chouine/text/locale
PRODUCT := .venv/installed $(LOCALE)/fr.mo
POSITION ?= examples/endgame.json
WEB_TESTS ?= web
IN_PARALLEL := --numprocesses auto --maxprocesses 8 --dist loadfile
SANITIZERS := -fsanitize=address,undefined -fno-sanitize-recover=all
# Long runs through code that shorter tests reach too.
STATISTICS := intervals_cover or beats_the_heuristic or never_widen or chances_add_up or part_of_a_list or (best_sequel and playout-4)

# The tests start hundreds of processes, which would each compile the sources again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: solve test core test-core web test-web lint lint-page bench sanitize platforms

solve: $(PRODUCT)
	$(BIN)/chouine-solve $(POSITION)

test: $(PRODUCT) .venv/installed-test
	$(BIN)/pytest -m "not web and not core" $(IN_PARALLEL) $(PYTEST_ARGS)

core: .venv/installed-core
	$(BIN)/python ext/api/amalgamate.py dist/c

# Needs gcc, clang and clang's runtime libraries.
test-core: core $(PRODUCT) .venv/installed-test
	$(BIN)/pytest -m core tests/core $(PYTEST_ARGS)

# Installs its toolchain under build/web, and makes again only what has changed. Needs micromamba, mamba or conda.
web: $(PRODUCT) .venv/installed-build
	$(BIN)/python -m web.builder

# In the order given, since the files with the fewest tests take the longest.
test-web: web .venv/installed-test
	CHOUINE_TEST_WEB=1 CHOUINE_REQUIRE_BROWSER=1 $(BIN)/pytest -m "$(WEB_TESTS)" $(IN_PARALLEL) --no-loadscope-reorder \
		tests/web tests/browser $(PYTEST_ARGS)

lint: .venv/installed .venv/installed-build .venv/installed-lint .venv/installed-test .venv/installed-train lint-page
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	PATH="$(BIN):$$PATH" cython-lint ext/*.p* ext/*/*.pxi ext/*/*.pyx
	$(BIN)/python .ci/kernel_layers.py
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(BIN)/python -m mypy.stubtest chouine._portable chouine._cpu

# Needs Node. `make lint-page BIOME=--write` formats too.
lint-page: $(PRODUCT) build/lint/installed
	$(BIN)/python -m web.lint $(BIOME)

build/lint/installed: web/lint/package.json web/lint/package-lock.json
	mkdir -p build/lint && cp $^ build/lint
	npm ci --prefix build/lint --ignore-scripts --no-audit --no-fund --loglevel error
	touch $@

bench: .venv/installed .venv/installed-bench
	$(BIN)/pytest benchmarks/test_speed.py --benchmark-columns=median,mean,max,rounds --benchmark-sort=name

# A second copy of the package, so that the installed one stays fast. Needs gcc on Linux.
sanitize: .venv/installed .venv/installed-test .venv/installed-build
	CHOUINE_CFLAGS="-O1 -g1 $(SANITIZERS)" LDFLAGS="$(SANITIZERS)" \
		$(BIN)/python setup.py --quiet build --build-base build/sanitize --build-lib build/sanitize/lib
	export PYTHONPATH=build/sanitize/lib ASAN_OPTIONS=detect_leaks=0 LD_PRELOAD=$$(gcc -print-file-name=libasan.so) && \
		$(BIN)/python -c 'from chouine.game.native import kernel; assert "build/sanitize" in kernel.__file__' && \
		$(BIN)/pytest -q -p no:cacheprovider --capture=sys tests/search tests/kernel/test_rules.py tests/kernel/test_values.py \
			-k "not ($(STATISTICS))"

# Older processors and Arm under qemu, then Windows under Wine. Needs Debian on x86-64, and micromamba.
platforms: $(PRODUCT)
	.ci/platforms core
	.ci/platforms old
	.ci/platforms arm
	.ci/platforms windows

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: $(SOURCES) | $(BIN)/python
	$(BIN)/pip install --quiet --editable .
	touch $@

# Installing compiles the catalogue too, but takes the kernel with it.
$(LOCALE)/fr.mo: $(wildcard $(LOCALE)/fr/*.po) web/page/fr.po | .venv/installed
	$(MAKE) .venv/installed-build
	$(BIN)/python .ci/catalogue.py

# The packages of one extra, without compiling the kernel again.
.venv/installed-%: pyproject.toml | .venv/installed
	$(BIN)/python .ci/requirements.py $* > $@.txt
	$(BIN)/pip install --quiet --no-compile --requirement $@.txt
	touch $@
