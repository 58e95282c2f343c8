# The tools, and their flags.

# An empty CC means cc, as it does to `st2c --run`.
ifeq ($(strip $(CC)),)
override CC = cc
endif
FLEX ?= flex
BISON ?= bison

# In another locale, a range such as A-Z may leave out some of its letters.
override LC_ALL = C
export CC FLEX BISON LC_ALL

# The tarball from `make dist` carries what flex and bison made. That is used, whatever the files'
# times, for as long as the grammar is the one that it was made from.
ifneq ($(wildcard grammar/generated/cksum),)
SHIPPED := $(shell cat grammar/scan.l grammar/parse.y | cksum | cmp -s - grammar/generated/cksum && echo yes)
else
SHIPPED :=
endif
PARSER := $(if $(SHIPPED),grammar/generated,$(BUILD)/generated)

# How a search and its library are compiled.
SEARCH_FLAGS = -O2 -pthread

# POSIX, and mkdtemp, which Apple's headers hide under it.
FEATURES = -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64
LANGUAGE = -std=c11 $(FEATURES) -DST2C_VERSION='"$(VERSION)"' \
	-DST2C_SEARCH_FLAGS='"$(SEARCH_FLAGS)"' -I. -Iruntime -I$(PARSER)
OPTIMISE = -O2

# WERROR=-Werror makes the warnings errors.
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wvla -Wundef $(WERROR)

# What flex's own code does not pass.
$(BUILD)/scan.o: WARNINGS += -Wno-conversion -Wno-sign-conversion -Wno-sign-compare \
	-Wno-unused-parameter -Wno-missing-prototypes

COMPILE = $(CC) $(LANGUAGE) $(OPTIMISE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)
