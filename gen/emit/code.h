/* The writers that emit.c calls, and the tools that they share. */
#ifndef CODE_H
#define CODE_H

#include "gen/emit/emit.h"
#include "gen/emit/template.h"

enum {
    WHOLE_STATEMENTS = 600, /* more than this are split into parts */
    PART_WORDS = 160,       /* of literal code */
    PART_OPERATORS = 400,   /* of expressions; gcc -O2 is quadratic within a function */
    PART_LANES = 32,        /* arrays that one part is handed, at most */
    LOCAL_VALUES = 1 << 14  /* a log's array of more than this is static */
};

/* helpers.c. Each gives NULL where C's operator will do. `b` is the operand B. */

/* `b` may be NULL, if nothing is known of it. */
const char *helper_for(OpKind kind, bool can_fault, const Node *b);
const char *helper_for_vector_division(OpKind kind, const Node *b);

/* code.c: functions, their parts, operations and commented lines */

/* One C function, PREFIX_SUFFIX, while it is written. */
typedef struct {
    const Plan *plan;
    const char *prefix, *suffix;
    uint32_t inputs; /* it takes nothing, the hash, or the hash and the byte */
    bool can_fault;  /* it also takes the fault */
    bool is_vector;  /* it is inlined into vector loops, where a fault just gives 0 */

    Text text;
    size_t line_start; /* of the current line, in the text */
    bool in_part;
} Code;

static inline bool code_is_round(const Code *code)
{
    return code->plan->program->dialect == DIALECT_LANES;
}

/* A stretch of statements in a function of its own, and what that must be handed. */
typedef struct {
    uint32_t number; /* from 1 */
    uint32_t lanes[PART_LANES];
    uint32_t lane_count;
    bool has_ring, has_kept, has_fault;
} Part;

/* A line that gets a comment must follow a pattern that ends in a line end. */
void code_print(Code *code, const char *pattern, ...) PRINTF_LIKE(2, 3);

void code_number(Code *code, uint32_t value, bool is_hex);

/* Like helper_for, but in the form that suits where the code now stands. */
const char *code_helper(const Code *code, OpKind kind, bool can_fault, const Node *b);

/* Ends a call of that helper, after its operands. */
void code_end_call(Code *code, bool can_fault, const Op *origin);

/* Ends the line with a comment, at `column` if there is room: the place, and the word if given. */
void code_end_line(Code *code, uint32_t column, const Op *origin, const char *word);

/* These write a signature and the opening brace. */
void code_open_function(Code *code);
void code_open_part(Code *code, const Part *part);

void code_call_part(Code *code, const Part *part);

/* Starts the declaration of an array of this many values, up to its name. */
void code_start_array(Code *code, uint32_t size);

/* expression.c */

/* How the expressions that use a node refer to it. */
typedef enum {
    STORAGE_NONE,  /* by writing it out */
    STORAGE_LOCAL, /* as t1, t2, ... */
    STORAGE_KEPT,  /* as kept[0], kept[1], ..., which all parts of a long function share */
} StorageKind;

typedef struct {
    StorageKind kind;
    uint32_t number;
} Storage;

/* A graph on its way into a function. */
typedef struct {
    Code *code;
    const Graph *graph;
    Storage *storage; /* one for each node */
} Expressions;

/* True if the operand, when written out, stands inside the brackets of a call or its own. */
bool expression_nests(const Expressions *all, const Node *node, uint32_t operand);

/* Writes the node out, whatever its storage. */
void expression_write(const Expressions *all, NodeId id);

/* Refers to the node, as its storage says. */
void expression_refer(const Expressions *all, NodeId id);

/* literal.c and statements.c: a whole function, after its parts if it is long */

Text literal_function(Code code);
Text statements_function(Code code, const Graph *graph);

/* tables.c: a step that is linear over xor, as look-ups */

/* In operations. */
uint32_t tables_cost(const Matrix *step);

/* The function PREFIX_step. */
Text tables_function(const char *prefix, const Matrix *step);

/* The same for a 16-bit target, with each entry computed. */
Text tables_computed_function(const char *prefix, const Matrix *step);

/* That suits a step with one table, and one with more if its arithmetic would be larger. */
bool tables_are_worth_computing(const Matrix *step, uint32_t arithmetic_cost);

/* blocks.c and fold.c: PREFIX_feed_long, for a round that is linear, or linear over xor */

enum { CHUNK_BYTES = 16 }; /* that it takes in one step */

Text blocks_functions(const Plan *plan);
Text fold_functions(const Plan *plan);

/* distances.c */

enum { FOLD_BYTES = 640 }; /* of a block; with fewer, five distances would often not be enough */

/* A byte of the input may be made 0, and xored into the bytes that are this far after it. */
typedef struct {
    bool holds[FOLD_BYTES + 1]; /* for each distance */
} Distances;

Distances distances_find(const Matrix *round);

/* runtime.c */

typedef uint32_t Pasted; /* the runtime's sections that a file has so far, a bit for each */

/* Adds those that the code uses, unless the file includes the runtime instead. */
void runtime_paste(Text *out, Pasted *pasted, const Request *request, const char *code);

/* banner.c and picture.c: whole lines */

Text banner_comment(const Plan *plan);
Text picture_statements(const Plan *plan);

/* escape.c: users' text inside generated files, where it must stay text */

typedef enum {
    IN_COMMENT, /* of C or Graphviz, and not last on its line */
    IN_STRING,  /* of C, which will be printed on a terminal */
    IN_LABEL,   /* of Graphviz */
} Context;

/* Very long text loses its start, since C99 promises strings of only 4,095 bytes. */
char *escape(const char *text, Context context);

/* name.c */

/* A valid name from the stem of a path. */
char *name_from_path(const char *path);

char *name_in_capitals(const char *name);

/* A header's include guard. It holds a fingerprint of the round, so that two rounds with one name
 * clash, instead of one hiding the other. */
char *name_of_guard(const Plan *plan);

#endif
