/* Writes a prepared translation, by giving the templates all that they can ask for. */
#ifndef GENERATE_H
#define GENERATE_H

#include "gen/translation.h"

void generate(FILE *out, const Translation *translation);

#endif
