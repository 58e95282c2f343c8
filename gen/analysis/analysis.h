/* A program's data flow, and all that st2c can prove of it. Nothing here knows how C is written. */
#ifndef ANALYSIS_H
#define ANALYSIS_H

#include "grammar/program.h"

/* graph.c: the arithmetic without the stacks */

/* What holds for a value whatever the hash and the byte are. */
typedef struct {
    uint32_t low, high;   /* an interval; both are included */
    uint32_t zeros, ones; /* the bits that are known to be 0, and to be 1 */
} Bounds;

typedef uint32_t NodeId;

typedef enum { NODE_CONSTANT, NODE_HASH, NODE_BYTE, NODE_OPERATION } NodeKind;

typedef struct {
    NodeKind kind;
    OpKind op;          /* of an operation */
    NodeId operands[2]; /* A and B */
    uint32_t value;     /* of a constant */
    bool is_hex;        /* a constant that is best read in hexadecimal */
    bool can_fault;     /* its divisor may be zero, so it is kept even if its value is unused */
    Bounds bounds;
    const Op *origin; /* the word that it comes from, if one */
} Node;

/* Nodes stand in the order of execution, so operands come first and no pass needs recursion. */
typedef struct {
    Node *nodes;
    uint32_t count;
    size_t capacity;
    NodeId result;
} Graph;

/* For each node, how often the result and the faults depend on it directly. */
uint32_t *graph_count_uses(const Graph *graph);

uint32_t graph_count_operations(const Graph *graph);

static inline uint32_t node_arity(const Node *node)
{
    return node->kind == NODE_OPERATION ? op_table[node->op].needs : 0;
}

static inline bool node_is_live(const Node *node, uint32_t uses)
{
    return uses > 0 || node->can_fault;
}

/* bounds.c. The value with every bit below its highest set. */
uint32_t bounds_fill(uint32_t value);

/* linear.c */

/* hash_factor * hash + byte_factor * byte + constant */
typedef struct {
    uint32_t hash_factor, byte_factor, constant;
} Linear;

/* What `count` rounds make of a hash, if every byte but the first is 0. */
Linear linear_repeat(Linear round, uint32_t count);

/* matrix.c */

enum { COLUMN_BYTE = 32, COLUMN_CONSTANT = COLUMN_BYTE + 8, COLUMN_COUNT };

/* A value that is linear over xor. There is a column for each bit of the hash and of the byte, and
 * a constant one. The value is the xor of that one and of those whose bits are 1. */
typedef struct {
    uint32_t columns[COLUMN_COUNT];
} Matrix;

/* The xor of the columns whose bits are 1. */
uint32_t matrix_pick(const uint32_t *columns, uint32_t bits);

/* What `count` rounds make of a hash, if every byte is 0. */
Matrix matrix_repeat(const Matrix *round, uint32_t count);

/* The minimal polynomial of what the round does to the hash. Bit k is the factor of x^k. */
uint64_t matrix_polynomial(const Matrix *round);

/* sieve.c */

/* Whenever the round gives a target, value(hash, byte) - start(target) <= span, in 32 bits. */
typedef struct {
    Graph value, start; /* neither can fault */
    uint32_t span;
} Sieve;

/* analyse.c */

typedef enum { LEVEL_LITERAL, LEVEL_PLAIN, LEVEL_OPTIMISED, LEVEL_COUNT } Level;

typedef enum { REVERSAL_NONE, REVERSAL_BY_GRAPH, REVERSAL_BY_MATRIX } Reversal;

/* A log may be huge, so it gets only the graph of its level, and none of the rest. */
typedef struct {
    Graph plain, optimised;

    bool can_fault;
    bool *faulting; /* for each operation: it can fault. All levels share these checks. */

    Bounds bounds; /* of the result */
    bool ignores_hash, ignores_byte;

    bool is_linear, is_xor_linear, has_sieve; /* each says whether its field below holds */
    Linear linear;
    Matrix matrix;
    Sieve sieve;

    /* From the hash after a round, and its byte, to the hash before it. */
    Reversal reversal; /* which of these two holds */
    Graph inverse;
    Matrix inverse_matrix;
} Analysis;

Analysis analyse(const Program *program, Level level, bool interference);

void analysis_free(Analysis *analysis);

#endif
