# The release gate's demo, and the dashboards.

.PHONY: demo-gate dashboard test-dashboard superset test-superset

PORT ?= 8001
SUPERSET_PORT ?= 8088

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

superset: ## serve the monitoring dashboard in Superset on 127.0.0.1; SUPERSET_PORT=8088
	@tools/require sqlite postgres superset
	@$(MAKE) -s postgres
	@BUILD=$(BUILD) $(PYTHON) -m tools.superset $(SUPERSET_PORT)

test-superset: ## test that dashboard with each edition, in headless Chromium
	@tools/require sqlite postgres superset test browser
	@$(MAKE) -s postgres
	BUILD=$(BUILD) $(PYTHON) -m pytest tests/superset
