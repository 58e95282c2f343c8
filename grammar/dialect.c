/* The first word that only one dialect has decides. After an unknown word the rest of a line may
 * be prose ("Day 1 - Signal Stack"): a number there says nothing, and a word counts only if no
 * later line decides. */
#include "grammar/reader.h"
#include "parse.h"

Dialect dialect_detect(const Source *source, Span *evidence)
{
    Scanner scanner;
    scanner_open(&scanner, source, DIALECT_LANES);
    Dialect dialect = DIALECT_LANES;
    bool has_guess = false, is_decided = false;
    for (bool in_prose = false; !is_decided;) {
        Token word;
        const int token = scanner_next(&word, scanner.flex);
        if (token == TOKEN_END || token == TOKEN_UTF16 || token == TOKEN_NUL)
            break;
        if (token == TOKEN_LANES)
            continue;
        in_prose = in_prose && !token_starts_line(token);

        const bool in_lanes = word.op.kind != OP_NONE && (word.op.kind != OP_PUSH || !in_prose);
        const bool in_log =
            op_find(DIALECT_LOG, source->text + word.at.offset, word.at.size) != OP_NONE;
        if (!in_log && !in_lanes)
            in_prose = true;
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
