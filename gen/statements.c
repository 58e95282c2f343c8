#include "gen/statements.h"

#include <inttypes.h>
#include <stdlib.h>

#include "gen/expression.h"

/* What a person can read in one expression. */
enum { OPERATOR_LIMIT = 10, NESTING_LIMIT = 3 };

typedef struct {
    uint32_t operators, nesting;
} Weight;

typedef struct {
    const Graph *graph;
    uint32_t *uses; /* these four have an entry for each node */
    Weight *weights;
    Home *homes;
    uint32_t *part_of; /* where the node is computed; 0 is the function itself */
    Part *parts;       /* by number; none unless the function is long */
    uint32_t part_count, kept_count;
} Plan;

static bool is_statement(const Plan *plan, NodeId id)
{
    return plan->homes[id].kind != HOME_INLINE && plan->graph->nodes[id].kind == NODE_OPERATION;
}

/* The weight of a node's expression, after naming any operands that would make it too heavy. */
static Weight lighten(const Plan *plan, const Node *node)
{
    const Weight *weights = plan->weights;
    Weight total = {1, 0};
    for (uint32_t i = 0; i < node_arity(node); i++) {
        const NodeId id = node->operands[i];
        const uint32_t nesting = weights[id].nesting + expression_nests(plan->graph, node, i);
        if (plan->homes[id].kind != HOME_INLINE)
            continue;
        if (nesting > NESTING_LIMIT || total.operators + weights[id].operators > OPERATOR_LIMIT) {
            plan->homes[id].kind = HOME_LOCAL;
            continue;
        }
        total.operators += weights[id].operators;
        total.nesting = nesting > total.nesting ? nesting : total.nesting;
    }
    return total;
}

/* A % that can fault is a statement of its own, so that the first in the source is found first. */
static void choose_names(const Plan *plan)
{
    for (NodeId id = 0; id < plan->graph->count; id++) {
        const Node *node = &plan->graph->nodes[id];
        if (node->kind != NODE_OPERATION || !node_is_live(node, plan->uses[id]))
            continue;
        plan->weights[id] = lighten(plan, node);
        if (plan->uses[id] > 1 || node->can_fault)
            plan->homes[id].kind = HOME_LOCAL;
    }
}

static void split(Plan *plan)
{
    uint32_t count = 0;
    for (NodeId id = 0; id < plan->graph->count; id++)
        count += is_statement(plan, id);
    uint32_t operators = 0;
    for (NodeId id = 0; id < plan->graph->count && count > WHOLE_STATEMENTS; id++) {
        if (is_statement(plan, id)) {
            plan->part_count = plan->part_of[id] = operators / PART_OPERATORS + 1;
            operators += plan->weights[id].operators;
        }
    }
    plan->parts = allocate(plan->part_count + 1, sizeof(Part));
    for (uint32_t number = 1; number <= plan->part_count; number++)
        plan->parts[number].number = number;
}

static void use_from(const Plan *plan, NodeId id, uint32_t part)
{
    const NodeKind kind = plan->graph->nodes[id].kind;
    if (kind == NODE_CONSTANT || (kind == NODE_OPERATION && !is_statement(plan, id))) {
        plan->part_of[id] = part;
    } else if (plan->part_of[id] != part) {
        plan->homes[id].kind = HOME_KEPT;
        plan->parts[part].has_kept = plan->parts[plan->part_of[id]].has_kept = true;
    }
}

/* A value that is used outside the part that computes it is kept in an array. */
static void find_kept(const Plan *plan)
{
    use_from(plan, plan->graph->result, 0);
    for (NodeId id = plan->graph->count; id-- > 0;) {
        const Node *node = &plan->graph->nodes[id];
        if (node->can_fault)
            plan->parts[plan->part_of[id]].has_fault = true;
        for (uint32_t i = 0; i < node_arity(node) && node_is_live(node, plan->uses[id]); i++)
            use_from(plan, node->operands[i], plan->part_of[id]);
    }
}

static void number_homes(Plan *plan)
{
    uint32_t locals = 0;
    for (NodeId id = 0; id < plan->graph->count; id++) {
        if (plan->homes[id].kind == HOME_KEPT)
            plan->homes[id].number = plan->kept_count++;
        else if (plan->homes[id].kind == HOME_LOCAL && plan->uses[id] > 0)
            plan->homes[id].number = ++locals;
    }
}

static void write_statement(Code *code, const Plan *plan, NodeId id)
{
    code_print(code, "    ");
    if (plan->uses[id] == 0) {
        code_print(code, "(void)");
    } else {
        code_print(code, "%s", plan->homes[id].kind == HOME_LOCAL ? "const uint32_t " : "");
        expression_refer(code, plan->graph, plan->homes, id);
        code_print(code, " = ");
    }
    expression_write(code, plan->graph, plan->homes, id);
    code_print(code, ";");
    code_end_line(code, 0, plan->graph->nodes[id].origin, NULL);
}

/* Writes the part's statements, the first of which is not before `id`. Returns where they end. */
static NodeId write_stretch(Code *code, const Plan *plan, uint32_t part, NodeId id)
{
    for (; id < plan->graph->count; id++) {
        if (!is_statement(plan, id))
            continue;
        if (plan->part_of[id] != part)
            break;
        write_statement(code, plan, id);
    }
    return id;
}

static void write_input(Code *code, const Plan *plan, NodeKind kind, const char *name)
{
    for (NodeId id = 0; id < plan->graph->count; id++) {
        if (plan->graph->nodes[id].kind == kind && plan->uses[id] > 0) {
            if (plan->homes[id].kind == HOME_KEPT)
                write_statement(code, plan, id);
            return;
        }
    }
    code_print(code, "    (void)%s;\n", name);
}

static void write_function(Code *code, const Plan *plan, const char *suffix)
{
    code_open_function(code, suffix);
    if (plan->kept_count > 0) {
        code_start_array(code, plan->kept_count);
        code_print(code, "kept[%" PRIu32 "];\n\n", plan->kept_count);
    }
    if (code->is_round) {
        write_input(code, plan, NODE_HASH, "hash");
        write_input(code, plan, NODE_BYTE, "byte");
    }
    for (uint32_t number = 1; number <= plan->part_count; number++)
        code_call_part(code, &plan->parts[number]);
    write_stretch(code, plan, 0, 0);
    code_print(code, "    return ");
    expression_refer(code, plan->graph, plan->homes, plan->graph->result);
    code_print(code, ";");
    code_end_line(code, 0, plan->graph->nodes[plan->graph->result].origin, NULL);
    code_print(code, "}\n");
}

void statements_write(Code *code, const Graph *graph, const char *suffix)
{
    Plan plan = {.graph = graph,
                 .uses = graph_count_uses(graph),
                 .weights = allocate(graph->count, sizeof(Weight)),
                 .homes = allocate(graph->count, sizeof(Home)),
                 .part_of = allocate(graph->count, sizeof(uint32_t))};
    choose_names(&plan);
    split(&plan);
    find_kept(&plan);
    number_homes(&plan);

    NodeId next = 0;
    for (uint32_t number = 1; number <= plan.part_count; number++) {
        code_open_part(code, &plan.parts[number]);
        next = write_stretch(code, &plan, number, next);
        code_print(code, "}\n\n");
    }
    write_function(code, &plan, suffix);

    free(plan.parts);
    free(plan.part_of);
    free(plan.homes);
    free(plan.weights);
    free(plan.uses);
}
