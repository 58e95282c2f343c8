/* A graph as a picture, in Graphviz's language. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "gen/emit/code.h"

static bool has_order(const Node *node)
{
    return node_arity(node) == 2 && !op_table[node->op].commutes;
}

/* The dialect's word, or else what C calls it. */
static const char *word_for(OpKind kind, Dialect dialect)
{
    const OpInfo *info = &op_table[kind];
    if (*info->spelling[dialect])
        return info->spelling[dialect];
    return info->symbol ? info->symbol : info->helper + strlen("st2c_");
}

/* Steps of the golden ratio round the colour wheel keep neighbouring lanes far apart. */
static void write_origin(Text *out, const Plan *plan, const Op *origin)
{
    const Place place = plan_place(plan, origin);
    text_print(out, "\\n%" PRIu32 ":%" PRIu32 "\", fillcolor=\"0.%03u 0.3 1", place.line,
               place.column, (580 + 618 * (unsigned)origin->lane) % 1000);
}

static void write_operation(Text *out, const Plan *plan, const Node *node, NodeId id)
{
    static const char *const labels[] = {" [label=\" A\"]", " [label=\" B\"]"};
    text_print(out, has_order(node) ? "A %s B" : "%s", word_for(node->op, plan->program->dialect));
    if (node->origin)
        write_origin(out, plan, node->origin);
    text_print(out, "\"%s];\n", node->can_fault ? ", color=firebrick, penwidth=2" : "");
    for (uint32_t i = 0; i < node_arity(node); i++)
        text_print(out, "    n%" PRIu32 " -> n%" PRIu32 "%s;\n", node->operands[i], id,
                   has_order(node) ? labels[i] : "");
}

static void write_node(Text *out, const Plan *plan, NodeId id)
{
    const Node *node = &plan->graph->nodes[id];
    text_print(out, "    n%" PRIu32 " [label=\"", id);
    if (node->kind == NODE_OPERATION) {
        write_operation(out, plan, node, id);
    } else if (node->kind == NODE_CONSTANT) {
        text_print(out, node->is_hex ? "0x%" PRIx32 : "%" PRIu32, node->value);
        text_print(out, "\", shape=plaintext, style=solid];\n");
    } else {
        text_print(out, "%s\", shape=ellipse];\n", node->kind == NODE_HASH ? "hash" : "byte");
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
    text_print(&text, "    result [label=\"%s\", shape=ellipse];\n",
               plan->program->dialect == DIALECT_LOG ? "answer" : "new hash");
    text_print(&text, "    n%" PRIu32 " -> result;\n", graph->result);
    free(uses);
    return text;
}
