/* Operations, a checked program, and the way to one from text: all that gen/ needs of grammar/. */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "grammar/support/source.h"

/* ops.c */

typedef enum { DIALECT_LOG, DIALECT_LANES, DIALECT_COUNT } Dialect;

typedef enum {
    OP_NONE, /* not a word of the dialect */
#define OP(name, ...) OP_##name,
#include "grammar/ops.def"
#undef OP
    OP_COUNT
} OpKind;

/* Later stages treat all the operations of one shape alike. */
typedef enum {
    SHAPE_PUSH,
    SHAPE_DROP,
    SHAPE_COPY,
    SHAPE_ROLL,
    SHAPE_MOVE,
    SHAPE_UNARY,
    SHAPE_BINARY
} Shape;

/* How tightly a C operator binds. Nobody remembers the order of those below +, so they are one. */
typedef enum { LOOSE, ADDITIVE, MULTIPLICATIVE, PRIMARY } Precedence;

/* What the operand B is, and so for which values C leaves the operator undefined. */
typedef enum {
    B_ANY,
    B_COUNT,   /* of bits, taken modulo 32 */
    B_DIVISOR, /* zero is a fault; the helper also takes the fault and a place */
} OperandKind;

enum { SPELLING_LIMIT = 7 };

typedef struct {
    char spelling[DIALECT_COUNT][SPELLING_LIMIT + 1]; /* empty where a dialect lacks the word */
    Shape shape;
    uint32_t needs; /* values on its lane; 0 for a roll that takes a number, and needs that many */
    int32_t growth; /* of its lane's depth */

    const char *symbol; /* a C operator that gives a uint32_t, and so has a form such as += */
    Precedence precedence;
    OperandKind b;
    const char *helper;        /* the runtime's function, for where no operator will do */
    const char *part_helper;   /* one that is not inlined, for long code; optional */
    const char *vector_helper; /* one with no branch and no fault, for vector loops; optional */
    const char *large_helper;  /* one for vector loops and a constant B from 2^31 on; optional */
    OpKind with_one;           /* it is this binary operation with a B of 1 */
    bool commutes;             /* and is associative */
    bool is_bitwise;           /* its operands are best read in hexadecimal */
} OpInfo;

/* One word of a program. It has 8 bytes, and no place, since a log may have tens of millions. */
typedef struct {
    OpKind kind : 8;
    uint32_t is_hex : 1; /* the number was written in hexadecimal */
    uint32_t lane : 23;  /* 0 in a log */
    uint32_t value;      /* the number of a push or a roll */
} Op;

extern const OpInfo op_table[OP_COUNT];
extern const char *const dialect_names[DIALECT_COUNT];

/* The operation that the dialect spells so, in any letter case, or OP_NONE. */
OpKind op_find(Dialect dialect, const char *word, size_t size);

static inline bool op_takes_number(OpKind kind)
{
    const OpInfo *info = &op_table[kind];
    return info->shape == SHAPE_PUSH || (info->shape == SHAPE_ROLL && info->needs == 0);
}

static inline bool op_is_move(const Op *op)
{
    return op_table[op->kind].shape == SHAPE_MOVE;
}

static inline uint32_t op_needs(const Op *op)
{
    return op->kind == OP_ROL ? op->value : op_table[op->kind].needs;
}

/* The depth of the operation's own lane after it. */
static inline uint32_t op_depth_after(const Op *op, uint32_t depth)
{
    return depth + (uint32_t)op_table[op->kind].growth;
}

/* The lane that receives a move's value. */
static inline uint32_t op_target(const Op *op)
{
    const uint32_t lane = op->lane;
    return op->kind == OP_DOWN ? lane + 1 : lane - 1;
}

typedef struct {
    char text[24];
} Spelling;

/* The word in its plainest spelling: `push 10` for `PUSH  010`. */
Spelling op_spell(Dialect dialect, const Op *op);

/* reader.c */

enum {
    LOG_DEPTH_LIMIT = 1 << 24,
    LANES_WORD_LIMIT = 100000,
    LANES_INPUTS = 2, /* lane 0 starts with the hash and the byte */
};

/* In which of its columns a word of lanes acts, and which lane goes first within a column. */
typedef enum { CLOCK_START, CLOCK_END, CLOCK_COUNT } Clock;
typedef enum { TIES_TOP, TIES_BOTTOM, TIES_COUNT } Ties;

/* How a source is to be read. */
typedef struct {
    bool has_dialect; /* if not, the text decides */
    Dialect dialect;
    Clock clock;
    Ties ties;
} Reading;

typedef struct {
    uint32_t size;  /* the most values that it ever holds */
    uint32_t depth; /* the values that it holds after the operations checked so far */
} Lane;

/* No operation lacks a value or a lane to move it to. A round ends with a value on lane 0. */
typedef struct {
    const Source *source;
    Dialect dialect;
    Clock clock;
    Ties ties;
    Op *ops; /* in the order of execution */
    size_t count;
    Place *places; /* of each operation of lanes; a log keeps none */
    Lane *lanes;   /* a log has one */
    uint32_t lane_count;
} Program;

/* Parses and checks diag->source. If diag->errors is then above 0, the program is refused, and
 * only fit to be freed. */
Program program_check(const Reading *reading, Diag *diag);

/* The line and column of each operation. */
Place *program_places(const Program *program);

void program_free(Program *program);

#endif
