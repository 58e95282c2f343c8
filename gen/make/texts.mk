# Users' text, such as a password, reaches solve.sh through the environment, so that neither make nor
# a shell expands it.
#
# make expands a variable from its command line when it passes that to another make, to a recipe or,
# from version 4.4 on, to a $(shell ...). It would then run a $(shell ...) in a password. These three
# lines stop that, and so must come before any $(shell ...) of ours.
TEXTS = INPUT PASSWORD INITIAL HASH ALPHABET FINDFLAGS
unexport $(TEXTS)
MAKEOVERRIDES =

# $(call text_of,NAME) is "=" and the text as it was typed, or empty if the command line has none.
text_of = $(if $(findstring command line,$(origin $1)),=$(value $1))

# $(call inherited,NAME) is the name, if only the environment sets it.
inherited = $(if $(findstring environment,$(origin $1)),$1)

# What is made with := is not expanded again. With `override`, not even `make -e` replaces it.
override ST2C_INPUT := $(call text_of,INPUT)
override ST2C_PASSWORD := $(call text_of,PASSWORD)
override ST2C_INITIAL := $(call text_of,INITIAL)
override ST2C_HASH := $(call text_of,HASH)
override ST2C_ALPHABET := $(call text_of,ALPHABET)
override ST2C_FINDFLAGS := $(call text_of,FINDFLAGS)
override ST2C_INHERITED := $(foreach name,$(TEXTS),$(call inherited,$(name)))
export $(addprefix ST2C_,$(TEXTS)) ST2C_INHERITED ST2CFLAGS
