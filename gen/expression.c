/* The recursion here is shallow: statements.c gives a name to whatever would nest deeply. */
#include "gen/expression.h"

#include <inttypes.h>

typedef enum { BINDS_BITWISE, BINDS_ADDITIVE, BINDS_MULTIPLICATIVE, BINDS_TIGHTEST } Binding;

static bool is_call(const Graph *graph, const Node *node)
{
    const Node *count = &graph->nodes[node->operands[1]];
    if (node->op == OP_SHL || node->op == OP_SHR)
        return count->kind != NODE_CONSTANT || count->value > 31;
    return node->can_fault;
}

static Binding binding_of(const Graph *graph, const Node *node)
{
    if (node_arity(node) < 2 || is_call(graph, node))
        return BINDS_TIGHTEST;
    if (node->op == OP_MUL || node->op == OP_MOD)
        return BINDS_MULTIPLICATIVE;
    return node->op == OP_ADD || node->op == OP_SUB ? BINDS_ADDITIVE : BINDS_BITWISE;
}

/* Arithmetic follows the rules from school. Nobody remembers those of the bitwise operators, and
 * compilers warn of them, so there only a chain of one operator goes without brackets. */
static bool needs_brackets(const Graph *graph, const Node *node, uint32_t operand)
{
    const Node *inner = &graph->nodes[node->operands[operand]];
    const Binding outside = binding_of(graph, node), inside = binding_of(graph, inner);
    if (inside == BINDS_TIGHTEST || is_call(graph, node))
        return false;
    if (outside == BINDS_BITWISE)
        return operand > 0 || inner->op != node->op || !op_table[node->op].commutes;
    if (outside == BINDS_MULTIPLICATIVE && inner->op == OP_MOD)
        return true;
    return inside < outside || (inside == outside && operand > 0);
}

bool expression_nests(const Graph *graph, const Node *node, uint32_t operand)
{
    return is_call(graph, node) || needs_brackets(graph, node, operand);
}

/* NOLINTBEGIN(misc-no-recursion) */
static void write_operand(Code *code, const Graph *graph, const Home *homes, const Node *node,
                          uint32_t operand)
{
    const NodeId id = node->operands[operand];
    const bool bracketed = homes[id].kind == HOME_INLINE && needs_brackets(graph, node, operand);
    code_print(code, "%s", bracketed ? "(" : "");
    expression_refer(code, graph, homes, id);
    code_print(code, "%s", bracketed ? ")" : "");
}

/* Where int has 16 bits, as it may for a round in a header, 1000u * 1000u wraps at 16. And
 * compilers take 10u ^ 3u for a mistaken power. A cast mends both. */
static bool needs_cast(const Code *code, const Graph *graph, const Node *node)
{
    return (code->is_round || node->op == OP_XOR) &&
           graph->nodes[node->operands[0]].kind == NODE_CONSTANT &&
           graph->nodes[node->operands[1]].kind == NODE_CONSTANT;
}

/* The function that computes the node; HELPER_COUNT if an operator does. Compilers vectorise the
 * operator % only for a constant divisor of up to 31 bits. */
static Helper helper_of(const Code *code, const Graph *graph, const Node *node)
{
    const Node *divisor = &graph->nodes[node->operands[1]];
    if (!code->is_hot || node->op != OP_MOD)
        return is_call(graph, node) ? code_helper_for(code, node->op) : HELPER_COUNT;
    if (divisor->kind != NODE_CONSTANT || divisor->value == 0)
        return HELPER_VECTOR_MOD;
    return divisor->value > INT32_MAX ? HELPER_LARGE_MOD : HELPER_COUNT;
}

void expression_write(Code *code, const Graph *graph, const Home *homes, NodeId id)
{
    const Node *node = &graph->nodes[id];
    if (node->kind == NODE_CONSTANT) {
        code_number(code, node->value, node->is_hex);
    } else if (node->kind != NODE_OPERATION) {
        code_print(code, "%s", node->kind == NODE_HASH ? "hash" : "byte");
    } else if (node_arity(node) == 1) {
        code_print(code, "%s", op_table[node->op].symbol);
        write_operand(code, graph, homes, node, 0);
    } else if (helper_of(code, graph, node) != HELPER_COUNT) {
        code_print(code, "%s(", code_use(code, helper_of(code, graph, node)));
        write_operand(code, graph, homes, node, 0);
        code_print(code, ", ");
        write_operand(code, graph, homes, node, 1);
        code_end_call(code, node->origin);
    } else {
        code_print(code, "%s", needs_cast(code, graph, node) ? "(uint32_t)" : "");
        write_operand(code, graph, homes, node, 0);
        code_print(code, " %s ", op_table[node->op].symbol);
        write_operand(code, graph, homes, node, 1);
    }
}

void expression_refer(Code *code, const Graph *graph, const Home *homes, NodeId id)
{
    switch (homes[id].kind) {
    case HOME_INLINE: expression_write(code, graph, homes, id); break;
    case HOME_LOCAL: code_print(code, "t%" PRIu32, homes[id].number); break;
    case HOME_KEPT: code_print(code, "kept[%" PRIu32 "]", homes[id].number); break;
    }
}
/* NOLINTEND(misc-no-recursion) */
