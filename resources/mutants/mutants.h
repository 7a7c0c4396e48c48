// Compiled ahead of a C or C++ program. It declares what it needs under names of its own, since a
// system header would clash with the program's names.
#ifdef __cplusplus
extern "C" {
#endif
#define NQ_TEXT_OF(word) #word
#define NQ_PREFIX_OF(prefix) NQ_TEXT_OF(prefix)
#define NQ_SYSTEM(name) __asm__(NQ_PREFIX_OF(__USER_LABEL_PREFIX__) #name)
char* nqm_getenv(const char*) NQ_SYSTEM(getenv);
long nqm_atol(const char*) NQ_SYSTEM(atol);
char* nqm_strsep(char**, const char*) NQ_SYSTEM(strsep);
int nqm_snprintf(char*, unsigned long, const char*, ...) NQ_SYSTEM(snprintf);
int nqm_dprintf(int, const char*, ...) NQ_SYSTEM(dprintf);
void* nqm_mmap(void*, unsigned long, int, int, int, long) NQ_SYSTEM(mmap);
int nqm_open(const char*, int, ...) NQ_SYSTEM(open);
long nqm_read(int, void*, unsigned long) NQ_SYSTEM(read);
int nqm_dup2(int, int) NQ_SYSTEM(dup2);
int nqm_close(int) NQ_SYSTEM(close);
int nqm_fork(void) NQ_SYSTEM(fork);
int nqm_waitpid(int, int*, int) NQ_SYSTEM(waitpid);
unsigned nqm_alarm(unsigned) NQ_SYSTEM(alarm);
void nqm_exit(int) NQ_SYSTEM(_exit);
#ifdef __cplusplus
}
#endif

#ifdef __APPLE__
#define NQ_SHARED_MEMORY 0x1001
#else
#define NQ_SHARED_MEMORY 0x21
#endif

static long nq_mutant;
static char* nqm_stack;
// A fork leaves this to its parent, however it ends.
static struct nqm_progress {
    long steps_left;
    char ran[2048];
} * nqm_job;

static inline void nq_step(int line) {
    // Deep in a recursion without end, each step copies long lists, and so counts for more.
    const unsigned long depth =
        (unsigned long)(nqm_stack - (char*)__builtin_frame_address(0)) >> 13;
    nqm_job->ran[line] = 1;
    if ((nqm_job->steps_left -= 1 + (depth < 30 ? depth : 30)) <= 0)
        nqm_exit(0);
}

static int nqm_open_file(const char* name, const char* number) {
    char path[4096];
    nqm_snprintf(path, sizeof path, "%s/%s%s", nqm_getenv("NQ_JOBS"), name, number);
    return nqm_open(path, 0);
}

// Only the forks of this process go on to main.
__attribute__((constructor(101))) static void nqm_run_jobs(int count, char** words) {
    static char jobs[1 << 18];
    static struct nqm_progress fresh;
    char *rest = jobs, *job;
    long all_steps = nqm_atol(nqm_getenv("NQ_STEPS"));
    nqm_stack = (char*)__builtin_frame_address(0) + 4096;
    nqm_read(nqm_open_file("jobs", ""), jobs, sizeof jobs - 1);
    nqm_job = (struct nqm_progress*)nqm_mmap(0, sizeof fresh, 3, NQ_SHARED_MEMORY, -1, 0);
    while (all_steps > 0 && (job = nqm_strsep(&rest, "\n")) != 0 && *job != 0) {
        int place, child, status = 1;
        nq_mutant = nqm_atol(nqm_strsep(&job, " "));
        fresh.steps_left = nqm_atol(nqm_strsep(&job, " "));
        *nqm_job = fresh;
        nqm_dprintf(1, "\x1d");
        if ((child = nqm_fork()) == 0) {
            for (place = 1; place < count; place++)
                words[place] = nqm_strsep(&job, " ");
            nqm_dup2(nqm_open_file("input-", count > 1 ? words[1] : job), 0);
            nqm_close(2);
            // For a loop that a macro hides.
            nqm_alarm(3);
            return;
        }
        nqm_waitpid(child, &status, 0);
        all_steps -= fresh.steps_left - nqm_job->steps_left;
        nqm_dprintf(1, "\x1c%d %ld", (status & 127) == 0 && nqm_job->steps_left > 0,
                    fresh.steps_left - nqm_job->steps_left);
        for (place = 0; nq_mutant == 0 && place < (int)sizeof fresh.ran; place++) {
            if (nqm_job->ran[place])
                nqm_dprintf(1, " %d", place);
        }
        nqm_dprintf(1, "\n");
    }
    nqm_exit(0);
}
