//@ The hash of many bytes, for a round that cannot fault.
static inline uint32_t $name_feed(uint32_t hash, const uint8_t *bytes, size_t size)
{
    //@if has_long
#if !defined(__OPTIMIZE_SIZE__) && SIZE_MAX > 0xffffffff
    if (size >= 16)
        return $name_feed_long(hash, bytes, size);
#endif
    //@end
    for (size_t i = 0; i < size; i++)
        hash = $name_step(hash, bytes[i]);
    return hash;
}
