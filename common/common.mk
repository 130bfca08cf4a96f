# How shared code is built, for every host. ROOT is the top of the tree.

COMMON_SOURCES := $(patsubst $(ROOT)/%,%,$(sort $(wildcard $(ROOT)/common/*/*.c)))

# The system that the compiler builds for, such as x86_64-linux-gnu.
TARGET_SYSTEM := $(shell $(CC) -dumpmachine 2>/dev/null)

# Exact sums need every operation rounded once, to a double.
EXACT_MATH = -ffp-contract=off -fno-math-errno
ifneq ($(filter i386-% i686-%,$(TARGET_SYSTEM)),)
EXACT_MATH += -msse2 -mfpmath=sse
endif

# Formulas share one signature, so unused parameters are normal. CI sets WERROR=-Werror.
WARNINGS = -Wall -Wextra -Wshadow -Wmissing-prototypes -Wvla -Wno-unused-parameter $(WERROR)
OPTIMIZE ?= -O2
COMMON_FLAGS = -std=c11 $(EXACT_MATH) $(WARNINGS) -fvisibility=hidden -iquote $(ROOT)/common -MMD -MP
