# The release gate's demo, and the dashboard.

.PHONY: demo-gate dashboard test-dashboard

PORT ?= 8001

demo-gate: ## put two models through the release gate: one passes, a more accurate one fails
	@tools/require sqlite
	@$(MAKE) -s sqlite
	@sql/recipes/demo_gate $(SQLITE_LIBRARY)

dashboard: ## serve the demo data in Datasette on 127.0.0.1; PORT=8001
	@tools/require sqlite
	@$(MAKE) -s sqlite
	@sql/dashboard/serve $(SQLITE_LIBRARY) $(PORT)

test-dashboard: ## test the dashboard in headless Chromium
	@tools/require sqlite browser
	@$(MAKE) -s sqlite
	BUILD=$(BUILD) $(PYTHON) -m pytest tests/dashboard
