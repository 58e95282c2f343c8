/* Options, sets, masks and lists. */
#include "support.h"

#define LETTERS_OF(arguments) choices_in(&parse("1 " arguments)->pattern.letters)
#define HASHES_OF(arguments, list) \
    hashes_in(&parse_with("--hashes h " arguments, list, NULL)->targets)
#define WORDS_OF(list) choices_in(&parse_with("--words w 1", NULL, list)->pattern.words)

static void options_take_their_values_either_way(void)
{
    const Query *query = &parse("--prefix=a= -5 --threads 999 --initial=0x10 -- --all")->query;
    ASSERT_TEXT(query->prefix, "a=");
    CU_ASSERT(query->threads == 256 && query->initial == 16 && !query->wants_all);
    CU_ASSERT_EQUAL(query->operand_count, 2);
    ASSERT_TEXT(parse("1 --mask")->messages, "error: a value must follow '--mask'\n");
    ASSERT_HOLDS(parse("1 --all=1")->messages, "unknown option '--all=1'");
    ASSERT_HOLDS(parse("1 --max-length 65")->messages, "--max-length takes 0 to 64");
}

static void sets_keep_their_order_and_drop_repeats(void)
{
    ASSERT_TEXT(LETTERS_OF("--charset c-ea-d?\?-"), "c d e a b ? - ");
    ASSERT_TEXT(LETTERS_OF("--charset _?h\xC3\xA9_"),
                "_ 0 1 2 3 4 5 6 7 8 9 a b c d e f \xC3\xA9 ");
    ASSERT_TEXT(LETTERS_OF("--alphabet b?-b"), "b ? - ");
    CU_ASSERT_EQUAL(parse("1 --charset ?a")->pattern.letters.count, 95);
    CU_ASSERT_EQUAL(parse("1 --charset ?s")->pattern.letters.count, 33);
}

static void a_pattern_has_a_row_for_each_length_or_mask(void)
{
    const Pattern *pattern = &parse("1 --min-length 2 --max-length 4")->pattern;
    CU_ASSERT_EQUAL_FATAL(pattern->row_count, 3);
    CU_ASSERT_EQUAL(row_combinations(&pattern->rows[2], 0, pattern->rows[2].count), 14776336);

    const Row *row = parse("1 --prefix < --mask a?\?b?d?1 --charset xy --suffix >")->pattern.rows;
    static const char *const want[] = {"< ", "a?b ", "0 1 2 3 4 5 6 7 8 9 ", "x y ", "> "};
    CU_ASSERT_EQUAL_FATAL(row->count, 5);
    for (uint32_t i = 0; i < row->count; i++)
        ASSERT_TEXT(choices_in(row->positions[i]), want[i]);
}

static void words_are_lines(void)
{
    ASSERT_TEXT(WORDS_OF("\xEF\xBB\xBFred\r\n\n # \nfox"), "red  #  fox ");
    const Position *words = &parse_with("--words w 1", NULL, "abc\nd\nefghi\n")->pattern.words;
    CU_ASSERT(words->shortest == 1 && words->longest == 5 && position_mean_size(words) == 3);
}

static void hashes_are_sorted_and_each_kept_once(void)
{
    ASSERT_TEXT(HASHES_OF("7", "0x10\r-1\r\n # 3\n7 # 4\n-2147483648"),
                "7 16 2147483648 4294967295 ");
    ASSERT_TEXT(HASHES_OF("--hex", "10\n0XfF\n"), "16 255 ");
    ASSERT_HOLDS(parse_with("--hashes h", "1\r\r\n4294967296", NULL)->messages, "h:3: error");
    const Targets *targets = &parse("30 10 20")->targets;
    CU_ASSERT(targets_find(targets, 30) == 2 && targets_find(targets, 25) == 3);
}

SUITE(input, TEST(options_take_their_values_either_way),
      TEST(sets_keep_their_order_and_drop_repeats),
      TEST(a_pattern_has_a_row_for_each_length_or_mask), TEST(words_are_lines),
      TEST(hashes_are_sorted_and_each_kept_once));
