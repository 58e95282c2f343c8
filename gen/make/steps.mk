# What the recipes are made of. Progress goes to standard error, so that the standard output of
# `make solve` is the answer alone.

ifneq ($(words $(OUT)),1)
$(error OUT must name one folder, with no blank in it)
endif

MAKEFLAGS += --no-builtin-rules --no-print-directory
ifeq ($(filter-out 0,$(V)),)
.SILENT:
endif

# Objects depend on these, since the flags are in them.
RULES = Makefile gen/make/tools.mk

# $(call need,COMMAND,PACKAGE) stops the recipe if the command is not installed.
need = command -v '$(firstword $1)' >/dev/null || { \
	echo "$(or $(firstword $1),$2) is missing: install the package $2, or run 'make setup'" >&2; exit 1; }

announce = mkdir -p $(@D) && printf '  %-6s%s\n' $1 $@ >&2

# $(call step,LABEL,COMMAND) makes the target with a command that writes to $(DRAFT). Two makes may run
# at once, so that name has the shell's process id, and the file is renamed only once it is whole.
DRAFT = $(basename $@).$$$$
step = $(call announce,$1) && $2 && mv -f $(DRAFT) $@ || { rm -f $(DRAFT); exit 1; }

define compile
$(call need,$(CC),gcc)
$(call step,CC,$(COMPILE) -c -o $(DRAFT) $<)
endef
