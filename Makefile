# Builds st2c from its grammar, its generator and its runtime, and then puts it to work.
# `make help` lists the targets, and V=1 shows the commands.

VERSION = 0.9.0
OUT = out
BUILD = $(OUT)/build

# The plumbing: users' text, which must come first, the tools' flags, and what recipes are made of.
include gen/make/texts.mk
include gen/make/tools.mk
include gen/make/steps.mk

.PHONY: all solve find setup install uninstall dist clean distclean help

all: $(OUT)/st2c ## build out/st2c

# The grammar: flex and bison make a scanner and a parser, unless the tarball has brought them.

GENERATED = $(PARSER)/scan.c $(PARSER)/parse.c $(PARSER)/parse.h

$(BUILD)/generated/scan.c: grammar/scan.l
	$(call need,$(FLEX),flex)
	$(call step,FLEX,$(FLEX) -t $< >$(DRAFT))

# Being a pattern, this rule makes both files in one run.
$(BUILD)/%/parse.c $(BUILD)/%/parse.h: grammar/parse.y
	$(call need,$(BISON),bison)
	$(call announce,BISON) && sh gen/make/parser.sh $(@D) -Wall $(WERROR)

# The generator: st2c is those two, the C of grammar/ and gen/, and the files that it embeds.

SOURCES := $(sort $(wildcard grammar/*.c grammar/support/*.c gen/*.c gen/*/*.c))
OBJECTS = $(SOURCES:%.c=$(BUILD)/%.o) $(BUILD)/scan.o $(BUILD)/parse.o $(BUILD)/embedded.o
RUNTIME_HEADERS := $(wildcard runtime/*.h runtime/*/*.h runtime/*/*/*.h)
HEADERS := $(wildcard grammar/*.h grammar/*.def grammar/support/*.h gen/*/*.h) \
	$(RUNTIME_HEADERS) $(PARSER)/parse.h

$(OUT)/st2c: $(OBJECTS)
	$(call step,LINK,$(LINK) -o $(DRAFT) $^ $(LDLIBS))

$(BUILD)/%.o: %.c $(HEADERS) $(RULES)
	$(compile)

$(BUILD)/scan.o $(BUILD)/parse.o: $(BUILD)/%.o: $(PARSER)/%.c $(HEADERS) $(RULES)
	$(compile)

$(BUILD)/embedded.o: $(BUILD)/embedded.c $(HEADERS) $(RULES)
	$(compile)

# The runtime: st2c embeds it with the templates, and pastes what a generated file needs. The driver
# and the search are each joined into one file first.

SEARCH := $(sort $(wildcard runtime/search/*/*.c)) runtime/search/search.c
TEMPLATES := $(sort $(wildcard $(addprefix templates/*/*.,c h dot txt)))
EMBEDDED := $(TEMPLATES) runtime/st2c_runtime.h runtime/st2c_search.h $(BUILD)/st2c_driver.c \
	$(BUILD)/st2c_search.c $(BUILD)/st2c_search.o $(BUILD)/st2c_search.by

$(BUILD)/embedded.c: $(EMBEDDED) $(wildcard templates/*/) gen/make/embed.sh
	$(call step,EMBED,sh gen/make/embed.sh $(EMBEDDED) >$(DRAFT))

$(BUILD)/st2c_driver.c: runtime/st2c_driver.c $(RUNTIME_HEADERS) gen/make/join.sh
	$(call step,JOIN,sh gen/make/join.sh $< >$(DRAFT))

$(BUILD)/st2c_search.c: $(SEARCH) $(RUNTIME_HEADERS) gen/make/join.sh
	$(call step,JOIN,sh gen/make/join.sh $(SEARCH) >$(DRAFT))

# The search is also compiled once, for `st2c --run` and `make find` to link with users' code. So it
# gets none of the flags for st2c itself, and st2c_search.by names the compiler that can link it.
$(BUILD)/st2c_search.o: $(BUILD)/st2c_search.c $(RULES)
	$(call need,$(CC),gcc)
	$(call step,CC,$(CC) -Iruntime $(SEARCH_FLAGS) -c -o $(DRAFT) $<)

$(BUILD)/st2c_search.by: $(BUILD)/st2c_search.o
	$(call step,NOTE,printf %s "$$CC" >$(DRAFT))

# Solving and finding: translate, compile and run.

solve: $(OUT)/st2c ## INPUT=FILE [PASSWORD=] [INITIAL=] [ST2CFLAGS=]: print its answer; ST2CFLAGS=--interference gives a log's second part
	exec sh gen/make/solve.sh solve $(OUT)

find: $(OUT)/st2c ## INPUT=FILE HASH=N [INITIAL=] [ALPHABET=] [FINDFLAGS=]: print a password with that hash
	exec sh gen/make/solve.sh find $(OUT) $(SEARCH_FLAGS)

# Testing: `make test`, and the other targets that check st2c.

include tests/tests.mk

# Installing.

PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
bindir = $(exec_prefix)/bin
includedir = $(prefix)/include
datarootdir = $(prefix)/share
mandir = $(datarootdir)/man
docdir = $(datarootdir)/doc/st2c
export DESTDIR bindir includedir mandir docdir

install: $(OUT)/st2c ## [PREFIX=] [DESTDIR=]: the program, the runtime and the manual
	sh gen/make/install.sh install $(OUT)

uninstall: ## [PREFIX=] [DESTDIR=]: remove them
	sh gen/make/install.sh uninstall $(OUT)

dist: $(GENERATED) ## write out/st2c-VERSION.tar.gz, which builds without flex and bison
	sh gen/make/dist.sh $(OUT) st2c-$(VERSION) $(PARSER)

# Housekeeping.

setup: ## install what building and testing need
	sh gen/make/setup.sh '$(SHIPPED)' '$(filter-out setup,$(MAKECMDGOALS))'

# It does not heed OUT, which might name any folder.
clean: ## empty out/
	[ ! -d out ] || find out/. ! -name . -prune ! -name .gitignore -exec rm -rf {} +

distclean: clean

help: ## list the targets
	sed -n 's/^\([a-z]*\):.*## /\1 /p' Makefile tests/tests.mk | \
		while read -r target what; do printf 'make %-10s %s\n' "$$target" "$$what"; done

# Which goals wait for others, where one command gives several.
include gen/make/order.mk
