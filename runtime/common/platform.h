/* Arguments and files as bytes. Windows would give the arguments in its code page, in which many
 * letters are lost, and may expand ? and * in them. There they are fetched as they were typed, and
 * made UTF-8. */
#ifndef ST2C_PLATFORM_H
#define ST2C_PLATFORM_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

enum { LONGEST_COMMAND = 1 << 15 }; /* in units of UTF-16, each at most 3 bytes of UTF-8 */

static inline char **arguments_as_typed(int *argc, char **argv)
{
    static char text[3 * LONGEST_COMMAND], *list[LONGEST_COMMAND];
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    if (!wide)
        abort();
    argv = list;
    for (int i = 0, used = 0; i < *argc; i++) {
        argv[i] = text + used;
        used += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, argv[i], (int)sizeof text - used, NULL,
                                    NULL);
    }
    return argv;
}

static inline FILE *open_input(const char *path)
{
    static wchar_t wide[LONGEST_COMMAND];
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, LONGEST_COMMAND);
    _setmode(0, _O_BINARY);
    return strcmp(path, "-") == 0 ? stdin : _wfopen(wide, L"rb");
}
#else
static inline char **arguments_as_typed(const int *argc, char **argv)
{
    (void)argc;
    return argv;
}

static inline FILE *open_input(const char *path)
{
    return strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
}
#endif

#endif
