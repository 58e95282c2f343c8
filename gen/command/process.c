/* The state in which st2c needs its process to be. */
#include <signal.h>

#include "gen/command/command.h"

void process_prepare(void)
{
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    signal(SIGXFSZ, SIG_IGN); /* a limit on the size of files is a failed write like any other */
}
