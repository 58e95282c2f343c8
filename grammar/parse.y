/* The grammar of both dialects. The first token, which is not in the text, picks one.
 *
 * Each mistake that a line can hold has a rule of its own. So every message speaks of the user's
 * words, a line gets no second message for the same mistake, and the parser never has to recover. */

%require "3.6"
%expect 0
%define api.pure full
%define api.token.prefix {TOKEN_}
%define api.token.raw
%define api.value.type {Op}
%param {Reader *reader}

%code requires {
#include "grammar/reader.h"
}

%code {
#include "grammar/mistakes.h"

static int yylex(Op *word, Reader *reader);
static void yyerror(Reader *reader, const char *message);
}

%token END 0        "end of file"
%token EOL          "end of line"
%token LOG          "start of a log"
%token LANES        "start of lanes"
%token RUN          "run of whole instructions"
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
    | log EOL
    | log RUN                           { read_run(reader); }
    | log WORD EOL                      { read_instruction(reader, &$2); }
    | log PREFIX NUMBER EOL             { $2.value = $3.value;
                                          $2.is_hex = $3.is_hex;
                                          read_instruction(reader, &$2); }
    | log mistaken_instruction EOL
    ;

mistaken_instruction
    : UNKNOWN rest                      { mistake_unknown(reader, &$1, true); }
    | numeral rest                      { mistake_bare_number(reader, &$1); }
    | WORD any rest                     { mistake_extra(reader, &$1, &$2); }
    | PREFIX                            { mistake_no_number(reader, &$1, NULL); }
    | PREFIX name rest                  { mistake_no_number(reader, &$1, &$2); }
    | PREFIX OUT_OF_RANGE               { mistake_range(reader, &$2);
                                          read_instruction(reader, &$1); }
    | PREFIX numeral any rest           { mistake_extra(reader, &$1, &$3); }
    ;

lanes
    : %empty
    | lanes EOL
    | lanes lane EOL
    | lanes UNKNOWN rest EOL            { mistake_unknown(reader, &$2, true); }
    ;

lane
    : lane_word                         { read_lane(reader, &$1); }
    | lane lane_word                    { read_lane_word(reader, &$2); }
    | lane UNKNOWN                      { mistake_unknown(reader, &$2, false); }
    ;

lane_word
    : WORD
    | NUMBER
    | OUT_OF_RANGE                      { mistake_range(reader, &$1); $$ = $1; }
    ;

rest    : %empty | rest any ;
any     : name | numeral ;
name    : WORD | PREFIX | UNKNOWN ;
numeral : NUMBER | OUT_OF_RANGE ;

%%

static int yylex(Op *word, Reader *reader)
{
    if (!reader->has_started) {
        reader->has_started = true;
        *word = (Op){0};
        return reader->program->dialect == DIALECT_LOG ? TOKEN_LOG : TOKEN_LANES;
    }
    const int token = scanner_next(word, reader->scanner.flex);
    if (token == TOKEN_UTF16 || token == TOKEN_NUL)
        mistake_not_text(reader, word, token == TOKEN_UTF16);
    return reader->diag->stopped ? TOKEN_YYerror : token; /* which ends the parse in silence */
}

/* Any sequence of tokens has a rule, and none deepens the stack: this would be a fault in st2c. */
static void yyerror(Reader *reader, const char *message)
{
    fail(STATUS_FAILED, "%s: the parser failed: %s", reader->diag->source->name, message);
}
