#include "grammar/clock.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "grammar/check.h"

/* The length in bytes of the indentation with which all lanes start. */
static uint32_t shared_indent(const Reader *reader)
{
    const Source *source = reader->diag->source;
    const char *model = source->text + source_line_start(source, reader->states[0].first.offset);
    uint32_t shared = UINT32_MAX;
    for (uint32_t i = 0; i < reader->program->lane_count; i++) {
        const uint32_t word = reader->states[i].first.offset;
        const uint32_t start = source_line_start(source, word);
        uint32_t same = 0;
        while (same < shared && start + same < word && source->text[start + same] == model[same])
            same++;
        shared = same;
    }
    return shared;
}

/* The first word that a tab of unknown width shifts against the other lanes, or NULL. The words
 * are still in the order of the text. */
static const Op *word_after_tab(const Reader *reader)
{
    const Program *program = reader->program;
    const Source *source = reader->diag->source;
    if (reader->options->tab_width > 0 || program->lane_count < 2)
        return NULL;
    const uint32_t indent = shared_indent(reader);
    for (const Op *op = program->ops; op < program->ops + program->count; op++) {
        const bool is_first = op == program->ops || op[-1].lane != op->lane;
        const uint32_t from =
            is_first ? source_line_start(source, op->at.offset) + indent : op[-1].at.offset;
        if (memchr(source->text + from, '\t', op->at.offset - from))
            return op;
    }
    return NULL;
}

static int compare_times(const void *left, const void *right)
{
    const Op *a = left, *b = right;
    if (a->at.column != b->at.column)
        return a->at.column < b->at.column ? -1 : 1;
    return (a->lane > b->lane) - (a->lane < b->lane);
}

/* A number also covers the blank after it: read letter by letter, it is not whole until then. */
static bool covers(const Op *word, uint32_t column)
{
    return column - word->at.column < word->at.size + (word->kind == OP_PUSH ? 1 : 0);
}

static void warn_of_timing(Reader *reader, const Op *move)
{
    Diag *diag = reader->diag;
    const Op *earlier = reader->states[op_target(move)].arrival;
    const LaneState *target = &reader->states[op_target(move)];
    const char *name = op_table[move->kind].spelling[DIALECT_LANES];
    if (target->latest && covers(target->latest, move->at.column)) {
        diag_warning(diag, WARNING_TIMING, target->is_short, move->at,
                     "unclear timing: '%s' lands in a column that '%s' covers", name,
                     diag_quote(diag, target->latest->at).text);
        diag_note_at(diag, target->latest->at, "this word runs %s the value arrives",
                     target->latest < move ? "before" : "after");
    } else if (earlier && earlier->at.column == move->at.column) {
        diag_warning(diag, WARNING_TIMING, false, move->at,
                     "unclear timing: lane %" PRIu32 " receives two values in one column",
                     op_target(move));
        diag_note_at(diag, earlier->at, "this one arrives first");
    }
}

static void watch_move(Reader *reader, const Op *move)
{
    const uint32_t target = op_target(move);
    warn_of_timing(reader, move);
    reader->states[target].arrival = move;
    if (reader->states[move->kind == OP_DOWN ? target : move->lane].follows_blank) {
        diag_warning(reader->diag, WARNING_BLANK_LINE, false, move->at, "'%s' crosses a blank line",
                     op_table[move->kind].spelling[DIALECT_LANES]);
        diag_note(reader->diag, "a blank line is no lane, so the value lands on line %" PRIu32,
                  reader->states[target].first.line);
    }
}

/* Runs the words that start in the same column as `first`, and returns the word after them. */
static const Op *tick(Reader *reader, const Op *first, const Op *end)
{
    const Op *next = first;
    if (first->at.column >= reader->lost_column)
        reader->is_lost = true;
    for (; next < end && next->at.column == first->at.column; next++) {
        reader->states[next->lane].latest = next;
        check_op(reader, next);
    }
    for (const Op *op = first; op < next && !reader->is_lost; op++)
        if (op_table[op->kind].shape == SHAPE_MOVE)
            watch_move(reader, op);
    return next;
}

void clock_run(Reader *reader)
{
    const Program *program = reader->program;
    const Op *shifted = word_after_tab(reader);
    if (shifted) {
        diag_error(reader->diag, shifted->at,
                   "a tab stands before this word, and its width decides the order of the words");
        diag_note(reader->diag, "give the width, as in --tab-width=8, or use spaces");
        return;
    }
    qsort(program->ops, program->count, sizeof(Op), compare_times);
    const Op *end = program->ops + program->count;
    for (const Op *op = program->ops; op < end;)
        op = tick(reader, op, end);
    if (reader->lost_column == UINT32_MAX)
        check_round_end(reader);
}
