/* Sums up each line of a source that may not be a program, for dialect.c and paste.c. */
#include <ctype.h>
#include <string.h>

#include "grammar/reader.h"
#include "parse.h"

/* An entity such as &nbsp; or &#32;, or a tag. The # of an entity has ended the word. */
static bool holds_html(const char *word, uint32_t size)
{
    for (const char *next = word; next < word + size; next++) {
        const size_t letters = *next == '&' ? strspn(next + 1, LETTERS) : 0;
        if (*next == '&' && next[letters + 1] == (letters > 0 ? ';' : '#'))
            return true;
        if (*next == '<' && (isalpha((unsigned char)next[1]) || next[1] == '/' || next[1] == '!'))
            return true;
    }
    return false;
}

static void add_token(Outline *line, const Token *token, const char *text)
{
    const bool is_number = token->op.kind == OP_PUSH, in_lanes = token->op.kind != OP_NONE;
    const bool in_log = op_find(DIALECT_LOG, text, token->at.size) != OP_NONE;
    if (line->tokens < COUNT_OF(line->start))
        line->start[line->tokens] = token->at;
    line->tokens++;
    line->numbers += is_number;
    if (!in_log && !in_lanes) {
        line->unknown++;
        line->prose += isalpha((unsigned char)*text) || (unsigned char)*text >= 0xC3;
        if (line->html.size == 0 && holds_html(text, token->at.size))
            line->html = token->at;
    }
    Evidence *evidence = is_number ? &line->number : &line->word;
    if (in_log != in_lanes && evidence->at.size == 0)
        *evidence = (Evidence){in_log ? DIALECT_LOG : DIALECT_LANES, token->at};
}

bool outline_next(Scanner *scanner, Outline *line)
{
    *line = (Outline){0};
    for (;;) {
        Token token;
        const int kind = scanner_next(&token, scanner->flex);
        if (kind == TOKEN_END || kind == TOKEN_UTF16 || kind == TOKEN_NUL)
            return false;
        if (kind != TOKEN_LINE_END && kind != TOKEN_COMMENT)
            add_token(line, &token, scanner->source->text + token.at.offset);
        else if (line->tokens > 0)
            return true;
    }
}
