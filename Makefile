# `make help` lists the targets.

ROOT := .
BUILD ?= build
PREFIX ?= /usr/local
LIBDIR ?= $(PREFIX)/lib
PG_CONFIG ?= pg_config
CFLAGS ?= -O2
# Debian's Python has Debian's packages, and can load SQLite extensions.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)
export PG_CONFIG PYTHON

include common/common.mk

# SQLITE_INCLUDE is the folder of sqlite3ext.h, where the compiler does not find it.
ifneq ($(findstring darwin,$(TARGET_SYSTEM))$(findstring macos,$(TARGET_SYSTEM)),)
SQLITE_LIBRARY := $(BUILD)/sqlmetrics.dylib
SHARED = -dynamiclib
# Apple's own SQLite is built without extensions, so prefer Homebrew's.
SQLITE_INCLUDE ?= $(firstword $(wildcard /opt/homebrew/opt/sqlite/include /usr/local/opt/sqlite/include))
SQLITE_FLAGS = -fPIC $(addprefix -I,$(SQLITE_INCLUDE))
else ifneq ($(findstring mingw,$(TARGET_SYSTEM))$(findstring windows,$(TARGET_SYSTEM)),)
SQLITE_LIBRARY := $(BUILD)/sqlmetrics.dll
SHARED = -shared -static-libgcc
# SQLite's headers fit every system, so a cross-compiler can take the host's, after all its own.
SQLITE_INCLUDE ?= /usr/include
SQLITE_FLAGS = -D__USE_MINGW_ANSI_STDIO=1 -idirafter $(SQLITE_INCLUDE)
else
SQLITE_LIBRARY := $(BUILD)/sqlmetrics.so
# sqlite_ext/pin.c says why the library is never unloaded.
SHARED = -shared -Wl,-z,nodelete
SQLITE_FLAGS = -fPIC $(addprefix -I,$(SQLITE_INCLUDE))
endif

SQLITE_OBJECTS := $(patsubst %.c,$(BUILD)/sqlite/%.o,$(COMMON_SOURCES) $(wildcard sqlite_ext/*.c))

.PHONY: sqlite windows postgres install-sqlite install-postgres demo clean help
.PHONY: all install installcheck uninstall
.DELETE_ON_ERROR:

sqlite: $(SQLITE_LIBRARY) ## build build/sqlmetrics.so for SQLite (the default)

$(SQLITE_LIBRARY): $(SQLITE_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) $(SHARED) $^ -lm -o $@

$(BUILD)/sqlite/%.o: %.c
	@mkdir -p $(@D)
	$(CC) $(COMMON_FLAGS) $(SQLITE_FLAGS) $(CPPFLAGS) $(CFLAGS) -c $< -o $@

MINGW_CC ?= x86_64-w64-mingw32-gcc

windows: ## cross-compile build/windows/sqlmetrics.dll for SQLite, with MinGW
	$(MAKE) --no-print-directory sqlite CC=$(MINGW_CC) BUILD=$(BUILD)/windows

# Objects for one server version do not fit another, so each has its own folder.
PG_BUILD ?= $(BUILD)/postgres-$(shell $(PG_CONFIG) --version | sed -E 's/[^0-9]*([0-9]+).*/\1/')
IN_PG_BUILD ?= -C $(PG_BUILD) -f $(CURDIR)/pg_ext/Makefile --no-print-directory
PG_DESTDIR = $(if $(DESTDIR),DESTDIR="$(abspath $(DESTDIR))")

postgres: ## build the extension for the PostgreSQL of PG_CONFIG
	@mkdir -p $(PG_BUILD)
	$(MAKE) $(IN_PG_BUILD)

install-sqlite: sqlite ## install it in DESTDIR/PREFIX/lib
	install -d "$(DESTDIR)$(LIBDIR)"
	install -m 755 $(SQLITE_LIBRARY) "$(DESTDIR)$(LIBDIR)"

install-postgres: postgres ## install it where PG_CONFIG says, under DESTDIR
	$(MAKE) $(IN_PG_BUILD) install $(PG_DESTDIR)

# The PGXN client calls these four, so they mean PostgreSQL.
all: postgres
install: install-postgres
installcheck: ## run pg_regress on the installed extension, in the server that PGHOST names
	tests/regress/run $(BUILD)/installcheck
uninstall: ## remove what install-postgres installed
	@mkdir -p $(PG_BUILD)
	$(MAKE) $(IN_PG_BUILD) uninstall $(PG_DESTDIR)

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
