/* What literal code and expressions have in common: functions, their parts, and commented lines. */
#ifndef CODE_H
#define CODE_H

#include "grammar/program.h"

enum {
    WHOLE_STATEMENTS = 600, /* more than this are split into parts */
    PART_WORDS = 160,       /* of literal code */
    PART_OPERATORS = 400,   /* of expressions; gcc -O2 is quadratic within a function */
    PART_LANES = 32,        /* arrays that one part is handed, at most */
    LOCAL_VALUES = 1 << 14  /* a log's array of more than this is static */
};

/* The sections of the runtime. */
typedef enum {
    HELPER_TYPES,
    HELPER_SHL,
    HELPER_SHR,
    HELPER_MOD,
    HELPER_CALL_MOD,
    HELPER_ROL,
    HELPER_XOR_ALL,
    HELPER_AT,
    HELPER_RING_ROL,
    HELPER_INTERFERE,
    HELPER_NOINLINE,
    HELPER_PICK,
    HELPER_LARGE_MOD,
    HELPER_VECTOR_MOD,
    HELPER_COUNT
} Helper;

extern const char *const helper_names[HELPER_COUNT];

typedef struct {
    FILE *out;          /* NULL in a rehearsal, which only finds out what is `used` */
    const char *prefix; /* of the functions' names */
    bool is_round;      /* the function takes the hash and the byte; a log's takes nothing */
    bool can_fault;     /* it also takes the fault */
    bool is_hot;        /* it is inlined into vector loops, where a % by zero just gives 0 */
    bool used[HELPER_COUNT];
    bool in_part;
    uint32_t column; /* characters on the current line */
} Code;

/* A stretch of statements in a function of its own, and what that must be handed. */
typedef struct {
    uint32_t number; /* from 1 */
    uint32_t lanes[PART_LANES];
    uint32_t lane_count;
    bool has_ring, has_kept, has_fault;
} Part;

/* Only the end of the pattern may be a line end. */
void code_print(Code *code, const char *pattern, ...) PRINTF_LIKE(2, 3);

void code_number(Code *code, uint32_t value, bool is_hex);

/* The helper's name, to print. */
const char *code_use(Code *code, Helper helper);

/* The helper that an operation needs where its right operand may be any value; else HELPER_COUNT.
 */
Helper code_helper_for(const Code *code, OpKind kind);

/* Ends a call of that helper, after its two operands. */
void code_end_call(Code *code, const Op *op);

/* Ends the line with a comment, at `column` if there is room: the place, and the word if given. */
void code_end_line(Code *code, uint32_t column, const Op *origin, const char *word);

/* These write a signature and the opening brace. */
void code_open_function(Code *code, const char *suffix);
void code_open_part(Code *code, const Part *part);

void code_call_part(Code *code, const Part *part);

/* Starts the declaration of an array of this many values, up to its name. */
void code_start_array(Code *code, uint32_t size);

#endif
