/* Follows the depth of every stack. Neither dialect branches, so this is exact. */
#ifndef CHECK_H
#define CHECK_H

#include "grammar/reader.h"

/* Checks the next operation to run, which is in the program's list, and applies it to the depths.
 */
void check_op(Reader *reader, const Op *op);

/* Checks what the lanes hold when a round is over. */
void check_round_end(Reader *reader);

#endif
