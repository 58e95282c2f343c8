/* In the lanes dialect the column is the clock. This puts the words into the order in which they
 * run, has each checked, and warns where a copy or an editor may have changed that order. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "grammar/reader.h"

enum { RANK_BITS = 24 };

static Place lane_start(const Reader *reader, uint32_t lane)
{
    return reader->words[reader->states[lane].first].place;
}

/* The length in bytes of the indentation with which all lanes start. */
static uint32_t shared_indent(const Reader *reader)
{
    const Program *program = &reader->program;
    const Source *source = program->source;
    const char *model = source->text + source_line_start(source, lane_start(reader, 0).offset);
    uint32_t shared = UINT32_MAX;
    for (uint32_t i = 0; i < program->lane_count; i++) {
        const uint32_t word = lane_start(reader, i).offset;
        const uint32_t start = source_line_start(source, word);
        uint32_t same = 0;
        while (same < shared && start + same < word && source->text[start + same] == model[same])
            same++;
        shared = same;
    }
    return shared;
}

/* The first word that a tab of unknown width shifts against the other lanes, or NULL. */
static const Word *word_after_tab(const Reader *reader)
{
    const Source *source = reader->program.source;
    if (source->tab_width > 0 || reader->program.lane_count < 2)
        return NULL;
    const uint32_t indent = shared_indent(reader);
    for (size_t i = 0; i < reader->word_count; i++) {
        const Token *word = &reader->words[i].token;
        const uint32_t from = i == reader->states[word->op.lane].first
                                  ? source_line_start(source, word->at.offset) + indent
                                  : reader->words[i - 1].token.at.offset;
        if (memchr(source->text + from, '\t', word->at.offset - from))
            return &reader->words[i];
    }
    return NULL;
}

static uint64_t time_of(const Word *word)
{
    return word->turn >> RANK_BITS;
}

static int compare_turns(const void *left, const void *right)
{
    const Word *a = left, *b = right;
    return (a->turn > b->turn) - (a->turn < b->turn);
}

/* A copy of the words, in the order in which they run. */
static Word *schedule(const Reader *reader)
{
    Word *order = allocate(reader->word_count, sizeof(Word));
    for (size_t i = 0; i < reader->word_count; i++) {
        Word *word = &reader->words[i];
        const uint64_t last = (uint64_t)word->place.column + word->token.at.size - 1;
        const uint64_t time = reader->program.clock == CLOCK_END ? last : word->place.column;
        const uint32_t lane = word->token.op.lane;
        word->turn =
            time << RANK_BITS | (reader->program.ties == TIES_TOP ? lane : LANES_WORD_LIMIT - lane);
        order[i] = *word;
    }
    qsort(order, reader->word_count, sizeof(Word), compare_turns);
    return order;
}

/* The lane's word that covers the column, or NULL. A number also covers the blank after it: read
 * letter by letter, it is not whole until then. Columns are asked for in rising order. */
static const Word *word_covering(const Reader *reader, LaneState *lane, uint32_t column)
{
    while (lane->covering < lane->last && reader->words[lane->covering + 1].place.column <= column)
        lane->covering++;
    const Word *word = &reader->words[lane->covering];
    const uint32_t width = word->token.at.size + (word->token.op.kind == OP_PUSH ? 1 : 0);
    return word->place.column <= column && column - word->place.column < width ? word : NULL;
}

static void warn_of_timing(const Reader *reader, const Word *move)
{
    Diag *diag = reader->diag;
    const Op *op = &move->token.op;
    LaneState *target = &reader->states[op_target(op)];
    const Word *covering = word_covering(reader, target, move->place.column);
    if (covering) {
        diag_warning(diag, WARNING_TIMING, lane_is_short(target), move->token.at,
                     "unclear timing: '%s' lands in a column that '%s' covers",
                     op_spell(DIALECT_LANES, op).text, diag_quote(diag, covering->token.at).text);
        diag_note_at(diag, covering->token.at, "this word runs %s the value arrives",
                     covering->turn < move->turn ? "before" : "after");
    } else if (target->arrival && target->arrival->place.column == move->place.column) {
        diag_warning(diag, WARNING_TIMING, false, move->token.at,
                     "unclear timing: lane %" PRIu32 " receives two values in one column",
                     op_target(op));
        diag_note_at(diag, target->arrival->token.at, "this one arrives first");
    }
    target->arrival = move;
}

static void warn_of_blank_line(const Reader *reader, const Token *move)
{
    const uint32_t target = op_target(&move->op);
    if (reader->states[move->op.kind == OP_DOWN ? target : move->op.lane].follows_blank) {
        diag_warning(reader->diag, WARNING_BLANK_LINE, false, move->at, "'%s' crosses a blank line",
                     op_spell(DIALECT_LANES, &move->op).text);
        diag_note(reader->diag, "a blank line is no lane, so the value lands on line %" PRIu32,
                  lane_start(reader, target).line);
    }
}

/* A value that arrives too late is the mark of a line that has been shifted. */
static void note_late_arrival(Diag *diag, const Word *word, const Word *end)
{
    for (const Word *later = word + 1; later < end && diag->was_shown; later++) {
        if (op_is_move(&later->token.op) && op_target(&later->token.op) == word->token.op.lane) {
            diag_note_at(diag, later->token.at,
                         "the lane's next value arrives later, here; has a line been shifted?");
            return;
        }
    }
}

/* True if no word has two blanks before it, as when a web page has collapsed each run into one. */
static bool seems_collapsed(const Reader *reader)
{
    for (size_t i = 0; i < reader->word_count; i++) {
        const Word *word = &reader->words[i];
        const bool is_first = i == reader->states[word->token.op.lane].first;
        const uint32_t gap = is_first ? 1 : word[-1].place.column + word[-1].token.at.size;
        if (word->place.column - gap > 1)
            return false;
    }
    return reader->has_move;
}

/* Says why the word may lack values. If the columns are lost, all later errors have that cause. */
static void explain_shortage(Reader *reader, const Word *word, const Word *end)
{
    if (!seems_collapsed(reader)) {
        note_late_arrival(reader->diag, word, end);
        return;
    }
    diag_note(reader->diag, "no word has two blanks before it; if a copy from a web page has "
                            "collapsed the runs of blanks, copy the lanes again as plain text");
    reader->lost_from = 0;
}

/* Checks the words that act in the same column as `first`, and returns the word after them. */
static const Word *tick(Reader *reader, const Word *first, const Word *end)
{
    const Word *next = first;
    reader->now = time_of(first);
    for (; next < end && time_of(next) == reader->now; next++) {
        reader->program.places[reader->program.count] = next->place;
        reader->program.ops[reader->program.count++] = next->token.op;
        if (check_lane_word(reader, &next->token))
            explain_shortage(reader, next, end);
    }
    for (const Word *word = first; word < next && !reader_is_lost(reader); word++) {
        if (op_is_move(&word->token.op)) {
            warn_of_timing(reader, word);
            warn_of_blank_line(reader, &word->token);
        }
    }
    return next;
}

static void report_tab(Reader *reader, const Word *shifted)
{
    if (paste_explains(reader, shifted->token.at))
        return;
    diag_error(reader->diag, shifted->token.at,
               "a tab stands before this word, and its width decides the order of the words");
    diag_note(reader->diag, "give the width, as in --tab-width=8, or use spaces");
}

void clock_order(Reader *reader)
{
    const Word *shifted = word_after_tab(reader);
    if (shifted) {
        report_tab(reader, shifted);
        return;
    }
    Word *order = schedule(reader);
    const Word *end = order + reader->word_count;
    reader->program.ops = allocate(reader->word_count, sizeof(Op));
    reader->program.places = allocate(reader->word_count, sizeof(Place));
    for (const Word *word = order; word < end;)
        word = tick(reader, word, end);
    check_round_end(reader);
    if (reader->diag->shown[WARNING_TIMING] > 0 && reader->diag->errors == 0)
        diag_remark(reader->diag, "if the answer is wrong, try another reading of the clock: "
                                  "--clock=start or end, and --ties=top or bottom");
    free(order);
}
