/* Lists of hashes. */
#include "support.h"

/* Each case is the options, the list, and what comes of it. */
typedef const char *const Listing[3];

/* As the options, this stands for two cases: one without --hex, and one with it. */
#define EITHER NULL

static void assert_read(const char *options, const char *list, const char *hashes, bool warns)
{
    const Parsed *parsed = parse_list(options, list);
    ASSERT_TEXT(parsed->is_accepted ? hashes_in(&parsed->targets) : parsed->messages, hashes);
    if (warns)
        ASSERT_HOLDS(parsed->messages, "warning: the heading");
    else
        CU_ASSERT(!strstr(parsed->messages, "warning"));
}

static void assert_hashes(const Listing *cases, size_t count, bool warns)
{
    for (size_t i = 0; i < count; i++) {
        assert_read(cases[i][0] ? cases[i][0] : "", cases[i][1], cases[i][2], warns);
        if (cases[i][0] == EITHER)
            assert_read("--hex", cases[i][1], cases[i][2], warns);
    }
}

static void assert_refused(const char *options, const char *list, const char *message)
{
    const Parsed *parsed = parse_list(options, list);
    CU_ASSERT_FALSE(parsed->is_accepted);
    ASSERT_HOLDS(parsed->messages, message);
}

static void assert_refusals(const Listing *cases, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        assert_refused(cases[i][0] ? cases[i][0] : "", cases[i][1], cases[i][2]);
        if (cases[i][0] == EITHER)
            assert_refused("--hex", cases[i][1], cases[i][2]);
    }
}

static void a_hash_is_the_longest_number_of_its_line(void)
{
    static Listing cases[] = {
        {"", "0x1,\n\"2\";\"x\"\n3U\n'5u'\tcat\n6\xC2\xA0x\n 0x7ul, /* 9 */\n", "1 2 3 5 6 7 "},
        {"", "cat = 108289031,\ndog=-5,", "108289031 4294967291 "},
        {"", "alice,3865623817\nlod=1,108289031", "108289031 3865623817 "},
        {"", "\tstatic const T CAT = 108289031U;\nT DOG = 7UL;", "7 108289031 "},
        {"", "| # of items | 108289031 |\n|---|---|\n| big dog | 5 |", "5 108289031 "},
        {"", "1,\"Item #3\",108289031\n2,std::cat,95994", "95994 108289031 "},
        {"", "big dog 3865623817 x\ncat 108289031 x\n95994 x", "95994 108289031 3865623817 "},
        {"", "// Pets\n\xC2\xA0# 12345678\nAdd(\"cat\", 0x06745c07);\n,,\n", "108289031 "},
        {"", "108289031.0\n95994 # note 7\n95995 facade", "95994 95995 108289031 "},
        {"", "5\t0\t-1\t-1124843786\tm40_55", "3170123510 "},
        {"", "cat-95994\ndog - 95995\nowl -99999\n--99998", "95994 95995 99998 4294867297 "},
        {"", "caf\303\2519,\342\200\23497\342\200\235", "97 "},
        {"", "108289031:19991231\n97:$HEX[610062]\n98:e446093\n5:\"a\n49:1\n7",
         "5 7 49 97 98 108289031 "},
        {"--hex", "06745c07 Face\n00000d4c.5f|gl.la2\n000000ff:00000000", "255 3404 108289031 "},
        {"", "0x06745C07,0x06745C07\n-429343479,3865623817,0xe668bd09", "108289031 3865623817 "},
    };
    assert_hashes(cases, COUNT(cases), false);
    ASSERT_TEXT(hashes_in(&parse("\"8\" 0x9U 010")->targets), "8 9 10 ");
    CU_ASSERT_FALSE(parse("123,456")->is_accepted);
}

static void a_number_may_have_any_suffix_of_c(void)
{
    static Listing cases[] = {
        {"", "cat(1, 108289031L),\n{2, 0xe668bd09ULL},", "108289031 3865623817 "},
        {"", "1u\n2l\n3ll\n4Ul\n5uLL\n6lu\n7LLU", "1 2 3 4 5 6 7 "},
    };
    assert_hashes(cases, COUNT(cases), false);
    static const char *const wrong[] = {"1uu", "1lll", "1lul", "1ulu", "u", "0xL"};
    for (size_t i = 0; i < COUNT(wrong); i++)
        CU_ASSERT_FALSE(parse(wrong[i])->is_accepted);
}

static void an_h_after_five_digits_or_more_means_0x(void)
{
    static Listing read[] = {
        {EITHER, "push 0EC0E4E8Eh", "3960360590 "},
        {EITHER, "api equ 0ec0e4e8eH", "3960360590 "},
        {EITHER, "HASH_A EQU 10000h ; 1234567\nHASH_B EQU 06448156h", "65536 105152854 "},
        {EITHER, "E668BD09h\n6745C07h", "108289031 3865623817 "},
        {EITHER, "push abcdeh", "703710 "},
        {EITHER, "0x06745c07: \"E08062600H:no pointer\",", "108289031 "},
        {"", "3865623817:c4c3DA7H", "3865623817 "},
        {"", "cat,108289031,24h", "108289031 "},
        {"", "108289031,1234h,beach,ec0e4e8e0h,12345hu,12345hh,0x12345h", "108289031 "},
    };
    assert_hashes(read, COUNT(read), false);
    static Listing refused[] = {
        {EITHER, ".text:00401005 push 0EC0E4E8Eh", "might be '00401005' or '0EC0E4E8Eh'; give"},
        {"", "seg000:000000A3 push 0EC0E4E8Eh", "might be '0EC0E4E8Eh' or '000000A3'; give"},
        {"--hex", "seg000:000000A3 push 0EC0E4E8Eh", "might be '000000A3' or '0EC0E4E8Eh'; give"},
        {EITHER, "108289031,ec0e4e8eh", "might be '108289031' or 'ec0e4e8eh'; give"},
        {EITHER, "1EC0E4E8Eh", "more than 32 bits"},
    };
    assert_refusals(refused, COUNT(refused));
    ASSERT_TEXT(hashes_in(&parse("0EC0E4E8Eh 00010H E668BD09h")->targets),
                "16 3865623817 3960360590 ");
}

static void a_hash_with_0x_may_be_negative(void)
{
    static Listing read[] = {
        {EITHER, "if (h == -0x13f1b172)", "3960360590 "},
        {EITHER, "-0x80000000\n-0x1L\n-0x0\n-13F1B172h", "0 2147483648 3960360590 4294967295 "},
    };
    assert_hashes(read, COUNT(read), false);
    static Listing refused[] = {
        {EITHER, "-0x80000001", "more than 32 bits"},
        {"--hex", "-13f1b172",
         "'-13f1b172': a negative hash in hexadecimal needs 0x after its minus\n"},
        {"--hex", "-20792743",
         "if it is decimal, leave out --hex; if not, put 0x after its minus\n"},
    };
    assert_refusals(refused, COUNT(refused));
    ASSERT_TEXT(hashes_in(&parse("-0x13f1b172")->targets), "3960360590 ");
    ASSERT_TEXT(hashes_in(&parse("--hex -0x13f1b172")->targets), "3960360590 ");
    ASSERT_HOLDS(parse("-13f1b172")->messages, "needs 0x after its minus");
}

static void a_hash_may_be_sign_extended(void)
{
    static Listing read[] = {
        {EITHER, "push $0xffffffffe668bd09", "3865623817 "},
        {EITHER, "push 0FFFFFFFFE668BD09h", "3865623817 "},
        {EITHER, "0xffffffff80000000\n0x00FFFFFFFFFFFFFFFFull", "2147483648 4294967295 "},
        {EITHER, "push -0x199742f7 ; 0xffffffffe668bd09", "3865623817 "},
        {"--hex", "push FFFFFFFFE668BD09", "3865623817 "},
    };
    assert_hashes(read, COUNT(read), false);
    static Listing refused[] = {
        {EITHER, "0xffffffff06745c07", "more than 32 bits"},
        {EITHER, "0xffffffff7fffffff", "more than 32 bits"},
        {EITHER, "0x1ffffffffe668bd09", "more than 32 bits"},
        {EITHER, "0xfffffffe668bd09", "more than 32 bits"},
        {EITHER, "-0xffffffffe668bd09", "more than 32 bits"},
        {EITHER, "18446744073280208137", "more than 32 bits"}, /* that number in decimal */
        {"", "push FFFFFFFFE668BD09", "needs --hex"},
    };
    assert_refusals(refused, COUNT(refused));
    ASSERT_TEXT(hashes_in(&parse("0xffffffffe668bd09")->targets), "3865623817 ");
}

static void a_number_with_0x_is_not_cut_at_an_apostrophe(void)
{
    static Listing refused[] = {
        {EITHER, "CAT = 0x0674'5c07,", "h:1: error: there is no hash in"},
        {EITHER, "CAT = 0x0674_5c07,", "h:1: error: there is no hash in"},
        {EITHER, "CAT = 0x06745c07,\nDOG = 0XE6'68'BD'09u,", "h:2: error: there is no hash in"},
        {EITHER, "DOG = -0x1997'42f7,", "h:1: error: there is no hash in"},
        {EITHER, "1,0x0674'5c07", "'1' is too small to be taken for the hash beside '0x0674'5c07'"},
    };
    assert_refusals(refused, COUNT(refused));
    static Listing read[] = {
        {EITHER, "'0x06745c07','cat'", "108289031 "},
        {EITHER, "0x06745c07's\n'0xe668bd09'", "108289031 3865623817 "},
        {"--hex", "x'06745c07'", "108289031 "},
    };
    assert_hashes(read, COUNT(read), false);
}

static void two_dashes_are_no_minus(void)
{
    static Listing cases[] = {
        {"", "\"cat\", --108289031", "108289031 "},
        {"", "\"cat\", --0x06745C07,108289031", "108289031 "},
        {"", "cat --0x06745C07\ncat---108289031\ncat ----108289031", "108289031 "},
        {"", "\"dog\", ---429343479", "3865623817 "},
        {"", "dog--429343479\ndog -429343479\ndog -- -429343479\n--", "3865623817 "},
    };
    assert_hashes(cases, COUNT(cases), false);
}

static void a_small_number_counts_at_the_start_or_in_a_column_of_its_own(void)
{
    static Listing cases[] = {
        {"", "97 a\n  3105 ab\nc,95994\n-5 x", "97 3105 95994 4294967291 "},
        {"", "a,97\n\"b\", \"98\"\nAdd(c, 99);\nm_55,10", "10 97 98 99 "},
        {"", "cat 12345\ndog 0x1", "1 12345 "},
        {"--hex", "c433 sensor_1\n40fe,a_1234", "16638 50227 "},
    };
    assert_hashes(cases, COUNT(cases), false);
}

static void a_heading_is_passed_over_with_a_warning(void)
{
    static Listing cases[] = {
        {"", "# list\n\"crc32\";\"name\"\n1;a", "1 "},
        {"", ",,\ndec,name\n1,a\n ; \n", "1 "},
        {"", "sep=;\r\nname;hash\r\ncat;108289031", "108289031 "},
        {"", "Pets 2024\ncat 108289031", "108289031 "},
        {"", "name,CRC-32\ncat,108289031", "108289031 "},
        {"", "CRC-32,name\n108289031,cat", "108289031 "},
        {"", "name,32 bits\n(2 rows)\ncat,108289031", "108289031 "},
        {"", "a\nb\n\n# c\nd\ne\nf\ncat,97", "97 "},
        {"--hex", "tex1.06745c07\ne668bd09", "3865623817 "},
        {"--hex", "Name,Hash (dec)\ncat,06745c07", "108289031 "},
    };
    assert_hashes(cases, COUNT(cases), true);
    ASSERT_TEXT(parse_list("", "hash,name\n1,a")->messages,
                "h:1: warning: the heading 'hash,name' is passed over\n");
    ASSERT_TEXT(parse_list("", "\nPets\nhash\n\n1")->messages,
                "h:2: warning: the heading 'Pets' / 'hash' is passed over\n");
}

static void a_list_that_is_in_doubt_is_refused(void)
{
    static Listing cases[] = {
        {"", "12345,45678",
         "h:1: error: in '12345,45678', the hash might be '12345' or '45678'; give the hashes' "
         "column alone\n"},
        {"", "108289031 # was 3865623817", "might be"},
        {"", "0x1 123456789", "might be"},
        {"", "20240101,108289031", "might be '20240101' or '108289031'"},
        {"--hex", "06745c07,0x401000", "might be '06745c07' or '0x401000'"},
        {"", "0x1 0x100000001", "might be"},
        {"", "cat:$HEX[61],12345,45678", "might be"},
        {"", "12345:108289031", "might be '12345' or '108289031'"},
        {"", "1:108289031", "'1' is too small to be taken for the hash beside '108289031'"},
        {"--hex", "000:001d00a9.03|a.tri", "beside '001d00a9'"},
        {"", "cat: 108,289,031", "'108' is too small to be taken for the hash beside '289'"},
        {"", "\"95,994\"", "'994' is too small"},
        {"", "1.08289031E8", "beside '08289031E8'"},
        {"", "3.86E9", "beside '86E9'"},
        {"", "101,cat,1.08E+08", "'101' is too small"},
        {"", "1,hash_06745C07", "beside 'hash_06745C07'"},
        {"", "9999,m12345", "'9999' is too small"},
        {"--hex", "1,c433", "'c433' is too small"},
        {"--hex", "cat c433", "h:1: error: there is no hash in 'cat c433'"},
        {"", "\"a\",3865623817\n\"Sound 12345678\",27513",
         "h:2: error: the longest number, '12345678', is not in the column of '3865623817' on line "
         "1"},
        {"", "1,108289031\n2,\n3,3865623817", "h:2: error: the longest number, '2', is not in"},
        {"", "a,108289031,b\na,b,3865623817,c,d", "h:2: error: the longest number"},
        {"", "cat,3.86562E+09", "no hash in"},
        {"", "1\nhash,name",
         "h:2: error: there is no hash in 'hash,name'; grep can pick the rows out (the rows began "
         "on line 1, with the hash '1')\n"},
        {"", "p\nq\nr\ns\nt\nv\nw,97",
         "h:6: error: there is no hash in 'v'; grep can pick the rows out\n"},
        {"", "a,97\nb,98\nc,\ncat,108289031", "h:3: error: there is no hash in 'c,'"},
        {"", "108289031 cat\n(1 row)", "h:2: error: there is no hash in '(1 row)'"},
        {"", "97\n\342\210\22298", "h:2: error: "},
        {"", "1\n08682060", "h:2: error: bad hash '08682060': it may be hexadecimal; give --hex"},
        {"", "cat 0x02302d482a", "bad hash '0x02302d482a': it has more than 32 bits"},
        {"", "99999999999999999999999", "more than 32 bits"},
    };
    assert_refusals(cases, COUNT(cases));
}

static void an_address_and_a_colon_are_not_taken_for_a_hash(void)
{
    static Listing refused[] = {
        {EITHER, "10001000: 68 8e 4e 0e ec push $0xec0e4e8e",
         "might be '10001000' or '0xec0e4e8e'"},
        {EITHER, "0x401005: 0xec0e4e8e", "might be '0x401005' or '0xec0e4e8e'"},
        {EITHER, "10001000: push 0EC0E4E8Eh", "might be '10001000' or '0EC0E4E8Eh'"},
        {EITHER, "10001000: push $0x6745c07", "might be '10001000' or '0x6745c07'"},
        {EITHER, "10001000: push E668BD09h", "might be '10001000' or 'E668BD09h'"},
        {EITHER, "140001000: movabs rax,0xcbf29ce484222325", "or '0xcbf29ce484222325'"},
        {EITHER, "10001000: cmp eax, -0x13f1b172", "might be '10001000' or '-0x13f1b172'"},
    };
    assert_refusals(refused, COUNT(refused));
    static Listing read[] = {
        {EITHER, "0x06745c07: \"at most 0x40000\",", "108289031 "},
        {EITHER, "0x06745c07: \"123456789\",", "108289031 "},
        {EITHER, "0x06745c07: 0x123456 0x06745C07", "108289031 "},
        {"", "108289031: 0x06745c07", "108289031 "},
    };
    assert_hashes(read, COUNT(read), false);
}

static void a_forgotten_hex_is_an_error(void)
{
    static Listing refused[] = {
        {"", "06745c07,20481",
         "h:1: error: in '06745c07,20481', '06745c07' may be a hash in hexadecimal, which needs "
         "--hex; if not, give the hashes' column alone\n"},
        {"", "id,hash\n10001,06745c07\n10002,e668bd09",
         "h:2: error: in '10001,06745c07', '06745c07' may be"},
        {"", "e40c292c\nbf9cf968\n20792743", "h:1: error: in 'e40c292c', 'e40c292c' may be"},
        {"", "12345678,06745C07", "'06745C07' may be"},
        {"", "12345,45678,DEADBEEFu", "'DEADBEEFu' may be"},
        {"", "108289031,06745c07,e668bd09", "'e668bd09' may be"},
        {"", "10001:06745c07", "'06745c07' may be"},
        {"", "x 75 0000004a", "'0000004a' may be"},
    };
    assert_refusals(refused, COUNT(refused));
    static Listing read[] = {
        {"", "06745c07,108289031\ne668bd09,-429343479\n000176fa,95994",
         "95994 108289031 3865623817 "},
        {"", "0x06745c07,06745c07", "108289031 "},
        {"", "108289031:deadbeef\n0x61: a deadbeef\n98:$HEX[6100620a]", "97 98 108289031 "},
        {"", "108289031,6745c08,106745c08\n# deadbeef", "108289031 "},
        {"--hex", "id,06745c07,20481", "108289031 "},
    };
    assert_hashes(read, COUNT(read), false);
}

static void the_digits_after_a_decimal_point_are_no_number(void)
{
    static Listing read[] = {
        {"", "cat,108289031,0.123456789\ndog,3865623817,1.2345678e-05", "108289031 3865623817 "},
        {"", "95994.0\n97.0", "97 95994 "},
        {"", "pets.108289031\n1. 3865623817\n.95994", "95994 108289031 3865623817 "},
        {"--hex", "00001c00.10|a\n00000d4c.5f|b", "3404 7168 "},
    };
    assert_hashes(read, COUNT(read), false);
    static Listing refused[] = {
        {"", "ab,3105,0.531250", "'3105' is too small"},
        {"", "cat,12345.678901", "'12345' is too short to be taken for the hash beside '678901'"},
        {"", "108.289.031", "'108' is too small to be taken for the hash beside '289'"},
        {"", "5.05", "'5' is too small"},
        {"--hex", "e668bd09\ntex1.06745c07", "h:2: error: there is no hash"},
        {"--hex", "cat,06745c07\nx,1.23457E+12", "h:2: error: there is no hash"},
    };
    assert_refusals(refused, COUNT(refused));
}

static void a_list_with_no_full_hash_must_leave_no_choice(void)
{
    static Listing refused[] = {
        {"", "1,aX1,95994",
         "h:1: error: in '1,aX1,95994', '95994' is too short to be taken for the hash beside '1', "
         "since no row's hash has 0x or eight digits, not counting hashes in both bases; give the "
         "hashes' column alone\n"},
        {"--hex", "id,crc\n10001,4b37", "h:2: error: in '10001,4b37', '10001' is too short"},
        {"", "95994 a\n1234567 m12345678\n95995 2\n97 a",
         "h:2: error: in '1234567 m12345678', '1234567' is too short"},
        {"", "player_100234,95994", "too short to be taken for the hash beside 'player_100234'"},
        {"", "108289031,a\n12345,45678", "h:2: error: in '12345,45678', the hash might be"},
        {"", "108289031,a\n97,1", "h:2: error: in '97,1', '97' is too small"},
    };
    assert_refusals(refused, COUNT(refused));
    static Listing read[] = {
        {"", "1,aX1,95994\n2,cat,108289031", "95994 108289031 "},
        {"", "1,cat,12345678\n2,aX1,95994", "95994 12345678 "},
        {"", "1,aX1,95994\n2,a,0x61", "97 95994 "},
        {"", "95994 aX1\n95995 m12345", "95994 95995 "},
        {"", "95994:1\n95995:a123456", "95994 95995 "},
    };
    assert_hashes(read, COUNT(read), false);
}

static void the_same_number_twice_is_no_doubt(void)
{
    static Listing cases[] = {
        {"", "2449,2449,a\n95994,95994,b\n0097,97,c\n74,0000004a,d", "74 97 2449 95994 "},
        {"--hex", "4b37,4B37", "19255 "},
    };
    assert_hashes(cases, COUNT(cases), false);
    ASSERT_HOLDS(parse_list("", "2449,2449,7")->messages, "beside '7'");
}

static void a_hash_that_is_given_twice_is_read_whatever_hex_says(void)
{
    static Listing read[] = {
        {EITHER, "f5fd1c,16121116", "16121116 "},
        {EITHER, "16121116 f5fd1c\n74565 012345", "74565 16121116 "},
        {EITHER, "06745c07,108289031\n20792743,544810819", "108289031 544810819 "},
        {EITHER, "06745c07:108289031\n20792743:544810819", "108289031 544810819 "},
        {EITHER, "108289031,06745c07\n544810819,20792743", "108289031 544810819 "},
        {EITHER, "0x06745c07,108289031\n0x20792743,0544810819", "108289031 544810819 "},
        {EITHER, "-429343479 e668bd09\n06448156 0062641c", "6448156 3865623817 "},
        {EITHER, "-0x199742f7,3865623817", "3865623817 "},
        {EITHER, "20792743,20792743,544810819", "544810819 "},
        {"--hex", "1,06745c07,108289031\n2,e668bd09,", "108289031 3865623817 "},
        {EITHER, "000ffa 4090\nx 74 0000004a\ny 00e90 3728 7", "74 3728 4090 "},
        {"", "12345678:bc614e 305419896", "12345678 "}, /* in both ways, so --hex decides */
        {"--hex", "12345678:bc614e 305419896", "305419896 "},
    };
    assert_hashes(read, COUNT(read), false);
    static Listing refused[] = {
        {EITHER, "108289031,3865623817", "might be '108289031' or '3865623817'"},
        {"--hex", "06745c07,108289032", "might be"},
        {"--hex", "06745c07,4403256327", "might be"}, /* 108289031 + 2^32 */
        {"", "20792743,0x20792743", "might be"},
        {"", "9999999999,9999999998", "might be"},
        {"--hex", "06745c07,108289031,3865623817", "might be '06745c07' or '3865623817'"},
        {"", "20792743,544810819,3865623817", "might be '20792743' or '3865623817'"},
        {"", "97,61,7", "'97' is too small to be taken for the hash beside '7'"},
    };
    assert_refusals(refused, COUNT(refused));
}

static void small_numbers_do_not_overrule_hex(void)
{
    static Listing refused[] = {
        {"", "10:16",
         "h:1: error: in '10:16', another word equals '10' read as hexadecimal, but small numbers "
         "may agree by chance; a hash in hexadecimal needs --hex, or 0x; give the hashes' column "
         "alone\n"},
        {"", "4b37,19255\n1234,4660", "h:2: error: in '1234,4660', another word equals '1234'"},
        {"--hex", "9999,270f", "equals '9999' read as decimal, but small numbers may agree"},
        {"--hex", "00000010:a", "by chance"},
        {"", "000000042,Route 66", "by chance"},
    };
    assert_refusals(refused, COUNT(refused));
    static Listing read[] = {
        {"--hex", "10:16\n1234:4660", "16 4660 "},
        {"", "16:10\n4660:1234", "16 4660 "},
        {"--hex", "10000,2710", "10000 "},
        {EITHER, "10000,65536", "65536 "},
        {EITHER, "00000061,97\n01234,4660", "97 4660 "},
        {EITHER, "00000000,0x0\n5,5", "0 5 "},
        {"", "10:$HEX[16]", "10 "},
        {"--hex", "00000097:$HEX[61]", "151 "},
    };
    assert_hashes(read, COUNT(read), false);
}

static void only_rows_that_give_their_hash_twice_may_change_column_or_base(void)
{
    static Listing read[] = {
        {EITHER, "108289031,0x06745c07\n6448156,0x0062641c", "6448156 108289031 "},
        {EITHER, "108289031,06745c07\n1193046,00123456", "1193046 108289031 "},
        {"", "108289031,06745c07\n3865623817,", "108289031 3865623817 "},
        {"", "20792743,544810819\n0x06745c07,", "108289031 544810819 "},
        {"", "0x06745c07,\n20792743,544810819", "108289031 544810819 "},
    };
    assert_hashes(read, COUNT(read), false);
    static Listing refused[] = {
        {EITHER, "108289031,06745c07\n,0x0062641c", "h:2: error: the longest number"},
        {EITHER, "0x06745c07,\n6448156,0x0062641c", "h:2: error: the longest number"},
        {"", "20792743,544810819\n12345678,",
         "h:2: error: '12345678' would be read as decimal, but '20792743' on line 1 as "
         "hexadecimal; "
         "give the hashes' column alone\n"},
        {"--hex", "12345678,\n108289031,06745c07",
         "'108289031' would be read as decimal, but '12345678' on line 1 as hexadecimal; give"},
    };
    assert_refusals(refused, COUNT(refused));
}

static void a_hash_that_is_given_twice_needs_no_full_hash_and_is_none(void)
{
    static Listing read[] = {
        {EITHER, "1,95994,176fa\n2,74565,12345", "74565 95994 "},
        {"", "1,0x06745c07,06745c07\n2,95994,", "95994 108289031 "}, /* twice in one base */
        {"", "1,108289031,06745c07\n2,95994,\n3,3865623817,", "95994 108289031 3865623817 "},
    };
    assert_hashes(read, COUNT(read), false);
    static Listing refused[] = {
        {"--hex", "10001 544810819 20792743\n10002 3728 e90",
         "h:2: error: '10002' would be read as"},
        {"", "10001 544810819 20792743\n10002 3728 e90",
         "h:2: error: in '10002 3728 e90', '10002' is too short"},
        {EITHER, "10001 3728 e90\n10002 06745c07 108289031",
         "h:1: error: in '10001 3728 e90', '10001' is too short"},
    };
    assert_refusals(refused, COUNT(refused));
}

static void a_line_whose_number_has_no_digit_heads_a_table_of_both_bases(void)
{
    static Listing headed[] = {
        {EITHER, "dec,hex\n108289031,06745c07", "108289031 "},
        {EITHER, "name,hex,dec\ncat,06745c07,108289031", "108289031 "},
        {EITHER, "Pets\n| face | dec | added |\n|---|---|---|\n| cat | 108289031 | 06745c07 |",
         "108289031 "},
        {EITHER, "ID,Name,Dec,CRC32\n1,cat,108289031,06745C07", "108289031 "},
        {EITHER, "Hashes added in June\n06745c07 108289031", "108289031 "},
        {"", "A list of 10 pets\n108289031,06745c07", "108289031 "},
        {EITHER, "Page 1 of 1\nTop 20 of CRC-32\nFrom 4660 to 1234\n108289031,06745c07",
         "108289031 "},
    };
    assert_hashes(headed, COUNT(headed), true);
    static Listing bare[] = {
        {"--hex", "added,x\n06745c07,cat", "712173 108289031 "},
        {"--hex", "dec", "3564 "},
        {"--hex", "dec\n5", "5 3564 "},
        {"--hex", "dec1,x\n06745c07,108289031", "57025 108289031 "},
        {"--hex", "abcd:43981\n06745c07:108289031", "43981 108289031 "},
        {"--hex", "ffffffff,none\n06745c07,108289031", "108289031 4294967295 "},
        {"--hex", "06745c07,108289031\nadded,x\ne668bd09,3865623817",
         "712173 108289031 3865623817 "},
    };
    assert_hashes(bare, COUNT(bare), false);
    ASSERT_HOLDS(parse_list("", "dec,hex\n108289031,06745c07")->messages,
                 "'dec,hex' is passed over\n");
    ASSERT_HOLDS(parse_list("", "Dec,CRC32\n108289031,06745c07")->messages,
                 "'Dec,CRC32' is passed over\n");
    ASSERT_HOLDS(parse_list("", "dec,x\n108289031,cat")->messages, "needs --hex");
    ASSERT_HOLDS(parse_list("", "dec1,x\n108289031,06745c07")->messages, "needs --hex");
}

static void a_small_number_with_no_digit_is_a_word_beside_a_full_hash(void)
{
    static Listing refused[] = {
        {"--hex", "dd 6745C07h\ndd ?\ndb ?",
         "h:2: error: in 'dd ?', 'dd' is likelier a word than a hash, since another row's hash has "
         "0x or eight digits; 0x makes it a hash, or grep can pick the rows out\n"},
        {"", "dd 6745C07h\ndd ?", "h:2: error: there is no hash in 'dd ?'"},
        {"--hex", "Face,x\n06745c07,cat\n4b37,dog",
         "h:1: error: in 'Face,x', 'Face' is likelier a word"},
        {"--hex", "06745c07,108289031\ndec,hex\ne668bd09,3865623817",
         "h:2: error: in 'dec,hex', 'dec' is likelier"},
    };
    assert_refusals(refused, COUNT(refused));
    static Listing read[] = {
        {"--hex", "eb,cat\n4b37,dog", "235 19255 "},
        {"--hex", "eb,cat\n35fd1c,dog", "235 3538204 "},
        {"--hex", "06745c07\n0xdd\nd0\n00db\nadded", "208 219 221 712173 108289031 "},
        {"--hex", "06745c07:108289031\ndd:221", "221 108289031 "},
    };
    assert_hashes(read, COUNT(read), false);
}

static void a_choice_on_the_first_row_is_shown(void)
{
    static Listing cases[] = {
        {"--hex", "0x401000,35fd1c\n0x401010,35fd1d",
         "h:1: note: the first hash is '0x401000'; if that is wrong, give the hashes' column "
         "alone\n"},
        {"", "# 1\n0x401000: 0x35fd1c",
         "h:2: note: the first hash is '0x401000'; if that is wrong, give the hashes' column "
         "alone\n"},
        {"--hex", "100001,tex1.e668bd09",
         "h:1: note: the first hash is '100001'; if that is wrong, give the hashes' column "
         "alone\n"},
        {"--hex", "f5fd1c,16121116",
         "h:1: note: the first hash is '16121116', which its line gives in both bases; if that is "
         "wrong, give the hashes' column "
         "alone\n"},
        {"", "aX1,95994",
         "h:1: note: the first hash is '95994'; if that is wrong, give the hashes' column alone\n"},
        {"", "CRC-32\n108289031 cat", "h:1: warning: the heading 'CRC-32' is passed over\n"},
        {"", "108289031 cat\n95994 aX1", ""},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        ASSERT_TEXT(parse_list(cases[i][0], cases[i][1])->messages, cases[i][2]);
}

static void a_message_gives_one_cure_that_drops_no_hash(void)
{
    static Listing cases[] = {
        {"", "CAT 1 2 108289031\nCAR 1 2 2449",
         "h:2: error: there is no hash in 'CAR 1 2 2449': '2449' is too small to count there; if "
         "it is a hash, give the hashes' column alone (the rows began on line 1, with the hash "
         "'108289031')\n"},
        {"", "name hash\nCAR 2449",
         "h:2: error: there is no hash in 'CAR 2449': '2449' is too small"},
        {"", "m2000,98",
         "h:1: error: in 'm2000,98', '98' is too small to be taken for the hash beside 'm2000'; "
         "give the hashes' column alone, in plain digits\n"},
        {"", "97\nffff",
         "h:2: error: there is no hash in 'ffff'; a hash in hexadecimal needs --hex, or 0x (the "
         "rows began on line 1, with the hash '97')\n"},
        {"", "97\nCAR 1 35fd1c",
         "h:2: error: there is no hash in 'CAR 1 35fd1c'; a hash in hexadecimal needs --hex, or 0x "
         "(the rows began on line 1, with the hash '97')\n"},
    };
    assert_refusals(cases, COUNT(cases));
}

static void a_message_names_hex_only_where_that_would_help(void)
{
    static const char *const helped[] = {"e4460934 name",
                                         "1,e4460934",
                                         "1\nffff",
                                         "name\n35fd1c x\n207927 y",
                                         "id,hash\n1,35fd1c",
                                         "10001,7,35fd1c",
                                         "06745c07,108289031\n20792743,"};
    static const char *const others[] = {"1\n</list>",
                                         "1\n<a href=x>",
                                         "1\nenum { CAT };",
                                         "1.08289031E8",
                                         "1,c433",
                                         "hash,name\n1",
                                         "1,aX1,95994",
                                         "108289031,3865623817",
                                         "1,95994,d41d8cd98f00b204",
                                         "108289031,0x06745c07\n,0x0062641c",
                                         "seg000:000000A3 push 0EC0E4E8Eh"};
    for (size_t i = 0; i < COUNT(helped); i++)
        ASSERT_HOLDS(parse_list("", helped[i])->messages, "needs --hex");
    for (size_t i = 0; i < COUNT(others); i++) {
        const char *messages = parse_list("", others[i])->messages;
        CU_ASSERT(*messages && !strstr(messages, "--hex"));
    }
}

static void a_message_never_advises_the_hex_that_was_given(void)
{
    static const char *const lists[] = {"1,35fd1c", "06745c07,e668bd09",
                                        "06745c07,a,b\na,b,e668bd09"};
    for (size_t i = 0; i < COUNT(lists); i++) {
        const Parsed *parsed = parse_list("--hex", lists[i]);
        CU_ASSERT(!parsed->is_accepted && !strstr(parsed->messages, "--hex"));
    }
}

#define LONG_NAME "MainField_DgnObj_DungeonEntranceSP_Far_Away"

static void a_refusal_quotes_its_line(void)
{
    static Listing cases[] = {
        {"--hex", "06745c07\n5.76E+83", "h:2: error: in '5.76E+83', '5' is too small"},
        {"--hex", "1," LONG_NAME ",5.76E+83", "in '1," LONG_NAME ",5.76E+83', "},
        {"--hex", LONG_NAME ",5.76E+83", "no hash in '" LONG_NAME ",5.76E+83'"},
        {"", "12345,45678,\033[2J", "in '12345,45678,\\x1b[2J', "},
        {"", "1,2," LONG_NAME LONG_NAME LONG_NAME LONG_NAME LONG_NAME, "...', '1' is too small"},
    };
    assert_refusals(cases, COUNT(cases));
}

static void a_later_line_with_no_hash_shows_where_the_rows_began(void)
{
    static Listing cases[] = {
        {"", "Unknown: 539\nHashes:\n0x06745c07",
         "h:2: error: there is no hash in 'Hashes:'; grep can pick the rows out (the rows began on "
         "line 1, with the hash '539')\n"},
        {"", "# 1\nname\n97\n98\nend", "(the rows began on line 3, with the hash '97')\n"},
        {"", "Hashes:", "h:1: error: there is no hash in 'Hashes:'; grep can pick the rows out\n"},
    };
    assert_refusals(cases, COUNT(cases));
}

static void a_list_with_no_line_to_read_speaks_of_comments(void)
{
    static const char *const lists[] = {"#06745C07", "// 1\n\n  # 2\n", ""};
    for (size_t i = 0; i < COUNT(lists); i++)
        ASSERT_TEXT(parse_list("", lists[i])->messages,
                    "error: there is no hash in 'h': it is empty, or all its lines are comments, "
                    "which start with # or //\n");
}

SUITE(lists, TEST(a_hash_is_the_longest_number_of_its_line),
      TEST(a_number_may_have_any_suffix_of_c), TEST(an_h_after_five_digits_or_more_means_0x),
      TEST(a_hash_with_0x_may_be_negative), TEST(a_hash_may_be_sign_extended),
      TEST(a_number_with_0x_is_not_cut_at_an_apostrophe), TEST(two_dashes_are_no_minus),
      TEST(a_small_number_counts_at_the_start_or_in_a_column_of_its_own),
      TEST(a_heading_is_passed_over_with_a_warning), TEST(a_list_that_is_in_doubt_is_refused),
      TEST(an_address_and_a_colon_are_not_taken_for_a_hash), TEST(a_forgotten_hex_is_an_error),
      TEST(the_digits_after_a_decimal_point_are_no_number),
      TEST(a_list_with_no_full_hash_must_leave_no_choice), TEST(the_same_number_twice_is_no_doubt),
      TEST(a_hash_that_is_given_twice_is_read_whatever_hex_says),
      TEST(small_numbers_do_not_overrule_hex),
      TEST(only_rows_that_give_their_hash_twice_may_change_column_or_base),
      TEST(a_hash_that_is_given_twice_needs_no_full_hash_and_is_none),
      TEST(a_line_whose_number_has_no_digit_heads_a_table_of_both_bases),
      TEST(a_small_number_with_no_digit_is_a_word_beside_a_full_hash),
      TEST(a_choice_on_the_first_row_is_shown), TEST(a_message_gives_one_cure_that_drops_no_hash),
      TEST(a_message_names_hex_only_where_that_would_help),
      TEST(a_message_never_advises_the_hex_that_was_given), TEST(a_refusal_quotes_its_line),
      TEST(a_later_line_with_no_hash_shows_where_the_rows_began),
      TEST(a_list_with_no_line_to_read_speaks_of_comments));
