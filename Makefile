# `make help` lists the targets.

ROOT := .
BUILD ?= build
PREFIX ?= /usr/local
PG_CONFIG ?= pg_config
CFLAGS ?= -O2
# Debian's Python has Debian's packages, and can load SQLite extensions.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
export PG_CONFIG PYTHON

include common/common.mk

SQLITE_OBJECTS := $(patsubst %.c,$(BUILD)/sqlite/%.o,$(COMMON_SOURCES) $(wildcard sqlite_ext/*.c))
SQLITE_LIBRARY := $(BUILD)/sqlmetrics.so

.PHONY: sqlite postgres install-sqlite install-postgres demo clean help
.DELETE_ON_ERROR:

sqlite: $(SQLITE_LIBRARY) ## build build/sqlmetrics.so for SQLite (the default)

$(SQLITE_LIBRARY): $(SQLITE_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared $^ -lm -o $@

$(BUILD)/sqlite/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(COMMON_FLAGS) $(CPPFLAGS) $(CFLAGS) -fPIC -c $< -o $@

# Objects for one server version do not fit another, so each has its own folder.
PG_BUILD = $(BUILD)/postgres-$(shell $(PG_CONFIG) --version | sed -E 's/[^0-9]*([0-9]+).*/\1/')
IN_PG_BUILD = -C $(PG_BUILD) -f $(CURDIR)/pg_ext/Makefile --no-print-directory

postgres: ## build the extension for the PostgreSQL of PG_CONFIG
	@mkdir -p $(PG_BUILD)
	$(MAKE) $(IN_PG_BUILD)

install-sqlite: sqlite ## install it in DESTDIR/PREFIX/lib
	install -d "$(DESTDIR)$(PREFIX)/lib"
	install -m 755 $(SQLITE_LIBRARY) "$(DESTDIR)$(PREFIX)/lib"

install-postgres: postgres ## install it where PG_CONFIG says, under DESTDIR
	$(MAKE) $(IN_PG_BUILD) install $(if $(DESTDIR),DESTDIR="$(abspath $(DESTDIR))")

demo: ## show metrics per segment for real predictions
	@tools/require sqlite
	@$(MAKE) -s sqlite
	@sql/demo/run $(SQLITE_LIBRARY)

include $(sort $(wildcard */targets.mk))

clean: ## remove what was built
	rm -rf $(BUILD) dist

help: ## list these targets
	@grep -hE '^[a-z-]+:.*## ' $(MAKEFILE_LIST) | sed -E 's/:.*## /\t/' | expand -t 20

-include $(SQLITE_OBJECTS:.o=.d)
