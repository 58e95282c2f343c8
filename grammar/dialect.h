/* Finds a program's dialect from its text. */
#ifndef DIALECT_H
#define DIALECT_H

#include "grammar/ops.h"

/* *evidence becomes the word that decided, or is left alone if none did. */
Dialect dialect_detect(const Source *source, uint32_t tab_width, Span *evidence);

#endif
