/* The grammar of both dialects. The first token, which is not in the text, picks one. A line is
 * one token whose name starts with FIRST_, and all that follow it up to the next.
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

%code provides {
static inline bool token_starts_line(int token)
{
    return token >= TOKEN_FIRST_WORD && token <= TOKEN_FIRST_UNKNOWN;
}
}

%code {
static inline int yylex(Token *token, Reader *reader);
static void yyerror(Reader *reader, const char *message);

/* A log runs in the order of its text, so each instruction is checked as soon as it is read. */
static inline void read_instruction(Reader *reader, const Token *instruction)
{
    Program *program = &reader->program;
    if (program->count == reader->op_capacity)
        program->ops = grow(program->ops, program->count, &reader->op_capacity, sizeof(Op));
    program->ops[program->count++] = instruction->op;
    check_word(reader, instruction, 0);
}
}

%token END 0              "end of file"
%token LOG                "start of a log"
%token LANES              "start of lanes"
%token FIRST_WORD         "word that starts a line"
%token FIRST_PREFIX       "word that starts a line and takes a number"
%token FIRST_NUMBER       "number that starts a line"
%token FIRST_OUT_OF_RANGE "number out of range that starts a line"
%token FIRST_UNKNOWN      "unknown word that starts a line"
%token WORD               "word"
%token NUMBER             "number"
%token OUT_OF_RANGE       "number out of range"
%token UNKNOWN            "unknown word"
%token UTF16              "UTF-16 mark"
%token NUL                "NUL byte"

%%

program
    : LOG log
    | LANES lanes
    ;

log
    : %empty
    | log FIRST_WORD                    { read_instruction(reader, &$2); }
    | log FIRST_PREFIX NUMBER           { $3.op.kind = $2.op.kind;
                                          read_instruction(reader, &(Token){$3.op, $2.at}); }
    | log mistaken_instruction
    ;

mistaken_instruction
    : FIRST_UNKNOWN rest                { mistake_unknown_line(reader, &$1, &$2); }
    | first_numeral rest                { mistake_bare_number(reader, &$1); }
    | FIRST_WORD any rest               { mistake_extra(reader, &$1, &$2); }
    | FIRST_PREFIX                      { mistake_no_number(reader, &$1, NULL); }
    | FIRST_PREFIX name rest            { mistake_no_number(reader, &$1, &$2); }
    | FIRST_PREFIX OUT_OF_RANGE         { mistake_range(reader, &$2);
                                          read_instruction(reader, &$1); }
    | FIRST_PREFIX numeral any rest     { mistake_extra(reader, &$1, &$3); }
    ;

lanes
    : %empty
    | lanes lane
    | lanes FIRST_UNKNOWN rest          { mistake_unknown_line(reader, &$2, &$3); }
    ;

lane
    : FIRST_WORD                        { read_lane(reader, &$1); }
    | FIRST_NUMBER                      { read_lane(reader, &$1); }
    | FIRST_OUT_OF_RANGE                { mistake_range(reader, &$1);
                                          read_lane(reader, &$1); }
    | lane WORD                         { read_lane_word(reader, &$2); }
    | lane NUMBER                       { read_lane_word(reader, &$2); }
    | lane OUT_OF_RANGE                 { mistake_range(reader, &$2);
                                          read_lane_word(reader, &$2); }
    | lane UNKNOWN                      { mistake_unknown(reader, &$2); }
    ;

rest
    : %empty                            { $$ = (Token){0}; }
    | rest WORD                         { $$ = $2; }
    | rest UNKNOWN
    | rest numeral
    ;

any           : name | numeral ;
name          : WORD | UNKNOWN ;
numeral       : NUMBER | OUT_OF_RANGE ;
first_numeral : FIRST_NUMBER | FIRST_OUT_OF_RANGE ;

%%

static inline int yylex(Token *token, Reader *reader)
{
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
