/* What st2c says of a program that it accepts. */
#include <inttypes.h>

#include "gen/command/command.h"

/* Graphviz takes two seconds over this many operations of a log, and ten times as long over 200. */
enum { PICTURE_LIMIT = 120 };

static void describe_counts(const Program *program, FILE *stream)
{
    print_visibly(stream, program->source->name, strlen(program->source->name));
    fprintf(stream, ": %s dialect, %" PRIu32 " lane%s, %zu word%s\n",
            dialect_names[program->dialect], program->lane_count, plural(program->lane_count),
            program->count, plural(program->count));
}

static void describe_depths(Lane stack, const Diag *diag)
{
    diag_remark(diag, "the stack ends with %" PRIu32 " value%s, and holds at most %" PRIu32,
                stack.depth, plural(stack.depth), stack.size);
}

/* A limit that follows from the known bits is not said twice, and nor are leading zeros. */
static void describe_bounds(Bounds bounds, const Diag *diag)
{
    const uint32_t zeros = bounds.zeros & bounds_fill(bounds.high);
    if (bounds.high < ~zeros)
        diag_remark(diag, "the round never gives more than %" PRIu32, bounds.high);
    if (bounds.low > bounds.ones)
        diag_remark(diag, "the round never gives less than %" PRIu32, bounds.low);
    if (zeros != 0)
        diag_remark(diag, "the bits 0x%08" PRIx32 " of the hash never change: they are 0", zeros);
    if (bounds.ones != 0)
        diag_remark(diag, "the bits 0x%08" PRIx32 " of the hash never change: they are 1",
                    bounds.ones);
}

static void describe_facts(const Analysis *round, const Diag *diag)
{
    if (round->bounds.low == round->bounds.high) {
        diag_remark(diag, "the round always gives %" PRIu32, round->bounds.low);
        return;
    }
    if (round->ignores_byte)
        diag_remark(diag, "the round ignores the byte, so only a password's length counts");
    if (round->ignores_hash)
        diag_remark(diag, "the round ignores the hash, so only a password's end counts");
    describe_bounds(round->bounds, diag);
    if (round->is_linear)
        diag_remark(diag, "the round is linear: %" PRIu32 " * hash + %" PRIu32 " * byte + %" PRIu32,
                    round->linear.hash_factor, round->linear.byte_factor, round->linear.constant);
    if (round->is_xor_linear)
        diag_remark(diag, "the round is linear over xor, as a CRC is");
    if (round->reversal != REVERSAL_NONE)
        diag_remark(diag, "the round can be run backwards, so a search meets in the middle");
}

static void describe_picture(const Plan *plan, const Diag *diag)
{
    if (graph_count_operations(plan->graph) > PICTURE_LIMIT)
        diag_remark(diag, "this graph may be too large for Graphviz to lay out; %s",
                    plan->program->dialect == DIALECT_LOG
                        ? "draw the log's first lines: head -n 100 FILE | st2c --emit=dot"
                        : "read the C of -O1 or -O2 instead");
}

void describe(const Options *options, const Plan *plan, const Diag *diag)
{
    const Request *request = plan->request;
    if (options->verbose)
        describe_counts(plan->program, diag->stream);
    if (options->verbose && plan->program->dialect == DIALECT_LANES)
        describe_facts(plan->analysis, diag);
    if (options->verbose && plan->program->dialect == DIALECT_LOG)
        describe_depths(plan->program->lanes[0], diag);
    if (request->kind == KIND_DOT)
        describe_picture(plan, diag);
    if (!options->has_level && !options->runs &&
        request->level != kind_table[request->kind].default_level)
        diag_remark(diag,
                    "past %s words the code is optimised; -O0 keeps it literal, but is slow to "
                    "compile",
                    number_grouped(LITERAL_WORD_LIMIT).text);
}
