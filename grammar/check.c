/* Follows the depth of every stack. Neither dialect branches, so this is exact. */
#include <inttypes.h>

#include "grammar/reader.h"

static void report_shortage(Reader *reader, const Token *word, uint32_t depth)
{
    const Dialect dialect = reader->program.dialect;
    const uint32_t needs = op_needs(&word->op);
    char stack[24] = "the stack";
    if (dialect == DIALECT_LANES)
        snprintf(stack, sizeof stack, "lane %" PRIu32, (uint32_t)word->op.lane);
    diag_error(reader->diag, word->at, "'%s' needs %" PRIu32 " value%s, but %s holds %" PRIu32,
               op_spell(dialect, &word->op).text, needs, plural(needs), stack, depth);
    if (word->op.lane > 0 && !reader->has_move) {
        diag_note(reader->diag, "each line is a lane with a stack of its own; to run these lines "
                                "one after another, join them into one");
        reader->lost_from = 0;
    }
    paste_ask_about_numbers(reader->diag);
}

/* The check goes on as if the values had been there. Words in a row that all lack values have one
 * cause, and get one error. */
static bool make_up_shortage(Reader *reader, const Token *word)
{
    Lane *lane = &reader->program.lanes[word->op.lane];
    LaneState *state = &reader->states[word->op.lane];
    const bool is_news = !lane_is_short(state) && !reader_is_lost(reader);
    if (is_news)
        report_shortage(reader, word, lane->depth);
    state->last_short = state->checked + 1;
    if (word->op.kind == OP_ROL) /* its number is as likely to be what is wrong */
        reader->lost_from = 0;
    else
        lane->depth = op_needs(&word->op);
    return is_news;
}

static void report_no_lane(Diag *diag, const Token *move)
{
    const Span at = move->at;
    if (move->op.kind == OP_UP) {
        diag_error(diag, at, "'^' on the top lane has no lane above to move a value to");
        diag_note(diag, "is the first line missing? Exclusive or is spelt 'xor'");
    } else {
        diag_error(diag, at, "'v' on the bottom lane has no lane below to move a value to");
        diag_note(diag, "is the last line missing? A line with no word is no lane");
    }
    paste_ask_about_numbers(diag);
}

bool check_word(Reader *reader, const Token *word)
{
    Lane *lane = &reader->program.lanes[word->op.lane];
    const bool is_reported = lane->depth < op_needs(&word->op) && make_up_shortage(reader, word);
    lane->depth = op_depth_after(&word->op, lane->depth);
    if (lane->depth > lane->size)
        lane->size = lane->depth;
    reader->states[word->op.lane].checked++;
    if (lane->depth > LOG_DEPTH_LIMIT) {
        diag_error(reader->diag, word->at, "the stack passes the limit of %s values",
                   number_grouped(LOG_DEPTH_LIMIT).text);
        reader->diag->stopped = true;
    }
    return is_reported;
}

bool check_lane_word(Reader *reader, const Token *word)
{
    if (op_is_move(&word->op) && op_target(&word->op) >= reader->program.lane_count) {
        if (!reader_is_lost(reader))
            report_no_lane(reader->diag, word);
        reader->lost_from = 0;
        return false;
    }
    if (word->op.lane == 0 && reader->program.lanes[0].depth < LANES_INPUTS + op_needs(&word->op))
        reader->takes_input = true;
    if (op_is_move(&word->op)) {
        Lane *target = &reader->program.lanes[op_target(&word->op)];
        if (++target->depth > target->size)
            target->size = target->depth;
    }
    return check_word(reader, word);
}

void check_round_end(Reader *reader)
{
    const Program *program = &reader->program;
    Diag *diag = reader->diag;
    if (reader->lost_from != UINT64_MAX)
        return;
    if (!reader->takes_input && program->lanes[0].depth > LANES_INPUTS) {
        diag_warning(diag, WARNING_LEFT_OVER, false, reader->words[0].token.at,
                     "the round uses neither the hash nor the byte, with which lane 0 starts");
        return;
    }
    for (uint32_t i = 0; i < program->lane_count; i++) {
        const Span last = reader->words[reader->states[i].last].token.at;
        const uint32_t depth = program->lanes[i].depth, used = i == 0 ? 1 : 0;
        if (reader->states[i].last_short > 0 || depth == used)
            continue;
        if (depth < used) {
            diag_error(diag, last, "lane 0 is empty at the end, so there is no new hash");
            diag_note(diag, "the new hash is the top of lane 0; is a '^' missing below it?");
        } else {
            diag_warning(diag, WARNING_LEFT_OVER, false, last,
                         "lane %" PRIu32 " ends with %" PRIu32 " value%s left over, unused", i,
                         depth - used, plural(depth - used));
            if (!paste_ask_about_numbers(diag))
                diag_note(diag, "has a line been cut short?");
        }
    }
}
