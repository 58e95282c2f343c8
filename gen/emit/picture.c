/* A graph as a picture, in Graphviz's language. */
#include <inttypes.h>
#include <stdlib.h>

#include "gen/emit/code.h"

static bool has_order(const Node *node)
{
    return node_arity(node) == 2 && !op_table[node->op].commutes;
}

static void write_node(Text *out, const Plan *plan, NodeId id)
{
    const Node *node = &plan->graph->nodes[id];
    text_print(out, "    n%" PRIu32 " [label=\"", id);
    if (node->kind == NODE_CONSTANT) {
        text_print(out, node->is_hex ? "0x%" PRIx32 : "%" PRIu32, node->value);
        text_print(out, "%s", "\", shape=plaintext];\n");
    } else if (node->kind == NODE_OPERATION) {
        const char *word = op_table[node->op].spelling[plan->program->dialect];
        text_print(out, has_order(node) ? "A %s B" : "%s",
                   *word ? word : op_table[node->op].symbol);
        if (node->origin)
            text_print(out, "\\n%" PRIu32 ":%" PRIu32, plan_place(plan, node->origin).line,
                       plan_place(plan, node->origin).column);
        text_print(out, "%s", node->can_fault ? "\", color=firebrick];\n" : "\"];\n");
    } else {
        text_print(out, "%s\", shape=ellipse, style=filled];\n",
                   node->kind == NODE_HASH ? "hash" : "byte");
    }
    for (uint32_t i = 0; i < node_arity(node); i++) {
        text_print(out, "    n%" PRIu32 " -> n%" PRIu32, node->operands[i], id);
        text_print(out, "%s",
                   !has_order(node) ? ";\n"
                   : i == 0         ? " [label=\" A\"];\n"
                                    : " [label=\" B\"];\n");
    }
}

Text picture_statements(const Plan *plan)
{
    const Graph *graph = plan->graph;
    Text text = {0};
    uint32_t *uses = graph_count_uses(graph);
    for (NodeId id = 0; id < graph->count; id++)
        if (node_is_live(&graph->nodes[id], uses[id]))
            write_node(&text, plan, id);
    text_print(&text, "    result [label=\"%s\", shape=ellipse, style=filled];\n",
               plan->program->dialect == DIALECT_LOG ? "answer" : "new hash");
    text_print(&text, "    n%" PRIu32 " -> result;\n", graph->result);
    free(uses);
    return text;
}
