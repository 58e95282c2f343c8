#ifndef ST2C_PLATFORM_H
#define ST2C_PLATFORM_H

#include <stdio.h>
#include <string.h>

#ifndef _WIN32

static inline char **arguments_as_typed(char **argv)
{
    return argv;
}

/* The path "-" is standard input. */
static inline FILE *open_input(const char *path)
{
    return strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
}

#else /* The same two functions for Windows, where they speak UTF-8. */

#include <fcntl.h>
#include <io.h>
#include <windows.h>

enum {
    MOST_UNITS = 32768,         /* of UTF-16, in a command line or a path */
    MOST_UTF8 = 3 * MOST_UNITS, /* bytes that those can become */
};

/* The arguments in UTF-16, as the C runtime splits them, and with ? and * left as they are. */
#ifdef _MSC_VER
#include <corecrt_startup.h>

static inline wchar_t **wide_arguments(void)
{
    _configure_wide_argv(_crt_argv_unexpanded_arguments);
    return __wargv;
}
#else
/* MinGW supplies this, but no header declares it. */
int __wgetmainargs(int *count, wchar_t ***arguments, wchar_t ***environment, int expands_wildcards,
                   int *malloc_mode);

static inline wchar_t **wide_arguments(void)
{
    int count = 0, malloc_mode = 0;
    wchar_t **arguments = NULL, **environment = NULL;
    __wgetmainargs(&count, &arguments, &environment, FALSE, &malloc_mode);
    return arguments;
}
#endif

/* argv itself is in a code page that lacks most letters, and may have ? and * expanded. */
static inline char **arguments_as_typed(char **argv)
{
    static char text[MOST_UTF8];
    static char *arguments[MOST_UNITS];
    wchar_t **wide = wide_arguments();
    int used = 0;
    for (int i = 0; wide[i]; i++) {
        arguments[i] = text + used;
        used += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, arguments[i], MOST_UTF8 - used, NULL,
                                    NULL);
    }
    (void)argv;
    return arguments;
}

static inline FILE *open_input(const char *path)
{
    static wchar_t wide[MOST_UNITS];
    if (strcmp(path, "-") == 0) {
        _setmode(_fileno(stdin), _O_BINARY); /* or it would lose CRs, and end at a Ctrl-Z */
        return stdin;
    }
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, MOST_UNITS);
    return _wfopen(wide, L"rb");
}

#endif

#endif
