# `make help` lists the targets. Progress goes to standard error, so that the standard output of
# `make solve` is the answer alone; V=1 shows the commands.

VERSION = 0.5.0
PREFIX ?= /usr/local
prefix = $(PREFIX)
exec_prefix = $(prefix)
bindir = $(exec_prefix)/bin
includedir = $(prefix)/include
datarootdir = $(prefix)/share
mandir = $(datarootdir)/man
docdir = $(datarootdir)/doc/st2c
FLEX ?= flex
BISON ?= bison
OUT = out
BUILD = $(OUT)/build
ifneq ($(words $(OUT)),1)
$(error OUT must name one folder, with no blank in it)
endif

# How a search and its library are compiled.
SEARCH_FLAGS = -O2 -pthread

WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wvla -Wundef
# WERROR=-Werror makes them errors, in the source but not in the tests.
STRICT = $(if $(filter $(BUILD)/tests/%,$@),-Wall -Wextra,$(WARNINGS) $(WERROR))
# What flex's and bison's own code does not pass.
EXCUSED_scan.o = -Wno-conversion -Wno-sign-conversion -Wno-sign-compare -Wno-unused-parameter \
	-Wno-missing-prototypes
# POSIX, and mkdtemp, which Apple's headers hide under it.
FEATURES = -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -D_FILE_OFFSET_BITS=64
LANGUAGE = -std=c11 $(FEATURES) -DST2C_VERSION='"$(VERSION)"' \
	-DST2C_SEARCH_FLAGS='"$(SEARCH_FLAGS)"' -I. -Iruntime -I$(PARSER)
OPTIMISE = -O2
COMPILE = $(CC) $(LANGUAGE) $(OPTIMISE) $(STRICT) $(EXCUSED_$(@F)) $(CPPFLAGS) $(CFLAGS)
LINK = $(CC) $(CFLAGS) $(LDFLAGS)

# The tarball from `make dist` carries what flex and bison made. That is used, whatever the files'
# times, for as long as the grammar is the one that it was made from.
SHIPPED := $(if $(wildcard grammar/generated/cksum),$(shell \
	cat grammar/scan.l grammar/parse.y | cksum | cmp -s - grammar/generated/cksum && echo grammar/generated))
PARSER := $(or $(SHIPPED),$(BUILD)/generated)
GENERATED = $(PARSER)/scan.c $(PARSER)/parse.c $(PARSER)/parse.h
SEARCH := $(sort $(wildcard runtime/search/*/*.c)) runtime/search/search.c
RUNTIME_HEADERS := $(wildcard runtime/*.h runtime/*/*.h runtime/*/*/*.h)
JOINED = $(BUILD)/st2c_driver.c $(BUILD)/st2c_search.c
PRECOMPILED = $(BUILD)/st2c_search.o
EMBEDDED := $(sort $(wildcard $(addprefix templates/*/*.,c h dot txt) runtime/*.h)) $(JOINED) $(PRECOMPILED)
SOURCES := $(sort $(wildcard grammar/*.c grammar/support/*.c gen/*.c gen/*/*.c))
LIBRARY = $(patsubst %.c,$(BUILD)/%.o,$(filter-out gen/main.c,$(SOURCES))) \
	$(BUILD)/scan.o $(BUILD)/parse.o $(BUILD)/embedded.o

MAKEFLAGS += --no-builtin-rules --no-print-directory
.DELETE_ON_ERROR:
ifeq ($(filter-out 0,$(V)),)
.SILENT:
endif

# $(call announce,WHAT) starts a recipe; $(call need,COMMAND,PACKAGE) stops one if a tool is missing.
announce = mkdir -p $(@D) && printf '  %-6s%s\n' $1 $@ >&2
need = command -v $(firstword $1) >/dev/null || { \
	echo "$(firstword $1) is missing: install the package $2, or run 'make setup'" >&2; exit 1; }

# Two makes may run at once, so each file is made under a name of the shell's own, then renamed.
DRAFT = $(basename $@).$$$$
publish = && mv -f $(DRAFT) $@ || { rm -f $(DRAFT) $(DRAFT)d; exit 1; }

# Whatever else is asked for in the same command waits for these.
FIRST := $(filter setup,$(MAKECMDGOALS))
ifneq ($(filter clean distclean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

.PHONY: all setup solve find install uninstall dist clean distclean help
export CC FLEX BISON ST2CFLAGS

all: $(OUT)/st2c ## build out/st2c

setup: ## install what building and testing need
	sh gen/make/setup.sh '$(SHIPPED)' '$(filter-out setup,$(MAKECMDGOALS))'

$(OUT)/st2c: $(BUILD)/gen/main.o $(LIBRARY)
	$(call announce,LINK)
	$(LINK) -o $(DRAFT) $^ $(LDLIBS) $(publish)

# Each make would spend milliseconds on the system's headers, so sed takes them out of the
# dependencies. -MMD would do that, but tcc lacks it.
define compile
$(call need,$(CC),gcc)
$(call announce,CC)
$(COMPILE) -MD -MF $(DRAFT)d -c -o $(DRAFT) $< && \
	sed -E '1s|^[^:]*|$@|; s, /usr/(include|lib)/[^ ]*,,g' $(DRAFT)d >$(DRAFT)e && \
	mv -f $(DRAFT)e $(@:.o=.d) && rm $(DRAFT)d $(publish)
endef

$(BUILD)/%.o: %.c Makefile | $(PARSER)/parse.h $(FIRST)
	$(compile)

$(BUILD)/scan.o $(BUILD)/parse.o: $(BUILD)/%.o: $(PARSER)/%.c $(PARSER)/parse.h Makefile | $(FIRST)
	$(compile)

$(BUILD)/embedded.o: $(BUILD)/embedded.c Makefile | $(FIRST)
	$(compile)

$(BUILD)/generated/scan.c: grammar/scan.l | $(FIRST)
	$(call need,$(FLEX),flex)
	$(call announce,FLEX)
	$(FLEX) -t $< >$(DRAFT) $(publish)

$(BUILD)/%/parse.c $(BUILD)/%/parse.h: grammar/parse.y | $(FIRST)
	$(call need,$(BISON),bison)
	sh gen/make/bison.sh
	$(call announce,BISON)
	mkdir -p $(DRAFT) && $(BISON) -Wall $(WERROR) -d -o $(DRAFT)/parse.c $< && \
		mv -f $(DRAFT)/parse.c $(DRAFT)/parse.h $(@D); status=$$?; rm -rf $(DRAFT); exit $$status

$(BUILD)/embedded.c: gen/make/embed.sh $(EMBEDDED) $(wildcard templates/*/)
	$(call announce,EMBED)
	sh gen/make/embed.sh $(EMBEDDED) $(PRECOMPILED:.o=.by) >$(DRAFT) $(publish)

# The driver and the search, each as one file.
$(BUILD)/st2c_driver.c: runtime/st2c_driver.c
$(BUILD)/st2c_search.c: $(SEARCH)
$(JOINED): gen/make/join.sh $(RUNTIME_HEADERS)
	$(call announce,JOIN)
	sh gen/make/join.sh $(filter %.c,$^) >$(DRAFT) $(publish)

# The search, compiled once for `st2c --run` and `make find`. The object is linked only by the
# compiler that made it, which st2c_search.by records, and so gets none of the flags for st2c itself.
$(PRECOMPILED): %.o: %.c Makefile | $(FIRST)
	$(call need,$(CC),gcc)
	$(call announce,CC)
	$(CC) -Iruntime $(SEARCH_FLAGS) -c -o $(DRAFT) $< && printf %s "$$CC" >$(DRAFT)b && \
		mv -f $(DRAFT)b $*.by $(publish)

# A header that has since been removed is no reason to stop.
%.h: ;
-include $(wildcard $(BUILD)/*.d $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d)

# Users' text reaches solve.sh through the environment, so neither make nor a shell expands it.
# make expands a variable from its command line when it exports it or passes it to another make, and
# so would run a $(shell ...) in a password: `unexport` and an empty MAKEOVERRIDES stop both. The
# copy takes the text unexpanded, by $(value), and is not expanded again, being made with :=.
# `override` keeps `make -e` from taking it from the environment.
TEXTS = INPUT PASSWORD INITIAL HASH ALPHABET FINDFLAGS
unexport $(TEXTS)
MAKEOVERRIDES =
text = $(if $(findstring command line,$(origin $1)),=$(value $1))
$(foreach name,$(TEXTS),$(eval override ST2C_$(name) := $$(call text,$(name))))
override ST2C_UNUSED := $(foreach name,$(TEXTS),$(if $(findstring environment,$(origin $(name))),$(name)))
export $(addprefix ST2C_,$(TEXTS) UNUSED)

solve: $(OUT)/st2c ## INPUT=FILE [PASSWORD=] [INITIAL=] [ST2CFLAGS=]: print its answer; ST2CFLAGS=--interference gives a log's second part
	exec sh gen/make/solve.sh solve $(OUT)

find: $(OUT)/st2c | $(filter solve,$(MAKECMDGOALS)) ## INPUT=FILE HASH=N [INITIAL=] [ALPHABET=] [FINDFLAGS=]: print a password with that hash
	exec sh gen/make/solve.sh find $(OUT) $(SEARCH_FLAGS)

include tests/tests.mk

install uninstall: export ST2C_DESTDIR = $(DESTDIR)
$(foreach name,bindir includedir mandir docdir,$(eval install uninstall: export ST2C_$(name) = $$($(name))))

install: $(OUT)/st2c ## [PREFIX=] [DESTDIR=]: the program, the runtime and the manual
	sh gen/make/install.sh install $(OUT)

uninstall: ## [PREFIX=] [DESTDIR=]: remove them
	sh gen/make/install.sh uninstall $(OUT)

dist: $(GENERATED) ## write out/st2c-VERSION.tar.gz, which builds without flex and bison
	sh gen/make/dist.sh $(OUT) st2c-$(VERSION) $(PARSER)

# It does not heed OUT, which might name any folder.
clean: ## empty out/
	[ ! -d out ] || find out/. ! -name . -prune ! -name .gitignore -exec rm -rf {} +

distclean: clean

help: ## list the targets
	sed -n 's/^\([a-z]*\):.*## /\1 /p' Makefile tests/tests.mk | \
		while read -r target what; do printf 'make %-10s %s\n' "$$target" "$$what"; done
