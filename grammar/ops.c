/* The table of operations, and finding a word in it. */
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

#include "grammar/program.h"

const OpInfo op_table[OP_COUNT] = {
#define OP(name, log, lanes, shape, ...) [OP_##name] = {{log, lanes}, SHAPE_##shape, __VA_ARGS__},
#include "grammar/ops.def"
#undef OP
};

const char *const dialect_names[DIALECT_COUNT] = {"log", "lanes"};

/* A long log asks millions of times, so the word is padded like the table's and compared whole. */
OpKind op_find(Dialect dialect, const char *word, size_t size)
{
    char padded[SPELLING_LIMIT + 1] = "";
    if (size == 0 || size > SPELLING_LIMIT)
        return OP_NONE;
    for (size_t i = 0; i < size; i++)
        padded[i] = (char)tolower((unsigned char)word[i]);
    for (OpKind kind = OP_PUSH; kind < OP_COUNT; kind++)
        if (memcmp(op_table[kind].spelling[dialect], padded, sizeof padded) == 0)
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
