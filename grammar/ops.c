#include "grammar/ops.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* clang-format off */
const OpInfo op_table[OP_COUNT] = {
    /*            log     lanes   shape      needs growth symbol commutes */
    [OP_PUSH] = {{"push", ""},    SHAPE_PUSH,    0, +1,   NULL,  false},
    [OP_POP]  = {{"pop",  ""},    SHAPE_DROP,    1, -1,   NULL,  false},
    [OP_DUP]  = {{"dup",  "dup"}, SHAPE_COPY,    1, +1,   NULL,  false},
    [OP_DUP2] = {{"dup2", ""},    SHAPE_COPY,    2, +2,   NULL,  false},
    [OP_DUP3] = {{"dup3", ""},    SHAPE_COPY,    3, +3,   NULL,  false},
    [OP_ROL]  = {{"rol",  ""},    SHAPE_ROLL,    0,  0,   NULL,  false},
    [OP_DOWN] = {{"",     "v"},   SHAPE_MOVE,    1, -1,   NULL,  false},
    [OP_UP]   = {{"",     "^"},   SHAPE_MOVE,    1, -1,   NULL,  false},
    [OP_INC]  = {{"inc",  ""},    SHAPE_UNARY,   1,  0,   "+",   false},
    [OP_DEC]  = {{"dec",  ""},    SHAPE_UNARY,   1,  0,   "-",   false},
    [OP_NOT]  = {{"not",  ""},    SHAPE_UNARY,   1,  0,   "~",   false},
    [OP_ADD]  = {{"sum",  "+"},   SHAPE_BINARY,  2, -1,   "+",   true},
    [OP_SUB]  = {{"sub",  "-"},   SHAPE_BINARY,  2, -1,   "-",   false},
    [OP_MUL]  = {{"",     "*"},   SHAPE_BINARY,  2, -1,   "*",   true},
    [OP_MOD]  = {{"",     "%"},   SHAPE_BINARY,  2, -1,   "%",   false},
    [OP_AND]  = {{"and",  ""},    SHAPE_BINARY,  2, -1,   "&",   true},
    [OP_OR]   = {{"or",   "or"},  SHAPE_BINARY,  2, -1,   "|",   true},
    [OP_XOR]  = {{"xor",  "xor"}, SHAPE_BINARY,  2, -1,   "^",   true},
    [OP_SHL]  = {{"shl",  ""},    SHAPE_BINARY,  2, -1,   "<<",  false},
    [OP_SHR]  = {{"shr",  ""},    SHAPE_BINARY,  2, -1,   ">>",  false},
};
/* clang-format on */

const char *const dialect_names[DIALECT_COUNT] = {"log", "lanes"};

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

OpKind op_find(Dialect dialect, const char *word, size_t size)
{
    static uint64_t keys[DIALECT_COUNT][OP_COUNT];
    static bool is_packed[DIALECT_COUNT];
    if (!is_packed[dialect]) {
        for (OpKind kind = OP_PUSH; kind < OP_COUNT; kind++) {
            const char *spelling = op_table[kind].spelling[dialect];
            keys[dialect][kind] = pack(spelling, strlen(spelling));
        }
        is_packed[dialect] = true;
    }
    const uint64_t key = size <= SPELLING_LIMIT ? pack(word, size) : 0;
    for (OpKind kind = OP_NONE; kind < OP_COUNT; kind++)
        if (keys[dialect][kind] == key)
            return kind;
    return OP_NONE;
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
