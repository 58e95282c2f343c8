# Goals that are given in one command keep their order under -j too: setup comes before any building,
# solve before find, and clean runs alone.

# Every object waits for one of these, and so for `make setup`.
$(GENERATED) $(BUILD)/st2c_search.o has-cunit: | $(filter setup,$(MAKECMDGOALS))

find: | $(filter solve,$(MAKECMDGOALS))

ifneq ($(filter clean distclean,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif
