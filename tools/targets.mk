# Generated files and linters.

.PHONY: generate lint format

$(BUILD)/dump_catalogue: tools/dump_catalogue.c $(COMMON_SOURCES:%.c=$(BUILD)/sqlite/%.o)
	$(CC) $(COMMON_FLAGS) $(CFLAGS) $(filter %.c %.o,$^) -lm -o $@

$(BUILD)/catalogue.json: $(BUILD)/dump_catalogue
	$< > $@

generate: ## rewrite the files that follow from the catalogue and VERSION
	$(PYTHON) -m tools.version_header
	@$(MAKE) -s $(BUILD)/catalogue.json $(SQLITE_LIBRARY)
	$(PYTHON) -m tools.generate

lint: ## check the layers, and run clang-format, clang-tidy, flake8, mypy and shellcheck
	@tools/require sqlite postgres test lint
	@tools/lint

format: ## lay out the C files
	@tools/lint --format
