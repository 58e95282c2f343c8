/* The constants of the path for long input of a round that is linear over xor:
 * templates/shared/fold.c. */
#include <inttypes.h>

#include "gen/emit/code.h"

Text fold_functions(const Plan *plan)
{
    const Matrix *round = &plan->analysis->matrix;
    const Matrix empty_block = matrix_repeat(round, FOLD_BYTES);
    const Distances distances = distances_find(round);
    Text skipped = {0}, earlier = {0};
    tables_list(&skipped, empty_block.columns, 32);
    for (uint32_t i = 0; i < distances.count; i++)
        text_print(&earlier, "            sum ^= window[i + %d - %" PRIu32 "];\n", FOLD_BYTES,
                   distances.bytes[i]);
    Scope scope = {0};
    bind_text(&scope, "name", "%s", plan->prefix);
    bind_lines(&scope, "skipped", skipped);
    bind_lines(&scope, "earlier_bytes", earlier);
    bind_text(&scope, "empty", "0x%08" PRIx32 "u", empty_block.columns[COLUMN_CONSTANT]);
    return template_fill(template_find("shared/fold.c"), scope);
}
