/* Writes a node of a graph as a C expression. The recursion is shallow: statements.c gives a name
 * to whatever would nest deeply. */
#include <inttypes.h>

#include "gen/emit/code.h"

static const Node *operand_of(const Expressions *all, const Node *node, uint32_t operand)
{
    return &all->graph->nodes[node->operands[operand]];
}

static const char *helper_of(const Expressions *all, const Node *node)
{
    return code_helper(all->code, node->op, node->can_fault, operand_of(all, node, 1));
}

static Precedence precedence_of(const Expressions *all, const Node *node)
{
    const bool is_operator = node->kind == NODE_OPERATION && !helper_of(all, node);
    return is_operator ? op_table[node->op].precedence : PRIMARY;
}

/* Arithmetic follows the rules from school, but a product brackets a division. Compilers warn of
 * the loose operators, so there only a chain of one goes without brackets. */
static bool needs_brackets(const Expressions *all, const Node *node, uint32_t operand)
{
    const Node *inner = operand_of(all, node, operand);
    const Precedence outside = precedence_of(all, node), inside = precedence_of(all, inner);
    if (inside == PRIMARY || helper_of(all, node))
        return false;
    if (outside == LOOSE)
        return operand > 0 || inner->op != node->op || !op_table[node->op].commutes;
    if (outside == MULTIPLICATIVE && op_table[inner->op].b == B_DIVISOR)
        return true;
    return inside < outside || (inside == outside && operand > 0);
}

bool expression_nests(const Expressions *all, const Node *node, uint32_t operand)
{
    return helper_of(all, node) || needs_brackets(all, node, operand);
}

/* Where int has 16 bits, as it may for a round in a header, 1000u * 1000u and ~5u have 16. And
 * compilers take 10u ^ 3u for a mistaken power. A cast mends both. */
static bool needs_cast(const Expressions *all, const Node *node)
{
    return (code_is_round(all->code) || node->op == OP_XOR) &&
           operand_of(all, node, 0)->kind == NODE_CONSTANT &&
           operand_of(all, node, 1)->kind == NODE_CONSTANT;
}

/* NOLINTBEGIN(misc-no-recursion) */
static void write_operand(const Expressions *all, const Node *node, uint32_t operand)
{
    const NodeId id = node->operands[operand];
    const bool bracketed =
        all->storage[id].kind == STORAGE_NONE && needs_brackets(all, node, operand);
    code_print(all->code, "%s", bracketed ? "(" : "");
    expression_refer(all, id);
    code_print(all->code, "%s", bracketed ? ")" : "");
}

static void write_call(const Expressions *all, const Node *node)
{
    code_print(all->code, "%s(", helper_of(all, node));
    for (uint32_t i = 0; i < node_arity(node); i++) {
        const Node *operand = operand_of(all, node, i);
        code_print(all->code, "%s", i > 0 ? ", " : "");
        if (i > 0 && op_table[node->op].b == B_COUNT && operand->kind == NODE_CONSTANT)
            code_print(all->code, "%" PRIu32, operand->value % 32);
        else
            write_operand(all, node, i);
    }
    code_end_call(all->code, node->can_fault, node->origin);
}

void expression_write(const Expressions *all, NodeId id)
{
    Code *code = all->code;
    const Node *node = &all->graph->nodes[id];
    if (node->kind == NODE_CONSTANT) {
        code_number(code, node->value, node->is_hex);
    } else if (node->kind != NODE_OPERATION) {
        code_print(code, "%s", node->kind == NODE_HASH ? "hash" : "byte");
    } else if (helper_of(all, node)) {
        write_call(all, node);
    } else if (node_arity(node) == 1) {
        code_print(code, "%s%s", op_table[node->op].symbol,
                   needs_cast(all, node) ? "(uint32_t)" : "");
        write_operand(all, node, 0);
    } else {
        code_print(code, "%s", needs_cast(all, node) ? "(uint32_t)" : "");
        write_operand(all, node, 0);
        code_print(code, " %s ", op_table[node->op].symbol);
        write_operand(all, node, 1);
    }
}

void expression_refer(const Expressions *all, NodeId id)
{
    const Storage storage = all->storage[id];
    switch (storage.kind) {
    case STORAGE_NONE: expression_write(all, id); break;
    case STORAGE_LOCAL: code_print(all->code, "t%" PRIu32, storage.number); break;
    case STORAGE_KEPT: code_print(all->code, "kept[%" PRIu32 "]", storage.number); break;
    }
}
/* NOLINTEND(misc-no-recursion) */
