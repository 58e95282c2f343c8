//@ A line may be of any length, so it is hashed in parts. A part's last byte waits for the next,
//@ since it may be the CR of a CRLF.
static void hash_lines(FILE *file, uint32_t initial)
{
    uint8_t part[256];
    uint32_t hash = initial, size = 0, seen = 0;
    for (int byte = 0; (byte = getc(file)) != EOF && !ferror(stdout);) {
        part[size++] = (uint8_t)byte;
        if (seen < 3 && ++seen == 3)
            size -= (uint32_t)byte_order_mark_size(part, size);
        if (byte == '\n') {
            print_hash(hash_feed(hash, part, size - 1 - (size > 1 && part[size - 2] == '\r')));
            hash = initial, size = 0;
        } else if (size == sizeof part) {
            hash = hash_feed(hash, part, size - 1);
            part[0] = (uint8_t)byte, size = 1;
        }
    }
    if (size > 0 && feof(file))
        print_hash(hash_feed(hash, part, size));
}
