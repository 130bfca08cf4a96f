# Packages. docs/install.md says how each one is used.

.PHONY: dist single-file test-dist

PACKAGES ?= python node pgxn debian single-file

dist: ## write every package to dist/; PACKAGES='python node' picks some
	@tools/require sqlite $(addprefix dist-,$(PACKAGES))
	packaging/build dist $(PACKAGES)

single-file: ## write sqlmetrics.c and sqlmetrics.h, for static linking, to build/single-file/
	$(PYTHON) -m tools.amalgamate $(BUILD)/single-file

test-dist: dist ## install and try every package; needs root or sudo, and micromamba
	@tools/require postgres test test-dist
	@$(MAKE) -s sqlite $(BUILD)/catalogue.json
	BUILD=$(BUILD) $(PYTHON) -m pytest tests/dist $(if $(ONLY),-k '$(ONLY)')
