#include "gen/sieve.h"

#include <inttypes.h>
#include <stdlib.h>

#include "gen/range.h"
#include "gen/reverse.h"

/* A span may cover one in 2^13 of a value's range: few enough that most vectors have no hit. */
enum { SELECTIVITY_BITS = 13, STEP_LIMIT = 16 };

static void add_step(Sieve *sieve, const char *operation, uint32_t operand)
{
    char *steps = format("%s    start %s %" PRIu32 "u;\n", sieve->steps, operation, operand);
    free(sieve->steps);
    sieve->steps = steps;
}

static uint32_t width(Range range)
{
    return range.high - range.low;
}

/* While the value is known exactly, a step with a constant loses nothing. */
static bool pass_constant(Sieve *sieve, OpKind op, uint32_t constant)
{
    if (op == OP_XOR)
        add_step(sieve, "^=", constant);
    else if (op == OP_MUL && constant % 2 == 1)
        add_step(sieve, "*=", reverse_reciprocal(constant));
    else
        return false;
    return true;
}

/* A step whose other operand lies in `side` moves the value by a bounded amount. */
static bool pass_bounded(Sieve *sieve, OpKind op, Range side, Range kept, bool side_is_first)
{
    const bool is_bitwise = op == OP_XOR || op == OP_OR;
    const uint64_t growth = is_bitwise ? 2 * (uint64_t)side.high : width(side);
    if (!is_bitwise && op != OP_ADD && (op != OP_SUB || side_is_first))
        return false;
    if (growth > 0 && sieve->span + growth > width(kept) >> SELECTIVITY_BITS)
        return false;
    sieve->span += (uint32_t)growth;
    add_step(sieve, op == OP_SUB ? "+=" : "-=", op == OP_SUB ? side.low : side.high);
    return true;
}

/* x % d is t only if x - t is a multiple of d. For an odd d, multiplying by its reciprocal takes
 * those multiples, and nothing else, to the numbers up to UINT32_MAX / d. */
static void pass_remainder(Sieve *sieve, Node step, Range divisor)
{
    Graph *graph = &sieve->value;
    if (step.op != OP_MOD || sieve->span > 0 || width(divisor) > 0 || divisor.low % 2 == 0)
        return;
    const uint32_t reciprocal = reverse_reciprocal(divisor.low);
    const NodeId factor = graph_add(graph, node_constant(reciprocal));
    graph->result = graph_add(graph, node_operation(OP_MUL, factor, step.operands[0], step.origin));
    sieve->span = UINT32_MAX / divisor.low;
    add_step(sieve, "*=", reciprocal);
}

/* Moves the value back over its last step, toward the operand with the wider range. */
static bool pass(Sieve *sieve, const Range *ranges)
{
    const Node step = sieve->value.nodes[sieve->value.result];
    if (node_arity(&step) < 2)
        return false;
    const bool side_is_first = width(ranges[step.operands[0]]) < width(ranges[step.operands[1]]);
    const NodeId kept = step.operands[side_is_first];
    const Range side = ranges[step.operands[!side_is_first]];
    const bool is_exact = sieve->span == 0 && width(side) == 0;
    if (!(is_exact && pass_constant(sieve, step.op, side.low)) &&
        !pass_bounded(sieve, step.op, side, ranges[kept], side_is_first))
        return false;
    sieve->value.result = kept;
    return true;
}

bool sieve_find(const Graph *round, Sieve *sieve)
{
    *sieve = (Sieve){.value.result = round->result, .steps = format("%s", "")};
    Range *ranges = allocate(round->count, sizeof(Range));
    for (NodeId id = 0; id < round->count; id++) {
        Node node = round->nodes[id];
        node.can_fault = false;
        graph_add(&sieve->value, node);
        ranges[id] = range_of(&node, ranges[node.operands[0]], ranges[node.operands[1]]);
    }
    for (uint32_t steps = 0; steps < STEP_LIMIT && pass(sieve, ranges); steps++)
        continue;
    const Node last = sieve->value.nodes[sieve->value.result];
    pass_remainder(sieve, last, ranges[last.operands[1]]);
    free(ranges);
    return sieve->value.result != round->result;
}

void sieve_free(Sieve *sieve)
{
    graph_free(&sieve->value);
    free(sieve->steps);
}
