/* The messages for the grammar's mistaken lines. */
#ifndef MISTAKES_H
#define MISTAKES_H

#include "grammar/reader.h"

/* If the word `starts_line`, the rest of the line is passed over: it may be a title. */
void mistake_unknown(Reader *reader, const Op *word, bool starts_line);

void mistake_range(Reader *reader, const Op *number);
void mistake_bare_number(Reader *reader, const Op *number);

/* `found` stands in the number's place; NULL if nothing does. */
void mistake_no_number(Reader *reader, const Op *word, const Op *found);

/* `extra` follows a whole instruction, which starts with `word`. */
void mistake_extra(Reader *reader, const Op *word, const Op *extra);

/* Stops the reading. */
void mistake_not_text(Reader *reader, const Op *word, bool is_utf16);

#endif
