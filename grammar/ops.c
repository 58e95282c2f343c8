/* The table of operations, and finding a word in it. */
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "grammar/program.h"

const OpInfo op_table[OP_COUNT] = {
#define OP(name, log, lanes, shape, ...) [OP_##name] = {{log, lanes}, SHAPE_##shape, __VA_ARGS__},
#include "grammar/ops.def"
#undef OP
};

const char *const dialect_names[DIALECT_COUNT] = {"log", "lanes"};

OpKind op_find(Dialect dialect, const char *word, size_t size)
{
    for (OpKind kind = OP_PUSH; kind < OP_COUNT; kind++) {
        const char *spelling = op_table[kind].spelling[dialect];
        if (strlen(spelling) == size && strncasecmp(spelling, word, size) == 0)
            return kind;
    }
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
