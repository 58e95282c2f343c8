/* The front end's pipeline, and the parser's actions that build the list of operations. */
#include "grammar/program.h"

#include <stdlib.h>

#include "grammar/check.h"
#include "grammar/clock.h"
#include "grammar/dialect.h"
#include "parse.h"

static inline Op *append(Reader *reader, const Op *word)
{
    Program *program = reader->program;
    if (program->count == reader->op_capacity)
        program->ops = grow(program->ops, program->count, &reader->op_capacity, sizeof(Op));
    Op *op = &program->ops[program->count++];
    *op = *word;
    program->words++;
    return op;
}

static void add_lane(Reader *reader, uint32_t depth, LaneState state)
{
    Program *program = reader->program;
    const uint32_t index = program->lane_count++;
    program->lanes = grow(program->lanes, index, &reader->lane_capacity, sizeof(Lane));
    reader->states = reallocate(reader->states, reader->lane_capacity, sizeof(LaneState));
    program->lanes[index] = (Lane){.size = depth, .depth = depth};
    reader->states[index] = state;
}

/* A log runs in the order of its text, so each instruction is checked as soon as it is read. */
void read_instruction(Reader *reader, const Op *instruction)
{
    check_op(reader, append(reader, instruction));

    const ReadOptions *options = reader->options;
    if (reader->diag->errors > 0) {
        reader->program->count = 0;
    } else if (options->drain && reader->program->count > options->batch) {
        options->drain(options->context, reader->program);
        reader->program->count = 0;
    }
}

void read_run(Reader *reader)
{
    Scanner *scanner = &reader->scanner;
    for (uint32_t i = 0; i < scanner->run_size; i++)
        read_instruction(reader, &scanner->run[i]);
    scanner->run_size = 0;
}

void read_lane(Reader *reader, const Op *first)
{
    const uint32_t above = reader->program->lane_count;
    const bool follows_blank =
        above > 0 && reader->scanner.blank_line > reader->states[above - 1].first.line;
    add_lane(reader, above == 0 ? LANES_INPUTS : 0,
             (LaneState){.first = first->at, .follows_blank = follows_blank});
    read_lane_word(reader, first);
}

void read_lane_word(Reader *reader, const Op *word)
{
    Op *op = append(reader, word);
    op->lane = reader->program->lane_count - 1;
    reader->states[op->lane].last = op->at;
    if (reader->program->words > LANES_WORD_LIMIT)
        diag_error(reader->diag, op->at, "a round function passes the limit of 100,000 words");
    else if (op->at.column == UINT32_MAX)
        diag_error(reader->diag, op->at, "tabs push this word past the limit of column 4294967294");
    else
        return;
    reader->diag->stopped = true;
}

bool program_read(Program *program, const ReadOptions *options, Diag *diag)
{
    Reader reader = {
        .options = options, .diag = diag, .program = program, .lost_column = UINT32_MAX};
    *program = (Program){.dialect = options->dialect};
    if (!options->has_dialect)
        program->dialect = dialect_detect(diag->source, options->tab_width, &reader.evidence);
    if (program->dialect == DIALECT_LOG)
        add_lane(&reader, 0, (LaneState){0});

    scanner_open(&reader.scanner, diag->source, program->dialect, options->tab_width);
    yyparse(&reader);
    scanner_close(&reader.scanner);

    if (program->words == 0 && diag->errors == 0)
        diag_error(diag, (Span){.line = 1, .column = 1}, "no program: the file has no word at all");
    if (program->dialect == DIALECT_LANES && program->words > 0 && !diag->stopped)
        clock_run(&reader);
    free(reader.states);
    return diag_finish(diag);
}

void program_free(Program *program)
{
    free(program->ops);
    free(program->lanes);
}
