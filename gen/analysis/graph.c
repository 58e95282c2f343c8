/* The data-flow graph, which comes of running a program on stacks of nodes. */
#include <stdlib.h>
#include <string.h>

#include "gen/analysis/passes.h"
#include "runtime/st2c_runtime.h"

typedef struct {
    NodeId *values;
    uint32_t depth;
} Stack;

NodeId graph_add(Graph *graph, Node node)
{
    node.bounds = bounds_of(graph, &node);
    graph->nodes = grow(graph->nodes, graph->count, &graph->capacity, sizeof(Node));
    graph->nodes[graph->count] = node;
    return graph->count++;
}

static Node computed(Graph *graph, const Op *op, const NodeId *operands)
{
    if (op->kind == OP_PUSH)
        return (Node){
            .kind = NODE_CONSTANT, .value = op->value, .is_hex = op->is_hex, .origin = op};
    if (op_table[op->kind].with_one != OP_NONE)
        return node_operation(op_table[op->kind].with_one, operands[0],
                              graph_add(graph, node_constant(1)), op);
    Node node = node_operation(op->kind, operands[0], operands[op_needs(op) - 1], op);
    node.can_fault = op_table[op->kind].b == B_DIVISOR;
    return node;
}

static void execute(Graph *graph, Stack *stacks, const Op *op)
{
    Stack *stack = &stacks[op->lane];
    const uint32_t count = op_needs(op);
    NodeId *first = stack->values + (stack->depth - count);
    switch (op_table[op->kind].shape) {
    case SHAPE_COPY: memcpy(first + count, first, count * sizeof(NodeId)); break;
    case SHAPE_ROLL:
        if (count > 1)
            st2c_rol(first, count);
        break;
    case SHAPE_MOVE: stacks[op_target(op)].values[stacks[op_target(op)].depth++] = *first; break;
    case SHAPE_PUSH:
    case SHAPE_UNARY:
    case SHAPE_BINARY: *first = graph_add(graph, computed(graph, op, first)); break;
    case SHAPE_DROP: break;
    }
    stack->depth = op_depth_after(op, stack->depth);
}

static NodeId xor_all(Graph *graph, const Stack *stack)
{
    NodeId all = stack->depth > 0 ? stack->values[0] : graph_add(graph, node_constant(0));
    for (uint32_t i = 1; i < stack->depth; i++)
        all = graph_add(graph, node_operation(OP_XOR, all, stack->values[i], NULL));
    return all;
}

Graph graph_of_program(const Program *program)
{
    Graph graph = {0};
    Stack *stacks = allocate(program->lane_count, sizeof(Stack));
    for (uint32_t i = 0; i < program->lane_count; i++)
        stacks[i].values = allocate(program->lanes[i].size, sizeof(NodeId));
    if (program->dialect == DIALECT_LANES) {
        stacks[0].values[stacks[0].depth++] = graph_add(&graph, (Node){.kind = NODE_HASH});
        stacks[0].values[stacks[0].depth++] = graph_add(&graph, (Node){.kind = NODE_BYTE});
    }

    for (size_t i = 0; i < program->count; i++)
        execute(&graph, stacks, &program->ops[i]);
    graph.result = program->dialect == DIALECT_LANES ? stacks[0].values[stacks[0].depth - 1]
                                                     : xor_all(&graph, &stacks[0]);

    for (uint32_t i = 0; i < program->lane_count; i++)
        free(stacks[i].values);
    free(stacks);
    return graph;
}

uint32_t *graph_count_uses(const Graph *graph)
{
    uint32_t *uses = allocate(graph->count, sizeof(uint32_t));
    uses[graph->result] = 1;
    for (NodeId id = graph->count; id-- > 0;) {
        const Node *node = &graph->nodes[id];
        for (uint32_t i = 0; i < node_arity(node) && node_is_live(node, uses[id]); i++)
            uses[node->operands[i]]++;
    }
    return uses;
}

uint32_t graph_count_operations(const Graph *graph)
{
    uint32_t *uses = graph_count_uses(graph), count = 0;
    for (NodeId id = 0; id < graph->count; id++)
        count +=
            graph->nodes[id].kind == NODE_OPERATION && node_is_live(&graph->nodes[id], uses[id]);
    free(uses);
    return count;
}

bool *graph_dependents(const Graph *graph, NodeKind input)
{
    bool *depends = allocate(graph->count, sizeof(bool));
    for (NodeId id = 0; id < graph->count; id++) {
        const Node *node = &graph->nodes[id];
        depends[id] = node->kind == input;
        for (uint32_t i = 0; i < node_arity(node); i++)
            depends[id] = depends[id] || depends[node->operands[i]];
    }
    return depends;
}

Graph graph_copy(const Graph *graph)
{
    Node *nodes = allocate(graph->count, sizeof(Node));
    memcpy(nodes, graph->nodes, graph->count * sizeof(Node));
    return (Graph){nodes, graph->count, graph->count, graph->result};
}

void graph_free(Graph *graph)
{
    free(graph->nodes);
}
