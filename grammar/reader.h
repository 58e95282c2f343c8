/* The state that the front end's stages share while they read one source. */
#ifndef READER_H
#define READER_H

#include "grammar/program.h"
#include "grammar/scanner.h"

/* What the checks know of a lane besides its depth. */
typedef struct {
    Span first, last;   /* its first and last word */
    bool follows_blank; /* a blank line lies between it and the lane above */
    bool is_short;      /* its latest word lacked values */
    bool was_short;     /* some word of it did, so its depth is a guess */
    const Op *latest;   /* its word that started most recently */
    const Op *arrival;  /* the latest move that landed on it */
} LaneState;

typedef struct {
    const ReadOptions *options;
    Diag *diag;
    Scanner scanner;
    bool has_started; /* the parser has had the token that names the dialect */
    Span evidence;    /* the word that decided the dialect; empty if none did */

    Program *program;
    LaneState *states; /* one for each of program->lanes */
    size_t op_capacity, lane_capacity;
    bool is_lost;         /* a mistake has left the depths unknown */
    uint32_t lost_column; /* lanes: the column from which they will be; UINT32_MAX if none */
} Reader;

/* The parser's actions, in program.c. */
void read_instruction(Reader *reader, const Op *instruction);
void read_run(Reader *reader);
void read_lane(Reader *reader, const Op *first);
void read_lane_word(Reader *reader, const Op *word);

#endif
