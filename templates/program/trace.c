/* The trace: a row for each word, with a column for each stack. A stack's top is on the right. */

enum { TRACE_TOP = 8, TRACE_LINE = 160 };

static struct {
    uint32_t size; /* the most that it ever holds, which sets the width of its column */
    uint32_t depth, top[TRACE_TOP];
} traced[] = {
    //@write lane_sizes
};

static const size_t traced_count = sizeof traced / sizeof traced[0];
static const char *trace_remark = "";

static uint32_t trace_shown(uint32_t depth)
{
    return depth < TRACE_TOP ? depth : TRACE_TOP;
}

static void trace_end_line(void)
{
    fputc('\n', stderr);
    if (fflush(stderr) != 0 || ferror(stderr)) {
        perror("error: cannot write the trace");
        exit(1);
    }
}

static void trace_cell(size_t lane, const char *text)
{
    const uint32_t size = traced[lane].size;
    const int width = 11 * (int)trace_shown(size) + (size > TRACE_TOP ? 4 : 0);
    fprintf(stderr, " |%-*s", lane + 1 < traced_count ? width : 0, text);
}

static int trace_value(char *text, uint32_t value)
{
    //@if round
    return snprintf(text, 12, options.is_hex ? " %10.8lx" : " %10lu", (unsigned long)value);
    //@else
    return snprintf(text, 12, " %10lu", (unsigned long)value);
    //@end
}

static void trace_row(const char *place, const char *word)
{
    fprintf(stderr, "%-9s %-15s", place, word);
    for (size_t lane = 0; lane < traced_count; lane++) {
        char text[TRACE_LINE] = "";
        int used = traced[lane].depth > TRACE_TOP ? snprintf(text, sizeof text, " ...") : 0;
        for (uint32_t i = 0; i < trace_shown(traced[lane].depth); i++)
            used += trace_value(text + used, traced[lane].top[i]);
        trace_cell(lane, text);
    }
    fputs(trace_remark, stderr);
    trace_end_line();
}

static void trace_titles(void)
{
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    fprintf(stderr, "%-9s %-15s", "place", "word");
    for (size_t lane = 0; lane < traced_count; lane++) {
        char title[TRACE_LINE];
        snprintf(title, sizeof title, " lane %lu", (unsigned long)lane);
        trace_cell(lane, title);
    }
    trace_end_line();
}

//@if interference
static void trace_ring(const st2c_ring *ring, uint32_t depth)
{
    static bool was_backward;
    traced[0].depth = depth;
    for (uint32_t i = 0; i < trace_shown(depth); i++)
        traced[0].top[i] = *st2c_at(ring, depth - trace_shown(depth) + i);
    trace_remark = ring->swap_due ? "  (swap due)" : "";
    if (ring->backward != was_backward)
        trace_remark = "  (reversed)";
    was_backward = ring->backward;
}
//@else
static void trace_lane(uint32_t lane, const uint32_t *values, uint32_t depth)
{
    traced[lane].depth = depth;
    for (uint32_t i = 0; i < trace_shown(depth); i++)
        traced[lane].top[i] = values[depth - trace_shown(depth) + i];
}
//@end

//@if round
static void trace_start(const uint32_t *inputs)
{
    static bool has_started;
    if (has_started)
        trace_end_line();
    else
        trace_titles();
    has_started = true;

    char byte[16];
    snprintf(byte, sizeof byte, inputs[1] >= ' ' && inputs[1] <= '~' ? "byte '%c'" : "byte 0x%02x",
             (unsigned)inputs[1]);
    for (size_t lane = 0; lane < traced_count; lane++)
        traced[lane].depth = 0;
    trace_lane(0, inputs, 2);
    trace_row("", byte);
}
//@else
static void trace_start(void)
{
    trace_titles();
}
//@end

//@if faults
static bool trace_is_over;

static void trace_fault(const st2c_fault *fault)
{
    trace_is_over = fault->line != 0;
}

//@end
static void trace(const char *place, const char *word)
{
    //@if faults
    if (trace_is_over)
        return;
    //@end
    trace_row(place, word);
}
