/* Lists of hashes. */
#include "support.h"

#include "tests/random.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define PICK(array) (array)[random_below(COUNT(array))]

/* Each case is the options, the list, and what comes of it. */
typedef const char *const Listing[3];

static const Parsed *parse_list(const char *options, const char *list)
{
    char arguments[32];
    snprintf(arguments, sizeof arguments, "--hashes h %s", options);
    return parse_with(arguments, list, NULL);
}

static void assert_hashes(const Listing *cases, size_t count, bool warns)
{
    for (size_t i = 0; i < count; i++) {
        const Parsed *parsed = parse_list(cases[i][0], cases[i][1]);
        ASSERT_TEXT(parsed->is_accepted ? hashes_in(&parsed->targets) : parsed->messages,
                    cases[i][2]);
        if (warns)
            ASSERT_HOLDS(parsed->messages, "warning: the heading");
        else
            ASSERT_TEXT(parsed->messages, "");
    }
}

static void a_hash_is_the_longest_number_of_its_line(void)
{
    static Listing cases[] = {
        {"", "0x1,\n\"2\";\"x\"\n3U\n'5u'\tcat\n6\xC2\xA0x\n 0x7ul, /* 9 */\n", "1 2 3 5 6 7 "},
        {"", "cat = 108289031,\ndog=-5,", "108289031 4294967291 "},
        {"", "alice,3865623817\nlod=1,108289031", "108289031 3865623817 "},
        {"", "\tstatic const T CAT = 108289031U;\nT DOG = 7UL;", "7 108289031 "},
        {"", "| # of items | 108289031 |\n|---|---|\n| m40_55 | 5 |", "5 108289031 "},
        {"", "1,\"Item #3\",108289031\n2,std::cat,95994", "95994 108289031 "},
        {"", "big dog 3865623817 x\ncat 108289031 x\nbat 108289031 x", "108289031 3865623817 "},
        {"", "// Pets\n\xC2\xA0# 12345678\nAdd(\"cat\", 0x06745c07);\n,,\n", "108289031 "},
        {"", "108289031.0\n97 # note 7\n95994 deadbeef", "97 95994 108289031 "},
        {"", "5\t0\t-1\t-1124843786\tm40_55", "3170123510 "},
        {"", "cat-97\ndog - 98\nowl -99", "97 98 4294967197 "},
        {"",
         "caf\xC3\xA9"
         "12345,\xE2\x80\x9C"
         "97\xE2\x80\x9D",
         "97 "},
        {"", "108289031:19991231\n97:$HEX[610062]\n98:e4460934\n5:\"a\n7", "5 7 97 98 108289031 "},
        {"--hex", "06745c07 Face\n00000d4c.5f|gl.la2\n000000ff:00000000", "255 3404 108289031 "},
        {"--hex", "1,c433\n2,40fe", "16638 50227 "},
    };
    assert_hashes(cases, COUNT(cases), false);
    ASSERT_TEXT(hashes_in(&parse("\"8\" 0x9U 010")->targets), "8 9 10 ");
    CU_ASSERT_FALSE(parse("123,456")->is_accepted);
}

static void a_heading_is_passed_over_with_a_warning(void)
{
    static Listing cases[] = {
        {"", "# list\n\"crc32\";\"name\"\n1;a", "1 "},
        {"", ",,\ndec,name\n1,a\n ; \n", "1 "},
        {"", "sep=;\r\nname;hash\r\ncat;108289031", "108289031 "},
        {"", "Pets 2024\nname,hash\ncat,108289031", "108289031 "},
        {"", "a\nb\n\n# c\nd\ne\nf\ncat,97", "97 "},
        {"--hex", "id,crc\n1,c433", "50227 "},
    };
    assert_hashes(cases, COUNT(cases), true);
    ASSERT_TEXT(parse_list("", "hash,name\n1,a")->messages,
                "h:1: warning: the heading 'hash,name' is passed over\n");
    ASSERT_TEXT(parse_list("", "\nPets\nhash\n\n1")->messages,
                "h:2: warning: the heading 'Pets', down to line 3, is passed over\n");
}

static void a_list_that_is_in_doubt_is_refused(void)
{
    static Listing cases[] = {
        {"", "123,456",
         "h:1: error: the hash might be '123' or '456'; give the hashes' column alone\n"},
        {"", "cat: 108,289,031", "might be '108' or '031'"},
        {"", "1:108289031", "might be '1' or '108289031'"},
        {"", "108289031 # was 3865623817", "might be"},
        {"", "0x1 123456789", "might be"},
        {"--hex", "000:001d00a9.03|a.tri", "might be '000' or '001d00a9'"},
        {"", "\"a\",3865623817\n\"Sound 12345678\",27513",
         "h:2: error: the longest number, '12345678', is not in the column of '3865623817' on line "
         "1"},
        {"", "1,108289031\n2,\n3,3865623817", "h:2: error: the longest number, '2', is not in"},
        {"", "Pets 2024\n108289031", "h:2: error: the longest number"},
        {"", "cat,3.86562E+09", "'09', is a fraction or an exponent"},
        {"", "cat,0.125", "'125', is a fraction"},
        {"", "1\nhash,name", "h:2: error: 'hash,name' has no number"},
        {"", "a\nb\nc\nd\ne\nf\ng,97", "h:6: error: 'f' has no number"},
        {"", "12x\n1", "h:1: error: '12x' has no number"},
        {"", "cat,108289031\ndog,\nowl,97", "h:2: error: 'dog,' has no number"},
        {"",
         "97\n\xE2\x88\x92"
         "98",
         "h:2: error: "},
        {"", "e4460934 name\n1", "h:1: error: 'e4460934' seems to be a hash in hexadecimal"},
        {"", "1,e4460934", "needs --hex"},
        {"", "1\n08682060", "h:2: error: bad hash '08682060': it may be hexadecimal; give --hex"},
        {"", "cat 0x02302d482a", "bad hash '0x02302d482a': it has more than 32 bits"},
        {"", "99999999999999999999999", "more than 32 bits"},
        {"", "-0x10", "a negative hash is decimal"},
        {"", "hash,name", "there is no hash"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        const Parsed *parsed = parse_list(cases[i][0], cases[i][1]);
        CU_ASSERT_FALSE(parsed->is_accepted);
        ASSERT_HOLDS(parsed->messages, cases[i][2]);
    }
}

/* A table with a column of hashes among others. The first row's hash has its full length. */
typedef struct {
    const char *notation, *separator, *quote, *end;
    unsigned columns, column;
    bool is_hard; /* a hash may be short, beside a name that holds a long number */
} Shape;

static void write_row(FILE *list, const Shape *shape, unsigned row, uint32_t hash)
{
    static const char *const names[] = {"cat",      "Item #3",     "big dog", "lod=1",     "m40_55",
                                        "a::b",     "5\" disk",    "Face",    "C#",        "x.y",
                                        "Route 66", "caf\xC3\xA9", "-",       "r 12345678"};
    for (unsigned column = 0; column < shape->columns; column++) {
        fprintf(list, "%s%s", column > 0 ? shape->separator : "", shape->quote);
        if (column == shape->column)
            fprintf(list, shape->notation, hash);
        else if (column == 0 && shape->columns == 3)
            fprintf(list, "%u", row);
        else
            fputs(names[random_below(COUNT(names) - !shape->is_hard)], list);
        fputs(shape->quote, list);
    }
    fputs(shape->end, list);
}

static void lists_of_many_shapes_are_read_rightly_or_refused(void)
{
    static const char *const notations[] = {"%u", "%d", "%uU", "0x%08X", "0x%x", "%08x"};
    static const char *const separators[] = {",", ";", "\t", " | ", " = ", ", "};
    static const char *const quotes[] = {"", "\"", "'"};
    static const char *const ends[] = {"\n",   "\r\n",          "\r", "\r\r\n", ",\n",
                                       "\n\n", "\n# 12345678\n"};
    static const char *const headings[] = {"", "", "name,hash\n", "Pets 2024\nname\thash\n",
                                           "\xEF\xBB\xBF// 1\n"};
    enum { LISTS = 3000, ROWS = 6 };
    unsigned read = 0, refused = 0;
    for (unsigned turn = 0; turn < LISTS; turn++) {
        Shape shape = {PICK(notations), PICK(separators),    PICK(quotes),
                       PICK(ends),      1 + random_below(3), .is_hard = turn % 2};
        shape.column = random_below(shape.columns);
        FILE *list = capture();
        fputs(PICK(headings), list);
        uint32_t hashes[ROWS];
        for (unsigned row = 0; row < ROWS; row++) {
            hashes[row] = random_next() | 0x20000000u;
            hashes[row] >>= shape.is_hard && row > 0 && random_below(4) == 0 ? 20 : 0;
            write_row(list, &shape, row, hashes[row]);
        }
        const Parsed *parsed =
            parse_list(strcmp(shape.notation, "%08x") ? "" : "--hex", captured());
        bool is_right = parsed->targets.count <= ROWS;
        for (unsigned row = 0; row < ROWS && parsed->is_accepted; row++)
            is_right &= targets_find(&parsed->targets, hashes[row]) < parsed->targets.count;
        ASSERT_TEXT(is_right ? "" : captured(), "");
        read += parsed->is_accepted;
        refused += !parsed->is_accepted;
    }
    CU_ASSERT(read > LISTS * 2 / 3 && refused > LISTS / 20);
}

SUITE(lists, TEST(a_hash_is_the_longest_number_of_its_line),
      TEST(a_heading_is_passed_over_with_a_warning), TEST(a_list_that_is_in_doubt_is_refused),
      TEST(lists_of_many_shapes_are_read_rightly_or_refused));
