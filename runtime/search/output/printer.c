/* Prints the matches. */
#include "search/output/output.h"

#include "common/character.h"

/* Each write ends with a line, so the buffer is ours: some C libraries' own are too small. On Linux
 * a pipe takes a write of up to 4 KiB whole. On macOS and the BSDs only 512 bytes are sure to be,
 * so there a signal may leave part of a line in a pipe. */
enum { WHOLE_WRITE = 4096, FLUSH_AFTER = WHOLE_WRITE / 2 };

Printer printer_open(FILE *stream, const Query *query)
{
    static char buffer[2 * WHOLE_WRITE];
    if (stream == stdout)
        setvbuf(stream, buffer, _IOFBF, sizeof buffer);
    return (Printer){.stream = stream, .query = query};
}

static void put(Printer *printer, Piece text)
{
    printer->waiting += fwrite(text.bytes, 1, text.size, printer->stream);
}

static void put_hash(Printer *printer, uint32_t hash)
{
    hashes_print(printer->stream, printer->query, hash);
    printer->waiting += sizeof "4294967295";
}

static void end_line(Printer *printer)
{
    put(printer, piece_of("\n"));
    if (printer->waiting > FLUSH_AFTER)
        printer_flush(printer);
}

/* Those of C1 count too, in UTF-8 and as bytes by themselves. */
static bool has_control(Piece text)
{
    for (size_t done = 0; done < text.size;) {
        const Character next = decode_utf8(text.bytes + done, text.size - done);
        if (next.code < ' ' || (next.code >= 0x7F && next.code <= 0x9F))
            return true;
        done += next.size;
    }
    return false;
}

/* The candidate as it was written. It lasts until the next call. */
static Piece spell(Printer *printer, const Row *row, const Choices *choices)
{
    size_t size = 0;
    for (uint32_t at = 0; at < row->printed; at++) {
        const Piece text = choice_as_written(row->positions[at], choices->at[at]);
        if (size + text.size >= printer->room) {
            printer->room = size + text.size + 1;
            printer->password = resize(printer->password, printer->room);
        }
        memcpy(printer->password + size, text.bytes, text.size);
        size += text.size;
    }
    return (Piece){printer->password, size};
}

/* It is encoded if it would not stay one line of text, or would be read back as another. */
static void put_password(Printer *printer, Piece password)
{
    if (!has_control(password) && !is_encoded(password)) {
        put(printer, password);
        return;
    }
    put(printer, piece_of("$HEX["));
    for (size_t i = 0; i < password.size; i++)
        fprintf(printer->stream, "%02x", password.bytes[i]);
    printer->waiting += 2 * password.size;
    put(printer, piece_of("]"));
}

void printer_add_match(Printer *printer, uint32_t hash, const Row *row, const Choices *choices)
{
    signals_hold();
    if (query_has_many_hashes(printer->query)) {
        put_hash(printer, hash);
        put(printer, piece_of(":"));
    }
    put_password(printer, spell(printer, row, choices));
    end_line(printer);
}

void printer_add_unmatched(Printer *printer, const Targets *targets)
{
    for (uint32_t i = 0; i < targets->count; i++) {
        if (!targets->is_matched[i]) {
            signals_hold();
            put_hash(printer, targets->hashes[i]);
            end_line(printer);
        }
    }
}

void printer_flush(Printer *printer)
{
    if (fflush(printer->stream) != 0 || ferror(printer->stream))
        fail(FAILED, "cannot write the output: %s", strerror(errno));
    printer->waiting = 0;
    signals_release();
}
