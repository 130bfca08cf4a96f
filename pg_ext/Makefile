# The PostgreSQL extension, built with PGXS in the current directory. Use `make postgres` at the
# top, which runs this in build/postgres.

ROOT := $(patsubst %/pg_ext/Makefile,%,$(abspath $(firstword $(MAKEFILE_LIST))))
include $(ROOT)/common/common.mk

MODULE_big = sqlmetrics
EXTENSION = sqlmetrics
DATA = $(patsubst $(ROOT)/%,../%,$(wildcard $(ROOT)/sql/sqlmetrics--*.sql))

ADAPTER_OBJS = $(patsubst $(ROOT)/pg_ext/%.c,%.o,$(wildcard $(ROOT)/pg_ext/*.c))
COMMON_OBJS = $(COMMON_SOURCES:%.c=%.o)
OBJS = $(ADAPTER_OBJS) $(COMMON_OBJS)

PG_CPPFLAGS = -iquote $(ROOT)/common
PG_CFLAGS = -Wno-declaration-after-statement $(EXACT_MATH) $(WERROR) -MMD -MP
SHLIB_LINK = -lm

# JIT cannot usefully inline these functions, and their bitcode would need the server's clang.
override with_llvm = no

# PGXS sets this only if the server was itself built outside its sources, as Debian's is.
VPATH = $(ROOT)/pg_ext

PG_CONFIG ?= pg_config
PGXS := $(shell $(PG_CONFIG) --pgxs)
include $(PGXS)

# Shared code needs none of the server's flags. Only its symbols are hidden: before version 16
# the server does not mark the ones that it looks up.
$(COMMON_OBJS): %.o: $(ROOT)/%.c
	@mkdir -p $(@D)
	$(CC) $(COMMON_FLAGS) $(OPTIMIZE) -fPIC -c $< -o $@

STAMPED = $(sort $(wildcard $(ROOT)/common/*/* $(ROOT)/pg_ext/*.[ch]))
stamp.o: $(STAMPED)
stamp.o: override CPPFLAGS += -DSOURCE_CHECKSUM='"$(shell cat $(STAMPED) | cksum)"'

-include $(OBJS:.o=.d)
