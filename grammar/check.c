#include "grammar/check.h"

#include <inttypes.h>

static void set_depth(Lane *lane, uint32_t depth)
{
    lane->depth = depth;
    if (depth > lane->size)
        lane->size = depth;
}

/* A value that arrives too late is the mark of a line that has been shifted. */
static void note_late_arrival(Reader *reader, const Op *op)
{
    const Program *program = reader->program;
    for (const Op *later = op + 1; later < program->ops + program->count; later++) {
        if (op_table[later->kind].shape == SHAPE_MOVE && op_target(later) == op->lane) {
            diag_note_at(reader->diag, later->at,
                         "the lane's next value arrives later, here; has a line been shifted?");
            return;
        }
    }
}

static COLD void report_shortage(Reader *reader, const Op *op, uint32_t depth)
{
    const Dialect dialect = reader->program->dialect;
    const uint32_t needs = op_needs(op);
    char stack[24] = "the stack";
    if (dialect == DIALECT_LANES)
        snprintf(stack, sizeof stack, "lane %" PRIu32, op->lane);
    diag_error(reader->diag, op->at, "'%s' needs %" PRIu32 " value%s, but %s holds %" PRIu32,
               op_spell(dialect, op).text, needs, plural(needs), stack, depth);
    if (reader->diag->was_shown)
        note_late_arrival(reader, op);
}

/* After a shortage the check goes on as if the values had been there. A run of words that all
 * lack values has one cause, and gets one error. */
static void check_needs(Reader *reader, const Op *op)
{
    Lane *lane = &reader->program->lanes[op->lane];
    LaneState *state = &reader->states[op->lane];
    const bool is_short = lane->depth < op_needs(op);
    if (is_short && !state->is_short && !reader->is_lost)
        report_shortage(reader, op, lane->depth);
    state->is_short = is_short;
    if (is_short) {
        state->was_short = true;
        if (op->kind != OP_ROL) /* its number is as likely to be what is wrong */
            lane->depth = op_needs(op);
        else
            reader->is_lost = true;
    }
}

static COLD void report_no_lane(Reader *reader, const Op *op)
{
    Diag *diag = reader->diag;
    if (op->kind == OP_UP) {
        diag_error(diag, op->at, "'^' on the top lane has no lane above to move a value to");
        diag_note(diag, "is the first line missing? Exclusive or is spelt 'xor'");
    } else {
        diag_error(diag, op->at, "'v' on the bottom lane has no lane below to move a value to");
        diag_note(diag, "is the last line missing? A line with no word is no lane");
    }
}

void check_op(Reader *reader, const Op *op)
{
    const Program *program = reader->program;
    const bool is_move = op_table[op->kind].shape == SHAPE_MOVE;
    if (is_move && op_target(op) >= program->lane_count) {
        if (!reader->is_lost)
            report_no_lane(reader, op);
        reader->is_lost = true;
        return;
    }
    check_needs(reader, op);
    Lane *lane = &program->lanes[op->lane];
    set_depth(lane, op_depth_after(op, lane->depth));
    if (is_move)
        set_depth(&program->lanes[op_target(op)], program->lanes[op_target(op)].depth + 1);
    if (lane->depth > LOG_DEPTH_LIMIT) {
        diag_error(reader->diag, op->at, "the stack passes the limit of 16,777,216 values");
        reader->diag->stopped = true;
    }
}

void check_round_end(Reader *reader)
{
    const Program *program = reader->program;
    Diag *diag = reader->diag;
    for (uint32_t i = 0; i < program->lane_count && !reader->is_lost; i++) {
        const LaneState *state = &reader->states[i];
        const uint32_t depth = program->lanes[i].depth, used = i == 0 ? 1 : 0;
        if (state->was_short || depth == used)
            continue;
        if (depth < used) {
            diag_error(diag, state->last, "lane 0 is empty at the end, so there is no new hash");
            diag_note(diag, "the new hash is the top of lane 0; is a '^' missing below it?");
        } else {
            diag_warning(diag, WARNING_LEFT_OVER, false, state->last,
                         "lane %" PRIu32 " ends with %" PRIu32 " value%s left over, unused", i,
                         depth - used, plural(depth - used));
            diag_note(diag, "has a line been cut short?");
        }
    }
}
