/* A long search is usually ended from outside, so its warning on chance cannot wait for its end. */
#include "search/output/output.h"

#include <pthread.h>

/* In seconds. A shorter search says it all in its last notes. */
static const double patience = 1;

static void sound(const Alarm *alarm)
{
    fprintf(alarm->stream,
            "%snote: enough candidates have been tried that a match may be a collision\n",
            is_terminal(alarm->stream) ? CLEAR_LINE : "");
    fflush(alarm->stream);
}

static void *sound_when_due(void *owner)
{
    const Alarm *alarm = owner;
    sleep_until(alarm->due);
    sound(alarm);
    return NULL;
}

Alarm alarm_set(FILE *stream, double now)
{
    return (Alarm){stream, .is_armed = true, .due = now + patience};
}

/* The waiting has a thread of its own, since the others may all be stuck behind a full pipe. */
void alarm_check(Alarm *alarm, double tried)
{
    const double trials = alarm->earlier_trials + tried * alarm->hashes;
    if (!alarm->is_armed || trials / HASH_VALUES < DOUBTFUL_CHANCE)
        return;
    alarm->is_armed = false;
    pthread_t waiter;
    if (seconds_now() < alarm->due && pthread_create(&waiter, NULL, sound_when_due, alarm) == 0)
        pthread_detach(waiter);
    else
        sound(alarm);
}
