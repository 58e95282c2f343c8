#ifndef ST2C_PLATFORM_H
#define ST2C_PLATFORM_H

#include <stdio.h>
#include <string.h>

#ifdef _WIN32 /* Its argv lacks many letters and may have ? and * expanded, so these use UTF-8. */
#include <fcntl.h>
#include <windows.h>
int __wgetmainargs(int *argc, wchar_t ***argv, wchar_t ***environment, int expands, int *mode);

static inline void take_arguments_as_typed(int *argc, char ***argv)
{
    static char text[3 << 15], *list[1 << 15]; /* a command has at most 2^15 characters */
    wchar_t **wide = NULL, **environment = NULL;
    __wgetmainargs(argc, &wide, &environment, 0, &(int){0});
    for (int i = 0, used = 0; i < *argc; i++) {
        list[i] = text + used;
        used += WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, list[i], (3 << 15) - used, NULL, NULL);
    }
    *argv = list;
}

static inline FILE *open_input(const char *path)
{
    static wchar_t wide[1 << 15];
    MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, 1 << 15);
    _setmode(0, _O_BINARY);
    return strcmp(path, "-") == 0 ? stdin : _wfopen(wide, L"rb");
}
#else
#define take_arguments_as_typed(argc, argv)
#define open_input(path) (strcmp(path, "-") == 0 ? stdin : fopen(path, "rb"))
#endif

#endif
