/* The front end's stages in order, and the parser's actions that collect a program's words. */
#include <stdlib.h>
#include <string.h>

#include "grammar/reader.h"
#include "parse.h"

static void add_lane(Reader *reader, Lane lane, LaneState state)
{
    Program *program = &reader->program;
    const uint32_t index = program->lane_count++;
    program->lanes = grow(program->lanes, index, &reader->lane_capacity, sizeof(Lane));
    reader->states = reallocate(reader->states, reader->lane_capacity, sizeof(LaneState));
    program->lanes[index] = lane;
    reader->states[index] = state;
}

/* A log runs in the order of its text, so each instruction is checked as soon as it is read. */
void read_instruction(Reader *reader, const Token *word, const Token *number)
{
    Program *program = &reader->program;
    Token instruction = {number ? number->op : word->op, word->at};
    instruction.op.kind = word->op.kind;
    program->ops = grow(program->ops, program->count, &reader->op_capacity, sizeof(Op));
    program->ops[program->count++] = instruction.op;
    check_word(reader, &instruction);
}

void read_lane(Reader *reader)
{
    const uint32_t depth = reader->program.lane_count == 0 ? LANES_INPUTS : 0;
    add_lane(reader, (Lane){depth, depth},
             (LaneState){.first = reader->word_count,
                         .covering = reader->word_count,
                         .follows_blank = reader->follows_blank});
    reader->follows_blank = false;
}

void read_lane_word(Reader *reader, const Token *token)
{
    Diag *diag = reader->diag;
    const size_t index = reader->word_count++;
    reader->place = source_locate(diag->source, reader->place, token->at.offset);
    reader->words = grow(reader->words, index, &reader->word_capacity, sizeof(Word));
    reader->words[index] = (Word){*token, .place = reader->place};
    reader->words[index].token.op.lane = (reader->program.lane_count - 1) & 0x7FFFFFu;
    reader->states[reader->program.lane_count - 1].last = index;
    reader->has_move |= op_is_move(&token->op);

    if (reader->word_count > LANES_WORD_LIMIT)
        diag_error(diag, token->at, "a round function passes the limit of %s words",
                   number_grouped(LANES_WORD_LIMIT).text);
    else if (reader->place.column == UINT32_MAX)
        diag_error(diag, token->at, "tabs push this word past the limit of column %s",
                   number_grouped(UINT32_MAX - 1).text);
    else
        return;
    diag->stopped = true;
}

Program program_check(const Reading *reading, Diag *diag)
{
    Reader reader = {
        diag,
        .program = {diag->source, reading->dialect, .clock = reading->clock, .ties = reading->ties},
        .lost_from = UINT64_MAX};
    Program *program = &reader.program;
    if (!reading->has_dialect) {
        reader.evidence = dialect_detect(diag->source);
        program->dialect = reader.evidence.dialect;
    }
    if (program->dialect == DIALECT_LOG)
        add_lane(&reader, (Lane){0}, (LaneState){0});

    scanner_open(&reader.scanner, diag->source, program->dialect);
    yyparse(&reader);
    scanner_close(&reader.scanner);

    if (reader.word_count > 0 && !diag->stopped)
        clock_order(&reader);
    if (program->count == 0 && diag->errors == 0)
        diag_error(diag, (Span){0}, "no program: the file has no word at all");
    diag_finish(diag);
    free(reader.words);
    free(reader.states);
    return reader.program;
}

/* A log is scanned again, for the word that starts each instruction. */
Place *program_places(const Program *program)
{
    Place *places = allocate(program->count, sizeof(Place)), place = {0};
    if (program->places)
        return memcpy(places, program->places, program->count * sizeof(Place));
    Scanner scanner;
    scanner_open(&scanner, program->source, DIALECT_LOG);
    for (size_t i = 0; i < program->count;) {
        Token word;
        const int token = scanner_next(&word, scanner.flex);
        if (token == TOKEN_WORD || token == TOKEN_PREFIX)
            places[i++] = place = source_locate(program->source, place, word.at.offset);
    }
    scanner_close(&scanner);
    return places;
}

void program_free(Program *program)
{
    free(program->ops);
    free(program->places);
    free(program->lanes);
}
