/* The first word that only one dialect has decides. After an unknown word the rest of a line may
 * be prose ("Day 1 - Signal Stack"): a number there says nothing, and a word counts only if no
 * later line decides. */
#include "grammar/dialect.h"

#include "grammar/scanner.h"
#include "parse.h"

Dialect dialect_detect(const Source *source, uint32_t tab_width, Span *evidence)
{
    Scanner scanner;
    scanner_open(&scanner, source, DIALECT_LANES, tab_width);
    Dialect dialect = DIALECT_LANES;
    bool has_guess = false, is_decided = false;
    for (uint32_t prose_line = 0; !is_decided;) {
        Op word;
        const int token = scanner_next(&word, scanner.flex);
        if (token == TOKEN_END || token == TOKEN_UTF16 || token == TOKEN_NUL)
            break;
        if (token == TOKEN_EOL)
            continue;

        const bool in_prose = word.at.line == prose_line;
        const bool in_lanes = token == TOKEN_WORD || (token != TOKEN_UNKNOWN && !in_prose);
        const bool in_log =
            op_find(DIALECT_LOG, source->text + word.at.offset, word.at.size) != OP_NONE;
        if (!in_log && !in_lanes)
            prose_line = word.at.line;
        if (in_log != in_lanes && !(in_prose && has_guess)) {
            dialect = in_log ? DIALECT_LOG : DIALECT_LANES;
            *evidence = word.at;
            has_guess = true;
            is_decided = !in_prose;
        }
    }
    scanner_close(&scanner);
    return dialect;
}
