/* A source on its way to C: read, then prepared for its level, then handed to generate(). */
#ifndef TRANSLATION_H
#define TRANSLATION_H

#include "gen/fold.h"
#include "gen/graph.h"
#include "gen/options.h"

/* Past this, a C compiler takes many seconds over literal code. */
enum { LITERAL_WORD_LIMIT = 50000 };

typedef struct {
    const Options *options;
    const char *source_name;
    Program program;
    Fold fold; /* of a log that is optimised */

    Level level;
    Graph graph;     /* what to write, unless the level is literal; of a round, always */
    bool *can_fault; /* for each operation of a round */
} Translation;

/* False if the program is refused. The translation must be freed either way. */
bool translation_read(Translation *translation, const Options *options, Diag *diag);

void translation_prepare(Translation *translation);

void translation_free(Translation *translation);

#endif
