/* --lines finds the lines in the blocks that it reads, and copies none: a line may be of any
 * length. */

static uint8_t block[1 << 17];

/* Fills the block after its first `size` bytes, and returns its new size. A terminal is read only
 * to the end of a line, so that the line is answered at once. */
static size_t read_block(FILE *file, size_t size)
{
    flush_hashes();
    if (file != stdin || !isatty(0))
        return size + fread(block + size, 1, sizeof block - size, file);
    for (int byte = 0; byte != '\n' && size < sizeof block && (byte = getc(file)) != EOF;)
        block[size++] = (uint8_t)byte;
    return size;
}

static void hash_lines(FILE *file, uint32_t initial)
{
    uint32_t hash = initial;
    size_t size = read_block(file, 0);
    for (const uint8_t *line = block + byte_order_mark_size(block, size); !ferror(file);
         line = block) {
        const uint8_t *end = block + size, *stop = NULL;
        while ((stop = memchr(line, '\n', (size_t)(end - line))) != NULL) {
            const size_t length = (size_t)(stop - line) - (stop > line && stop[-1] == '\r');
            print_hash(hash_feed(hash, line, length));
            hash = initial;
            line = stop + 1;
        }
        const size_t rest = (size_t)(end - line), held = rest > 0;
        if (feof(file)) {
            if (rest > 0)
                print_hash(hash_feed(hash, line, rest));
            return;
        }
        /* An open line's last byte waits for the next block: it may be the CR of a CRLF. */
        hash = hash_feed(hash, line, rest - held);
        memmove(block, end - held, held);
        size = read_block(file, held);
    }
}
