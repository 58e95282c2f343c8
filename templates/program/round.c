//@ What leads from a round's translation to the driver.
//@if embed
//@include st2c_driver.h

//@end
//@if faults
static uint32_t hash_feed(uint32_t hash, const uint8_t *bytes, size_t size, st2c_stop *stop)
{
    for (size_t i = 0; i < size && !stop->source; i++) {
        st2c_fault fault = {0, 0};
        hash = hash_step(hash, bytes[i], &fault);
        if (fault.line != 0)
            *stop = (st2c_stop){"$source", fault.line, fault.column, i};
    }
    return hash;
}
//@else
//@include shared/feed.c
//@end

int main(int argc, char **argv)
{
    //@if trace
    const st2c_round round = {.initial = $initial, .shows_hex = &trace_is_hex, .$feed = hash_feed};
    return st2c_drive(argc, argv, round);
    //@else
    return st2c_drive(argc, argv, (st2c_round){.initial = $initial, .$feed = hash_feed});
    //@end
}
