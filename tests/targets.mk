# The test suites. tests/run runs all three and adds up their results.

.PHONY: test test-build test-unit test-hosts test-limits

SANITIZE ?= -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all
UNIT_OBJECTS := $(patsubst %.c,$(BUILD)/unit/%.o,$(COMMON_SOURCES) $(wildcard tests/unit/*.c))

$(BUILD)/unit/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(COMMON_FLAGS) -O1 -g $(SANITIZE) -c $< -o $@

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

-include $(UNIT_OBJECTS:.o=.d)
