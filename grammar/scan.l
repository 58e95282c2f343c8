/* The scanner: every way in which a file may be saved is a rule here, and nothing is decoded.
 * A token knows only its offset; source_locate turns that into a line and a column.
 *
 * A line end is no token. Instead the first word of a line has other kinds of token than the rest,
 * which spares flex and bison a step on each line of a long log. */

%option reentrant 8bit full nodefault never-interactive noyywrap noinput nounput warn
%option noyyalloc noyyrealloc noyyfree
%option extra-type="Scanner *"

%top{
#include "grammar/reader.h"
#include "parse.h"
}

%{
#define YY_DECL int scanner_next(Token *token, yyscan_t yyscanner)

/* flex ends each match with a NUL, in the source that diagnostics quote. Put the byte back. */
#define YY_USER_ACTION yytext[yyleng] = yyg->yy_hold_char;

/* Leaves the end of the match to be scanned again. */
#define GIVE_BACK(count) do { yyless(yyleng - (count)); YY_USER_ACTION } while (0)

#define MATCH yyextra, pass_gap(yyextra, yytext, yytext + yyleng)

/* Returns what follows the blanks and line ends with which a match starts. */
static inline Span pass_gap(Scanner *scanner, const char *text, const char *end)
{
    for (; *text == '\n' || *text == ' ' || *text == '\r' || *text == '\t' || *text == '\f'; text++)
        if (*text == '\n' || *text == '\r')
            scanner->in_line = false;
    return (Span){(uint32_t)(text - scanner->source->text), (uint32_t)(end - text)};
}

static inline int by_position(Scanner *scanner, int first, int later)
{
    const bool is_later = scanner->in_line;
    scanner->in_line = true;
    return is_later ? later : first;
}

static inline int take_number(Token *token, Scanner *scanner, Span at)
{
    const char *text = scanner->source->text + at.offset;
    uint32_t value = 0;
    const bool fits = number_parse(text, at.size, &value);
    *token = (Token){{OP_PUSH, number_is_hex(text, at.size), 0, value}, at};
    return fits ? by_position(scanner, TOKEN_FIRST_NUMBER, TOKEN_NUMBER)
                : by_position(scanner, TOKEN_FIRST_OUT_OF_RANGE, TOKEN_OUT_OF_RANGE);
}

static COLD Memo look_up(Dialect dialect, uint64_t key, const char *text, uint32_t size)
{
    const OpKind kind = op_find(dialect, text, size);
    if (kind == OP_NONE)
        return (Memo){key, {0}, TOKEN_FIRST_UNKNOWN, TOKEN_UNKNOWN};
    const int first = op_takes_number(kind) ? TOKEN_FIRST_PREFIX : TOKEN_FIRST_WORD;
    return (Memo){key, {.kind = kind}, first, TOKEN_WORD};
}

/* Every word longer than SPELLING_LIMIT is unknown, so a word's last 8 bytes will do as its key. */
static inline int take_word(Token *token, Scanner *scanner, Span at)
{
    const char *text = scanner->source->text + at.offset;
    uint64_t key = 0;
    for (uint32_t i = 0; i < at.size; i++)
        key = key << 8 | (uint8_t)text[i];
    Memo *memo = &scanner->memos[key * UINT64_C(0x9E3779B97F4A7C15) >> 56];
    if (memo->key != key)
        *memo = look_up(scanner->dialect, key, text, at.size);
    *token = (Token){memo->op, at};
    return by_position(scanner, memo->first, memo->later);
}

static COLD int take_other(Token *token, int kind, Scanner *scanner, Span at)
{
    *token = (Token){.at = at};
    return kind;
}

static COLD int take_end_mark(Token *token, Scanner *scanner, Span at)
{
    *token = (Token){.at = {at.offset, 1}};
    if (at.offset + at.size == scanner->source->size)
        return TOKEN_END;
    return by_position(scanner, TOKEN_FIRST_UNKNOWN, TOKEN_UNKNOWN);
}
%}

%x START MARK COMMENT

GAP     [ \t\f\r\n]*
NUMBER  "-"?([0-9]+|0[xX][0-9a-fA-F]+)

/* No pattern runs on past a NUL, at each of which flex would scan the match again. */
WORD    ([^ \t\f\r\n#\0\x1A\xC2]|\xC2[\x80-\x9F\xA1-\xBF])+

%%

<START>{
.|\n                { GIVE_BACK(1); BEGIN(MARK); return yyextra->start; }
<<EOF>>             { BEGIN(INITIAL); return yyextra->start; }
}

<MARK>{
\xEF\xBB\xBF        { BEGIN(INITIAL); }
\xFF\xFE|\xFE\xFF   { return take_other(token, TOKEN_UTF16, MATCH); }
\xEF\xBB|.|\n       { BEGIN(INITIAL); GIVE_BACK(yyleng); }
}

<COMMENT>{
[^\r\n\0]+|\0       { }
\r|\n               { BEGIN(INITIAL); GIVE_BACK(1); }
}

[ \t\f\r\n]+|{GAP}\xC2\xA0 { pass_gap(yyextra, yytext, yytext + yyleng); }
"#"                 { BEGIN(COMMENT); yyextra->remarks += !yyextra->in_line; }
{GAP}{NUMBER}       { return take_number(token, MATCH); }
{GAP}({WORD}|\xC2)  { return take_word(token, MATCH); }
{GAP}{WORD}?\0      { return take_other(token, TOKEN_NUL, MATCH); }

    /* Ctrl-Z once marked the end of a file, and some tools still append it. */
{GAP}\x1A[\x1A \t\f\r\n]* { return take_end_mark(token, MATCH); }

    /* With a rule for each false start of a no-break space, flex runs without backing up. */
{GAP}{NUMBER}\xC2   { GIVE_BACK(1); return take_number(token, MATCH); }
{GAP}{WORD}\xC2     { GIVE_BACK(1); return take_word(token, MATCH); }

<<EOF>>             { return TOKEN_END; }

%%

void scanner_open(Scanner *scanner, const Source *source, Dialect dialect)
{
    const int start = dialect == DIALECT_LOG ? TOKEN_LOG : TOKEN_LANES;
    *scanner = (Scanner){.source = source, .dialect = dialect, .start = start};
    yylex_init_extra(scanner, &scanner->flex);
    yy_scan_buffer(source->text, source->size + SOURCE_PADDING, scanner->flex);
    struct yyguts_t *yyg = scanner->flex;
    BEGIN(START);
}

void scanner_close(Scanner *scanner)
{
    yylex_destroy(scanner->flex);
}

/* flex's own answer to a failed allocation is exit status 2. */
void *yyalloc(yy_size_t size, yyscan_t flex)
{
    return yyrealloc(NULL, size, flex);
}

void *yyrealloc(void *memory, yy_size_t size, yyscan_t flex)
{
    (void)flex;
    return reallocate(memory, size, 1);
}

void yyfree(void *memory, yyscan_t flex)
{
    (void)flex;
    free(memory);
}
