/* The scanner: every way in which a file may be saved is a rule here, and nothing is decoded.
 * A token knows only its offset; source_locate turns that into a line and a column. */

%option reentrant 8bit full nodefault never-interactive noyywrap noinput nounput warn
%option noyyalloc noyyrealloc noyyfree
%option extra-type="Scanner *"

%top{
#include <limits.h>

#include "grammar/reader.h"
#include "parse.h"

/* flex scans a token again each time it reads more, so it should read as much as it has room for. */
#define YY_READ_BUF_SIZE INT_MAX
}

%{
#define YY_DECL int scanner_next(Token *token, yyscan_t yyscanner)
#define YY_INPUT(buffer, result, room) ((result) = copy_more(yyextra, buffer, room))
#define YY_USER_ACTION *token = (Token){.at = {yyextra->scanned, yyleng}}; yyextra->scanned += yyleng;

static size_t copy_more(Scanner *scanner, char *buffer, size_t room)
{
    const size_t left = scanner->source->size - scanner->copied, size = left < room ? left : room;
    memcpy(buffer, scanner->source->text + scanner->copied, size);
    scanner->copied += size;
    return size;
}

static int take_number(Token *token, const char *text)
{
    token->op = (Op){OP_PUSH, .is_hex = text[1] == 'x' || text[1] == 'X'};
    return parse_unsigned(text, &token->op.value) ? TOKEN_NUMBER : TOKEN_OUT_OF_RANGE;
}

static int take_word(Token *token, const char *text, Dialect dialect)
{
    const OpKind kind = op_find(dialect, text, token->at.size);
    token->op.kind = kind;
    return kind == OP_NONE ? TOKEN_UNKNOWN : op_takes_number(kind) ? TOKEN_PREFIX : TOKEN_WORD;
}
%}

%x TEXT COMMENT OVER

BLANK     [ \t\f]|\xC2\xA0
LINE_END  \r?\r?\n|\r
NUMBER    "-"?([0-9]+|0[xX][0-9a-fA-F]+)

/* No pattern runs on past a NUL, at each of which flex would scan the match again. */
WORD      ([^ \t\f\r\n#\0\x1A\xC2]|\xC2[\x80-\x9F\xA1-\xBF])+

%%

    /* At the start of the file: a byte-order mark, or none. */
\xEF\xBB\xBF        { BEGIN(TEXT); }
\xFF\xFE|\xFE\xFF   { return TOKEN_UTF16; }
.|\n                { BEGIN(TEXT); yyless(0); yyextra->scanned = 0; }

<TEXT>{
{BLANK}+            { }
{LINE_END}          { return TOKEN_LINE_END; }
"#"                 { BEGIN(COMMENT); }
{NUMBER}            { return take_number(token, yytext); }
{WORD}|\xC2         { return take_word(token, yytext, yyextra->dialect); }
{WORD}?\0           { return TOKEN_NUL; }

    /* Ctrl-Z once marked the end of a file, and some tools still append it. */
\x1A+               { if (token->at.offset < yyextra->trailer) return TOKEN_UNKNOWN; }
}

<COMMENT>{
[^\r\n\0]+|\0       { }
{LINE_END}          { BEGIN(TEXT); return TOKEN_COMMENT; }
}

    /* The last line needs no line end of its own. */
<INITIAL,TEXT,COMMENT><<EOF>> { BEGIN(OVER); return TOKEN_LINE_END; }
<OVER><<EOF>>       { return TOKEN_END; }
<OVER>.|\n          { }

%%

void scanner_open(Scanner *scanner, const Source *source, Dialect dialect)
{
    size_t trailer = source->size;
    while (trailer > 0 && memchr("\x1A \t\f\r\n", source->text[trailer - 1], 6))
        trailer--;
    *scanner = (Scanner){.source = source, .dialect = dialect, .trailer = trailer};
    yylex_init_extra(scanner, &scanner->flex);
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
