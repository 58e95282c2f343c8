#include "gen/linear.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    bool is_linear;
    uint32_t a, b, c;
} Form;

static Form combined(Form x, uint32_t times_x, Form y, uint32_t times_y)
{
    return (Form){x.is_linear && y.is_linear, x.a * times_x + y.a * times_y,
                  x.b * times_x + y.b * times_y, x.c * times_x + y.c * times_y};
}

/* The optimiser writes a constant factor on the left. */
static Form form_of(const Node *node, const Form *forms)
{
    if (node->kind != NODE_OPERATION)
        return (Form){true, node->kind == NODE_HASH, node->kind == NODE_BYTE, node->value};
    const Form x = forms[node->operands[0]], y = forms[node->operands[1]];
    if (node->op == OP_ADD || node->op == OP_SUB)
        return combined(x, 1, y, node->op == OP_ADD ? 1 : UINT32_MAX);
    if (node->op == OP_MUL && x.a == 0 && x.b == 0)
        return combined(x, 0, y, x.c);
    return (Form){.is_linear = false};
}

bool linear_block(const Graph *round, Block *block)
{
    Form *forms = allocate(round->count, sizeof(Form));
    for (NodeId id = 0; id < round->count; id++)
        forms[id] = form_of(&round->nodes[id], forms);
    const Form form = forms[round->result];
    free(forms);

    *block = (Block){.hash_factor = 1};
    for (uint32_t i = BLOCK_BYTES; i-- > 0;) {
        block->byte_factors[i] = form.b * block->hash_factor;
        block->constant += form.c * block->hash_factor;
        block->hash_factor *= form.a;
    }
    return form.is_linear && form.a != 0 && form.b != 0 && !graph_can_fault(round);
}

static int32_t signed_low_half(uint32_t value)
{
    return (int32_t)((value + 0x8000) & 0xFFFF) - 0x8000;
}

void linear_write_halves(FILE *out, const Block *block, Half half)
{
    enum { ROW = 11 };
    for (uint32_t i = 0; i < BLOCK_BYTES; i++) {
        const uint32_t factor = block->byte_factors[i];
        const int32_t low = signed_low_half(factor);
        const int32_t high = signed_low_half((factor - (uint32_t)low) >> 16);
        fprintf(out, "%s%6" PRId32 ",%s", i % ROW == 0 ? "        " : " ",
                half == HALF_LOW ? low : high,
                i % ROW == ROW - 1 || i == BLOCK_BYTES - 1 ? "\n" : "");
    }
}
