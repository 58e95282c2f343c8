/* Usage: terminal [-t] COMMAND...
 * Runs the command with its standard error on a terminal, and prints what it wrote there. SIGINT
 * has its default action. The exit status is the command's, as a shell would give it.
 *
 * With -t the terminal is the command's own, for all three streams, and stops background writers
 * (stty tostop). What comes on standard input is typed on it, without an echo. */
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

static void take_over(int screen)
{
    setsid();
    ioctl(screen, TIOCSCTTY, 0);
    dup2(screen, STDIN_FILENO);
    dup2(screen, STDOUT_FILENO);
}

static int relay(int from, int to)
{
    char block[4096];
    const ssize_t size = read(from, block, sizeof block);
    return size > 0 && write(to, block, (size_t)size) == size;
}

int main(int argc, char **argv)
{
    const int master = posix_openpt(O_RDWR | O_NOCTTY);
    if (argc < 2 || master < 0 || grantpt(master) != 0 || unlockpt(master) != 0)
        return 125;
    const int is_own = strcmp(argv[1], "-t") == 0;
    const int screen = open(ptsname(master), O_RDWR | O_NOCTTY);
    struct termios modes;
    tcgetattr(screen, &modes);
    modes.c_lflag = (modes.c_lflag | TOSTOP) & ~(tcflag_t)ECHO;
    tcsetattr(screen, TCSANOW, &modes);
    const pid_t child = fork();
    if (child == 0) {
        signal(SIGINT, SIG_DFL);
        signal(SIGTSTP, SIG_DFL);
        signal(SIGTTOU, SIG_DFL);
        close(master);
        dup2(screen, STDERR_FILENO);
        if (is_own)
            take_over(screen);
        execvp(argv[1 + is_own], argv + 1 + is_own);
        _exit(127);
    }
    close(screen);
    struct pollfd ends[2] = {{master, POLLIN, 0}, {is_own ? STDIN_FILENO : -1, POLLIN, 0}};
    while (poll(ends, 2, 60000) > 0 && (!ends[0].revents || relay(master, STDOUT_FILENO)))
        if (ends[1].revents && !relay(STDIN_FILENO, master))
            ends[1].fd = -1;
    if (!ends[0].revents) /* it hangs */
        kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}
