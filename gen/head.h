/* The comment at the top of a generated file: what made it, and from what. */
#ifndef HEAD_H
#define HEAD_H

#include "gen/translation.h"

void head_write(FILE *out, const Translation *translation);

#endif
