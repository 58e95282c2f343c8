/* The grammar of both dialects. The first token, which is not in the text, picks one.
 *
 * Each mistake that a line can hold has a rule of its own. So every message speaks of the user's
 * words, a line gets no second message for the same mistake, and the parser need never recover. */

%require "3.6"
%expect 0
%define api.pure full
%define api.token.prefix {TOKEN_}
%define api.token.raw
%define api.value.type {Token}
%param {Reader *reader}
%initial-action { (void)yynerrs; /* which newer compilers would call unused */ }

%code requires {
#include "grammar/reader.h"
}

%code {
static int yylex(Token *token, Reader *reader);
static void yyerror(Reader *reader, const char *message);
}

%token END 0        "end of file"
%token LOG          "start of a log"
%token LANES        "start of lanes"
%token LINE_END     "line end"
%token COMMENT      "comment, with its line end"
%token WORD         "word"
%token PREFIX       "word that takes a number"
%token NUMBER       "number"
%token OUT_OF_RANGE "number out of range"
%token UNKNOWN      "unknown word"
%token UTF16        "UTF-16 mark"
%token NUL          "NUL byte"

%%

program
    : LOG log
    | LANES lanes
    ;

log
    : %empty
    | log end
    | log instruction end
    | log mistaken_instruction end
    ;

instruction
    : WORD                      { read_instruction(reader, &$1, NULL); }
    | PREFIX NUMBER             { read_instruction(reader, &$1, &$2); }
    ;

mistaken_instruction
    : UNKNOWN rest              { mistake_unknown_line(reader, &$1, &$2); }
    | numeral rest              { mistake_bare_number(reader, &$1); }
    | WORD any rest             { mistake_extra(reader, &$1, &$1, &$2); }
    | PREFIX                    { mistake_no_number(reader, &$1, NULL); }
    | PREFIX name rest          { mistake_no_number(reader, &$1, &$2); }
    | PREFIX OUT_OF_RANGE       { mistake_range(reader, &$2); read_instruction(reader, &$1, NULL); }
    | PREFIX numeral any rest   { mistake_extra(reader, &$1, &$2, &$3); }
    ;

lanes
    : %empty
    | lanes LINE_END            { reader->follows_blank = true; }
    | lanes COMMENT
    | lanes lane end
    | lanes UNKNOWN rest end    { mistake_unknown_line(reader, &$2, &$3); }
    ;

lane
    : lane_word                 { read_lane(reader); read_lane_word(reader, &$1); }
    | lane lane_word            { read_lane_word(reader, &$2); }
    | lane UNKNOWN              { mistake_unknown(reader, &$2); }
    ;

lane_word
    : WORD
    | NUMBER
    | OUT_OF_RANGE              { mistake_range(reader, &$1); $$ = $1; }
    ;

/* Its value is the last word in it that the dialect has. */
rest
    : %empty                    { $$ = (Token){0}; }
    | rest known                { $$ = $2; }
    | rest UNKNOWN
    | rest numeral
    ;

end     : LINE_END | COMMENT ;
any     : name | numeral ;
name    : known | UNKNOWN ;
known   : WORD | PREFIX ;
numeral : NUMBER | OUT_OF_RANGE ;

%%

static int yylex(Token *token, Reader *reader)
{
    if (!reader->has_started) {
        reader->has_started = true;
        return reader->program.dialect == DIALECT_LOG ? TOKEN_LOG : TOKEN_LANES;
    }
    const int kind = scanner_next(token, reader->scanner.flex);
    if (kind == TOKEN_UTF16 || kind == TOKEN_NUL)
        mistake_not_text(reader, token, kind == TOKEN_UTF16);
    return reader->diag->stopped ? TOKEN_YYerror : kind; /* which ends the parse in silence */
}

/* Any sequence of tokens has a rule, and none deepens the stack: this would be a fault in st2c. */
static void yyerror(Reader *reader, const char *message)
{
    fail(STATUS_FAILED, "%s: the parser failed: %s", reader->diag->source->name, message);
}
