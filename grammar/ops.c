#include "grammar/ops.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "grammar/base.h"

/* clang-format off */
const OpInfo op_table[OP_COUNT] = {
    /*            log     lanes   symbol shape      needs growth commutes */
    [OP_PUSH] = {{"push", ""},    NULL,  SHAPE_PUSH,    0, +1,   false},
    [OP_POP]  = {{"pop",  ""},    NULL,  SHAPE_DROP,    1, -1,   false},
    [OP_DUP]  = {{"dup",  "dup"}, NULL,  SHAPE_COPY,    1, +1,   false},
    [OP_DUP2] = {{"dup2", ""},    NULL,  SHAPE_COPY,    2, +2,   false},
    [OP_DUP3] = {{"dup3", ""},    NULL,  SHAPE_COPY,    3, +3,   false},
    [OP_ROL]  = {{"rol",  ""},    NULL,  SHAPE_ROLL,    0,  0,   false},
    [OP_DOWN] = {{"",     "v"},   NULL,  SHAPE_MOVE,    1, -1,   false},
    [OP_UP]   = {{"",     "^"},   NULL,  SHAPE_MOVE,    1, -1,   false},
    [OP_INC]  = {{"inc",  ""},    "+",   SHAPE_UNARY,   1,  0,   false},
    [OP_DEC]  = {{"dec",  ""},    "-",   SHAPE_UNARY,   1,  0,   false},
    [OP_NOT]  = {{"not",  ""},    "~",   SHAPE_UNARY,   1,  0,   false},
    [OP_ADD]  = {{"sum",  "+"},   "+",   SHAPE_BINARY,  2, -1,   true},
    [OP_SUB]  = {{"sub",  "-"},   "-",   SHAPE_BINARY,  2, -1,   false},
    [OP_MUL]  = {{"",     "*"},   "*",   SHAPE_BINARY,  2, -1,   true},
    [OP_MOD]  = {{"",     "%"},   "%",   SHAPE_BINARY,  2, -1,   false},
    [OP_AND]  = {{"and",  ""},    "&",   SHAPE_BINARY,  2, -1,   true},
    [OP_OR]   = {{"or",   "or"},  "|",   SHAPE_BINARY,  2, -1,   true},
    [OP_XOR]  = {{"xor",  "xor"}, "^",   SHAPE_BINARY,  2, -1,   true},
    [OP_SHL]  = {{"shl",  ""},    "<<",  SHAPE_BINARY,  2, -1,   false},
    [OP_SHR]  = {{"shr",  ""},    ">>",  SHAPE_BINARY,  2, -1,   false},
};
/* clang-format on */

const char *const dialect_names[DIALECT_COUNT] = {"log", "lanes"};

enum { INDEX_SIZE = 128 };

/* A dialect's words in a hash table, which is made from op_table on first use. */
typedef struct {
    bool is_made;
    uint64_t keys[INDEX_SIZE]; /* 0 where a slot is free */
    OpKind kinds[INDEX_SIZE];
} Index;

/* A spelling as one number, in lower case, so that a look-up compares no strings. */
static uint64_t pack(const char *word, size_t size)
{
    uint64_t key = 0;
    for (size_t i = 0; i < size; i++) {
        const uint8_t letter = (uint8_t)word[i];
        key = key << 8 | (letter >= 'A' && letter <= 'Z' ? letter | 0x20u : letter);
    }
    return key;
}

static size_t slot_of(const Index *index, uint64_t key)
{
    size_t slot = (key * UINT64_C(0x9E3779B97F4A7C15) >> 32) % INDEX_SIZE;
    while (index->keys[slot] != key && index->keys[slot] != 0)
        slot = (slot + 1) % INDEX_SIZE;
    return slot;
}

static COLD void make_index(Index *index, Dialect dialect)
{
    for (OpKind kind = OP_PUSH; kind < OP_COUNT; kind++) {
        const char *spelling = op_table[kind].spelling[dialect];
        const uint64_t key = pack(spelling, strlen(spelling));
        const size_t slot = slot_of(index, key);
        index->keys[slot] = key;
        index->kinds[slot] = key != 0 ? kind : OP_NONE;
    }
    index->is_made = true;
}

OpKind op_find(Dialect dialect, const char *word, size_t size)
{
    static Index indexes[DIALECT_COUNT];
    Index *index = &indexes[dialect];
    if (!index->is_made)
        make_index(index, dialect);
    return size <= SPELLING_LIMIT ? index->kinds[slot_of(index, pack(word, size))] : OP_NONE;
}

Spelling op_spell(Dialect dialect, const Op *op)
{
    Spelling spelling;
    const char *word = op_table[op->kind].spelling[dialect];
    if (op_takes_number(op->kind))
        snprintf(spelling.text, sizeof spelling.text,
                 op->is_hex ? "%s%s0x%" PRIx32 : "%s%s%" PRIu32, word, *word ? " " : "", op->value);
    else
        snprintf(spelling.text, sizeof spelling.text, "%s", word);
    return spelling;
}
