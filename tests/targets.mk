# The test suites. tests/run runs all three and adds up their results.

.PHONY: test test-build test-unit test-hosts test-limits test-arrow
.PHONY: test-matrix test-cross test-valgrind coverage fuzz simulate

SANITIZE ?= -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
UNIT_FLAGS = $(COMMON_FLAGS) -iquote tests/unit -DWORK_BETWEEN_POLLS=1 -DALWAYS_INLINE=inline \
             -D_FILE_OFFSET_BITS=64 -O1 -g $(SANITIZE)
UNIT_SOURCES := $(COMMON_SOURCES) $(wildcard tests/unit/*.c) tests/fuzz/targets.c
UNIT_OBJECTS := $(UNIT_SOURCES:%.c=$(BUILD)/unit/%.o)

$(BUILD)/unit/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(UNIT_FLAGS) -c $< -o $@

$(BUILD)/unit/run: $(UNIT_OBJECTS)
	$(CC) $(LDFLAGS) $(SANITIZE) $^ -lm -o $@

test-build: sqlite postgres $(BUILD)/catalogue.json

test: ## run the C unit tests, pg_regress and the tests on both hosts
	@tools/require sqlite postgres test
	@$(MAKE) -s test-build $(BUILD)/unit/run
	@BUILD=$(BUILD) tests/run

test-unit: $(BUILD)/unit/run ## only the C unit tests; ONLY=word picks by name
	$< $(ONLY)

test-hosts: test-build ## only the tests on both hosts; ONLY=expression picks as pytest -k does
	BUILD=$(BUILD) $(PYTHON) -m pytest $(if $(ONLY),-k '$(ONLY)')

test-limits: test-build ## the limits that take 4 GB of memory to reach
	BUILD=$(BUILD) $(PYTHON) -m pytest tests/hosts/heavy_limits.py

ARROW_ENV ?= $(BUILD)/tools/arrow

test-arrow: sqlite ## the command's Parquet, Arrow and Polars sources; needs micromamba
	@test -x $(ARROW_ENV)/bin/pytest || micromamba create -qy -p $(abspath $(ARROW_ENV)) \
	    --override-channels -c conda-forge pyarrow polars pandas pytest
	BUILD=$(BUILD) $(ARROW_ENV)/bin/pytest tests/arrow

simulate: ## measure and write docs/error-rates.md, in minutes; SIMULATIONS=segments picks
	@tools/require sqlite test
	@$(MAKE) -s sqlite
	@BUILD=$(BUILD) $(PYTHON) -m tests.simulations $(SIMULATIONS)

test-matrix: ## run the host tests on PostgreSQL 13 to 18 and two SQLites; needs micromamba
	@tools/require sqlite test
	@$(MAKE) -s sqlite $(BUILD)/catalogue.json
	@BUILD=$(BUILD) tests/matrix $(VERSIONS)

CROSS_SYSTEMS ?= i686 aarch64

test-cross: ## run the C unit tests for 32-bit x86 and for aarch64, under QEMU
	@tools/require cross
	@set -e; for system in $(CROSS_SYSTEMS); do \
	    echo "== $$system"; \
	    $(MAKE) -s $(BUILD)/$$system/unit/run BUILD=$(BUILD)/$$system \
	        CC=$$system-linux-gnu-gcc SANITIZE= LDFLAGS=-static; \
	    qemu-$$(echo $$system | sed s/i686/i386/) $(BUILD)/$$system/unit/run; \
	done

test-valgrind: sqlite $(BUILD)/catalogue.json ## call every function on SQLite under valgrind
	@tools/require sqlite valgrind
	BUILD=$(BUILD) $(PYTHON) -m tests.under_valgrind

COVERED = $(BUILD)/coverage

# PostgreSQL's server may run as another user, so its own build of common/ is not counted.
coverage: ## show which lines of common/ the tests reach, and fail below 95%
	@tools/require sqlite postgres test coverage
	@$(MAKE) -s $(COVERED)/unit/run sqlite $(COVERED)/catalogue.json BUILD=$(COVERED) \
	    SANITIZE='-O0 --coverage' CFLAGS='-O0 --coverage -DALWAYS_INLINE=inline'
	@$(MAKE) -s postgres
	@find $(COVERED) -name '*.gcda' -delete
	$(COVERED)/unit/run
	BUILD=$(COVERED) PG_BUILD=$(PG_BUILD) $(PYTHON) -m pytest $(if $(ONLY),-k '$(ONLY)')
	gcovr --filter common/ --fail-under-line 95 --print-summary --txt $(COVERED)/lines.txt $(COVERED)

FUZZ_CC ?= clang
FUZZ_TARGETS ?= summary json text
FUZZ_SECONDS ?= 300
FUZZ_SANITIZE = $(SANITIZE) -fsanitize=fuzzer-no-link
FUZZ_OBJECTS = $(filter-out %/check.o $(BUILD)/unit/tests/unit/test_%,$(UNIT_OBJECTS)) \
               $(BUILD)/unit/tests/unit/test_host.o

$(BUILD)/fuzz_%: tests/fuzz/main.c $(FUZZ_OBJECTS)
	$(CC) $(UNIT_FLAGS) -fsanitize=fuzzer -DFUZZ_TARGET=$(@F) $(filter %.c %.o,$^) -lm -o $@

# New inputs gather in build/fuzz/corpus, and one that finds a fault is left in build/fuzz.
fuzz: ## fuzz the readers of summaries, JSON and text, for FUZZ_SECONDS (300) each
	@tools/require fuzz
	@$(MAKE) -s $(FUZZ_TARGETS:%=$(BUILD)/fuzz/fuzz_%) BUILD=$(BUILD)/fuzz CC=$(FUZZ_CC) \
	    SANITIZE='$(FUZZ_SANITIZE)'
	@set -e; for target in $(FUZZ_TARGETS); do \
	    echo "== $$target"; \
	    mkdir -p $(BUILD)/fuzz/corpus/$$target; \
	    $(BUILD)/fuzz/fuzz_$$target -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=20 \
	        -verbosity=0 -print_funcs=0 -print_final_stats=1 \
	        -artifact_prefix=$(BUILD)/fuzz/$$target- \
	        $(BUILD)/fuzz/corpus/$$target tests/fuzz/corpus/$$target; \
	done

-include $(UNIT_OBJECTS:.o=.d)
