static void *work(void *worker)
{
    while (next_job(worker))
        do_job(worker);
    return NULL;
}

/* A thread that cannot be had is no loss: the others take its jobs. */
static void work_together(void)
{
    static Worker first;
    Worker *helpers[MAX_THREADS];
    const double job_count = combinations(0, jobs.split + 1) / jobs.range;
    uint32_t count = 0;
    pthread_attr_t small_stack;
    pthread_attr_init(&small_stack);
    pthread_attr_setstacksize(&small_stack, 1 << 20);
    for (; count + 1 < job_count && count + 1 < query.threads; count++) {
        Worker *helper = helpers[count] = calloc(1, sizeof(Worker));
        if (helper)
            helper->number = count + 1;
        if (!helper || pthread_create(&helper->thread, &small_stack, work, helper) != 0) {
            free(helper);
            break;
        }
    }
    pthread_attr_destroy(&small_stack);
    work(&first);
    while (count-- > 0) {
        pthread_join(helpers[count]->thread, NULL);
        free(helpers[count]);
    }
}
