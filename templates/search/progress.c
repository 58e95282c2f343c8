/* The progress line, on a terminal. */

static struct {
    bool is_wanted, is_shown;
    double started, updated; /* in seconds */
} progress;

static double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void progress_start(void)
{
    progress.is_wanted = isatty(STDERR_FILENO) != 0;
    progress.started = progress.updated = seconds_now();
}

static void progress_hide(void)
{
    if (progress.is_shown)
        fputs("\r\033[K", stderr);
    progress.is_shown = false;
}

/* The next job starts with these choices. */
static void progress_show(const uint32_t *choices, uint32_t count)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"years", 31557600}, {"days", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}};
    if (!progress.is_wanted || seconds_now() < progress.updated + 0.25)
        return;
    progress.updated = seconds_now();

    const double done = rank_of(choices, count), total = combinations(0, row.count);
    const double rate = (done + 1) / (progress.updated - progress.started);
    const double left = (total - done) / rate;
    size_t unit = 0;
    while (units[unit].seconds > 1 && left < 2 * units[unit].seconds)
        unit++;
    fputc('\r', stderr);
    if (!query.mask)
        fprintf(stderr, "length %lu: ", (unsigned long)row.length);
    fprintf(stderr, "%.3g candidates/s, %.3g %s left%s", rate, left / units[unit].seconds,
            units[unit].name, query.mask ? "" : " at this length");
    if (has_many_targets())
        fprintf(stderr, "; %lu matched", (unsigned long)targets.matched);
    fputs("\033[K", stderr);
    progress.is_shown = true;
}
