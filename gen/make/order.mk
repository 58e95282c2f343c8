# Goals that are given in one command keep a sensible order, also under -j.

# Every object waits for one of these, and so for `make setup`.
$(GENERATED) $(BUILD)/st2c_search.o has-cunit: | $(filter setup,$(MAKECMDGOALS))

find: | $(filter solve,$(MAKECMDGOALS))

ifneq ($(filter clean distclean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif
