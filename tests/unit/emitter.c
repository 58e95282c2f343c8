#include <stdlib.h>
#include <string.h>

#include "gen/emit/code.h"
#include "support.h"

#define PLAIN(text) translate_with(text, AT_LEVEL(LEVEL_PLAIN))->code

static void literal_code_has_a_line_for_each_word(void)
{
    ASSERT_HOLDS(translate(JAVA)->code, "    uint32_t lane0[2] = {hash, byte};\n"
                                        "    uint32_t lane1[1];\n"
                                        "\n"
                                        "    lane1[0] = lane0[1];      /* 1:1  v */\n"
                                        "    lane0[1] = 31u;           /* 1:3  31 */\n"
                                        "    lane0[0] *= lane0[1];     /* 1:6  * */\n"
                                        "    lane0[1] = lane1[0];      /* 2:7  ^ */\n"
                                        "    lane0[0] += lane0[1];     /* 1:8  + */\n");
    ASSERT_HOLDS(translate("push 1\npush 0xA\ndup2\nrol 3\npop\n")->code,
                 "    lane0[1] = 0xau;                          /* 2:1  push 0xa */\n"
                 "    lane0[2] = lane0[0]; lane0[3] = lane0[1]; /* 3:1  dup2 */\n"
                 "    st2c_rol(&lane0[1], 3);                   /* 4:1  rol 3 */\n"
                 "                                              /* 5:1  pop */\n");
}

static void the_head_shows_the_lanes_as_they_were_read(void)
{
    ASSERT_HOLDS(translate("  V 031 * + # */\n# note\n         ^")->code,
                 " from in: a round function on 2 lanes.\n"
                 " *\n"
                 " *     v 31  * +\n"
                 " *            ^\n"
                 " */\n");
}

static void only_the_runtime_in_use_is_pasted(void)
{
    CU_ASSERT_PTR_NULL(strstr(translate(SDBM)->code, "uint32_t st2c_"));
    const char *code = translate("push 1\ndup\nshl\n")->code;
    ASSERT_HOLDS(code, "static inline uint32_t st2c_shl(");
    CU_ASSERT_PTR_NULL(strstr(code, "st2c_shr"));
    CU_ASSERT_PTR_NULL(strstr(code, "//@"));
}

static void plain_code_names_what_is_used_twice_and_folds_nothing(void)
{
    ASSERT_HOLDS(PLAIN("+ dup *"), "    const uint32_t t1 = hash + byte; /* 1:1 */\n"
                                   "    return t1 * t1; /* 1:7 */\n");
    ASSERT_HOLDS(PLAIN("push 7\npush 8\nsum\npop\npush 1\ninc\nnot\npush 3\nshl\npush 33\nshr\n"),
                 "{\n    return (~(1u + 1u) << 3u) >> 1u; /* 11:1 */\n");
    ASSERT_HOLDS(PLAIN("1 - - 2 * 3 % 4 *"), "return ((hash - (byte - 1u)) * 2u % 3u) * 4u;");
    ASSERT_HOLDS(PLAIN("xor 10 xor 0x2 or 65535 and"),
                 "return ((hash ^ byte ^ 10u) | 0x2u) & 0xffffu;");
    ASSERT_HOLDS(PLAIN("push 16\npush 4294967295\nand\npush 1\ninc\ninc\nshl\n"),
                 "return st2c_shl(16u, 1u + 1u + 1u);");
}

static void assert_made(char *got, const char *want)
{
    ASSERT_TEXT(got, want);
    free(got);
}

static void names_stay_text(void)
{
    assert_made(escape("/*/ ?\?/ \n\xC3\xA9\xE2\x80\x8F", IN_COMMENT),
                "/\\*\\/ ?\\?/ \\x0a\xC3\xA9<U+200F>");
    assert_made(escape("\"\\?\t\xC3\xA9", IN_STRING), "\\\"\\\\\\077\\\\x09\\303\\251");
    char very_long[5000] = "";
    memset(very_long, '\1', sizeof very_long - 1);
    char *escaped = escape(very_long, IN_COMMENT);
    CU_ASSERT(strlen(escaped) < 4095);
    free(escaped);
}

static void a_stem_becomes_a_name_that_is_not_reserved(void)
{
    assert_made(name_from_path("a.b/sdbm.txt"), "sdbm");
    assert_made(name_from_path("2.txt"), "lanes_2");
    assert_made(name_from_path("my round (a-b).txt"), "my_round_a_b");
    assert_made(name_from_path("__A__b_.c.txt"), "A_b_c");
    assert_made(name_from_path(".hidden"), "hidden");
    assert_made(name_from_path("\xC3\xA9.txt"), "lanes");
    assert_made(name_from_path("<stdin>"), "stdin");
}

SUITE(emitter, TEST(literal_code_has_a_line_for_each_word),
      TEST(the_head_shows_the_lanes_as_they_were_read), TEST(only_the_runtime_in_use_is_pasted),
      TEST(plain_code_names_what_is_used_twice_and_folds_nothing), TEST(names_stay_text),
      TEST(a_stem_becomes_a_name_that_is_not_reserved));
