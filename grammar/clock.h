/* In the lanes dialect the column is the clock. */
#ifndef CLOCK_H
#define CLOCK_H

#include "grammar/reader.h"

/* Puts the words into the order in which they run, checks each, and warns where a copy or an
 * editor may have changed that order. */
void clock_run(Reader *reader);

#endif
