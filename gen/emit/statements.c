/* Plain and optimised code: a graph as a function, with a name for each value that needs one. */
#include <inttypes.h>
#include <stdlib.h>

#include "gen/emit/code.h"

/* What a person can read in one expression. */
enum { OPERATOR_LIMIT = 10, NESTING_LIMIT = 3 };

typedef struct {
    uint32_t operators, nesting;
} Weight;

typedef struct {
    Expressions all;
    uint32_t *uses; /* these three have an entry for each node */
    Weight *weights;
    uint32_t *part_of; /* where the node is computed; 0 is the function itself */
    Part *parts;       /* by number; none unless the function is long */
    uint32_t part_count, kept_count;
} Layout;

static bool is_statement(const Layout *layout, NodeId id)
{
    return layout->all.storage[id].kind != STORAGE_NONE &&
           layout->all.graph->nodes[id].kind == NODE_OPERATION;
}

/* The weight of a node's expression, after naming any operands that would make it too heavy. */
static Weight name_heavy_operands(const Layout *layout, const Node *node)
{
    const Weight *weights = layout->weights;
    Weight total = {1, 0};
    for (uint32_t i = 0; i < node_arity(node); i++) {
        const NodeId id = node->operands[i];
        const uint32_t nesting = weights[id].nesting + expression_nests(&layout->all, node, i);
        if (layout->all.storage[id].kind != STORAGE_NONE)
            continue;
        if (nesting > NESTING_LIMIT || total.operators + weights[id].operators > OPERATOR_LIMIT) {
            layout->all.storage[id].kind = STORAGE_LOCAL;
            continue;
        }
        total.operators += weights[id].operators;
        total.nesting = nesting > total.nesting ? nesting : total.nesting;
    }
    return total;
}

static bool is_rotation(OpKind op)
{
    return op == OP_ROTL || op == OP_ROTR;
}

/* A % that can fault is a statement of its own, so that the first in the source is found first.
 * What is rotated has a name, as in a hash's specification. */
static void choose_names(const Layout *layout)
{
    for (NodeId id = 0; id < layout->all.graph->count; id++) {
        const Node *node = &layout->all.graph->nodes[id];
        if (node->kind != NODE_OPERATION || !node_is_live(node, layout->uses[id]))
            continue;
        if (is_rotation(node->op) && layout->weights[node->operands[0]].operators > 0)
            layout->all.storage[node->operands[0]].kind = STORAGE_LOCAL;
        layout->weights[id] = name_heavy_operands(layout, node);
        if (layout->uses[id] > 1 || node->can_fault)
            layout->all.storage[id].kind = STORAGE_LOCAL;
    }
}

static void split(Layout *layout)
{
    uint32_t count = 0;
    for (NodeId id = 0; id < layout->all.graph->count; id++)
        count += is_statement(layout, id);
    uint32_t operators = 0;
    for (NodeId id = 0; id < layout->all.graph->count && count > WHOLE_STATEMENTS; id++) {
        if (is_statement(layout, id)) {
            layout->part_count = layout->part_of[id] = operators / PART_OPERATORS + 1;
            operators += layout->weights[id].operators;
        }
    }
    layout->parts = allocate(layout->part_count + 1, sizeof(Part));
    for (uint32_t number = 1; number <= layout->part_count; number++)
        layout->parts[number].number = number;
}

static void use_from(const Layout *layout, NodeId id, uint32_t part)
{
    const NodeKind kind = layout->all.graph->nodes[id].kind;
    if (kind == NODE_CONSTANT || (kind == NODE_OPERATION && !is_statement(layout, id))) {
        layout->part_of[id] = part;
    } else if (layout->part_of[id] != part) {
        layout->all.storage[id].kind = STORAGE_KEPT;
        layout->parts[part].has_kept = layout->parts[layout->part_of[id]].has_kept = true;
    }
}

/* A value that is used outside the part that computes it is kept in an array. */
static void find_kept(const Layout *layout)
{
    use_from(layout, layout->all.graph->result, 0);
    for (NodeId id = layout->all.graph->count; id-- > 0;) {
        const Node *node = &layout->all.graph->nodes[id];
        if (node->can_fault)
            layout->parts[layout->part_of[id]].has_fault = true;
        for (uint32_t i = 0; i < node_arity(node) && node_is_live(node, layout->uses[id]); i++)
            use_from(layout, node->operands[i], layout->part_of[id]);
    }
}

static void number_storage(Layout *layout)
{
    uint32_t locals = 0;
    for (NodeId id = 0; id < layout->all.graph->count; id++) {
        if (layout->all.storage[id].kind == STORAGE_KEPT)
            layout->all.storage[id].number = layout->kept_count++;
        else if (layout->all.storage[id].kind == STORAGE_LOCAL && layout->uses[id] > 0)
            layout->all.storage[id].number = ++locals;
    }
}

static void write_statement(Code *code, const Layout *layout, NodeId id)
{
    code_print(code, "    ");
    if (layout->uses[id] == 0) {
        code_print(code, "(void)");
    } else {
        code_print(code, "%s",
                   layout->all.storage[id].kind == STORAGE_LOCAL ? "const uint32_t " : "");
        expression_refer(&layout->all, id);
        code_print(code, " = ");
    }
    expression_write(&layout->all, id);
    code_print(code, ";");
    code_end_line(code, 0, layout->all.graph->nodes[id].origin, NULL);
}

/* Writes the part's statements, the first of which is not before `id`. Returns where they end. */
static NodeId write_stretch(Code *code, const Layout *layout, uint32_t part, NodeId id)
{
    for (; id < layout->all.graph->count; id++) {
        if (!is_statement(layout, id))
            continue;
        if (layout->part_of[id] != part)
            break;
        write_statement(code, layout, id);
    }
    return id;
}

static void write_input(Code *code, const Layout *layout, NodeKind kind, const char *name)
{
    for (NodeId id = 0; id < layout->all.graph->count; id++) {
        if (layout->all.graph->nodes[id].kind == kind && layout->uses[id] > 0) {
            if (layout->all.storage[id].kind == STORAGE_KEPT)
                write_statement(code, layout, id);
            return;
        }
    }
    code_print(code, "    (void)%s;\n", name);
}

static void write_function(Code *code, const Layout *layout)
{
    code_open_function(code);
    if (layout->kept_count > 0) {
        code_start_array(code, layout->kept_count);
        code_print(code, "kept[%" PRIu32 "];\n\n", layout->kept_count);
    }
    if (code->inputs >= 1)
        write_input(code, layout, NODE_HASH, "hash");
    if (code->inputs >= 2)
        write_input(code, layout, NODE_BYTE, "byte");
    for (uint32_t number = 1; number <= layout->part_count; number++)
        code_call_part(code, &layout->parts[number]);
    write_stretch(code, layout, 0, 0);
    code_print(code, "    return ");
    expression_refer(&layout->all, layout->all.graph->result);
    code_print(code, ";");
    code_end_line(code, 0, layout->all.graph->nodes[layout->all.graph->result].origin, NULL);
    code_print(code, "}\n");
}

Text statements_function(Code code, const Graph *graph)
{
    Layout layout = {.all = {&code, graph, allocate(graph->count, sizeof(Storage))},
                     .uses = graph_count_uses(graph),
                     .weights = allocate(graph->count, sizeof(Weight)),
                     .part_of = allocate(graph->count, sizeof(uint32_t))};
    choose_names(&layout);
    split(&layout);
    find_kept(&layout);
    number_storage(&layout);

    NodeId next = 0;
    for (uint32_t number = 1; number <= layout.part_count; number++) {
        code_open_part(&code, &layout.parts[number]);
        next = write_stretch(&code, &layout, number, next);
        code_print(&code, "}\n\n");
    }
    write_function(&code, &layout);

    free(layout.parts);
    free(layout.part_of);
    free(layout.all.storage);
    free(layout.weights);
    free(layout.uses);
    return code.text;
}
