//@ The hash of many bytes, for a round that can fault.
static void fail_on_zero(st2c_fault fault, unsigned long long byte)
{
    flush_hashes();
    fprintf(stderr, "%s:%lu:%lu: error: %% by zero at byte %llu of ", "$source",
            (unsigned long)fault.line, (unsigned long)fault.column, byte);
    if (input.kind)
        fprintf(stderr, "%s %llu\n", input.kind, input.finished + 1);
    else
        fputs("the file\n", stderr);
    exit(FAILED);
}

static inline uint32_t hash_feed(uint32_t hash, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        st2c_fault fault = {0, 0};
        hash = hash_step(hash, bytes[i], &fault);
        if (fault.line != 0)
            fail_on_zero(fault, input.bytes + i + 1);
    }
    input.bytes += size;
    return hash;
}
