# The targets that check st2c. The top-level Makefile includes this.

.PHONY: test examples sanitize coverage lint bench fuzz

UNIT_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard tests/unit/*.c)))
TEST_TOOLS = $(addprefix $(BUILD)/tests/,unit/suites property/reference property/invent \
	property/pattern terminal)

$(UNIT_OBJECTS): | has-cunit

.PHONY: has-cunit
has-cunit: | $(FIRST)
	echo '#include <CUnit/Basic.h>' | $(CC) $(CPPFLAGS) -E - >/dev/null 2>&1 || { \
		echo "CUnit is missing: install the package libcunit1-dev, or run 'make setup'" >&2; exit 1; }

$(BUILD)/tests/unit/suites: $(UNIT_OBJECTS) $(LIBRARY)
	$(call step,LINK)
	$(LINK) -o $@ $^ -lcunit $(LDLIBS)

$(filter-out %/suites,$(TEST_TOOLS)): %: %.o
	$(call step,LINK)
	$(LINK) -o $@ $^ $(LDLIBS)

test: $(OUT)/st2c $(TEST_TOOLS) ## [ONLY=GROUPS]: run the tests
	sh tests/run.sh $(OUT) $(ONLY)

examples: $(OUT)/st2c ## write the generated files in tests/examples again
	PATH="$$(cd $(OUT) && pwd):$$PATH" sh tests/examples/regenerate.sh tests/examples

SANITIZERS = -g -fsanitize=address,undefined -fno-sanitize-recover=all

sanitize: $(OUT)/st2c ## run the tests with ASan and UBSan, in st2c and in what it generates
	SANITIZE='$(SANITIZERS)' $(MAKE) test OUT=$(OUT)/sanitize CFLAGS='-O1 $(SANITIZERS)'

coverage: ## run the tests, and print their line coverage of grammar/ and gen/
	rm -rf $(OUT)/coverage
	$(MAKE) test OUT=$(OUT)/coverage CC=gcc CFLAGS='-O0 --coverage'
	sh tests/coverage.sh $(OUT)/coverage/build

lint: $(OUT)/st2c ## run clang-format, clang-tidy and shellcheck
	$(call need,clang-format,clang-format)
	$(call need,clang-tidy,clang-tidy)
	$(call need,shellcheck,shellcheck)
	sh tests/lint.sh $(OUT) $(LANGUAGE)

bench: $(OUT)/st2c ## measure speed and memory against baselines
	sh tests/bench/bench.sh $(OUT)/st2c $(BUILD)/bench

FUZZ = $(OUT)/fuzz
FUZZ_SECONDS = 60

$(BUILD)/tests/fuzz/fuzzer: $(BUILD)/tests/fuzz/fuzzer.o $(LIBRARY)
	$(call step,LINK)
	$(LINK) -fsanitize=fuzzer -o $@ $^ || { \
		echo "libFuzzer is missing: install the package libclang-rt-dev" >&2; exit 1; }

$(BUILD)/tests/fuzz/search: tests/fuzz/search.c $(OUT)/st2c
	$(call step,LINK)
	$(OUT)/st2c --emit=search -o $(@D)/fuzzed_search.h tests/examples/fnv1a.txt
	$(LINK) -fsanitize=fuzzer -pthread -I$(@D) -o $@ $<

FUZZ_FLAGS = -max_total_time=$(FUZZ_SECONDS) -timeout=10 -artifact_prefix=$(FUZZ)/ -print_final_stats=1

fuzz: ## [FUZZ_SECONDS=60]: run libFuzzer over text-to-C, then over a search's parsers
	$(call need,clang,clang)
	$(MAKE) $(FUZZ)/build/tests/fuzz/fuzzer $(FUZZ)/build/tests/fuzz/search OUT=$(FUZZ) CC=clang \
		CFLAGS='-O1 $(SANITIZERS) -fsanitize=fuzzer-no-link'
	mkdir -p $(FUZZ)/corpus $(FUZZ)/searches
	cp tests/examples/*.txt tests/fuzz/seeds/* $(FUZZ)/corpus
	$(FUZZ)/build/tests/fuzz/fuzzer $(FUZZ_FLAGS) -max_len=8192 -dict=tests/fuzz/words.dict $(FUZZ)/corpus
	$(FUZZ)/build/tests/fuzz/search $(FUZZ_FLAGS) -max_len=1024 -dict=tests/fuzz/search.dict $(FUZZ)/searches
