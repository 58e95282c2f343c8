/* The lines of a list. They end in LF, CR LF or CR, and any may start with a byte-order mark, since
 * files get joined. */
#ifndef ST2C_LINES_H
#define ST2C_LINES_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Piece;

static inline Piece piece_of(const char *text)
{
    return (Piece){(const uint8_t *)text, strlen(text)};
}

static inline Piece piece_after(Piece piece, size_t skipped)
{
    return (Piece){piece.bytes + skipped, piece.size - skipped};
}

static inline Piece without_prefix(Piece text, const char *prefix)
{
    const size_t size = strlen(prefix);
    return text.size >= size && !memcmp(text.bytes, prefix, size) ? piece_after(text, size) : text;
}

static inline Piece without_bom(Piece line)
{
    while (without_prefix(line, "\xEF\xBB\xBF").size < line.size)
        line = piece_after(line, 3);
    return line;
}

/* Takes the first line off the list, and drops its end. It looks a stretch at a time, so that a
 * list with no LF is not searched to its end for each line. */
static inline Piece take_line(Piece *list)
{
    Piece line = {list->bytes, 0};
    for (const uint8_t *end = NULL; !end && line.size < list->size;) {
        const uint8_t *from = line.bytes + line.size;
        const size_t size = list->size - line.size < 512 ? list->size - line.size : 512;
        const uint8_t *lf = memchr(from, '\n', size);
        const uint8_t *cr = memchr(from, '\r', lf ? (size_t)(lf - from) : size);
        end = cr ? cr : lf;
        line.size += end ? (size_t)(end - from) : size;
    }
    *list = without_prefix(without_prefix(piece_after(*list, line.size), "\r"), "\n");
    return line;
}

/* Why a file that starts so is no list; or NULL. */
static inline const char *why_no_list(Piece start)
{
    static const char utf16[] = "it is in UTF-16; save it as UTF-8";
    static const char packed[] = "it is an archive or a workbook; unpack it, or save it as text";
    static const char *const kinds[][2] = {{"\xFF\xFE", utf16},
                                           {"\xFE\xFF", utf16},
                                           {"\x1F\x8B", "it is compressed with gzip; unpack it"},
                                           {"PK\3\4", packed},
                                           {"7z\xBC\xAF", packed},
                                           {"\3757zXZ", packed},
                                           {"(\xB5/\xFD", packed},
                                           {"BZh91AY&SY", packed},
                                           {"Rar!\x1A\7", packed}};
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++)
        if (without_prefix(start, kinds[i][0]).size < start.size)
            return kinds[i][1];
    /* Without a byte-order mark, every other byte is NUL. */
    bool alternates = start.size >= 4;
    for (size_t i = 1; i < start.size && i < 8; i++)
        alternates = alternates && !start.bytes[i] != !start.bytes[i - 1];
    return alternates ? utf16 : NULL;
}

#endif
