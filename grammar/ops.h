/* The operations of both dialects, and the one table that describes them. */
#ifndef OPS_H
#define OPS_H

#include <stdbool.h>
#include <stdint.h>

#include "grammar/source.h"

typedef enum { DIALECT_LOG, DIALECT_LANES, DIALECT_COUNT } Dialect;

typedef enum {
    OP_NONE, /* not a word of the dialect */
    OP_PUSH,
    OP_POP,
    OP_DUP,
    OP_DUP2,
    OP_DUP3,
    OP_ROL,
    OP_DOWN,
    OP_UP,
    OP_INC,
    OP_DEC,
    OP_NOT,
    OP_ADD,
    OP_SUB,
    OP_MUL,
    OP_MOD,
    OP_AND,
    OP_OR,
    OP_XOR,
    OP_SHL,
    OP_SHR,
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

enum { SPELLING_LIMIT = 7 };

typedef struct {
    char spelling[DIALECT_COUNT][SPELLING_LIMIT + 1]; /* empty where a dialect lacks the word */
    const char *symbol;                               /* the operator in C */
    Shape shape;
    uint32_t needs; /* values on its lane; a roll needs its number instead */
    int32_t growth; /* of its lane's depth */
    bool commutes;
} OpInfo;

typedef struct {
    OpKind kind;
    uint32_t value; /* the number of a push or a roll */
    uint32_t lane;  /* 0 in a log */
    bool is_hex;    /* the number was written in hexadecimal */
    Span at;
} Op;

extern const OpInfo op_table[OP_COUNT];
extern const char *const dialect_names[DIALECT_COUNT];

/* The operation that the dialect spells so, in any letter case, or OP_NONE. */
OpKind op_find(Dialect dialect, const char *word, size_t size);

static inline bool op_takes_number(OpKind kind)
{
    return op_table[kind].shape == SHAPE_PUSH || op_table[kind].shape == SHAPE_ROLL;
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
    return op->kind == OP_DOWN ? op->lane + 1 : op->lane - 1;
}

typedef struct {
    char text[24];
} Spelling;

/* The word in its plainest spelling: `push 10` for `PUSH  010`. */
Spelling op_spell(Dialect dialect, const Op *op);

#endif
