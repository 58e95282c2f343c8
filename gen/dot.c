#include "gen/dot.h"

#include <inttypes.h>
#include <stdlib.h>

static bool has_order(const Node *node)
{
    return node_arity(node) == 2 && !op_table[node->op].commutes;
}

static void write_node(FILE *out, const Node *node, NodeId id, Dialect dialect)
{
    fprintf(out, "    n%" PRIu32 " [label=\"", id);
    if (node->kind == NODE_CONSTANT) {
        fprintf(out, node->is_hex ? "0x%" PRIx32 : "%" PRIu32, node->value);
        fputs("\", shape=plaintext];\n", out);
    } else if (node->kind == NODE_OPERATION) {
        const char *word = op_table[node->op].spelling[dialect];
        fprintf(out, has_order(node) ? "A %s B" : "%s", *word ? word : op_table[node->op].symbol);
        if (node->origin)
            fprintf(out, "\\n%" PRIu32 ":%" PRIu32, node->origin->at.line, node->origin->at.column);
        fputs(node->can_fault ? "\", color=firebrick];\n" : "\"];\n", out);
    } else {
        fprintf(out, "%s\", shape=ellipse, style=filled];\n",
                node->kind == NODE_HASH ? "hash" : "byte");
    }
    for (uint32_t i = 0; i < node_arity(node); i++) {
        fprintf(out, "    n%" PRIu32 " -> n%" PRIu32, node->operands[i], id);
        fputs(!has_order(node) ? ";\n" : i == 0 ? " [label=\" A\"];\n" : " [label=\" B\"];\n", out);
    }
}

void dot_write(FILE *out, const Graph *graph, Dialect dialect)
{
    uint32_t *uses = graph_count_uses(graph);
    for (NodeId id = 0; id < graph->count; id++)
        if (node_is_live(&graph->nodes[id], uses[id]))
            write_node(out, &graph->nodes[id], id, dialect);
    fprintf(out, "    result [label=\"%s\", shape=ellipse, style=filled];\n",
            dialect == DIALECT_LOG ? "answer" : "new hash");
    fprintf(out, "    n%" PRIu32 " -> result;\n", graph->result);
    free(uses);
}
