/* A round's driver, with rounds that are written by hand. */
#include "support.h"

#include <unistd.h>

#include "st2c_driver.h"

static uint32_t feed_java(uint32_t hash, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = 31 * hash + bytes[i];
    return hash;
}

static uint32_t stop_at_z(uint32_t hash, const uint8_t *bytes, size_t size, st2c_stop *stop)
{
    const uint8_t *z = memchr(bytes, 'z', size);
    if (z)
        *stop = (st2c_stop){"round.txt", 2, 5, (size_t)(z - bytes)};
    return hash + (uint32_t)size;
}

static const st2c_round plain = {.feed = feed_java}, checked = {.checked_feed = stop_at_z};

/* All that the driver writes, and then its status. The file "list" holds the text. */
static const char *driven(st2c_round round, const char *arguments, const char *text)
{
    static char said[1024];
    save("list", text);
    fflush(NULL);
    FILE *both = tmpfile();
    const int out = dup(1), error = dup(2);
    dup2(fileno(both), 1);
    dup2(fileno(both), 2);
    int argc = 0;
    char **argv = split_arguments(arguments, &argc);
    printf("(%d)", st2c_drive(argc, argv, round));
    fflush(NULL);
    dup2(out, 1);
    dup2(error, 2);
    close(out);
    close(error);
    rewind(both);
    said[fread(said, 1, sizeof said - 1, both)] = '\0';
    fclose(both);
    return said;
}

static void each_password_starts_from_the_initial_hash(void)
{
    ASSERT_TEXT(driven(plain, "hello Aa", ""), "99162322\n2112\n(0)");
    ASSERT_TEXT(driven(plain, "a --initial=1 --hex -- -", ""), "00000080\n0000004c\n(0)");
    ASSERT_TEXT(driven((st2c_round){.initial = 5, .checked_feed = stop_at_z}, "", ""), "15\n(0)");
}

static void a_file_is_one_hash_and_a_list_one_a_line(void)
{
    ASSERT_TEXT(driven(plain, "--file list", "a\r\n"), "93630\n(0)");
    ASSERT_TEXT(driven(plain, "--lines list", "a\r\n\nAa\r\xEF\xBB\xBFz"), "97\n0\n2112\n122\n(0)");
    ASSERT_TEXT(driven(plain, "--lines list", ""), "(0)");
}

static void a_fault_names_its_input_after_the_earlier_hashes(void)
{
    ASSERT_TEXT(driven(checked, "a bcz d", ""),
                "1\nround.txt:2:5: error: % by zero at byte 3 of password 2\n(1)");
    ASSERT_HOLDS(driven(checked, "--lines list", "a\rb\r\nz"), "at byte 1 of line 3\n(1)");
    ASSERT_HOLDS(driven(checked, "--file list", "a\nz"), "at byte 3 of the file\n(1)");
}

static void a_name_is_shown_as_text(void)
{
    ASSERT_HOLDS(driven(plain, "--file w\xC3\xB6rter\033\xFF", ""),
                 "cannot read 'w\xC3\xB6rter\\x1b\\xff': ");
    ASSERT_TEXT(driven(plain, "--lines", ""), "error: a value must follow '--lines'\n(2)");
}

static void a_trace_is_told_of_hex(void)
{
    bool shows_hex = false;
    driven((st2c_round){.shows_hex = &shows_hex, .feed = feed_java}, "--hex", "");
    CU_ASSERT(shows_hex);
}

SUITE(driver, TEST(each_password_starts_from_the_initial_hash),
      TEST(a_file_is_one_hash_and_a_list_one_a_line),
      TEST(a_fault_names_its_input_after_the_earlier_hashes), TEST(a_name_is_shown_as_text),
      TEST(a_trace_is_told_of_hex));
