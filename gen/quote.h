/* Users' text inside generated files, where it must stay text. */
#ifndef QUOTE_H
#define QUOTE_H

typedef enum {
    QUOTE_COMMENT, /* inside a comment of C or Graphviz, and not last on its line */
    QUOTE_STRING,  /* inside a C string that will be printed on a terminal */
    QUOTE_LABEL,   /* inside a Graphviz string */
} Quoting;

/* Very long text loses its start, since C99 promises strings of only 4,095 bytes. */
char *quote(const char *text, Quoting quoting);

#endif
