# The benchmark. docs/performance.md gives its method.

.PHONY: bench

bench: ## measure speed and memory, in about 50 minutes; BENCH="--help" lists its options
	@tools/require sqlite postgres test
	@$(MAKE) -s sqlite postgres $(BUILD)/catalogue.json
	@BUILD=$(BUILD) $(PYTHON) -m bench $(BENCH)
