/* The options, files and messages of a round's program and of a search. */
#ifndef ST2C_COMMAND_H
#define ST2C_COMMAND_H

#include "common/character.h"
#include "common/number.h"
#include "common/platform.h"

#include <errno.h>
#include <stdlib.h>

enum { FAILED = 1, WRONG_USAGE = 2 };

/* Prints "error: message 'subject': reason", without the parts that are NULL. Returns false. */
static inline bool refuse(FILE *messages, const char *message, const char *subject,
                          const char *reason)
{
    fprintf(messages, "error: %s", message);
    if (subject) {
        fputs(" '", messages);
        print_visibly(messages, subject, strlen(subject));
        fputc('\'', messages);
    }
    if (reason)
        fprintf(messages, ": %s", reason);
    fputc('\n', messages);
    return false;
}

static inline bool flush_output(FILE *stream)
{
    return (fflush(stream) == 0 && !ferror(stream)) ||
           refuse(stderr, "cannot write the output", NULL, strerror(errno));
}

/* The arguments while they are read. */
typedef struct {
    char *const *argv;
    int index;
    const char *name, *value; /* of the latest option that has a value */
    FILE *messages;
} Arguments;

/* True if the current argument is this option. Its value follows an "=", or comes next. */
static inline bool meets(Arguments *arguments, const char *name)
{
    const char *argument = arguments->argv[arguments->index];
    const size_t size = strlen(name);
    if (strncmp(argument, name, size) != 0 || (argument[size] != '\0' && argument[size] != '='))
        return false;
    arguments->name = name;
    arguments->value = argument[size] ? argument + size + 1 : arguments->argv[++arguments->index];
    return true;
}

static inline bool take_text(const Arguments *arguments, const char **text)
{
    *text = arguments->value;
    if (!*text)
        refuse(arguments->messages, "a value must follow", arguments->name, NULL);
    return *text != NULL;
}

static inline bool take_initial(const Arguments *arguments, uint32_t *hash)
{
    const char *text = NULL;
    return take_text(arguments, &text) &&
           (parse_number(text, hash) || refuse(arguments->messages, "bad number", text,
                                               "--initial takes -2147483648 to 4294967295"));
}

#endif
