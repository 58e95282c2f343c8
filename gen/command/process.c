/* The state in which st2c needs its process to be. */
#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "gen/command/command.h"

/* The next file to be opened would take a closed stream's place. In /dev/null, messages vanish, but
 * reading the input or writing the output must still fail, so those open the wrong way. */
static void hold_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0)
            open("/dev/null", stream == STDOUT_FILENO ? O_RDONLY : O_WRONLY);
}

void process_prepare(void)
{
    hold_closed_streams();
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    signal(SIGXFSZ, SIG_IGN); /* a limit on the size of files is a failed write like any other */
}
