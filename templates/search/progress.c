/* The progress line, on a terminal. Counts are doubles, since they may pass 64 bits. */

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

/* `next` is the next prefix, as places in the alphabet. */
static void progress_show(const uint32_t *next)
{
    static const struct {
        const char *name;
        double seconds;
    } units[] = {{"years", 31557600}, {"days", 86400}, {"h", 3600}, {"min", 60}, {"s", 1}};
    if (!progress.is_wanted || seconds_now() < progress.updated + 0.25)
        return;
    progress.updated = seconds_now();

    double done = 0, total = 1;
    for (uint32_t i = 0; i < shape.length; i++) {
        done = done * query.letters + (i < shape.prefix ? next[i] : 0);
        total *= query.letters;
    }
    const double rate = (done + 1) / (progress.updated - progress.started);
    const double left = (total - done) / rate;
    size_t unit = 0;
    while (units[unit].seconds > 1 && left < 2 * units[unit].seconds)
        unit++;
    fprintf(stderr, "\rlength %lu: %.3g candidates/s, %.3g %s left at this length\033[K",
            (unsigned long)shape.length, rate, left / units[unit].seconds, units[unit].name);
    progress.is_shown = true;
}
