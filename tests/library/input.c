/* Options, sets, masks and lists. */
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
    ASSERT_TEXT(WORDS_OF("$HEX[70613a7373]\n$HEX[]\n$HEX[4A]\n$HEX[6]\n$HEX[6g]\n$HEX[61\n$HEX["),
                "pa:ss J $HEX[6] $HEX[6g] $HEX[61 $HEX[ ");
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
    ASSERT_TEXT(HASHES_OF("7", "0x10\r-1\r\n # 3\n7 # 4\n-2147483648"),
                "7 16 2147483648 4294967295 ");
    ASSERT_TEXT(HASHES_OF("--hex", "10\n0XfF\n"), "16 255 ");
    ASSERT_HOLDS(parse_with("--hashes h", "1\r\r\n4294967296", NULL)->messages, "h:3: error");
    const Targets *targets = &parse("30 10 20")->targets;
    CU_ASSERT(targets_find(targets, 30) == 2 && targets_find(targets, 25) == 3);
}

static void lines_end_in_any_way_and_may_start_with_a_bom(void)
{
    ASSERT_TEXT(WORDS_OF("red\r\xEF\xBB\xBF"
                         "fox\r\r\n\xEF\xBB\xBF\xEF\xBB\xBFowl\r"),
                "red fox owl ");
}

/* Each case is the options, the list, and what comes of it. */
typedef const char *const Listing[3];

static const Parsed *parse_listing(Listing listing)
{
    static char arguments[32];
    snprintf(arguments, sizeof arguments, "--hashes h %s", listing[0]);
    return parse_with(arguments, listing[1], NULL);
}

static void assert_hashes(const Listing *cases, size_t count, bool warns)
{
    for (size_t i = 0; i < count; i++) {
        const Parsed *parsed = parse_listing(cases[i]);
        ASSERT_TEXT(parsed->is_accepted ? hashes_in(&parsed->targets) : parsed->messages,
                    cases[i][2]);
        if (warns)
            ASSERT_HOLDS(parsed->messages, "warning: the heading");
        else
            ASSERT_TEXT(parsed->messages, "");
    }
}

static void the_hashes_are_in_the_one_column_of_numbers(void)
{
    static Listing cases[] = {
        {"", "0x1,\n\"2\";\"x\"\n3U\n4:123,456\n'5u'\tcat 7\n6\xC2\xA0x\n 0x7u, /* 9 */\n",
         "1 2 3 4 5 6 7 "},
        {"--hex", "a Face\nb 123\nc:deadbeef", "10 11 12 "},
        {"--hex", "06745c07 Face", "108289031 "},
        {"", "cat\t0x06745C07", "108289031 "},
        {"", "cat = 108289031,\ndog=-5,", "108289031 4294967291 "},
        {"", "alice:95994\nbob:108289031", "95994 108289031 "},
        {"", "\tstatic const T CAT = 108289031U;\nT DOG = 7UL;", "7 108289031 "},
        {"", "108289031:123\n5:\"a\n6:'b c", "5 6 108289031 "},
        {"", "1 # note 7\n2#note 8\n3,a # 108289031\n4 #b 9", "1 2 3 4 "},
        {"", "a big cat 108289031\nold dog 2\nowl 3\nthe very last one 4", "2 3 4 108289031 "},
        {"", "Route 66,1,road\ncat,2,pet\n,3,none\n\"a, \"\"b\"\" 5\",4,x", "1 2 3 4 "},
        {"", "cat\t\t1\nelephant\t2\nox\t\t\t3\nItem #3\t4", "1 2 3 4 "},
        {"", "cat,1\ndog,2,7\nowl,3", "1 2 3 "},
        {"", "1 'tis\n2 cat 7\n3\n,,\n ; ", "1 2 3 "},
        {"--hex", "cat 06745c07\ndog ff", "255 108289031 "},
    };
    assert_hashes(cases, sizeof cases / sizeof cases[0], false);
    ASSERT_TEXT(hashes_in(&parse("\"8\" 0x9U 010")->targets), "8 9 10 ");
    CU_ASSERT_FALSE(parse("123,456")->is_accepted);
}

static void a_heading_is_passed_over_with_a_warning(void)
{
    static Listing cases[] = {
        {"", "# list\n\"crc32\";\"name\"\n1;a", "1 "},
        {"", ",,\ndec,name\n1,a\n ; \n", "1 "},
        {"", "My pets\n\n\"hash value\",\"name\"\n108289031,cat", "108289031 "},
        {"", "sep=;\r\nname;hash\r\ncat;108289031", "108289031 "},
        {"", "2026-01-31 export\nu32,name\n1,a", "1 "},
        {"", "My pets of 2026\n1\n2\n3", "1 2 3 "},
        {"", "My pets of 2026\ncat 1\ndog 2\nowl 3", "1 2 3 "},
        {"", "Dump 20260131\ncat\t108289031\ndog\t2\nowl\t3", "2 3 108289031 "},
        {"--hex", "A list of pets\n06745c07 cat", "108289031 "},
    };
    assert_hashes(cases, sizeof cases / sizeof cases[0], true);
    ASSERT_TEXT(parse_with("--hashes h", "hash,name\n1,a", NULL)->messages,
                "h:1: warning: the heading 'hash,name' is passed over\n");
    ASSERT_TEXT(parse_with("--hashes h", "\nPets\nhash\n\n1", NULL)->messages,
                "h:2: warning: the heading 'Pets', down to line 3, is passed over\n");
}

static void a_list_that_is_in_doubt_is_refused(void)
{
    static Listing cases[] = {
        {"", "1,cat,95994",
         "h:1: error: the hashes might be in column 1 '1' or column 3 '95994'\n"
         "note: give their column alone; this command keeps column 3 '95994': cut -d ',' -f 3\n"},
        {"", "5 0  -1 -1124843786 m40_55", "'-1' or column 4 '-1124843786'\n"},
        {"", "5 0  -1 -1124843786 m40_55", "awk '{ print $4 }'\n"},
        {"", "108289031;1;cat", "cut -d ';' -f 1\n"},
        {"", "1\t\t108289031\tcat", "cut -f 3\n"},
        {"", "1:108289031", "cut -d ':' -f 2\n"},
        {"", "1 a 108289031\n2 b c 108289032\n3 d e f 108289033",
         "the last column '108289031': awk"},
        {"", "\"1\";\"0x2\"", "might be in"},
        {"", "1,\"Item #3\",108289031", "might be in"},
        {"", "1,Item #3,95994", "might be in"},
        {"", "1 Item #3 108289031", "might be in"},
        {"", "name,hash,kind\na,b,108289031,x\nc,108289032,y\nd,2,z\ne,3,w",
         "h:2: error: bad hash 'b'"},
        {"", "1x\n2y\n3", "h:1: error: bad hash '1x'"},
        {"", "1,C#,108289031", "might be in"},
        {"", "1,std::cat,95994", "might be in"},
        {"", "1,108289031\n2,\n3,", "might be in"},
        {"", "1,e4460934", "might be in"},
        {"--hex", "1 deadbeef", "might be in"},
        {"--hex", "1 0x2", "might be in"},
        {"", "cat 1\nRoute 66 2\nowl 3",
         "h:2: error: bad line 'Route 66 2': its hash might be in either"},
        {"", "1,a\n2,\"b\nc\"", "h:2: error: bad field '\"b': its quote is not closed"},
        {"", "1,a\n,b", "h:2: error: bad line ',b': it has nothing in the column"},
        {"", "12x\n1", "h:1: error: bad hash '12x'"},
        {"", "name,hash\ncat,l08289031\ndog,1", "h:2: error: bad hash 'l08289031'"},
        {"", "12x", "h:1: error: bad hash '12x'"},
        {"", "e4460934 name\n1",
         "h:1: error: bad hash 'e4460934': a hash in hexadecimal needs --hex"},
        {"", "deadbeef,name\n1", "needs --hex"},
        {"", "1\n08682060", "h:2: error: bad hash '08682060': it may be hexadecimal; give --hex"},
        {"--hex", "e446093g name\n1", "h:1: error: bad hash"},
        {"", "1\nhash,name", "h:2: error: bad hash 'hash'"},
        {"", "hash,name", "there is no hash"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const Parsed *parsed = parse_listing(cases[i]);
        CU_ASSERT_FALSE(parsed->is_accepted);
        ASSERT_HOLDS(parsed->messages, cases[i][2]);
    }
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
      TEST(the_hashes_are_in_the_one_column_of_numbers), TEST(a_list_that_is_in_doubt_is_refused),
      TEST(a_heading_is_passed_over_with_a_warning),
      TEST(a_case_changes_what_is_hashed_but_not_what_is_printed),
      TEST(a_set_that_may_be_a_mistake_draws_a_warning), TEST(options_take_their_values_either_way),
      TEST(sets_keep_their_order_and_drop_repeats),
      TEST(a_pattern_has_a_row_for_each_length_or_mask), TEST(words_are_lines),
      TEST(hashes_are_sorted_and_each_kept_once));
