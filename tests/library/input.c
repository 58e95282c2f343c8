/* Options, sets, masks and words. */
#include "support.h"

#define LETTERS_OF(arguments) choices_in(&parse("1 " arguments)->pattern.letters)
#define HASHES_OF(arguments, list) \
    hashes_in(&parse_with("--hashes h " arguments, list, NULL)->targets)
#define WORDS_OF(list) choices_in(parse_with("--words w 1", NULL, list)->pattern.words)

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

static void only_the_initial_hash_may_be_negative(void)
{
    CU_ASSERT_EQUAL(parse("1 --initial -0x7ee3623b")->query.initial, 2166136261u);
    ASSERT_TEXT(parse("1 --initial=-0x80000001")->messages,
                "error: --initial takes -2147483648 to 4294967295, in decimal or 0x hexadecimal, "
                "not '-0x80000001'\n");
    ASSERT_HOLDS(parse("1 --threads=-0x1")->messages, "--threads takes 1 to");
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
    const Position *words = parse_with("--words w 1", NULL, "abc\nd\nefghi\n")->pattern.words;
    CU_ASSERT(words->shortest == 1 && words->longest == 5 && position_mean_size(words) == 3);
}

static void a_word_may_be_encoded_as_in_hashcat(void)
{
    ASSERT_TEXT(
        WORDS_OF("$HEX[70613a7373]\n$HEX[]\n$HEX[4A]\n$HEX[6]\n$HEX[6g]\n$HEX[61\n$HEX[616\n$HEX["),
        "pa:ss  J $HEX[6] $HEX[6g] $HEX[61 $HEX[616 $HEX[ ");
}

static void a_table_given_as_words_draws_a_warning(void)
{
    ASSERT_HOLDS(parse_with("--words w 1", NULL, "a\t1\nb\t2\nc")->messages,
                 "'w' seems to be a table");
    ASSERT_TEXT(parse_with("--words w 1", NULL, "a\t1\nb")->messages, "");
}

static void each_word_of_a_mask_takes_the_next_list(void)
{
    const Pattern *pattern = &parse("1 --words a --words b --mask ?w?d?w?w --mask ?w")->pattern;
    const Position *const *first = pattern->rows[0].positions;
    CU_ASSERT(first[1] == &pattern->words[0] && first[3] == &pattern->words[1] &&
              first[4] == first[3]);
    CU_ASSERT(pattern->rows[1].positions[1] == &pattern->words[0]);
    ASSERT_TEXT(parse("1 --words a --words b --words c")->query.masks[0], "?w?w?w");
    ASSERT_HOLDS(parse("1 --words a --words b --mask ?w --mask ?w?d")->messages,
                 "reaches the words of 'b'");
    ASSERT_HOLDS(parse("1 --words - --words -")->messages, "standard input");
}

static void hashes_are_sorted_and_each_kept_once(void)
{
    ASSERT_TEXT(HASHES_OF("7", "0x10\r-1\r\n # 3\n7 # a\n-2147483648"),
                "7 16 2147483648 4294967295 ");
    ASSERT_TEXT(HASHES_OF("--hex", "10\n0XfF\n"), "16 255 ");
    ASSERT_HOLDS(parse_with("--hashes h", "1\r\r\n4294967296", NULL)->messages, "h:2: error");
    const Targets *targets = &parse("30 10 20")->targets;
    CU_ASSERT(targets_find(targets, 30) == 2 && targets_find(targets, 25) == 3);
}

static void lines_end_in_any_way_and_may_start_with_a_bom(void)
{
    ASSERT_TEXT(WORDS_OF("red\r\xEF\xBB\xBF"
                         "fox\r\r\n\xEF\xBB\xBF\xEF\xBB\xBFowl\r"),
                "red fox owl ");
}

static void a_case_changes_what_is_hashed_but_not_what_is_printed(void)
{
    const Position *letters = &parse("1 --case lower --charset Bab@\xC3\x89")->pattern.letters;
    ASSERT_TEXT(choices_in(letters), "b a @ \xC3\x89 ");
    CU_ASSERT_EQUAL(choice_as_written(letters, 0).bytes[0], 'B');
    CU_ASSERT_EQUAL(parse("1 --case upper --mask ?a")->pattern.rows->positions[1]->count, 95 - 26);
    ASSERT_HOLDS(parse("1 --case title")->messages, "lower or upper");
}

static void a_set_that_may_be_a_mistake_draws_a_warning(void)
{
    static const char *const cases[][2] = {
        {"1 --charset 0-9 --mask ?l", "warning: --charset is not used, since no mask has ?1\n"},
        {"1 --alphabet a --words w", "warning: --alphabet is not used, since no mask has ?1\n"},
        {"1 --alphabet a --alphabet b",
         "warning: --alphabet is given again; only the last counts\n"},
        {"1 --charset ?l.-_",
         "warning: '.-_' in --charset is a range of 50 letters; a plain - goes at an end\n"},
        {"1 --charset 0-9a-fX-Z!-~._- --mask ?l --mask ?1", ""},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const Parsed *parsed = parse(cases[i][0]);
        CU_ASSERT(parsed->is_accepted);
        ASSERT_TEXT(parsed->messages, cases[i][1]);
    }
}

SUITE(input, TEST(a_word_may_be_encoded_as_in_hashcat),
      TEST(a_table_given_as_words_draws_a_warning), TEST(each_word_of_a_mask_takes_the_next_list),
      TEST(lines_end_in_any_way_and_may_start_with_a_bom),
      TEST(a_case_changes_what_is_hashed_but_not_what_is_printed),
      TEST(a_set_that_may_be_a_mistake_draws_a_warning), TEST(options_take_their_values_either_way),
      TEST(only_the_initial_hash_may_be_negative), TEST(sets_keep_their_order_and_drop_repeats),
      TEST(a_pattern_has_a_row_for_each_length_or_mask), TEST(words_are_lines),
      TEST(hashes_are_sorted_and_each_kept_once));
