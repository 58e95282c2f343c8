# The targets that check st2c. The top-level Makefile includes this.

.PHONY: test test-tools check strict examples sanitize coverage lint bench fuzz fuzz-compiler fuzz-search

objects_of = $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard $1)))
LIBRARY = $(filter-out $(BUILD)/gen/main.o,$(OBJECTS))
UNIT_OBJECTS := $(call objects_of,tests/suite.c tests/unit/*.c)
LIBRARY_TEST_OBJECTS := $(call objects_of,tests/suite.c tests/library/*.c)
SEARCH_OBJECTS := $(call objects_of,$(SEARCH))
SUITES = $(BUILD)/tests/unit/suites $(BUILD)/tests/library/suites
TEST_TOOLS = $(addprefix $(BUILD)/tests/,property/reference property/invent property/pattern \
	terminal limit)
TEST_LIBRARIES = $(addprefix $(BUILD)/tests/,whole.o small.o loops.o)

$(call objects_of,tests/*.c tests/*/*.c): $(wildcard tests/*.h tests/*/*.h)
$(BUILD)/tests/%.o: WARNINGS = -Wall -Wextra
$(UNIT_OBJECTS) $(LIBRARY_TEST_OBJECTS): | has-cunit
$(UNIT_OBJECTS) $(LIBRARY_TEST_OBJECTS): OPTIMISE = -O0

# An error ends a search. Its suites and its fuzzer each define leave(), which leads back to them.
$(BUILD)/runtime/search/base/message.o: LANGUAGE += -Dexit=leave

.PHONY: has-cunit
has-cunit:
	echo '#include <CUnit/Basic.h>' | $(CC) $(CPPFLAGS) -E - >/dev/null 2>&1 || { \
		echo "CUnit is missing: install the package libcunit1-dev, or run 'make setup'" >&2; exit 1; }

$(BUILD)/tests/unit/suites: $(UNIT_OBJECTS) $(LIBRARY)
$(BUILD)/tests/library/suites: $(LIBRARY_TEST_OBJECTS) $(SEARCH_OBJECTS)
$(SUITES):
	$(call step,LINK,$(LINK) -pthread -o $(DRAFT) $^ -lcunit $(LDLIBS))

$(TEST_TOOLS): %: %.o
	$(call step,LINK,$(LINK) -o $(DRAFT) $^ $(LDLIBS))

# What the tests link a generated search with: the library, the same with its sizes shrunk, and a
# stand-in that checks the round.
$(BUILD)/tests/whole.o: $(BUILD)/st2c_search.o
	$(call step,CC,$(if $(SANITIZE),$(CC) -Iruntime -O1 $(SANITIZE) -c $(<:.o=.c) -o,cp $<) $(DRAFT))

$(BUILD)/tests/small.c: $(BUILD)/st2c_search.c tests/shrink.sh
	$(call step,EDIT,sh tests/shrink.sh <$< >$(DRAFT))

$(BUILD)/tests/small.o: $(BUILD)/tests/small.c
	$(call step,CC,$(CC) -Iruntime -O1 $(SANITIZE) -c -o $(DRAFT) $<)

$(BUILD)/tests/loops.o: tests/property/loops.c runtime/st2c_search.h
	$(call step,CC,$(CC) -I. -Iruntime -O2 -c -o $(DRAFT) $<)

test-tools: $(SUITES) $(TEST_TOOLS) $(TEST_LIBRARIES)
	:

# The scripts are told which make this is, since on the BSDs it is gmake. A recipe that named $(MAKE)
# would run even under -n.
WITH_MAKE = MAKE='$(MAKE_COMMAND)'

# The tools are built side by side, as the tests are run, even without -j.
test: $(OUT)/st2c ## [ONLY=GROUPS] [JOBS=]: run the tests
	$(MAKE) $(if $(findstring -j,$(MAKEFLAGS)),,-j$(or $(JOBS),4)) test-tools OUT=$(OUT)
	$(WITH_MAKE) sh tests/run.sh $(OUT) $(ONLY)

check: test

strict: ## compile each file of st2c and of the runtime by itself, with warnings as errors
	$(MAKE) $(OUT)/st2c $(SEARCH_OBJECTS) OUT=$(OUT) WERROR=-Werror
	$(OUT)/st2c tests/examples/hashcode.txt | $(CC) -std=c99 -O2 $(WARNINGS) -Werror -c -o $(BUILD)/driver.o -x c -

examples: $(OUT)/st2c ## write the generated files in tests/examples again
	PATH="$$(cd $(OUT) && pwd):$$PATH" sh tests/examples/regenerate.sh tests/examples

SANITIZERS = -g -fsanitize=address,undefined -fno-sanitize-recover=all

# The other groups try the Makefile, the manual and other compilers, where no sanitizer looks. The
# random programs are others than those of `make test`.
SANITIZED = $(filter-out compilers docs make solve systems texts windows,$(basename $(notdir $(wildcard tests/e2e/*.sh))))

sanitize: $(OUT)/st2c ## run the tests with ASan and UBSan, in st2c and in what it generates
	SEED=$${SEED:-1} SANITIZE='$(SANITIZERS)' $(MAKE) test OUT=$(OUT)/sanitize CFLAGS='-O1 $(SANITIZERS)' \
		ONLY='$(or $(ONLY),$(SANITIZED))'

coverage: ## run the tests, and print their line coverage of grammar/ and gen/
	[ ! -d $(OUT)/coverage/build ] || find $(OUT)/coverage/build -name '*.gcda' -exec rm -f {} +
	$(MAKE) test OUT=$(OUT)/coverage CC=gcc CFLAGS='-O0 --coverage'
	sh tests/coverage.sh $(OUT)/coverage/build

lint: $(OUT)/st2c ## check the top level's names, and run clang-format, clang-tidy and shellcheck
	sh tests/layout.sh
	$(call need,clang-format,clang-format)
	$(call need,clang-tidy,clang-tidy)
	$(call need,shellcheck,shellcheck)
	sh tests/lint.sh $(OUT) $(LANGUAGE)

bench: all ## [ROWS=GROUPS]: measure speed and memory against baselines
	$(WITH_MAKE) sh tests/bench/bench.sh $(OUT)

FUZZ = $(OUT)/fuzz
FUZZ_SECONDS = 60

$(BUILD)/tests/fuzz/fuzzer: $(LIBRARY)
$(BUILD)/tests/fuzz/search: $(call objects_of,runtime/search/base/message.c runtime/search/input/*.c)
$(BUILD)/tests/fuzz/fuzzer $(BUILD)/tests/fuzz/search: %: %.o
	$(call announce,LINK) && $(LINK) -fsanitize=fuzzer -pthread -o $@ $^ || { \
		echo "libFuzzer is missing: install the package libclang-rt-dev" >&2; exit 1; }

FUZZ_FLAGS = -max_total_time=$(FUZZ_SECONDS) -timeout=10 -artifact_prefix=$(FUZZ)/ -print_final_stats=1

fuzz: ## [FUZZ_SECONDS=60]: run libFuzzer over text-to-C, and over a search's parsers
	$(call need,clang,clang)
	$(MAKE) $(FUZZ)/build/tests/fuzz/fuzzer $(FUZZ)/build/tests/fuzz/search OUT=$(FUZZ) CC=clang \
		CFLAGS='-O1 $(SANITIZERS) -fsanitize=fuzzer-no-link' SEARCH_FLAGS=-pthread
	mkdir -p $(FUZZ)/corpus $(FUZZ)/searches
	cp tests/examples/*.txt tests/fuzz/seeds/* $(FUZZ)/corpus
	$(MAKE) fuzz-compiler fuzz-search OUT=$(OUT) FUZZ_SECONDS=$(FUZZ_SECONDS)

fuzz-compiler:
	$(FUZZ)/build/tests/fuzz/fuzzer $(FUZZ_FLAGS) -max_len=8192 -dict=tests/fuzz/words.dict $(FUZZ)/corpus

fuzz-search:
	$(FUZZ)/build/tests/fuzz/search $(FUZZ_FLAGS) -max_len=1024 -close_fd_mask=2 -dict=tests/fuzz/search.dict $(FUZZ)/searches
