/* Linear rounds, A * hash + B * byte + C, can hash a block with no step waiting for the one before:
 *
 *     after n bytes = A^n * hash + sum of (B * A^(n-1-i)) * byte[i] + C * (1 + A + ... + A^(n-1))
 *
 * A round is linear if its affine form has no terms but its inputs. templates/shared/blocks.c uses
 * the factors. */
#include <stdlib.h>

#include "gen/analysis/passes.h"

static Affine form_of_result(const Graph *round)
{
    Affine *forms = allocate(round->count, sizeof(Affine));
    for (NodeId id = 0; id < round->count; id++) {
        const Node *node = &round->nodes[id];
        if (!affine_apply(node->op, &forms[node->operands[0]], &forms[node->operands[1]],
                          &forms[id]))
            forms[id] = affine_of_node(round, id);
    }
    const Affine form = forms[round->result];
    free(forms);
    return form;
}

bool linear_find(const Graph *round, Linear *linear)
{
    const Affine form = form_of_result(round);
    *linear = (Linear){.constant = form.constant};
    for (const Term *term = form.terms; term < form.terms + form.count; term++) {
        const NodeKind kind = round->nodes[term->node].kind;
        if (kind == NODE_OPERATION)
            return false;
        *(kind == NODE_HASH ? &linear->hash_factor : &linear->byte_factor) = term->factor;
    }
    return true;
}

Linear linear_repeat(Linear round, uint32_t count)
{
    Linear all = {.hash_factor = 1};
    for (uint32_t i = 0; i < count; i++)
        all = (Linear){round.hash_factor * all.hash_factor,
                       i == 0 ? round.byte_factor : round.hash_factor * all.byte_factor,
                       round.hash_factor * all.constant + round.constant};
    return all;
}
