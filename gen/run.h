/* --run: compiles a translation in a private folder and runs it. No shell is involved. */
#ifndef RUN_H
#define RUN_H

#include "gen/translation.h"

/* Returns the program's exit status. If a signal ends the program, it ends st2c at its exit. */
int run(const Translation *translation);

#endif
