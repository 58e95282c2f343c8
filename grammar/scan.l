/* The scanner: every way in which a file may be saved is a rule here, and nothing is decoded. */

%option reentrant 8bit full nodefault never-interactive noyywrap noinput nounput warn
%option noyyalloc noyyrealloc noyyfree
%option extra-type="Scanner *"

%top{
#include "grammar/base.h"
#include "grammar/number.h"
#include "grammar/scanner.h"
#include "parse.h"
}

%{
#define YY_DECL int scanner_next(Op *word, yyscan_t yyscanner)

/* flex ends each match with a NUL, in the source that diagnostics quote. Put the byte back. */
#define YY_USER_ACTION yytext[yyleng] = yyg->yy_hold_char;

#define MATCH yyextra, yytext, (uint32_t)yyleng

#define END_RUN()                  \
    do {                           \
        BEGIN(INITIAL);            \
        yyless(0);                 \
        if (yyextra->run_size > 0) \
            return TOKEN_RUN;      \
    } while (0)

static void pass_tab(Scanner *scanner, const char *text, uint32_t size);
static int take_line_end(Scanner *scanner, const char *text, uint32_t size);
static int take_number(Op *word, Scanner *scanner, const char *text, uint32_t size);
static int take_word(Op *word, Scanner *scanner, const char *text, uint32_t size);
static bool add_to_run(Scanner *scanner, const char *text, uint32_t size);
static void take(Op *word, Scanner *scanner, const char *text, uint32_t size);
%}

%x FIRST LOG_LINE COMMENT

EOL     \r\r\n|\r\n|\r|\n
NBSP    \xC2\xA0
NUMBER  [0-9]+|0[xX][0-9a-fA-F]+

/* No pattern runs on past a NUL, at each of which flex would scan the match again. */
WORD    ([^ \t\r\n#\0\xC2]|\xC2[\x80-\x9F\xA1-\xBF])+|\xC2

%%

<FIRST>{
\xEF\xBB\xBF        { BEGIN(INITIAL); yyextra->origin += 3; }
\xFF\xFE|\xFE\xFF   { take(word, MATCH); return TOKEN_UTF16; }
.|\n                { BEGIN(INITIAL); yyless(0); }
}

    /* A run of a log's lines in their plainest form is one token, which spares a long log most
     * of the parser's work. Any other line, and any mistaken one, is read again word by word. */
<LOG_LINE>{
[a-z0-9 ]+\r?\n     { if (!add_to_run(MATCH)) END_RUN(); }
[a-z0-9 ]+|.|\n     { END_RUN(); }
<<EOF>>             { BEGIN(INITIAL); return yyextra->run_size > 0 ? TOKEN_RUN : TOKEN_END; }
}

" "+                { }
{NBSP}              { yyextra->origin += 1; }
\t                  { pass_tab(MATCH); }
"#"                 { BEGIN(COMMENT); yyextra->used_line = yyextra->line; }
<COMMENT>[^\r\n\0]+ { }
<COMMENT>\0         { }

"-"?{NUMBER}        { return take_number(word, MATCH); }
{WORD}              { return take_word(word, MATCH); }
{WORD}?\0           { take(word, MATCH); return TOKEN_NUL; }

<INITIAL,COMMENT>{EOL} {
    BEGIN(yyextra->dialect == DIALECT_LOG ? LOG_LINE : INITIAL);
    return take_line_end(MATCH);
}

<<EOF>> {
    return yyextra->used_line == yyextra->line ? take_line_end(MATCH) : TOKEN_END;
}

%%

static int64_t column_of(const Scanner *scanner, const char *text)
{
    return text - scanner->text - scanner->origin;
}

static void pass_tab(Scanner *scanner, const char *text, uint32_t size)
{
    const int64_t width = scanner->tab_width;
    if (width > 0)
        scanner->origin -= width - (column_of(scanner, text) - 1) % width - size;
}

static int take_line_end(Scanner *scanner, const char *text, uint32_t size)
{
    if (scanner->used_line != scanner->line)
        scanner->blank_line = scanner->line;
    scanner->line++;
    scanner->origin = text + size - scanner->text - 1;
    return TOKEN_EOL;
}

static void take(Op *word, Scanner *scanner, const char *text, uint32_t size)
{
    const int64_t column = column_of(scanner, text);
    *word = (Op){.at = {.offset = (uint32_t)(text - scanner->text),
                        .size = size,
                        .line = scanner->line,
                        .column = column < UINT32_MAX ? (uint32_t)column : UINT32_MAX}};
    scanner->used_line = scanner->line;
}

static int take_number(Op *word, Scanner *scanner, const char *text, uint32_t size)
{
    take(word, scanner, text, size);
    word->kind = OP_PUSH;
    word->is_hex = number_is_hex(text, size);
    return number_parse(text, size, &word->value) ? TOKEN_NUMBER : TOKEN_OUT_OF_RANGE;
}

static int take_word(Op *word, Scanner *scanner, const char *text, uint32_t size)
{
    take(word, scanner, text, size);
    word->kind = op_find(scanner->dialect, text, size);
    if (word->kind != OP_NONE)
        return op_takes_number(word->kind) ? TOKEN_PREFIX : TOKEN_WORD;
    for (uint32_t i = 1; i < size; i++)
        scanner->origin += (text[i] & 0xC0) == 0x80; /* the rest of a character takes no column */
    return TOKEN_UNKNOWN;
}

static bool add_to_run(Scanner *scanner, const char *text, uint32_t size)
{
    const uint32_t end = size - (text[size - 2] == '\r' ? 2 : 1);
    uint32_t length = 0, value = 0;
    while (text[length] > ' ')
        length++;
    const OpKind kind = op_find(DIALECT_LOG, text, length);
    const char *number = text + length + 1;
    if (kind == OP_NONE || op_takes_number(kind) != (length < end) ||
        (length < end && !number_parse(number, end - length - 1, &value)) ||
        scanner->run_size == RUN_LIMIT)
        return false;
    Op *op = &scanner->run[scanner->run_size++];
    take(op, scanner, text, length);
    op->kind = kind;
    op->value = value;
    op->is_hex = length < end && number_is_hex(number, end - length - 1);
    take_line_end(scanner, text, size);
    return true;
}

void scanner_open(Scanner *scanner, const Source *source, Dialect dialect, uint32_t tab_width)
{
    *scanner = (Scanner){
        .text = source->text, .dialect = dialect, .tab_width = tab_width, .line = 1, .origin = -1};
    yylex_init_extra(scanner, &scanner->flex);
    yy_scan_buffer(source->text, source->size + SOURCE_PADDING, scanner->flex);
    struct yyguts_t *yyg = scanner->flex;
    BEGIN(FIRST);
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
