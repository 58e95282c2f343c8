/* Prints the matches. */
#include "search/output/output.h"

/* A pipe takes a write of up to 4 KiB whole. Some C libraries' own buffers hold less than that. */
enum { WHOLE_WRITE = 4096, FLUSH_AFTER = WHOLE_WRITE / 2 };

Printer printer_open(FILE *stream, const Query *query)
{
    static char buffer[2 * WHOLE_WRITE];
    if (stream == stdout)
        setvbuf(stream, buffer, _IOFBF, sizeof buffer);
    return (Printer){.stream = stream, .query = query, .is_terminal = is_terminal(stream)};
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

/* The C1 controls count too: in UTF-8, where they follow 0xC2, and as bytes by themselves. */
static bool is_control(uint8_t before, uint8_t byte)
{
    return byte < ' ' || byte == 0x7F ||
           (byte >= 0x80 && byte <= 0x9F && (before < 0x80 || before == 0xC2));
}

/* True if the password would not stay one line of text, or would be read back as $HEX[...]. */
static bool needs_hex(const Printer *printer, const Row *row, const Choices *choices)
{
    uint8_t before = 0;
    size_t size = 0, fitting = 0; /* its bytes, and those that fit that form but for its bracket */
    for (uint32_t at = 0; at < row->printed; at++) {
        const Piece text = choice_as_written(row->positions[at], choices->at[at]);
        for (size_t i = 0; i < text.size; i++, size++) {
            const uint8_t byte = text.bytes[i];
            if (byte == '\n' || byte == '\r' || (printer->is_terminal && is_control(before, byte)))
                return true;
            fitting += size < 5 ? byte == (uint8_t) "$HEX["[size] : isxdigit(byte) != 0;
            before = byte;
        }
    }
    return size > 5 && size % 2 == 0 && fitting == size - 1 && before == ']';
}

static void put_in_hex(Printer *printer, Piece text)
{
    for (size_t i = 0; i < text.size; i++)
        fprintf(printer->stream, "%02x", text.bytes[i]);
    printer->waiting += 2 * text.size;
}

/* The form $HEX[...] is hashcat's. */
static void put_password(Printer *printer, const Row *row, const Choices *choices)
{
    const bool is_hex = needs_hex(printer, row, choices);
    if (is_hex)
        put(printer, piece_of("$HEX["));
    for (uint32_t at = 0; at < row->printed; at++)
        (is_hex ? put_in_hex : put)(printer,
                                    choice_as_written(row->positions[at], choices->at[at]));
    if (is_hex)
        put(printer, piece_of("]"));
}

void printer_add_match(Printer *printer, uint32_t hash, const Row *row, const Choices *choices)
{
    signals_hold();
    if (query_has_many_hashes(printer->query)) {
        put_hash(printer, hash);
        put(printer, piece_of(":"));
    }
    put_password(printer, row, choices);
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
    if (!flush_output(printer->stream))
        exit(FAILED);
    printer->waiting = 0;
    signals_release();
}
