#include "app/confinement/linux/call_filter.h"

#include <QByteArrayList>

#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>
#include <thread>

namespace nq {

namespace {

/// These reach only the process itself, its open files, or paths that Landlock checks.
constexpr const char* harmlessCalls =
    "access alarm arch_prctl brk capget chdir clock_getres clock_gettime clock_nanosleep close "
    "close_range copy_file_range creat dup dup2 dup3 epoll_create epoll_create1 epoll_ctl "
    "epoll_pwait epoll_pwait2 epoll_wait eventfd eventfd2 execve execveat exit exit_group "
    "faccessat "
    "faccessat2 fadvise64 fchdir fdatasync flock fstat fstatfs fsync ftruncate futex get_mempolicy "
    "getcpu getcwd getdents getdents64 getegid geteuid getgid getgroups getitimer getpeername "
    "getpgid getpgrp getpid getppid getpriority getrandom getresgid getresuid getrlimit getrusage "
    "getsid getsockname getsockopt gettid gettimeofday getuid link linkat lseek lstat madvise "
    "membarrier mincore mknod mknodat mmap mprotect mremap msync munmap nanosleep newfstatat pause "
    "pipe pipe2 pkey_alloc pkey_free pkey_mprotect poll ppoll prctl pread64 preadv pselect6 "
    "pwrite64 "
    "pwritev readlink readlinkat readv recvfrom recvmsg restart_syscall rseq rt_sigaction "
    "rt_sigpending rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait "
    "sched_get_priority_max "
    "sched_get_priority_min sched_getaffinity sched_getparam sched_getscheduler sched_yield select "
    "sendfile sendmsg sendto set_robust_list set_tid_address setitimer setrlimit shutdown "
    "sigaltstack stat statfs statx symlink symlinkat sysinfo time timer_create timer_delete "
    "timer_gettime timer_settime timerfd_create timerfd_gettime timerfd_settime times umask uname "
    "wait4 waitid write writev";

/// Landlock checks these too. They are watched only to tell the person what was refused.
constexpr const char* folderCalls = "mkdir mkdirat rename renameat renameat2 rmdir unlink unlinkat";

/// They succeed and do nothing. Landlock does not guard a file's attributes, and a process that
/// left its group would outlive the run.
constexpr const char* ignoredCalls =
    "chmod fchmod fchmodat chown fchown fchownat lchown utime utimes utimensat setsid setpgid";

constexpr const char* monitoredCalls = "fork vfork kill tkill tgkill";

class CallFilter {
public:
    CallFilter() = default;
    CallFilter(const CallFilter&) = delete;
    CallFilter& operator=(const CallFilter&) = delete;
    ~CallFilter() { seccomp_release(context_); }

    /// A name that this processor lacks is passed over. So is a rule that cannot be added, which
    /// leaves its call refused.
    void add(std::uint32_t action, const char* names, std::optional<scmp_arg_cmp> condition = {}) {
        for (const QByteArray& name : QByteArray(names).split(' ')) {
            if (const int call = seccomp_syscall_resolve_name(name.constData()); call >= 0)
                seccomp_rule_add_array(context_, action, call, condition ? 1 : 0,
                                       condition ? &*condition : nullptr);
        }
    }

    int load() const { return seccomp_load(context_) == 0 ? seccomp_notify_fd(context_) : -1; }

private:
    // Libraries take this error for an old kernel, and fall back on the calls that are allowed.
    scmp_filter_ctx context_ = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
};

scmp_arg_cmp argumentIs(unsigned place, scmp_datum_t value, scmp_datum_t mask = 0xffffffff) {
    return {place, SCMP_CMP_MASKED_EQ, mask, value};
}

/// A process may have only one listener above it, and WSL or a container may have taken that. A
/// filter stays with the thread that loads it, so a thread of its own tries one that allows all.
bool isListenerFree() {
    long listener = -1;
    std::thread([&] {
        sock_filter allowAll = BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
        sock_fprog program{1, &allowAll};
        prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
        listener = syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_NEW_LISTENER,
                           &program);
    }).join();
    return listener >= 0 && close(static_cast<int>(listener)) == 0;
}

} // namespace

bool canFilterCalls() {
    constexpr unsigned withNotifications = 5;
    static const bool can = seccomp_api_get() >= withNotifications && isListenerFree();
    return can;
}

int filterCalls(bool watchesFiles) {
    constexpr std::uint32_t allow = SCMP_ACT_ALLOW;
    constexpr std::uint32_t monitor = SCMP_ACT_NOTIFY;
    const std::uint32_t watch = watchesFiles ? monitor : allow;
    CallFilter filter;
    filter.add(allow, harmlessCalls);
    filter.add(watch, folderCalls);
    filter.add(SCMP_ACT_ERRNO(0), ignoredCalls);
    filter.add(monitor, monitoredCalls);
    filter.add(SCMP_ACT_ERRNO(EACCES), "socket connect bind listen truncate ptrace");

    filter.add(monitor, "read", scmp_arg_cmp{0, SCMP_CMP_EQ, 0, 0});
    filter.add(allow, "read", scmp_arg_cmp{0, SCMP_CMP_NE, 0, 0});
    constexpr unsigned namespaces = CLONE_NEWUSER | CLONE_NEWNS | CLONE_NEWPID | CLONE_NEWNET;
    filter.add(monitor, "clone", argumentIs(0, 0, namespaces));
    // Not O_RDONLY | O_TRUNC, which would empty a file that may only be read.
    for (const int flags : {O_RDONLY, O_WRONLY, O_RDWR, O_WRONLY | O_TRUNC, O_RDWR | O_TRUNC}) {
        filter.add(watch, "open", argumentIs(1, flags, O_ACCMODE | O_TRUNC));
        filter.add(watch, "openat", argumentIs(2, flags, O_ACCMODE | O_TRUNC));
    }
    // A pair of datagram sockets could send to any address.
    filter.add(allow, "socketpair", argumentIs(1, SOCK_STREAM, 0xf));
    filter.add(allow, "prlimit64 sched_setaffinity", argumentIs(0, 0));
    // Not F_SETOWN and its like, which aim signals at other processes.
    for (const int command :
         {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK, F_SETLKW})
        filter.add(allow, "fcntl", argumentIs(1, command));
    for (const int request : {TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
        filter.add(allow, "ioctl", argumentIs(1, request));
    return filter.load();
}

} // namespace nq
