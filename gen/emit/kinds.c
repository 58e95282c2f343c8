/* The kinds of output, and what goes with each. */
#include "gen/emit/emit.h"

enum { ANY = TAKES_CLOCK | TAKES_TIES, ANY_C = ANY | TAKES_INITIAL | TAKES_RUNTIME };

/* clang-format off */
const KindInfo kind_table[KIND_COUNT] = {
    /*                name       template             logs   least level      default level */
    [KIND_PROGRAM] = {"program", "program/program.c", true,  LEVEL_LITERAL,   LEVEL_LITERAL,
                      ANY_C | TAKES_RUN | TAKES_TRACE | TAKES_INTERFERENCE},
    [KIND_HEADER]  = {"header",  "header/header.h",   false, LEVEL_LITERAL,   LEVEL_OPTIMISED,
                      ANY_C | TAKES_NAME},
    [KIND_SEARCH]  = {"search",  "search/search.c",   false, LEVEL_OPTIMISED, LEVEL_OPTIMISED,
                      ANY_C | TAKES_RUN},
    [KIND_DOT]     = {"dot",     "picture/graph.dot", true,  LEVEL_PLAIN,     LEVEL_PLAIN, ANY},
};
/* clang-format on */
