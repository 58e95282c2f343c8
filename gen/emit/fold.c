/* The constants with which a round that is linear over xor takes many bytes at once:
 * templates/shared/slices.c and fold.c. */
#include <inttypes.h>

#include "gen/emit/code.h"

/* The table of what a byte adds, by the columns of its eight bits. */
static void list_table(Text *out, const uint32_t *columns)
{
    for (uint32_t bit = 0; bit < 8; bit++)
        text_print(out, "%s0x%08" PRIx32 "u%s",
                   bit == 0   ? "        {ST2C_TABLE("
                   : bit == 4 ? ",\n                    "
                              : ", ",
                   columns[bit], bit == 7 ? ")},\n" : "");
}

/* What `count` zero bytes make of the hash: a table for each of its bytes, and a constant. */
static void bind_zeros(Scope *scope, const char *tables, const char *constant, const Matrix *round,
                       uint32_t count)
{
    const Matrix all = matrix_repeat(round, count);
    Text text = {0};
    for (uint32_t bit = 0; bit < 32; bit += 8)
        list_table(&text, all.columns + bit);
    bind_lines(scope, tables, text);
    bind_text(scope, constant, "0x%08" PRIx32 "u", all.columns[COLUMN_CONSTANT]);
}

static Text list_byte_tables(const Matrix *round)
{
    Text text = {0};
    for (uint32_t i = 0; i < CHUNK_BYTES; i++) {
        const Matrix later = matrix_repeat(round, CHUNK_BYTES - 1 - i);
        uint32_t columns[8];
        for (uint32_t bit = 0; bit < 8; bit++)
            columns[bit] = matrix_pick(later.columns, round->columns[COLUMN_BYTE + bit]);
        list_table(&text, columns);
    }
    return text;
}

static Text list_moves(const Matrix *round)
{
    const Distances distances = distances_find(round);
    Text text = {0};
    for (uint32_t distance = 1; distance <= FOLD_BYTES; distance++)
        if (distances.holds[distance])
            text_print(&text, "    byte ^= place[-%" PRIu32 "];\n", distance);
    return text;
}

Text fold_functions(const Plan *plan)
{
    const Matrix *round = &plan->analysis->matrix;
    Scope scope = {0};
    bind_text(&scope, "name", "%s", plan->prefix);
    bind_lines(&scope, "byte_tables", list_byte_tables(round));
    bind_zeros(&scope, "slice_tables", "slice", round, CHUNK_BYTES);
    bind_zeros(&scope, "block_tables", "block", round, FOLD_BYTES);
    bind_text(&scope, "size", "%d", FOLD_BYTES);
    bind_lines(&scope, "moves", list_moves(round));
    return template_fill(template_find("shared/fold.c"), scope);
}
